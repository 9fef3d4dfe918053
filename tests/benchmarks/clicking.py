"""Each page's first load and main interaction, beside a bare page that draws the same charts."""

import json
import statistics
from pathlib import Path

import psutil

from tests.benchmarks.timing import timed
from tests.browser.driving import (
    Server,
    chromium,
    go_to,
    menu_link,
    settle,
    streamlit_server,
    visit,
)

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
DRAWING = "ScriptDuration", "LayoutDuration", "RecalcStyleDuration"  # Without Playwright's own.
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


def cost(server, page, act, turn):
    """The seconds until the page is still, and those of CPU time, which a busy machine spares."""
    browser = page.context.new_cdp_session(page)
    browser.send("Performance.enable", {"timeDomain": "threadTicks"})

    def cpu():
        metrics = browser.send("Performance.getMetrics")["metrics"]
        drawing = sum(one["value"] for one in metrics if one["name"] in DRAWING)
        return drawing + server_cpu(server)

    before, seconds = cpu(), lag(page, act, turn)
    spent = cpu() - before
    browser.detach()
    return seconds, spent


def server_cpu(server):
    times = psutil.Process(server.process.pid).cpu_times()
    return times.user + times.system


def medians(what, costs):
    seconds, cpu = map(statistics.median, zip(*costs, strict=True))
    yield what, seconds, None
    yield f"{what}, in CPU time", cpu, None


def launch(browser, server, query, sign):
    """From the command to a first page that shows its result."""
    page = browser.new_context(viewport={"width": 1280, "height": 1000}).new_page()
    page.set_default_timeout(300_000)

    def load():
        page.goto(f"{server.start().url}/?{query}")
        for _ in range(15_000):  # Playwright's own wait looks only twice a second.
            if page.locator(sign).count():
                return
            page.wait_for_timeout(20)
        raise TimeoutError("The first page never showed its result.")

    return (timed(load)[0], server_cpu(server)), page


def link_to(page, title):
    if title != "Tour":
        return menu_link(page, title)
    go_to(page, "Start")
    return page.get_by_role("link", name="Learn the methods")


def every_page(folder, query, titles=INTERACTIONS):
    shown = folder / "shown.json"
    ours, bare = Server(folder / "home"), bare_server(folder, SHOWN_FILE=str(shown))
    try:
        with chromium() as browser:
            spent, bare_page = launch(browser, bare, "view=empty", "h1")
            yield from medians("a bare app, from its launch", [spent])
            spent, page = launch(browser, ours, query, ".hit")
            yield from medians("the first page, from its launch", [spent])
            for title in titles:
                what, act = INTERACTIONS[title]
                settle(page)
                if title != "Start":
                    link = link_to(page, title)
                    yield f"{title}: first load", lag(page, lambda *_, to=link: to.click(), 0), None
                turns = [(cost(ours, page, act, n), page.evaluate(SHOWN)) for n in range(ROUNDS)]
                yield from medians(f"{title}: {what}", [spent for spent, _ in turns])

                shown.write_text(json.dumps([view for _, view in turns[-1:] + turns]))
                visit(bare_page, f"{bare.url}/?view=shown")
                costs = [cost(bare, bare_page, click("button", "Next"), n) for n in range(ROUNDS)]
                yield from medians(f"{title}: bare, with the same charts", costs)
            memory = psutil.Process(ours.process.pid).memory_info().rss / 2**30
            yield "the server, after all pages", 0, memory
    finally:
        ours.kill()
        bare.kill()
