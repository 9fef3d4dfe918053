// Sends the table's waiting edits while the table is not on the page.
export default function ({ data, setStateValue }) {
  if (!outbox.table?.isConnected) outbox.settle(data)
  const post = (message) => setStateValue("outbox", message)
  const timer = setInterval(() => outbox.table?.isConnected || outbox.send(post), 300)
  return () => clearInterval(timer)
}
