export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".view")
  const drawn = JSON.stringify(data)
  if (root.drawn === drawn) return // Keeps the focus.
  root.drawn = drawn
  const scrollers = () => [...root.querySelectorAll("[data-scroll]")]
  const scrolled = new Map(scrollers().map((one) => [one.dataset.scroll, one.scrollTop]))
  root.replaceChildren(draw(data, (click) => setTriggerValue("click", click)))
  for (const one of scrollers()) {
    const top = scrolled.get(one.dataset.scroll)
    if (top) one.scrollTop = top // Even a 0 would make the browser lay the page out at once.
  }
}
