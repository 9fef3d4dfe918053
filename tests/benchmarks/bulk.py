"""Scoring 4,000 raw reviews with `norlex-no`, against VADER and AFINN with their own word lists."""

import subprocess
import sys
import tempfile
from pathlib import Path

from afinn import Afinn
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from norlex_core import Workspace, score_texts
from tests.benchmarks.timing import stored, timed


def run(data):
    norec = stored("corpus", data / "norec.tar.gz", "norec")
    texts = [" ".join(text.split()) for text in norec.texts[:40_000:10].to_pylist()]
    lexicon = Workspace().lexicon("norlex-no")
    ours = {"score_texts": timed(lambda: [one.score for one in score_texts(texts, lexicon)], 3)[0]}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "reviews.txt")
        file.write_text("\n".join(texts), encoding="utf-8")
        command = [sys.executable, "-m", "norlex_cli", "score", file, "--json"]
        ours["norlex score --json, with start-up"], _ = timed(
            lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True), 3
        )
    rivals = {"VADER": SentimentIntensityAnalyzer().polarity_scores, "AFINN": Afinn().score}
    for rival, score in rivals.items():
        baseline, _ = timed(lambda score=score: list(map(score, texts)))
        for way, seconds in ours.items():
            yield f"Score 4,000 reviews: {rival} against {way}", baseline, seconds
