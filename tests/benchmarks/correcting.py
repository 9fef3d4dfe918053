"""python -m tests.benchmarks.correcting DATA: do the corrected shares' intervals hold the truth?

Each draw takes a seeded sample of 200, and gives it the labels that the corpus came with.
"""

import json
import sys
import tarfile
from pathlib import Path

import numpy as np
from scipy.stats import binomtest

from norlex_core import Corpus, Document, Workspace
from norlex_core.apply.sample import Label, Sample
from norlex_core.apply.validation import Validation
from norlex_core.formats.corpora import read_documents
from norlex_core.scoring import Scores

SIZE, DRAWS = 200, 2000


def sentences(data):
    """NoReC_sentence with its neutral sentences."""
    with tarfile.open(data / "norec_sentence.tar.gz") as archive:
        files = [archive.extractfile(one) for one in archive if "/3class/" in one.name]
        rows = [row for file in files for row in json.load(file)]
    corpus = Corpus.of("NoReC_sentence", [Document(row["text"]) for row in rows])
    return corpus, [row["label"].lower() for row in rows]


def reviews(data):
    """The rated ones outside the test split. Ratings up to 3 are negative."""
    documents = read_documents(data / "norec.tar.gz")
    rated = [one for one in documents if one.rating and one.split != "test"]
    truth = ["negative" if one.rating <= 3 else "positive" for one in rated]
    return Corpus.of("NoReC", rated), truth


def simulate(corpus, truth, lexicon, draws):
    """For each class: its true share, the lexicon's, and each draw's estimates."""
    scores, found = Scores.of(corpus.index, lexicon), []
    for seed in range(draws):
        labels = [Label(row, truth[row], "", "", "") for row in Sample(corpus, seed, SIZE).rows]
        found.append(Validation(Sample(corpus, seed, SIZE, tuple(labels)), scores, scores).shares)
    for name in sorted(set(truth)):
        by_lexicon, alone, corrected = zip(*(shares[name] for shares in found), strict=True)
        yield (
            name,
            truth.count(name) / len(truth),
            by_lexicon[0],
            *map(np.array, (alone, corrected)),
        )


def coverage(estimates, share):
    return np.mean((estimates[:, 1] <= share) & (share <= estimates[:, 2]))


def width(estimates):
    return np.mean(estimates[:, 2] - estimates[:, 1])


def main(data):
    headings = "Corpus|Lexicon|Class|True|Lexicon's|Corrected|Covered|Width|Labels alone|Wilson"
    print(f"|{headings}|\n{'|---' * 10}|")
    for corpus, truth in (sentences(data), reviews(data)):
        for lexicon in map(Workspace().lexicon, ("norlex-no", "norlex-reviews", "seeds")):
            for name, true, own, alone, corrected in simulate(corpus, truth, lexicon, DRAWS):
                low, high = binomtest(round(true * SIZE), SIZE).proportion_ci(method="wilson")
                figures = true, own, corrected[:, 0].mean(), coverage(corrected, true)
                figures += width(corrected), width(alone), high - low
                cells = [f"{corpus.name} ({len(corpus):,})", lexicon.name, name]
                print("|", " | ".join(cells + [f"{one:.1%}" for one in figures]), "|", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
