"""Classifiers against the scikit-learn code that a user would write, and the grid's memory."""

import gzip
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import psutil
import snowballstemmer
from scipy.sparse import csr_matrix, hstack
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.naive_bayes import GaussianNB
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline, make_union
from sklearn.svm import LinearSVC

from norlex_core import SentimentStatistics, SentimentVector, Tfidf
from norlex_core.classify.counting import NEGATIONS
from norlex_core.classify.settings import ALL_FEATURES, FEATURE_SETS, GridSettings
from norlex_core.classify.splitting import divide
from norlex_core.text import stop_words
from norlex_core.workspace import builtin
from norlex_core.workspace.classifying import MOST_WORKERS
from tests.benchmarks.timing import stored, timed

REVIEWS = 40_000
POLARITY = "norec-polarity.jsonl.gz"


def run(data):
    corpus, lexicon = (
        stored("corpus", data / POLARITY, "polarity"),
        builtin.lexicon("norlex-reviews"),
    )
    parts = divide(corpus, GridSettings(), lexicon)
    texts = [corpus.texts.take(rows).to_pylist() for rows in (parts.train, parts.scored)]
    gold = parts.sides[parts.train], parts.sides[parts.scored]

    baseline, theirs = timed(
        lambda: usual(lexicon, texts, gold, [ALL_FEATURES], [LinearSVC(dual=False)])
    )
    seconds, ours = timed(lambda: with_transformers(lexicon, texts, gold))
    yield f"One SVM on all features (AUC {theirs:.3f}, {ours:.3f})", baseline, seconds

    models = GaussianNB(), LogisticRegression(solver="newton-cg"), LinearSVC(dual=False)
    baseline, theirs = timed(lambda: usual(lexicon, texts, gold, FEATURE_SETS, models))
    seconds, _, ours = command(data / POLARITY, "--plain", "--classifier", "nb,lr,svm")
    yield f"21 models, no MLP (best AUC {theirs:.3f}, {ours:.3f})", baseline, seconds

    mlp = MLPClassifier((100,) * 4, early_stopping=True, n_iter_no_change=2, random_state=0)
    baseline, theirs = timed(lambda: usual(lexicon, texts, gold, FEATURE_SETS, [*models, mlp]))
    seconds, _, ours = command(data / POLARITY, "--plain")
    yield f"All 28 models (best AUC {theirs:.3f}, {ours:.3f})", baseline, seconds

    with gzip.open(data / POLARITY, "rt", encoding="utf-8") as lines:
        repeated = [(row["text"], row["label"]) for row in map(json.loads, lines)]
    # Repeats keep the vocabulary small, and too few reviews are rated, so these get any label.
    norec = stored("corpus", data / "norec.tar.gz", "norec")
    distinct = zip(norec.texts.to_pylist(), cycle(["positive", "negative"]))
    for what, reviews in {"repeated": cycle(repeated), "distinct": distinct}.items():
        report_memory(what, islice(reviews, REVIEWS))


def usual(lexicon, texts, gold, feature_sets, models):
    """The best AUC. Each text is read once, each word is stemmed once, and nothing is tagged."""
    stem = cache(snowballstemmer.stemmer("norwegian").stemWord)
    dropped, weights = (
        stop_words("no") - {*NEGATIONS},
        {stem(e.spelling): e.weight for e in lexicon},
    )
    counter = CountVectorizer(
        analyzer=lambda text: [
            stem(w) for w in re.findall(r"\w+", text.lower()) if w not in dropped
        ]
    )
    counts = counter.fit_transform(texts[0]), counter.transform(texts[1])
    scores = np.array([weights.get(word, 0) for word in counter.get_feature_names_out()])
    weighting, blocks = TfidfTransformer().fit(counts[0]), []
    for part in counts:
        vector = part.sign().multiply(scores).tocsr()
        sides = [scores > 0, scores < 0, scores.clip(min=0), -scores.clip(max=0)]
        totals = part @ np.column_stack(sides)
        ends = vector.min(axis=1).toarray(), vector.max(axis=1).toarray()
        statistics = csr_matrix(np.column_stack([*ends, totals, totals[:, 3] > totals[:, 2]]))
        blocks.append({"tfidf": weighting.transform(part), "sv": vector, "ss": statistics})
    aucs = []
    for features in feature_sets:
        rows = [
            hstack([block[kind] for kind in features.split("+")], "csr", np.float32)
            for block in blocks
        ]
        for model in models:
            train, dev = (r.toarray() if isinstance(model, GaussianNB) else r for r in rows)
            model.fit(train, gold[0])
            if isinstance(model, LinearSVC):
                aucs.append(roc_auc_score(gold[1], model.decision_function(dev)))
            else:
                aucs.append(roc_auc_score(gold[1], model.predict_proba(dev)[:, 1]))
    return max(aucs)


def with_transformers(lexicon, texts, gold):
    union = make_union(Tfidf(), SentimentVector(lexicon), SentimentStatistics(lexicon))
    pipeline = make_pipeline(union, LinearSVC(dual=False)).fit(texts[0], gold[0])
    return roc_auc_score(gold[1], pipeline.decision_function(texts[1]))


def report_memory(what, reviews):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "reviews.jsonl"
        rows = (json.dumps({"text": text, "label": label}) for text, label in reviews)
        file.write_text("\n".join(rows), encoding="utf-8")
        seconds, peak, _ = command(file, "--no-down-sample", "--workers", str(MOST_WORKERS))
    print(f"{REVIEWS:,} {what} reviews: {seconds:.0f} s, {peak / 1e9:.2f} GB", file=sys.stderr)


def command(file, *options):
    """Seconds from a cold start, the peak memory of all its processes, and the best AUC."""
    line = [sys.executable, "-m", "norlex_cli", "classify", "norlex-reviews", os.fspath(file)]
    start, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile() as out:
        process = psutil.Popen([*line, "--json", *options], stdout=out, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(one.memory_info().rss for one in family))
            time.sleep(0.05)
        seconds = time.perf_counter() - start
        out.seek(0)
        return seconds, peak, max(row["auc"] for row in json.load(out))
