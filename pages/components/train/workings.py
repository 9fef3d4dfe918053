"""The Train page's "How this works": each formula, worked on the values on screen."""

import math
from functools import lru_cache

import numpy as np
import streamlit as st

from norlex_core.embed import (
    REACH,
    VALENCE_SCALE,
    Encoding,
    FineTuning,
    Retrofitting,
    Run,
    Specialisation,
    Synonyms,
    Training,
    first_sentence,
    sides_by_row,
    synonym_rows,
)
from norlex_core.formats import read_synonyms
from norlex_core.lexicon import Lexicon
from norlex_core.vectors import Vectors
from norlex_core.workspace import Kind, builtin, sweeps_tables
from pages.components.shell import session, uploads
from pages.components.shell.notices import plain
from pages.components.train.recipes import Recipe

SEARCHED_WORDS = 200  # Of each side, for the closest pair of opposites.
EXAMPLE_DEGREE = 3

_thesaurus = lru_cache(maxsize=1)(read_synonyms)
_first_sentence = lru_cache(maxsize=2)(first_sentence)


def show(recipe: Recipe) -> None:
    match recipe.settings:
        case Specialisation(strength=strength):
            _specialise(recipe, strength)
        case FineTuning() as tuning:
            _cnn(recipe, tuning)
        case Retrofitting():
            _retrofit(recipe)
        case Training() as training:
            _from_text(recipe, training)
        case Encoding(dimensions=dimensions):
            _encoder(recipe, dimensions)


def sweep(kind: str, runs: list[Run], measure: str) -> None:
    if kind == "expansion":
        run, step = sweeps_tables.best_lexicon(runs, measure)
        seeds = runs[0].steps[0].size
        powers = [(run.k or 0) ** iteration for iteration in range(step.iterations + 1)]
        st.markdown(
            f"Each new word brings k neighbours. With {run.label}, after iteration "
            f"{step.iterations}, the lexicon has {step.size:,} words. It cannot pass the limit "
            "below, and falls short where words share neighbours and any filters keep some out."
        )
        st.latex(rf"{seeds} \times ({' + '.join(map(str, powers))}) = {seeds * sum(powers)}")
        return
    best = sweeps_tables.ranked(runs, measure)[0]
    counts = [(row[side], sum(row.values())) for side, row in best.cnn["confusion"].items()]
    right, texts = map(sum, zip(*counts, strict=True))
    worked = (
        rf"\frac{{{right}}}{{{texts}}}"
        if measure == "accuracy"
        else r"\frac12 \left(" + " + ".join(rf"\frac{{{a}}}{{{b}}}" for a, b in counts) + r"\right)"
    )
    st.markdown(
        f"Every network is measured on the same {texts:,} texts, which are held out of the "
        f"training split. The best, *{plain(best.label)}*, gets {counts[0][0]:,} of the "
        f"{counts[0][1]:,} positive ones right, and {counts[1][0]:,} of "
        f"the {counts[1][1]:,} negative ones:"
    )
    st.latex(rf"{worked} = {100 * best.cnn[measure]:.1f}\%")
    st.markdown(
        "The best of many runs is partly lucky, so set its lead against the variance over seeds."
    )
    if best.steps:
        st.markdown("Each lexicon is the seeds' expansion in the vectors that a run left.")


def _specialise(recipe: Recipe, strength: float) -> None:
    workspace = session.workspace()
    amount = REACH * strength * math.tanh(2 / VALENCE_SCALE)
    st.markdown(
        "Each word gets a *valence*: how positive it is, in standard deviations, judged by its "
        "vector, its spelling and the words that it is listed with. The direction in which the "
        "vectors vary least is given over to it. At this strength, a word with a valence of 2 goes "
        "this far along that direction:"
    )
    st.latex(
        rf"a = {REACH:g} \cdot strength \cdot \tanh \frac{{valence}}{{{VALENCE_SCALE:g}}} = "
        rf"{REACH:g} \cdot {strength:g} \cdot \tanh \frac{{2}}{{{VALENCE_SCALE:g}}} = {amount:.2f}"
    )
    parent, lexicon = workspace.vectors(recipe.parent), workspace.lexicon(recipe.lexicon)
    if pair := _closest_opposites(parent, lexicon):
        positive, negative, cosine = pair
        st.markdown(
            f"*{plain(positive)}* and *{plain(negative)}* are on opposite sides, with the cosine "
            f"$c = {cosine:.2f}$. At valences of +2 and −2, it falls to about:"
        )
        square = amount**2
        st.latex(
            rf"\frac{{c - a^2}}{{1 + a^2}} = \frac{{{cosine:.2f} - {square:.2f}}}"
            rf"{{1 + {square:.2f}}} = {(cosine - square) / (1 + square):.2f}"
        )


def _cnn(recipe: Recipe, settings: FineTuning) -> None:
    workspace = session.workspace()
    channels = filter(None, (recipe.parent, recipe.second))
    width = sum(workspace.vectors(name).unit.shape[1] for name in channels)
    sizes, filters = settings.filter_sizes, settings.filters
    features = len(sizes) * filters
    moving = f"from epoch {settings.frozen_epochs + 1}, the error also moves the words' vectors"
    st.markdown(
        f"Each word of a text is {width} numbers. A filter of size $s$ slides over every $s$ words "
        f"in a row and keeps its strongest response. The {len(sizes)} × {filters} = {features:,} "
        f"responses vote on the side, and {settings.dropout:.0%} of them are dropped in each "
        f"step of training. Here, {'no vector moves' if settings.mode == 'static' else moving}."
    )
    st.latex(r"h = \max_i \mathrm{ReLU}(w \cdot x_{i:i+s} + b) \qquad p = \mathrm{softmax}(Wh + c)")
    st.latex(
        rf"\text{{weights in the filters}} = ({' + '.join(map(str, sizes))}) \times {width} "
        rf"\times {filters} = {sum(sizes) * width * filters}"
    )


