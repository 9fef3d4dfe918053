// On every page. It sends the answers that were still on their way when Review was left.
export default function ({ data, setStateValue }) {
  unsaved.confirm(data.saved)
  const send = () => {
    if (window.norlexReview?.isConnected || !unsaved.all().length) return
    setStateValue("answers", unsaved.all())
  }
  const timer = setInterval(send, 500)
  return () => clearInterval(timer)
}
