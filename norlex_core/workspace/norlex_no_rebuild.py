"""Rebuilds `norlex-no`: python -m norlex_core.workspace.norlex_no_rebuild DATA

DATA is a folder with norec.tar.gz, norec-polarity.jsonl.gz, norec_sentence.tar.gz and
norec_fine.tar.gz. Only their training splits are learned from.
"""

import json
import sys
from dataclasses import replace
from pathlib import Path

from norlex_core.corpus import Corpus, Document
from norlex_core.formats import files
from norlex_core.formats.corpora import read_corpus
from norlex_core.formats.exports import write_lexicon
from norlex_core.formats.lexicons import read_lexicon
from norlex_core.induce.learned import Learning, learn
from norlex_core.lexicon import Lexicon, lexicon_of
from norlex_core.paths import ASSETS
from norlex_core.workspace import builtin
from norlex_core.workspace.norlex_no import NAME

CORPORA = ("norec.tar.gz", "norec-polarity.jsonl.gz", "norec_sentence.tar.gz")
DECISIONS = ASSETS / f"{NAME}-decisions.tsv"
# Under a looser guard, the words that get in undecided are mostly topic words.
LEARNING = Learning(size=10_000, min_sentiment=0.9, min_side=0.8)


def rebuild(data: Path) -> None:
    corpora = [*(read_corpus(data / name) for name in CORPORA), _expressions(data)]
    guide = Lexicon("model-labelled", (read_lexicon(DECISIONS),))
    vectors, counts = builtin.vectors(builtin.VECTORS), [builtin.counts()]
    source = learn(corpora, guide, vectors, LEARNING, counts, lambda _, step: print(step))
    strongest_first = sorted(source.entries, key=lambda entry: (-entry.magnitude, entry.spelling))
    lexicon = lexicon_of(replace(source, entries=tuple(strongest_first)))
    write_lexicon(lexicon, ASSETS / f"{NAME}.tsv")

    # Without lists of its own, it follows the language's negators and intensifiers.
    settings = {k: v for k, v in source.settings.items() if k not in ("seeds", "shifters")}
    file = ASSETS / "lexicon.json"
    catalogue = json.loads(file.read_bytes()) | {NAME: settings}
    lines = [f"  {json.dumps(name)}: {json.dumps(one)}" for name, one in catalogue.items()]
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    print(f"{NAME}: {len(lexicon):,} entries")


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
