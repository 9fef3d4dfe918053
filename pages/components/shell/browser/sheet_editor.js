// The input that lies over a cell while it is edited. It is no part of a row, so redraws leave it be.
class Editor {
  constructor(box, onDone) {
    Object.assign(this, { box, onDone, input: box.querySelector("input"), menu: box.querySelector("[role=listbox]") })
    this.input.oninput = () => this.offer()
    this.input.onblur = () => document.hasFocus() && this.close(this.text) // Not for a look at another window.
    this.input.onkeydown = (event) => this.onKey(event)
    this.menu.onmousedown = (event) => event.preventDefault() // The input keeps the focus.
  }

  get text() {
    return this.offered[this.marked] ?? this.input.value
  }

  open(cell, shown, isReplacing) {
    const { choices, heading } = cell.column
    Object.assign(this, { cell, shown })
    this.input.value = isReplacing || choices.length ? "" : shown
    this.input.placeholder = choices.length ? shown : ""
    this.input.ariaLabel = `New ${heading}`
    this.box.hidden = false
    this.offer()
    this.input.focus({ preventScroll: true })
  }

  // A text of null, or the one that was there, changes nothing.
  close(text, move) {
    const { cell } = this
    if (!cell) return
    this.cell = null
    const isSame = text === this.shown || (cell.column.choices.length && ["", this.shown || "any"].includes(text))
    this.onDone(cell, isSame ? null : text, move)
    this.box.hidden = true
  }

  offer() {
    const typed = this.input.value.trim().toLowerCase()
    this.offered = this.cell.column.choices.filter((choice) => choice.startsWith(typed))
    this.mark(typed ? 0 : this.offered.indexOf(this.shown))
  }

  mark(marked) {
    this.marked = marked
    this.menu.replaceChildren(...this.offered.map((choice, at) => {
      // The menu can slide under the pointer between the clicks of a double click.
      const onclick = (event) => event.detail < 2 && this.close(choice, [0, 0])
      return element("div", { role: "option", ariaSelected: at === marked, onclick }, choice)
    }))
  }

  onKey(event) {
    const step = event.shiftKey ? -1 : 1
    const arrow = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (event.isComposing) return
    if (arrow && this.offered.length) this.mark(clamp(this.marked + arrow, this.offered.length))
    else if (arrow) this.close(this.text, [arrow, 0])
    else if (event.key === "Enter") this.close(this.text, [step, 0])
    else if (event.key === "Tab") this.close(this.text, [0, step])
    else if (event.key === "Escape") this.close(null, [0, 0])
    else return
    event.preventDefault()
  }
}
