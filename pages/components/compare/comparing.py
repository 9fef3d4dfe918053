"""The Compare page's choice of models, and its lists of words."""

from collections.abc import Callable
from functools import lru_cache, partial

import streamlit as st

from norlex_core.embed import DEPTH, Comparison, Neighbour
from norlex_core.lexicon import SIDES, Lexicon
from norlex_core.vectors import Vectors
from norlex_core.workspace import Kind, builtin, vector_scores
from pages.components.compare import epochs
from pages.components.compare.origins import parent_of
from pages.components.compare.sides import Sides
from pages.components.figures import comparison as figures
from pages.components.figures.style import draw
from pages.components.shell import session, view
from pages.components.shell.notices import notice, plain
from pages.components.shell.picking import linked_choice
from pages.components.shell.subject import Subject
from pages.components.shell.tables import csv_button
from pages.components.shell.view import Node, node, small
from pages.components.words import chips

SHOWN = 15
MOST_CHANGED, SEARCHED_WORDS = 50, 5000
WORD, TAB = "word", "compare"

comparison_of = lru_cache(maxsize=4)(Comparison)


def usual_model(names: list[str]) -> str:
    """The user's newest, or else the one that is fine-tuned as in the thesis."""
    own = [name for name in names if name not in builtin.items(Kind.VECTORS)]
    return own[-1] if own else builtin.CNN


def usual_word(vectors: Vectors) -> str:
    return (
        "god"
        if vectors.language == "no"
        else "good"
        if "good" in vectors.rows
        else vectors.words[0]
    )


def chosen_models() -> Comparison:
    """The usual model that shares its language, against its parent, until others are picked."""
    workspace = session.workspace()
    names = workspace.names(Kind.VECTORS)
    peers = (session.names_in(Kind.VECTORS, workspace.language_of(name)) for name in names[::-1])
    group = next(group for group in peers if len(group) > 1)
    after = usual_model(group)
    usual = {"before": parent_of(after) or group[0], "after": after}
    chosen = [linked_choice(key.capitalize(), names, name, key) for key, name in usual.items()]
    return comparison_of(*map(workspace.vectors, chosen))


def neighbours(comparison: Comparison, word: str) -> None:
    lists, sides = comparison.neighbours(word, SHOWN), Sides.current()
    models = comparison.first, comparison.second

    def row(rank: int, near: Neighbour, way: str) -> list[Node]:
        other = near.rank_in_other
        is_shared = other is not None and other <= SHOWN
        moved = (
            "only here" if other is None else "same rank" if other == rank else f"{way} {other:,}"
        )
        bar = node(sides.of(near.word), tag="span", style=f"width: {near.similarity:.1%}")
        chip = node("" if is_shared else "unique", sides.chip(near.word))
        similarity = small(f"{near.similarity:.2f}")
        return [small(str(rank)), chip, node("bar", bar), similarity, small(moved)]

    columns = st.columns(2, gap="large")
    for column, model, listed, way in zip(columns, models, lists, ("to", "from"), strict=True):
        verdict = _no_test_of(model) or sides.tally(word, [near.word for near in listed])
        with column:
            st.markdown(f"**{plain(model.name)}**: {verdict}")
            cells = (cell for rank, near in enumerate(listed, 1) for cell in row(rank, near, way))
            chips.show(node("ranking", *cells), f"neighbours {way}", session.chosen(Kind.LEXICON))
    shared = len({near.word for near in lists[0]} & {near.word for near in lists[1]})
    st.caption(
        f"{shared} of {len(lists[0])} neighbours are shared; the others are in bold. After the "
        f"similarity comes the rank in the other model. Sides are from {sides.names}."
    )
    rows = [
        {"model": model.name, "rank": rank, **near._asdict()}
        for model, listed in zip(models, lists, strict=True)
        for rank, near in enumerate(listed, 1)
    ]
    csv_button(lambda: rows, f"Neighbours of {word}", subject_of(comparison, sides.lexicons[0]))


