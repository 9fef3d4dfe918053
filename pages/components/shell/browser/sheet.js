// A table that is edited in place. The cursor, the ticks and every edit name a row by its key.
const MOVES = {
  ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1],
  PageUp: [-10, 0], PageDown: [10, 0], Home: [-Infinity, 0], End: [Infinity, 0],
}
const OPPOSITE = { positive: "negative", negative: "positive" }

export default function ({ data, parentElement, setStateValue, setTriggerValue }) {
  const root = parentElement.querySelector(".sheet")
  const sheet = (root.sheet ??= new Sheet(root))
  outbox.table = root
  sheet.post = (message) => setStateValue("outbox", message)
  sheet.openCard = (key) => setTriggerValue("open", { lexicon: data.lexicon, key })
  sheet.take(data)

  // The clipboard's events go to where text is selected, which need not be where the focus is.
  sheet.listeners?.abort()
  const listeners = (sheet.listeners = new AbortController())
  const whenFocused = (handle) => (event) => sheet.scroller.matches(":focus-within") && handle(event)
  document.addEventListener("paste", whenFocused((event) => sheet.onPaste(event)), { signal: listeners.signal })
  document.addEventListener("copy", whenFocused((event) => sheet.onCopy(event)), { signal: listeners.signal })
  const timer = setInterval(() => outbox.send(sheet.post), 300)
  listeners.signal.onabort = () => clearInterval(timer)
  return () => listeners.abort()
}

class Sheet {
  rows = new Rows()
  ticked = new Set()
  cursor = { key: null, name: "term" }

  constructor(root) {
    this.part = (selector) => root.querySelector(selector)
    this.scroller = this.part(".scroller")
    this.body = this.part(".rows-in-sight")
    this.verdicts = [...root.querySelectorAll("[data-verdict]")]
    this.editor = new Editor(this.part(".editor"), (...done) => this.onEdited(...done))
    root.style.setProperty("--row", `${ROW_PIXELS}px`)
    new ResizeObserver(() => this.data && this.draw()).observe(this.scroller)
    this.scroller.onscroll = () => this.draw()
    this.scroller.onkeydown = (event) => this.onKey(event)
    this.body.onclick = (event) => this.onClick(event)
    for (const button of this.verdicts) button.onclick = () => this.judge(button.dataset.verdict)
  }

  take(data) {
    const isNewView = data.view !== this.data?.view
    if (isNewView) this.editor.close(this.editor.cell && this.editor.text)
    if (data.lexicon !== this.data?.lexicon) this.ticked.clear()
    const isNewLayout = data.columns.length !== this.data?.columns.length
    const place = this.rows.keys.indexOf(this.cursor.key)
    const answered = outbox.settle(data.receipts)
    this.data = data
    this.rows.take(data, isNewView || answered.some((edit) => edit.isVerdict))
    if (isNewLayout) this.layOut()
    if (isNewView) this.scroller.scrollTop = 0
    if (!this.rows.places.has(this.cursor.key)) this.cursor.key = isNewView ? null : this.rows.keys[place]
    for (const { refusal } of answered) if (refusal) this.refuse(refusal)
    this.draw()
  }

  layOut() {
    const all = element("input", { type: "checkbox", ariaLabel: "Tick all" })
    all.onchange = () => this.tick(this.rows.keys, all.checked)
    const headings = this.data.columns.map(({ name, heading, help }) => {
      const onclick = () => {
        this.rows.sortBy(name)
        this.scroller.scrollTop = 0
        this.draw()
      }
      const cell = element("div", { role: "columnheader", title: help }, element("button", { onclick }, heading))
      cell.dataset.column = name
      return cell
    })
    this.part(".headings").replaceChildren(element("label", { role: "columnheader" }, all), ...headings)
    this.cursor.name = "term"
    this.rows.clear()
  }

  draw() {
    const { rows, editor } = this
    const ticked = this.tickedKeys().length
    rows.typed = outbox.typed(this.data.lexicon)
    rows.draw(this.body, this.scroller, this.ticked, this.cursor)
    this.scroller.ariaRowCount = rows.keys.length + 1
    this.part(".headings input").checked = ticked > 0 && ticked === rows.keys.length
    for (const heading of this.part(".headings").querySelectorAll("div")) {
      const sign = rows.sorting?.name === heading.dataset.column ? rows.sorting.sign : 0
      heading.ariaSort = { 1: "ascending", "-1": "descending" }[sign] ?? null
    }
    this.part(".count").textContent = `${ticked.toLocaleString("en")} selected of ${rows.keys.length.toLocaleString("en")} shown`
    this.part(".saving").textContent = outbox.waiting.length ? `Saving ${outbox.waiting.length}…` : ""
    for (const button of this.verdicts) button.disabled = !ticked
    const cell = editor.cell && this.cellAt(editor.cell.key, editor.cell.column.name)
    if (!cell) return
    const top = this.body.offsetTop + cell.parentElement.offsetTop
    Object.assign(editor.box.style, { top: `${top}px`, left: `${cell.offsetLeft}px`, width: `${cell.offsetWidth}px` })
  }

  cellAt(key, name) {
    return this.rows.drawn.get(key)?.querySelector(`[data-column=${name}]`)
  }

  get column() {
    return this.data.columns.find((column) => column.name === this.cursor.name)
  }

