"""Each page's first load and main interaction, beside a bare page that draws the same charts."""

import json
import statistics
from pathlib import Path

import psutil

from tests.benchmarks.timing import timed
from tests.browser.driving import Server, chromium, settle, streamlit_server, visit

ROUNDS = 7
BARE = Path(__file__).with_name("bare_app.py")
# From the last input to the last change of the page, once the script has run and all is still.
# A later run that changes nothing is the page's poll for edits from elsewhere, and does not count.
ARM = """() => {
  let start = null, last = 0, hasRun = false, hasEnded = false
  const armed = performance.now(), app = document.querySelector("[data-testid=stApp]")
  const isRunning = () => app.dataset.testScriptState !== "notRunning"
  const onInput = event => { start = event.timeStamp; hasRun = hasEnded = false }
  for (const type of ["click", "keydown"]) addEventListener(type, onInput, true)
  const observer = new MutationObserver(changes => {
    if (start === null) return
    const isShown = ({ target }) => (target.parentElement ?? target).closest("[data-testid=stMain]")
    if (changes.some(isShown) || (hasRun && !hasEnded)) last = performance.now()
    hasRun ||= isRunning()
    hasEnded ||= hasRun && !isRunning()
  })
  const all = { subtree: true, childList: true, attributes: true, characterData: true }
  observer.observe(document.body, all)
  window.lag = new Promise((done, fail) => {
    const timer = setInterval(() => {
      const now = performance.now(), still = hasRun ? 400 : 1000  // A short run may never show.
      if (now - armed > 120000) fail(new Error("The page never came to rest."))
      if (start === null || isRunning() || now - Math.max(last, start) < still) return
      clearInterval(timer), observer.disconnect(), done((Math.max(last, start) - start) / 1000)
    }, 50)
  })
}"""
SHOWN = """() => ({
  charts: [...document.querySelectorAll(".js-plotly-plot")].map(
    ({ data, layout: { template, ...layout } }) => ({ data, layout })),
  tables: document.querySelectorAll("[data-testid=stDataFrame]").length,
  text: document.querySelector("[data-testid=stMain]").innerText,
})"""
WORDS = ["fin", "vakker", "svak", "kjedelig", "sterk", "rar", "flott"]


def bare_server(home, **environment):
    """With NorLex's settings, so that only the script differs."""
    settings = "server.address=127.0.0.1", "runner.postScriptGC=0", "browser.gatherUsageStats=0"
    return streamlit_server(BARE, home, *(f"--{setting}" for setting in settings), **environment)


def click(role, *names):
    return lambda page, turn: page.get_by_role(
        role, name=names[turn % len(names)], exact=role != "button"
    ).first.click()


def enter(label):
    def act(page, turn):
        page.get_by_role("textbox", name=label).fill(WORDS[turn])
        page.keyboard.press("Enter")

    return act


INTERACTIONS = {
    "Start": ("type a sentence", enter("Type a sentence")),
    "Seeds": ("remove a seed", click("button", "Remove ")),
    "Expand": ("step", click("radio", "1", "2")),
    "Potts": ("pool ratings", lambda page, _: page.get_by_text("Merge ratings").first.click()),
    "More methods": ("change method", click("tab", "SO-PMI", "Learned")),
    "Evaluate": ("prune", lambda page, _: page.locator(".bars .tool").first.click()),
    "Curate": ("undo", click("button", "Undo")),
    "Compare": ("another word", enter("Word")),
    "Train": ("change method", click("radio", "Fine-tune in a CNN", "Specialise")),
    "Classify": ("change view", click("tab", "All figures", "One model")),
    "Data": ("change kind", click("radio", "Lexicon", "Corpus")),
    "Tour": ("next step", click("radio", "Expansion", "Fine-tuning")),
}


def lag(page, act, turn):
    page.evaluate(ARM)
    act(page, turn)
    return page.evaluate("window.lag")


def launch(browser, server, query, sign):
    """From the command to a first page that shows its result."""
    page = browser.new_context(viewport={"width": 1280, "height": 1000}).new_page()
    page.set_default_timeout(300_000)

    def load():
        page.goto(f"{server.start().url}/?{query}")
        page.locator(sign).first.wait_for()

    return timed(load)[0], page


def every_page(folder, query):
    shown = folder / "shown.json"
    ours, bare = Server(folder / "home"), bare_server(folder, SHOWN_FILE=str(shown))
    try:
        with chromium() as browser:
            seconds, bare_page = launch(browser, bare, "view=empty", "h1")
            yield "a bare app, from its launch", seconds, None
            seconds, page = launch(browser, ours, query, ".hit")
            yield "the first page, from its launch", seconds, None
            for title, (what, act) in INTERACTIONS.items():
                settle(page)
                if title == "Tour":
                    page.get_by_test_id("stTopNavLink").filter(has_text="Start").last.click()
                    settle(page)
                    link = page.get_by_role("button", name="ten-minute tour")
                else:
                    link = page.get_by_test_id("stTopNavLink").filter(has_text=title).last
                if title != "Start":
                    yield f"{title}: first load", lag(page, lambda *_, to=link: to.click(), 0), None
                turns = [(lag(page, act, turn), page.evaluate(SHOWN)) for turn in range(ROUNDS)]
                yield f"{title}: {what}", statistics.median(seconds for seconds, _ in turns), None

                shown.write_text(json.dumps([view for _, view in turns[-1:] + turns]))
                visit(bare_page, f"{bare.url}/?view=shown")
                lags = [lag(bare_page, click("button", "Next"), turn) for turn in range(ROUNDS)]
                yield f"{title}: bare, with the same charts", statistics.median(lags), None
            memory = psutil.Process(ours.process.pid).memory_info().rss / 2**30
            yield "the server, after all pages", 0, memory
    finally:
        ours.kill()
        bare.kill()
