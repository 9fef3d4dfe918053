"""Scoring raw texts with `norlex-no`, against VADER and AFINN with their own word lists.

No text comes twice in a timing, and NorLex remembers nothing of a text from one call to the next.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from afinn import Afinn
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from norlex_core import Workspace, score, score_texts
from norlex_core.formats.corpora import read_documents
from tests.benchmarks.timing import stored, timed


def run(data):
    norec = stored("corpus", data / "norec.tar.gz", "norec")
    lexicon, vader = Workspace().lexicon("norlex-no"), SentimentIntensityAnalyzer().polarity_scores
    score("Dette laster ordlistene.")
    lines = (line for text in norec.texts[1::4].to_pylist() for line in text.splitlines())
    short = {
        "subtitles": [one.text for one in read_documents(data / "other" / "subtitles-no.jsonl")],
        "lines of reviews": [line for line in lines if 0 < len(line) < 200][:200_000],
    }
    for name, texts in short.items():
        yield from against_vader(name, list(dict.fromkeys(texts)), lexicon, vader)
    sentences = list(dict.fromkeys(short["subtitles"]))
    baseline, _ = timed(lambda: list(map(vader, sentences)))
    ours, _ = timed(lambda: list(map(score, sentences)))
    yield (
        "Score one sentence: VADER against score",
        baseline / len(sentences),
        ours / len(sentences),
    )
    yield from reviews([" ".join(t.split()) for t in norec.texts[:40_000:10].to_pylist()], lexicon)


def against_vader(name, texts, lexicon, vader):
    baseline, _ = timed(lambda: list(map(vader, texts)), 3)
    ours, _ = timed(lambda: [one.score for one in score_texts(texts, lexicon)], 3)
    yield f"Score {len(texts):,} {name}: VADER against score_texts", baseline, ours
    yield "The same, and reading every hit", baseline, timed(lambda: all_hits(texts, lexicon), 3)[0]


def all_hits(texts, lexicon):
    return sum(len(one.hits) for one in score_texts(texts, lexicon))


def reviews(texts, lexicon):
    ours = {"score_texts": timed(lambda: [one.score for one in score_texts(texts, lexicon)], 3)[0]}
    ours["score_texts, reading every hit"], _ = timed(lambda: all_hits(texts, lexicon), 3)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "reviews.txt")
        file.write_text("\n".join(texts), encoding="utf-8")
        command = [sys.executable, "-m", "norlex_cli", "score", file, "--json"]
        ours["norlex score --json, with start-up"], _ = timed(
            lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True), 3
        )
    rivals = {"VADER": SentimentIntensityAnalyzer().polarity_scores, "AFINN": Afinn().score}
    for rival, work in rivals.items():
        baseline, _ = timed(lambda work=work: list(map(work, texts)))
        for way, seconds in ours.items():
            yield f"Score 4,000 reviews: {rival} against {way}", baseline, seconds
