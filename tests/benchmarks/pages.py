"""Deciding in Chromium, from the input to the first frame that shows its result."""

import os
import statistics
from itertools import batched, cycle

from norlex_core import Decision, Polarity, Workspace
from norlex_core.workspace import builtin
from tests.benchmarks.clicking import bare_server
from tests.benchmarks.scaled import made_up_word
from tests.benchmarks.timing import stored
from tests.browser.driving import Server, chromium, press, settle, visit
from tests.making import lexicon

ROUNDS = 15
ARM = """(element, [selector, trigger]) => {
  const root = element.getRootNode(), text = () => root.querySelector(selector)?.textContent
  const before = text()
  window.lag = new Promise(done => {
    const start = ({ timeStamp }) => {
      const frame = () => text() && text() !== before
        ? done((performance.now() - timeStamp) / 1000) : requestAnimationFrame(frame)
      requestAnimationFrame(frame)
    }
    addEventListener(trigger, start, { capture: true, once: true })
  })
}"""


def lag(page, watched, button=None, prepare=lambda turn: None):
    """After a click on the button, or else the key P."""
    seconds = []
    for turn in range(ROUNDS):
        prepare(turn)
        page.locator(watched).first.evaluate(ARM, [watched, "click" if button else "keydown"])
        button.click() if button else page.keyboard.press("p")
        seconds.append(page.evaluate("window.lag"))
        settle(page)
    return statistics.median(seconds)


def lag_of_adding(page):
    def type_word(turn):
        page.get_by_role("textbox", name="Add words").fill(made_up_word(100 + turn))
        page.keyboard.press("Tab")
        settle(page)

    add = page.get_by_role("button", name="Add as positive")
    return lag(page, ".sheet .count", add, type_word)


def with_decisions(workspace, count):
    """The name of a copy of the seeds with decisions on so many other words."""
    name = f"decided-{len(workspace.names('lexicon'))}"
    workspace.save(builtin.lexicon(builtin.SEEDS), name)
    words = [word for word in builtin.vectors("norec").words[200:] if word.isalpha()][:count]
    sides = cycle([Polarity.POSITIVE, Polarity.NEGATIVE, Polarity.NEUTRAL])
    for some in batched(map(Decision, words, sides, strict=False), 100, strict=False):
        workspace.decide(name, some)
    return name


def run(data):
    stored("corpus", data / "norec.tar.gz", "norec")
    workspace, home = Workspace(), os.environ["NORLEX_HOME"]
    words = builtin.vectors("norec").words[200:20_200]
    large = lexicon({word: number % 2 or -1 for number, word in enumerate(words)})
    saved = workspace.save(large, f"large-{len(workspace.names('lexicon'))}")

    bare, ours = bare_server(home), Server(home)
    try:
        with chromium() as browser:
            page = browser.new_page()
            visit(page, bare.start().url + "/?view=card")
            card = lag(page, "h1")
            visit(page, bare.url + "/?view=evaluate")
            repaint = lag(page, "h1", page.get_by_role("button", name="Prune"))

            visit(page, f"{ours.start().url}/evaluate?lexicon={saved.name}")
            prune = page.locator(".bars .tool").first
            yield "Prune on Evaluate, NoReC, 20,000 entries", repaint, lag(page, ".bars", prune)
            visit(page, f"{ours.url}/curate?lexicon={saved.name}")
            press(page, "Review", "tab")
            yield "The next card in Review", card, lag(page, ".headword")

            on_evaluate, on_curate = [], []
            for name in (with_decisions(workspace, count) for count in (500, 50_000)):
                visit(page, f"{ours.url}/evaluate?lexicon={name}")
                on_evaluate.append(lag(page, ".bars", prune))
                visit(page, f"{ours.url}/curate?lexicon={name}")
                on_curate.append(lag_of_adding(page))
            yield "One more decision on Evaluate: after 500 (the baseline) and 50,000", *on_evaluate
            yield "One more word in Curate's table: the same", *on_curate
    finally:
        for server in (bare, ours):
            server.kill()