  // A tick outlasts a filter, but nothing is done to a row that the filter hides.
  tickedKeys() {
    return this.ticked.size ? this.rows.keys.filter((key) => this.ticked.has(key)) : []
  }

  tick(keys, isTicked) {
    for (const key of keys) isTicked ? this.ticked.add(key) : this.ticked.delete(key)
    this.draw()
  }

  move([down, right]) {
    const { keys } = this.rows
    const { columns } = this.data
    const place = clamp(keys.indexOf(this.cursor.key) + down, keys.length)
    this.cursor = { key: keys[place], name: columns[clamp(columns.indexOf(this.column) + right, columns.length)].name }
    const top = place * ROW_PIXELS
    const room = this.scroller.clientHeight - this.body.offsetTop - ROW_PIXELS
    this.scroller.scrollTop = Math.max(top - room, Math.min(this.scroller.scrollTop, top))
    this.draw()
    this.cellAt(this.cursor.key, this.cursor.name)?.scrollIntoView({ block: "nearest", inline: "nearest" })
  }

  edit(isReplacing) {
    const { key, name } = this.cursor
    this.move([0, 0])
    this.editor.open({ lexicon: this.data.lexicon, key, column: this.column }, this.rows.text(key, name), isReplacing)
    this.draw()
    this.editor.box.scrollIntoView({ block: "nearest", inline: "nearest" })
  }

  onEdited({ lexicon, key, column }, text, move) {
    if (text !== null) this.send([{ key, [column.name]: text }], { lexicon })
    if (!move) return
    this.scroller.focus({ preventScroll: true })
    this.move(move)
  }

  send(rows, more) {
    if (rows.length) outbox.add({ lexicon: this.data.lexicon, rows, isVerdict: false, ...more })
    outbox.send(this.post)
    this.draw()
  }

  judge(verdict) {
    const keys = this.tickedKeys()
    const sideOf = (key) => (verdict === "opposite" ? OPPOSITE[this.rows.text(key, "side")] : verdict)
    this.tick(keys, false)
    this.send(keys.filter(sideOf).map((key) => ({ key, side: sideOf(key) })), { isVerdict: true })
  }

  // It stays until it is dismissed, since a fast typist is several cells further by now.
  refuse(reason) {
    const notice = element("div", { role: "alert" }, element("span", {}, `Not saved: ${reason}`))
    notice.append(element("button", { ariaLabel: "Dismiss", onclick: () => notice.remove() }, "×"))
    const refusals = this.part(".refusals")
    refusals.replaceChildren(notice, ...[...refusals.children].slice(0, 2))
  }

  onClick({ target, shiftKey }) {
    const key = target.closest(".row")?.key
    const name = target.closest("[data-column]")?.dataset.column
    if (target.type === "checkbox") {
      const { keys } = this.rows
      const from = shiftKey && keys.includes(this.lastTicked) ? this.lastTicked : key
      const [first, last] = [keys.indexOf(from), keys.indexOf(key)].sort((a, b) => a - b)
      this.lastTicked = key
      this.scroller.focus({ preventScroll: true })
      return this.tick(keys.slice(first, last + 1), target.checked)
    }
    if (!name) return
    const wasChosen = this.cursor.key === key && this.cursor.name === name
    this.cursor = { key, name }
    this.scroller.focus({ preventScroll: true })
    this.draw()
    if (target.matches("button")) this.openCard(key)
    else if (wasChosen && this.column.editable) this.edit(false)
  }

  onKey(event) {
    event.stopPropagation() // Streamlit has keys of its own.
    const { key, name } = this.cursor
    if (event.target !== this.scroller) return
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph")
    const isLetter = !isShortcut && (event.key.length === 1 || event.key === "Dead")
    if (event.key in MOVES) this.move(MOVES[event.key])
    else if (!this.rows.places.has(key)) return
    else if (event.key === " ") this.tick([key], !this.ticked.has(key))
    else if (event.key === "Enter" && name === "term") this.openCard(key)
    else if (!this.column.editable) return
    else if (["Enter", "F2"].includes(event.key)) this.edit(false)
    else if (["Delete", "Backspace"].includes(event.key)) this.send([{ key, [name]: "" }])
    else if (isLetter) return this.edit(true) // The letter goes on into the input.
    else return
    event.preventDefault()
  }

  onPaste(event) {
    const block = readBlock(event.clipboardData.getData("text/plain"))
    if (this.editor.cell && block.flat().length === 1) return
    event.preventDefault()
    this.editor.close(null, [0, 0])
    const { keys } = this.rows
    const { columns } = this.data
    const below = keys.includes(this.cursor.key) ? keys.slice(keys.indexOf(this.cursor.key)) : []
    try {
      this.send(pastedRows(block, columns.slice(columns.indexOf(this.column)), below))
    } catch (error) {
      this.refuse(error.message)
    }
  }

  // The ticked rows with their headings, ready to be pasted back. Or else the chosen cell.
  onCopy(event) {
    const keys = this.tickedKeys()
    const { key, name } = this.cursor
    if (this.editor.cell || !(keys.length || this.rows.places.has(key))) return
    const { columns } = this.data
    const lines = keys.map((key) => columns.map(({ name }) => this.rows.text(key, name)))
    const block = keys.length ? [columns.map(({ heading }) => heading), ...lines] : [[this.rows.text(key, name)]]
    event.clipboardData.setData("text/plain", writeBlock(block))
    event.preventDefault()
  }
}