def through_training(comparison: Comparison, word: str) -> None:
    trained = [one for one in (comparison.second, comparison.first) if "history" in one.origin]
    if trained:
        play_epochs(trained[0], word)
    else:
        notice(f"Only a CNN's vectors have epochs to play. Under After, choose one: {builtin.CNN}.")


def play_epochs(vectors: Vectors, word: str) -> None:
    if caveat := _no_test_of(vectors):
        st.caption(f"{plain(vectors.name)} {caveat}.")
    show = partial(chips.show, lexicon=session.chosen(Kind.LEXICON))
    epochs.play(vectors, word, Sides.current(), show)


def worked_example(comparison: Comparison, word: str) -> str:
    if any(model.find(word) is None for model in (comparison.first, comparison.second)):
        return ""
    closest = [
        f"*{plain(near.word)}* in {plain(model.name)}, at {near.similarity:.2f}"
        for model, listed in zip(
            (comparison.first, comparison.second), comparison.neighbours(word, SHOWN), strict=True
        )
        for near in listed[:1]
    ]
    return f"Here the nearest to *{plain(word)}* is {', and '.join(closest)}."


def changes(comparison: Comparison) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        st.markdown(
            f"**These words changed most** :gray[with how many of {DEPTH} neighbours stayed]"
        )
        listing = st.container()
        scope = st.segmented_control(
            "Among",
            ["The lexicon", "Frequent words"],
            default="The lexicon",
            required=True,
            key="among",
            bind="query-params",
        )
        sides = Sides.current()
        changed = _most_changed(comparison, session.lexicon() if scope == "The lexicon" else None)
        words = [
            node(f"chip {sides.of(word)}", node("", word, small(f" {kept}"), click=["go", word]))
            for word, kept in changed
        ]
        with listing:
            view.show(node("chips", *words), "changed", go=_go)
    with right:
        antonyms(comparison, SHOWN, _go)


def antonyms(comparison: Comparison, most: int, on_word: Callable[[str], None]) -> None:
    seeds, models = session.seeds(), (comparison.first, comparison.second)
    if seeds.language != comparison.first.language:
        st.caption("The seeds are in another language than these models.")
    elif pairs := comparison.antonyms(seeds, most):
        parted = sum(round(pair.after, 2) < round(pair.before, 2) for pair in pairs)
        draw(
            figures.antonyms(pairs, [model.name for model in models]),
            "antonyms",
            "Similarity before and after",
            on_word,
            subject_of(comparison, seeds),
            title=f"Of the {len(pairs)} closest pairs of opposite seeds, {parted} move apart",
        )
        for model in models:
            if caveat := _no_test_of(model):
                st.caption(f"{plain(model.name)} {caveat}.")
    else:
        st.caption("The models have no words from both sides of the seeds.")


def subject_of(comparison: Comparison, lexicon: Lexicon) -> Subject:
    names = f"{comparison.first.name} and {comparison.second.name}"
    return Subject(lexicon=lexicon.name, vectors=names)


def _no_test_of(model: Vectors) -> str:
    """Why words' sides say nothing about the model, if that is so."""
    taught = " and ".join(vector_scores.teachers(session.workspace(), model))
    return taught and f"was taught words' sides by {plain(taught)}, so they are no test of it"


@lru_cache(maxsize=8)
def _most_changed(comparison: Comparison, lexicon: Lexicon | None) -> list[tuple[str, int]]:
    if lexicon is None:
        return list(comparison.most_changed(None, MOST_CHANGED))
    listed = [entry.spelling for entry in lexicon.on(*SIDES)][:SEARCHED_WORDS]
    return list(comparison.most_changed(listed, MOST_CHANGED))


def _go(word: str) -> None:
    st.session_state[WORD] = word
    st.session_state[TAB] = "Neighbours"
