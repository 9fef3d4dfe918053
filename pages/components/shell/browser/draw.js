// Builds elements from view.py's nodes. Text only becomes text nodes, so it can never be markup.
function draw(node, onClick) {
  if (typeof node === "string") return document.createTextNode(node)
  const element = document.createElement(node.click ? "button" : node.tag)
  for (const [name, value] of Object.entries(node.attributes)) element.setAttribute(name, value)
  if (node.click) element.onclick = () => onClick(node.click)
  element.append(...node.children.map((child) => draw(child, onClick)))
  return element
}
