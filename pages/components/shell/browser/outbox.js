// On every page. It sends answers again until the server confirms them: those that were on their
// way when Review was left, and those that were given while the server was down.
const PATIENCE_MS = 2000

export default function ({ data, setStateValue }) {
  unsaved.confirm(data.saved)
  dispatchEvent(new Event("norlex saved"))
  const send = () => {
    const waiting = unsaved.all()
    if (!waiting.length) return
    const since = Math.max(Date.parse(waiting[0].id), window.norlexResent ?? 0)
    if (Date.now() - since < (window.norlexReview?.isConnected ? PATIENCE_MS : 0)) return
    window.norlexResent = Date.now()
    setStateValue("answers", waiting)
  }
  const timer = setInterval(send, 500)
  return () => clearInterval(timer)
}
