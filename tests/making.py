"""Small lexicons, archives and baselines for tests and benchmarks."""

import io
import json
import tarfile

from norlex_cli import app_for
from norlex_core.lexicon.entry import Entry, polarity_of
from norlex_core.lexicon.lexicon import lexicon_of
from norlex_core.lexicon.source import Source


def command(arguments):
    """Runs `norlex` in this process, so that a mistake is raised."""
    return app_for(arguments)(arguments, standalone_mode=False)


def lexicon(weights):
    entries = (
        Entry(term, polarity_of(weight), abs(weight) or 1) for term, weight in weights.items()
    )
    return lexicon_of(Source("test", "import", tuple(entries)))


def weights_of(entries):
    return {entry.spelling: entry.weight for entry in entries}


def tar_of(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return packed.getvalue()


def norec_files(documents):
    """Documents with ratings and splits, laid out as NoReC's repository is."""
    files, metadata = {}, {}
    for document in documents:
        name = f"{int(document.id):06}"
        files[f"norec-abc/data/{document.split}/{name}.txt"] = document.text
        if document.rating is not None:
            metadata[name] = {"rating": int(document.rating), "category": document.category}
    return files | {"norec-abc/data/metadata.json": json.dumps(metadata)}


def in_gensim(vectors):
    from gensim.models import KeyedVectors

    model = KeyedVectors(vectors.unit.shape[1])
    model.add_vectors(vectors.words, vectors.unit * vectors.lengths[:, None])
    model.fill_norms()
    return model


def gensim_expansion(model, seeds, k, iterations):
    """The thesis's loop for one side: the iteration in which each word came in."""
    reached = dict.fromkeys(seeds, 0)
    for iteration in range(1, iterations + 1):
        for word in [w for w, came in reached.items() if came == iteration - 1 and w in model]:
            for neighbour, _ in model.most_similar(word, topn=k):
                reached.setdefault(neighbour, iteration)
    return reached
