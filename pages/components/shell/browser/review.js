// Shows the next card at once from those that it holds, and sends the answers after. Every message
// repeats all that is not yet confirmed, so Streamlit may drop or merge messages without loss.
// It knows nothing of what it reviews: the page gives the cards, and the answer for each key.
const isTyping = (element) => element?.matches?.("textarea, input:not([type=radio], [type=checkbox])")

export default function ({ data, parentElement, setStateValue, setTriggerValue }) {
  const root = parentElement.querySelector(".view")
  const keys = { ...data.keys, s: "skip", z: "undo" }
  const isNewDeck = root.state?.queue !== data.queue
  if (isNewDeck) {
    root.state = { queue: data.queue, cards: [], answered: data.answered ?? [], seen: new Set(), count: 0 }
    // The list or the choice that led here must not swallow the keys.
    if (isTyping(document.activeElement)) document.activeElement.blur()
  }
  const state = root.state
  window.norlexReview = root
  unsaved.confirm(data.saved)
  // The card in sight and the next stay put. Behind them, the server's newest order counts.
  const held = state.cards.slice(0, Math.max(2, state.cards.findLastIndex((card) => card.isBack) + 2))
  const isNew = (card) => !state.seen.has(card.key) && !held.some((one) => one.key === card.key)
  state.cards = [...held, ...data.cards.filter(isNew)]

  const element = (tag, className, ...children) => {
    const made = Object.assign(document.createElement(tag), { className })
    made.append(...children)
    return made
  }
  const open = (click) => setTriggerValue("click", click)

  function render() {
    const [card] = state.cards
    const buttons = Object.entries(keys).map(([key, action]) => {
      const button = element("button", `answer ${action}`, element("kbd", "", key.toUpperCase()), action)
      button.classList.toggle("proposed", action === card?.proposed)
      button.disabled = action === "undo" ? !state.answered.length : !card
      button.onclick = () => act(action)
      return button
    })
    const recent = state.answered.slice(-8).reverse()
    const waiting = unsaved.all().filter((answer) => answer.action !== "skip").length
    const status = data.error ? `Not saved: ${data.error}` : waiting ? `Saving ${waiting}…` : "All saved"
    const empty = element("div", "faint", data.hasMore ? "Fetching more…" : data.empty)
    const shown = element("div", "card", card ? draw(card.tree, open) : empty)
    // A long text is still being read when the last answer is confirmed.
    const scrolled = state.inSight === card?.key ? root.querySelector(".card")?.scrollTop : 0
    root.replaceChildren(
      shown,
      element("div", "answers", ...buttons),
      element("div", "trail",
        element("div", "chips", ...recent.map(({ card, action }) =>
          element("span", `chip ${action}`, element("span", "past", card.word, element("small", "", ` ${action}`))))),
        element("small", data.error ? "status failed" : "status", `${status}${data.score ?? ""}`)),
    )
    shown.scrollTop = scrolled ?? 0
    state.inSight = card?.key
  }

  function act(action) {
    // In the log's format, with a count for the microseconds, so that no two are the same.
    const id = new Date().toISOString().replace("Z", `${String(state.count++ % 1000).padStart(3, "0")}+00:00`)
    if (action === "undo") {
      const last = state.answered.pop()
      if (!last) return
      state.seen.delete(last.card.key)
      state.cards.unshift({ ...last.card, isBack: true })
      unsaved.add({ id, action, key: last.card.key, undoes: last.id })
    } else {
      const card = state.cards.shift()
      if (!card) return
      state.seen.add(card.key)
      state.answered.push({ id, card, action })
      unsaved.add({ id, action, key: card.key })
    }
    render()
    setStateValue("answers", unsaved.all())
  }

  function onKey(event) {
    const isCovered = document.querySelector("[role=dialog]") || !root.checkVisibility()
    const action = keys[event.key.toLowerCase()]
    if (!action || isTyping(event.composedPath()[0]) || isCovered || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    act(action)
  }
  const onLeave = (event) => unsaved.all().length && event.preventDefault()

  root.listeners?.abort()
  const listeners = (root.listeners = new AbortController())
  document.addEventListener("keydown", onKey, { signal: listeners.signal })
  window.addEventListener("norlex saved", render, { signal: listeners.signal })
  window.addEventListener("beforeunload", onLeave, { signal: listeners.signal })
  render()
  if (isNewDeck && unsaved.all().length) setStateValue("answers", unsaved.all())
  if (data.wantsRefill) setTriggerValue("click", ["refill"])
  return () => listeners.abort()
}
