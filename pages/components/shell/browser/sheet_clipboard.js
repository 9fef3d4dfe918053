// Blocks of cells, as spreadsheets put them on the clipboard.
const CELL = /("(?:[^"]|"")*"(?=\t|\n)|[^\t\n]*)(\t|\n)/g
const FORMULA = /^'*[-=+@]/ // A spreadsheet runs such a cell, unless an apostrophe leads.
const HEADINGS = { word: "term", polarity: "side", word_class: "class", "word class": "class" }

function readBlock(text) {
  const lines = [[]]
  for (const [, cell, end] of text.replace(/\r\n?/g, "\n").replace(/\n?$/, "\n").matchAll(CELL)) {
    lines.at(-1).push(readCell(cell))
    if (end === "\n") lines.push([])
  }
  return lines.slice(0, -1)
}

function readCell(cell) {
  // Spreadsheets quote only a cell with a break or a quote in it. Other quotes mark an exact form.
  const inside = cell.match(/^"(.*)"$/s)?.[1]
  const text = inside && /["\t\n]/.test(inside) ? inside.replaceAll('""', '"') : cell
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text
}

function writeBlock(lines) {
  const write = (cell) => {
    const text = FORMULA.test(cell) ? `'${cell}` : cell
    return /^"|[\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
  }
  return lines.map((line) => line.map(write).join("\t")).join("\n")
}

// The rows of an edit. `columns` and `keys` are those from the chosen cell on.
function pastedRows(block, columns, keys) {
  const headings = block[0].map((cell) => cell.trim().toLowerCase()).map((cell) => HEADINGS[cell] ?? cell)
  const hasHeadings = headings.includes("term") && headings.length > 1
  const open = columns.filter((column) => column.editable || column.name === "term")
  const names = hasHeadings ? headings : open.map((column) => column.name)
  const lines = hasHeadings ? block.slice(1) : block
  if (!hasHeadings && lines.some((line) => line.slice(names.length).join("").trim())) {
    throw new RangeError("The block reaches a column that cannot be edited.")
  }
  const rows = lines.map((line) => Object.fromEntries(line.slice(0, names.length).map((cell, at) => [names[at], cell])))
  if (names.includes("term")) {
    const isFilled = (row) => Object.values(row).join("").trim()
    return rows.filter(isFilled).map(({ key, ...cells }) => ({ term: "", ...cells }))
  }
  if (rows.length > keys.length) {
    throw new RangeError(`The block has ${rows.length} rows, and the table only ${keys.length} from the chosen cell on.`)
  }
  return rows.map((row, at) => ({ ...row, key: keys[at] }))
}
