"""Commands on a table of real texts and on ten times as much, so a ratio under 0.1 is a fault.

They run in this process, after a small rehearsal, so that no start-up hides how the work grows.
The groups, the sample and the decisions grow with the texts.
"""

import io
import os
import tempfile
from contextlib import chdir, redirect_stderr, redirect_stdout
from datetime import date, timedelta
from random import Random

import pandas as pd

from norlex_cli import app_for
from tests.benchmarks.scaled import made_up_word, pieces_of
from tests.benchmarks.timing import cpu_timed

USUAL = 3000
COMMANDS = """
import corpus texts.csv --name own
import corpus texts.xlsx --name sheet
score texts.csv -o scored.csv
score texts.xlsx -o scored.xlsx
score own -o scored.parquet
tone norlex-no own --by shop
tone norlex-no own --by date
report norlex-no own --by shop -o shops.html
report norlex-no own --by date -o dates.html
adapt norlex-no own
adapt norlex-no own --words unlisted
sample own --size {few} -o sample.csv
label own labels.csv
validate norlex-no own
evaluate norlex-no own
expand seeds --save mine
decide mine verdicts.csv
undo mine
redo mine
export mine -o mine.norlex
merge seeds mine.norlex
suggest mine --corpus own
suspects mine --corpus own
induce so-pmi own --save associated
induce learned own --save learned
backup backup.zip
"""


def run(data):
    pieces = pieces_of(data / "norec.tar.gz")
    Random(0).shuffle(pieces)
    _, usual, large = (seconds_by_command(pieces[:size]) for size in (300, USUAL, 10 * USUAL))
    for command in usual:
        yield f"`{command}`, the usual against ten times", usual[command], large[command]


def seconds_by_command(texts):
    few, seconds = len(texts) // 20, {}
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        home, os.environ["NORLEX_HOME"] = os.environ["NORLEX_HOME"], folder
        write_tables(texts)
        for command in COMMANDS.strip().splitlines():
            if command.startswith("label"):
                sides = Random(0).choices(["positive", "negative", "neutral"], k=few)
                pd.read_csv("sample.csv").assign(label=sides).to_csv("labels.csv", index=False)
            words = command.format(few=few).split()
            seconds[command], _ = cpu_timed(lambda words=words: norlex(words))
        os.environ["NORLEX_HOME"] = home
    return seconds


def write_tables(texts):
    random, rows = Random(0), range(len(texts))
    frame = pd.DataFrame({"text": texts, "rating": [random.randint(1, 6) for _ in rows]})
    frame["shop"] = [made_up_word(random.randrange(len(texts) // 100)) for _ in rows]
    frame["date"] = [date(2020, 1, 1) + timedelta(row // 10) for row in rows]
    frame.to_csv("texts.csv", index=False)
    frame.to_excel("texts.xlsx", index=False, engine="xlsxwriter")
    words = {word for text in texts for word in text.split() if word.isalpha() and word.islower()}
    terms = random.sample(sorted(words), len(texts) // 3)
    sides = random.choices(["positive", "negative"], k=len(terms))
    pd.DataFrame({"term": terms, "polarity": sides}).to_csv("verdicts.csv", index=False)


def norlex(words):
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        app_for(words)(words, standalone_mode=False)
