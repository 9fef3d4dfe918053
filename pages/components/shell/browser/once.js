// The second click of a double click would land on whatever the first has put under the pointer:
// the next card, or the next step to undo. Buttons for stepping along are left alone.
if (!window.norlexOnce) {
  window.norlexOnce = true
  const STEPPERS = "[data-testid=stNumberInput], [data-testid=stPagination], [class*=st-key-repeat], .modebar, .sheet"
  const dropRepeat = (event) => {
    const isIn = (selector) => event.composedPath().some((element) => element.matches?.(selector))
    if (event.detail < 2 || !isIn("button") || isIn(STEPPERS)) return
    event.preventDefault()
    event.stopImmediatePropagation()
  }
  addEventListener("click", dropRepeat, true)
}
