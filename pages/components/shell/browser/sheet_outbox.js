// Edits wait here until the server has answered them, also through a reload. Every message repeats
// all that wait, since Streamlit may drop or merge messages.
const STORAGE_KEY = "norlex table edits"
const RESEND_MS = 1000

class Outbox {
  waiting = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]")
  sentAt = 0

  add(edit) {
    this.keep([...this.waiting, { ...edit, id: `${Date.now()} ${Math.random()}` }])
    this.sentAt = 0
  }

  // Each message restarts the server's run, so a slow run must be given time to end.
  send(post) {
    const isRunning = document.querySelector("[data-test-script-state=running]")
    if (!this.waiting.length || (this.sentAt && (isRunning || Date.now() - this.sentAt < RESEND_MS))) return
    this.sentAt = Date.now()
    post({ edits: this.waiting, at: this.sentAt })
  }

  // Returns the edits that were answered, each with the reason if it was refused.
  settle(receipts) {
    const answered = this.waiting.filter((edit) => edit.id in receipts)
    this.keep(this.waiting.filter((edit) => !(edit.id in receipts)))
    return answered.map((edit) => ({ ...edit, refusal: receipts[edit.id] }))
  }

  // The cells that are on their way, by row.
  typed(lexicon) {
    const typed = new Map()
    for (const edit of this.waiting.filter((edit) => edit.lexicon === lexicon)) {
      for (const { key, ...cells } of edit.rows) typed.set(key, { ...typed.get(key), ...cells })
    }
    return typed
  }

  keep(edits) {
    this.waiting = edits
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(edits))
    } catch {
      sessionStorage.removeItem(STORAGE_KEY) // A very large paste is held in memory alone.
    }
  }
}

const outbox = (window.norlexTableOutbox ??= new Outbox())
