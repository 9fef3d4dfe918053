// Sends the table's waiting edits while the table is not on the page.
export default function ({ data, setStateValue }) {
  const timer = setInterval(() => {
    if (outbox.table?.isConnected || !outbox.waiting.length) return
    outbox.settle(data)
    outbox.send((message) => setStateValue("outbox", message))
  }, 300)
  return () => clearInterval(timer)
}
