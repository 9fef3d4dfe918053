"""The Train page's forms. Each returns its part of a `Recipe`, and any upload."""

from contextlib import nullcontext
from dataclasses import asdict, replace
from io import BytesIO
from typing import Any

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from norlex_core.embed import LEARNING_RATES, MODES, PRESETS, Specialisation, Training
from norlex_core.workspace import Kind, builtin, downloads, training
from pages.components.shell import jobs, session, uploads
from pages.components.shell.picking import pick, whole_numbers


def specialise() -> dict[str, Any]:
    workspace, corpus = session.workspace(), session.chosen(Kind.CORPUS)
    with st.container(horizontal=True):
        parent, lexicon = (
            pick("Parent", Kind.VECTORS, "parent"),
            pick("Words to learn from", Kind.LEXICON),
        )
        corpora = st.multiselect(
            "Labelled text",
            workspace.names(Kind.CORPUS),
            [] if corpus == builtin.SAMPLE else [corpus],
            placeholder="None",
        )
        strength = st.slider("Strength", 0.1, 2.0, Specialisation().strength, 0.05)
    settings = {"strength": strength}
    return {"parent": parent, "lexicon": lexicon, "corpora": corpora, "settings": settings}


def cnn() -> dict[str, Any]:
    with st.container(horizontal=True):
        parent, corpus = (
            pick("Parent", Kind.VECTORS, "parent"),
            pick("Corpus", Kind.CORPUS, "train_on"),
        )
        preset = PRESETS[st.selectbox("The thesis's settings", list(PRESETS))]
        mode = st.selectbox("Embedding layer", MODES, MODES.index(preset.mode))
        second = pick("Static channel", Kind.VECTORS) if mode == "two-channel" else ""
    with st.container(horizontal=True):
        settings: dict[str, Any] = {
            "mode": mode,
            "labels": session.labels(),
            "epochs": st.number_input("Epochs, at most", 1, 1000, preset.epochs),
            "frozen_epochs": st.number_input("Frozen epochs", 0, 1000, preset.frozen_epochs),
            "filters": st.number_input("Filters of each size", 1, 1000, preset.filters),
        }
        settings["filter_sizes"] = whole_numbers("Filter sizes", preset.filter_sizes)
    with st.container(horizontal=True):
        optimiser = st.selectbox("Optimiser", list(LEARNING_RATES))
        rate = st.number_input("Learning rate", 1e-8, 10.0, LEARNING_RATES[optimiser], format="%g")
        settings["dropout"] = st.number_input("Dropout", 0.0, 0.95, preset.dropout, 0.05)
        settings["seed"] = st.number_input("Seed", 0, value=preset.seed)
    settings |= {"optimiser": optimiser, "learning_rate": rate}
    return {"parent": parent, "corpora": [corpus], "second": second, "settings": settings}


def retrofit() -> dict[str, Any]:
    left, right = st.columns(2)
    with left, st.container(horizontal=True):
        parent = pick("Parent", Kind.VECTORS, "parent")
        iterations = st.number_input("Iterations", 1, 100, 10)
    upload = right.file_uploader(
        f"A thesaurus, in place of {builtin.SYNONYMS}",
        help="The synonym JSON, a LibreOffice thesaurus, or `head neighbour neighbour…` lines.",
    )
    with left:
        if not upload and builtin.SYNONYMS not in session.workspace().names(Kind.TEST_SET):
            jobs.download_button(downloads.DATA_SETS[builtin.SYNONYMS], "Download the synonyms")
        holds = not upload and st.toggle(
            f"Hold out {training.HELD_OUT:.0%} of the headwords, to test on", True
        )
    settings = {"iterations": iterations, "hold_out": training.HELD_OUT * holds}
    return {"parent": parent, "upload": upload, "settings": settings}


def from_text() -> dict[str, Any]:
    usual = Training()
    with st.container(horizontal=True):
        corpus = pick("Corpus", Kind.CORPUS, "train_on")
        settings: dict[str, Any] = {
            "skip_gram": st.selectbox("Architecture", ["Skip-gram", "CBOW"]) == "Skip-gram",
            "content_words": st.selectbox("Words", ["All", "Content words"]) != "All",
            "dimensions": st.number_input("Dimensions", 2, 1000, usual.dimensions, 100),
        }
    with st.container(horizontal=True):
        settings["window"] = st.number_input("Window", 1, 50, usual.window)
        settings["epochs"] = st.number_input("Epochs", 1, 100, usual.epochs)
        settings["min_count"] = st.number_input("Minimum count", 1, 1000, usual.min_count)
        settings["seed"] = st.number_input("Seed", 0, value=usual.seed)
    return {"corpora": [corpus], "settings": settings}


FORMS = {
    "specialise": (
        specialise,
        "Specialise",
        "Moves words apart by the side that they lean to, learned from a lexicon, labelled text "
        "and *u-* pairs. It takes seconds, and separates antonyms best.",
    ),
    "cnn": (
        cnn,
        "Fine-tune in a CNN",
        "The thesis's way: the vectors are the first layer of a network that learns to tell "
        "positive texts from negative.",
    ),
    "retrofit": (retrofit, "Retrofit", "Moves each word towards its listed synonyms."),
    "word2vec": (
        from_text,
        "word2vec",
        "New vectors from the lemmas of a corpus's training split.",
    ),
    "fasttext": (
        from_text,
        "fastText",
        "As word2vec, but words that share letters share part of their vector.",
    ),
}


def start(recipe: training.Recipe, upload: UploadedFile | None) -> None:
    """Mistakes show before the job."""
    with (
        uploads.on_disk(upload.name, upload.getvalue())
        if upload
        else nullcontext(recipe.synonyms) as synonyms
    ):
        training.prepare(session.workspace(), replace(recipe, synonyms=synonyms))
    file = (upload.name, BytesIO(upload.getvalue())) if upload else None
    jobs.start(f"Train {recipe.name}", "train", asdict(recipe), file)
    st.rerun()
