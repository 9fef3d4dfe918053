// The table's rows: their order, their texts, and the elements of those in sight.
const ROW_PIXELS = 34
const SPARE_ROWS = 8

const clamp = (place, count) => Math.max(0, Math.min(place, count - 1))

// Children that are strings become text nodes, so a user's text can never be markup.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties)
  made.append(...children)
  return made
}

class Rows {
  keys = []
  typed = new Map()
  sorting = null
  drawn = new Map()

  // Edits change the gains, and must not move a row from under the hand. New rows come first.
  take(data, isSortedAnew) {
    this.data = data
    this.places = new Map(data.keys.map((key, place) => [key, place]))
    if (isSortedAnew) return this.sort()
    const known = new Set(this.keys)
    this.keys = [...data.keys.filter((key) => !known.has(key)), ...this.keys.filter((key) => this.places.has(key))]
  }

  // A heading sorts up, then down, and then not at all.
  sortBy(name) {
    const isSame = this.sorting?.name === name
    this.sorting = isSame && this.sorting.sign < 0 ? null : { name, sign: isSame ? -1 : 1 }
    this.sort()
  }

  sort() {
    const { keys, cells, language } = this.data
    const values = cells[this.sorting?.name]
    if (!values) return (this.keys = keys)
    const compare = typeof values[0] === "string" ? new Intl.Collator(language).compare : (a, b) => a - b
    const emptyLast = (a, b) => (values[a] === "") - (values[b] === "")
    const order = (a, b) => emptyLast(a, b) || this.sorting.sign * compare(values[a], values[b])
    this.keys = [...keys.keys()].sort(order).map((place) => keys[place])
  }

  text(key, name) {
    const typed = this.typed.get(key)?.[name]
    if (typed !== undefined) return typed
    const value = this.data.cells[name][this.places.get(key)]
    if (name === "weight") return value ? String(Number(value.toPrecision(this.data.weightDigits))) : ""
    if (name === "gain") return value.toLocaleString("en", { signDisplay: "exceptZero", minimumFractionDigits: 2, maximumFractionDigits: 2 })
    if (name === "decided") return value ? "✓" : ""
    return value.toLocaleString("en")
  }

  // Elements stay and are updated, since one that is replaced in mid-click loses the click.
  draw(body, scroller, ticked, cursor) {
    body.style.height = `${this.keys.length * ROW_PIXELS}px`
    const first = Math.max(0, Math.floor(scroller.scrollTop / ROW_PIXELS) - SPARE_ROWS)
    const keys = this.keys.slice(first, first + Math.ceil(scroller.clientHeight / ROW_PIXELS) + 2 * SPARE_ROWS)
    const drawn = new Map(keys.map((key) => [key, this.drawn.get(key) ?? this.emptyRow(key)]))
    for (const [key, row] of this.drawn) if (!drawn.has(key)) row.remove()
    this.drawn = drawn
    keys.forEach((key, at) => {
      const row = drawn.get(key)
      if (body.children[at] !== row) body.insertBefore(row, body.children[at] ?? null)
      row.style.top = `${(first + at) * ROW_PIXELS}px`
      row.ariaRowIndex = first + at + 2
      this.fill(row, key, ticked.has(key), cursor.key === key ? cursor.name : null)
    })
  }

  clear() {
    for (const row of this.drawn.values()) row.remove()
    this.drawn.clear()
  }

  emptyRow(key) {
    const cells = this.data.columns.map(({ name, editable }) => {
      const content = name === "term" ? element("button", { tabIndex: -1 }) : element("span")
      const cell = element("div", { role: "gridcell", ariaReadOnly: !editable }, content)
      cell.dataset.column = name
      return cell
    })
    const tick = element("label", { role: "gridcell" }, element("input", { type: "checkbox", tabIndex: -1 }))
    return element("div", { className: "row", role: "row", key }, tick, ...cells)
  }

  fill(row, key, isTicked, chosen) {
    const [tick, ...cells] = row.children
    Object.assign(tick.firstChild, { checked: isTicked, ariaLabel: `Tick ${this.text(key, "term")}` })
    row.ariaSelected = isTicked
    row.dataset.side = this.text(key, "side")
    for (const cell of cells) {
      const name = cell.dataset.column
      const text = this.text(key, name)
      if (cell.textContent !== text) cell.title = cell.firstChild.textContent = text
      cell.ariaCurrent = name === chosen
      cell.ariaBusy = this.typed.get(key)?.[name] !== undefined
    }
  }
}
