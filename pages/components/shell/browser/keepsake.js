// Keeps a text in this tab, and hands it back to a server that has none: after a reload.
export default function ({ data, setTriggerValue }) {
  const name = `norlex ${data.key}`
  if (data.text !== null) sessionStorage.setItem(name, data.text)
  else setTriggerValue("text", { kept: sessionStorage.getItem(name) ?? "" })
}
