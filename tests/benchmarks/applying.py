"""500,000 short sentences of NoReC in a CSV: scoring them, and regrouping them on Apply."""

import csv
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path

from tests.benchmarks.clicking import ROUNDS, SHOWN, bare_server, click, lag
from tests.benchmarks.timing import stored, timed
from tests.browser.driving import Server, chromium, settle, visit

ROWS, MOST_WORDS = 500_000, 20
COLUMNS = ["sent", "age", "postcode", "category"]
VADER = """
import sys
import pandas as pd
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

table = pd.read_csv(sys.argv[1], dtype=str, keep_default_na=False)
scores = SentimentIntensityAnalyzer().polarity_scores
table["score"] = table["text"].map(lambda text: scores(text)["compound"])
table.to_csv(sys.argv[2], index=False)
"""


def write_rows(norec, path):
    def rows():
        for document in norec:
            for text in re.split(r"(?<=[.!?])\s+", document.text):
                if len(text.split()) <= MOST_WORDS:
                    sent = datetime(2022, 1, 1) + timedelta(seconds=choose(94_000_000))
                    when, postcode = f"{sent:%d.%m.%Y %H:%M}", f"{choose(4000):04}"
                    yield [when, 18 + choose(70), postcode, document.category, text]

    choose = random.Random(0).randrange
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([[*COLUMNS, "text"], *islice(rows(), ROWS)])


def measured(*arguments):
    """A process's seconds by the clock and on all cores, and its peak gigabytes."""
    # From a small process, since a child's peak starts at its parent's size.
    starter = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
        "used = resource.getrusage(resource.RUSAGE_CHILDREN); "
        "print(used.ru_utime + used.ru_stime, used.ru_maxrss / 2**20)"
    )
    command = [sys.executable, "-c", starter, sys.executable, *arguments]
    seconds, printed = timed(lambda: subprocess.check_output(command))
    return seconds, *map(float, printed.split()[-2:])


def regroup(page, turn):
    page.get_by_role("option", name=COLUMNS[turn % len(COLUMNS)], exact=True).click()


def regroupings(folder):
    """The lags of the first time by each column, of later times, and of a bare page."""
    shown, home = folder / "shown.json", os.environ["NORLEX_HOME"]
    ours, bare = Server(home), bare_server(home, SHOWN_FILE=str(shown))
    try:
        with chromium() as browser:
            page = browser.new_context(viewport={"width": 1280, "height": 1000}).new_page()
            page.set_default_timeout(300_000)
            visit(page, f"{ours.start().url}/apply?corpus=short-rows&lexicon=norlex-no&by=category")
            lags, views = [], []
            for turn in range(len(COLUMNS) + ROUNDS):
                page.get_by_role("combobox", name="Group by").click()
                settle(page)
                lags.append(lag(page, regroup, turn))
                views.append(page.evaluate(SHOWN))
            shown.write_text(json.dumps(views[-1:] + views))
            visit(page, f"{bare.start().url}/?view=shown")
            bare_lags = [lag(page, click("button", "Next"), turn) for turn in range(len(views))]
    finally:
        ours.kill()
        bare.kill()
    return lags[: len(COLUMNS) - 1], lags[len(COLUMNS) - 1 :], bare_lags


def run(data):
    with tempfile.TemporaryDirectory() as scratch:
        table, out = Path(scratch, "rows.csv"), Path(scratch, "out.csv")
        write_rows(stored("corpus", data / "norec.tar.gz", "norec"), table)
        baseline, their_cpu, their_peak = measured("-c", VADER, table, out)
        seconds, cpu, peak = measured("-m", "norlex_cli", "score", table, "-o", out)
        memory = f"{their_peak:.2f} against {peak:.2f} GB"
        yield f"Score {ROWS:,} rows, CSV to CSV: pandas with VADER ({memory})", baseline, seconds
        yield "The same, by CPU time", their_cpu, cpu

        stored("corpus", table, "short-rows")
        first, later, bare = map(statistics.median, regroupings(Path(scratch)))
        yield "Regroup them on Apply, by a column for the first time", bare, first
        yield "Regroup them on Apply, by that column again", bare, later
