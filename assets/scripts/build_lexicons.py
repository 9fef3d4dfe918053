"""Rebuilds `norlex-no` and `norlex-reviews`: python -m assets.scripts.build_lexicons DATA

DATA is a folder with norec.tar.gz, norec-polarity.jsonl.gz, norec_sentence.tar.gz and
norec_fine.tar.gz. Only their training splits are learned from.
"""

import json
import sys
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from assets.scripts.decisions import decided
from assets.scripts.records import save_records
from assets.scripts.weighing import Prior, fit_sizes, with_guessed_labels
from norlex_core.corpus import Corpus, Document
from norlex_core.formats import files
from norlex_core.formats.corpora import read_corpus
from norlex_core.formats.exports import write_lexicon
from norlex_core.induce.learned.texts import Examples, examples_of
from norlex_core.lexicon.entry import Entry
from norlex_core.lexicon.lexicon import Lexicon, lexicon_of
from norlex_core.lexicon.source import Source
from norlex_core.lexicon.term import Term
from norlex_core.paths import ASSETS
from norlex_core.scoring import score_texts
from norlex_core.workspace.builtin import NORLEX_NO, NORLEX_REVIEWS

CORPORA = ("norec.tar.gz", "norec-polarity.jsonl.gz", "norec_sentence.tar.gz")
NEUTRAL_WORDS = ASSETS / "neutral-words.txt"
SOURCE = "model-labelled"
# The general lexicon keeps each weight in a range that its grade sets. Reviews alone would weigh
# "hate" at nearly 0, since they use it to tell the plot.
VERDICT_RANGES = {0.5: (0.1, 1), 1: (0.25, 2), 2: (0.75, 2.8), 3: (2.8, 4.5)}
# A word that is neutral in reviews names an event or a feeling, which says less about the writer.
EVENT_RANGES = {0.5: (0.1, 1), 1: (0.25, 1.5), 2: (0.6, 2), 3: (1.25, 3)}
EVENT_SHARE = 0.7  # Of its grade, as the weight that it starts from.
REVIEW_RANGE = 0.1, 6


def rebuild(data: Path) -> None:
    corpora = [*(read_corpus(data / name) for name in CORPORA), _expressions(data)]
    general, reviews = _graded(NORLEX_NO), _graded(NORLEX_REVIEWS)
    examples = with_guessed_labels(examples_of(corpora, "all"), reviews)

    _save(NORLEX_NO, _weighed(examples, general, _general_prior(general, reviews)), examples)
    _save(NORLEX_REVIEWS, _weighed(examples, reviews, _review_prior(reviews)), examples)

    neutral = (entry.spelling for entry in decided(NORLEX_NO) if not entry.weight)
    sided = {term.text.strip('"') for term in _sided(general)}
    words = sorted(set(filter(str.isalpha, neutral)) - sided)
    NEUTRAL_WORDS.write_text("".join(f"{word}\n" for word in words), encoding="utf-8")


def _graded(name: str) -> Lexicon:
    """A neutral term is listed only where it stops a false hit, as "solnedgang" stops "nedgang"."""
    log = decided(name)
    sided = [entry for entry in log if entry.weight]
    neutral = [entry for entry in log if entry.gloss and not entry.weight]
    alone = score_texts([entry.spelling.strip('"') for entry in neutral], _lexicon(sided))
    return _lexicon(sided + [e for e, text in zip(neutral, alone, strict=True) if text.score])


def _general_prior(general: Lexicon, reviews: Lexicon) -> Prior:
    grades, verdicts = np.array([entry.magnitude for entry in general]), _sided(reviews)
    is_verdict = np.array([entry.term in verdicts for entry in general])
    ranges = [
        (VERDICT_RANGES if verdict else EVENT_RANGES)[grade]
        for grade, verdict in zip(grades, is_verdict, strict=True)
    ]
    least, most = np.transpose(ranges)
    return Prior(np.where(is_verdict, grades, EVENT_SHARE * grades), grades / 2, least, most)


def _review_prior(reviews: Lexicon) -> Prior:
    grades = np.array([entry.magnitude for entry in reviews])
    least, most = (np.full(len(grades), limit) for limit in REVIEW_RANGE)
    return Prior(grades, 0.3 + 0.3 * grades, least, most)


def _weighed(examples: Examples, lexicon: Lexicon, prior: Prior) -> list[Entry]:
    sizes = fit_sizes(examples, lexicon, prior).round(2).tolist()
    return [entry._replace(magnitude=size) for entry, size in zip(lexicon, sizes, strict=True)]


def _save(name: str, entries: list[Entry], examples: Examples) -> None:
    strongest_first = sorted(entries, key=lambda entry: (-abs(entry.weight), entry.spelling))
    lexicon = _lexicon(entry._replace(source=SOURCE) for entry in strongest_first)
    write_lexicon(lexicon, ASSETS / f"{name}.tsv")
    # Its expressions are parts of NoReC_sentence's sentences, and no documents of their own.
    save_records(name, [one for one in examples.learned_from if one.corpus != "norec_fine"])
    print(f"{name}: {len(lexicon):,} entries")


def _lexicon(entries: Iterable[Entry]) -> Lexicon:
    return lexicon_of(Source(SOURCE, SOURCE, tuple(entries)))


def _sided(lexicon: Lexicon) -> set[Term]:
    return {entry.term for entry in lexicon if entry.weight}


def _expressions(data: Path) -> Corpus:
    """NoReC_fine's polar expressions, each as a small labelled text."""
    ((_, train),) = files.members(data / "norec_fine.tar.gz", lambda f: f.name == "train.json")
    documents = [
        Document(
            " ".join(opinion["Polar_expression"][0]),
            sentence["sent_id"],
            label=1 if opinion["Polarity"] == "Positive" else -1,
            split="train",
        )
        for sentence in json.loads(train)
        for opinion in sentence["opinions"]
    ]
    return Corpus.of("norec_fine", documents)


if __name__ == "__main__":
    rebuild(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