def _retrofit(recipe: Recipe) -> None:
    workspace = session.workspace()
    parent = workspace.vectors(recipe.parent)
    synonyms: Synonyms = {}
    if recipe.upload:
        synonyms = uploads.read_once(recipe.upload, read_synonyms)
    elif builtin.SYNONYMS in workspace.names(Kind.TEST_SET):
        synonyms = _thesaurus(workspace.test_set(builtin.SYNONYMS))
    _, heads, others = synonym_rows(parent, synonyms)
    if len(heads):
        rows, degrees = np.unique(heads, return_counts=True)
        head = int(rows[np.abs(degrees - EXAMPLE_DEGREE).argmin()])  # Frequent words come first.
        listed, verb = np.unique(others[heads == head]).tolist(), "The thesaurus gives"
    else:
        found = (parent.find(entry.spelling) for entry in session.seeds())
        head = next((row for row in found if row is not None), 0)
        listed, verb = (
            parent.neighbours([head], EXAMPLE_DEGREE)[0].rows,
            "Say that a thesaurus gave",
        )
    if not listed:
        return
    own, theirs, d = parent.unit[head], parent.unit[listed], len(listed)
    moved, at = (d * own + theirs.sum(axis=0)) / (2 * d), own.argmax()
    before, after = ((theirs @ q).mean() / (np.linalg.norm(q) or 1) for q in (own, moved))
    st.markdown(
        f"{verb} *{plain(parent.words[head])}* these $d = {d}$ synonyms: "
        f"{plain(', '.join(parent.words[row] for row in listed))}. An iteration puts it halfway "
        r"between its first vector $\hat q$ and their mean. For its largest coordinate:"
    )
    st.latex(
        rf"q = \frac{{d\,\hat q + \sum q_{{synonym}}}}{{2d}} = \frac{{{d} \times {own[at]:.3f} "
        rf"{theirs[:, at].sum():+.3f}}}{{{2 * d}}} = {moved[at]:.3f}"
    )
    st.markdown(f"Its mean cosine with them goes from {before:.2f} to {after:.2f}.")


def _encoder(recipe: Recipe, dimensions: int) -> None:
    joined = f" Its vector in *{plain(recipe.join)}* is set beside that." if recipe.join else ""
    st.markdown(
        "The encoder reads each word in a short sentence of the corpus's language, such as *It is "
        f"good*, and the mean of its outputs is the word's vector.{joined} The {dimensions} "
        "directions in which the words differ most are kept. The encoder reads no text and no "
        "label, so the words come from all splits, and each is encoded only once."
    )
    parts = r"\left[ v_w \mid e_w - \bar e \right]" if recipe.join else r"(e_w - \bar e)"
    st.latex(rf"x_w = \mathrm{{PCA}}_{{{dimensions}}} {parts}")


def _from_text(recipe: Recipe, settings: Training) -> None:
    corpus = session.workspace().corpus(recipe.corpora[0])
    lemmas, window = _first_sentence(corpus, settings.content_words), settings.window
    if not lemmas:
        return
    at = len(lemmas) // 2
    word, context = lemmas[at], lemmas[max(0, at - window) : at] + lemmas[at + 1 : at + 1 + window]
    guess = (
        f"skip-gram guesses each of these {len(context)} words from *{plain(word)}*"
        if settings.skip_gram
        else f"CBOW guesses *{plain(word)}* from the mean of these {len(context)} words"
    )
    st.markdown(
        f"A training sentence, as lemmas: *{plain(' '.join(lemmas))}*. With a window of {window}, "
        f"{guess}: {plain(', '.join(context))}. Each guess makes this chance higher for the right "
        f"word and lower for a few random ones, where $u$ and $v$ have {settings.dimensions} "
        "numbers each:"
    )
    st.latex(r"P = \frac{1}{1 + e^{-u \cdot v}}")
    if recipe.method == "fasttext":
        marked = f"<{word}>"
        grams = [marked[i : i + n] for n in range(3, 7) for i in range(len(marked) - n + 1)]
        more = " …" if len(grams) > 12 else ""
        st.markdown(
            f"The vector of *{plain(word)}* is the mean of its own and those of its {len(grams)} "
            f"runs of 3 to 6 characters: {plain(', '.join(grams[:12]))}{more}"
        )


@lru_cache(maxsize=2)
def _closest_opposites(vectors: Vectors, lexicon: Lexicon) -> tuple[str, str, float] | None:
    sides = sides_by_row(vectors, lexicon)
    positive, negative = (
        sorted(row for row, own in sides.items() if own == side)[:SEARCHED_WORDS]
        for side in (1, -1)
    )
    if not (positive and negative):
        return None
    cosines = vectors.unit[positive] @ vectors.unit[negative].T
    one, other = np.unravel_index(cosines.argmax(), cosines.shape)
    return vectors.words[positive[one]], vectors.words[negative[other]], float(cosines.max())
