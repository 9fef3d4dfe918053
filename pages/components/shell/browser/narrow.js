// Tells the server when the window is a phone's, by the same width as the style sheets.
export default function ({ data, setStateValue }) {
  const phone = matchMedia("(max-width: 640px)")
  phone.onchange = () => setStateValue("narrow", phone.matches)
  if (phone.matches !== data.known) phone.onchange()
  return () => (phone.onchange = null)
}
