// Streamlit makes a history entry of every change to the address, also of the one that strips a
// page's choices just before it is left. Back should undo one action, and find those choices.
if (!window.norlexBack) {
  window.norlexBack = true
  const push = history.pushState.bind(history)
  let action = null
  const note = (event) => (action = event.target.closest?.("a") ? "link" : "input")
  for (const type of ["click", "keydown"]) addEventListener(type, note, true)
  history.pushState = (state, title, url) => {
    const isSamePage = new URL(url, location.href).pathname === location.pathname
    if (isSamePage && action === "link") return
    isSamePage && !action ? history.replaceState(state, title, url) : push(state, title, url)
    action = null
  }
}
