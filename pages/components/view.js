// Draws a tree from view.py. Text only ever becomes text nodes, so users' words cannot be markup.
export default function ({ data, parentElement, setTriggerValue }) {
  const draw = (node) => {
    if (typeof node === "string") return document.createTextNode(node)
    const element = document.createElement(node.click ? "button" : node.tag)
    for (const [name, value] of Object.entries(node.attributes)) element.setAttribute(name, value)
    if (node.click) element.onclick = () => setTriggerValue("click", node.click)
    element.append(...node.children.map(draw))
    return element
  }
  const root = parentElement.querySelector(".view")
  const drawn = JSON.stringify(data)
  if (root.drawn === drawn) return // Keeps the scroll position and the focus.
  root.drawn = drawn
  const scrolled = new Map([...root.querySelectorAll("[data-scroll]")].map((e) => [e.dataset.scroll, e.scrollTop]))
  root.replaceChildren(draw(data))
  for (const e of root.querySelectorAll("[data-scroll]")) e.scrollTop = scrolled.get(e.dataset.scroll) ?? 0
}
