"""The parts of the Compare page."""

from collections.abc import Callable
from functools import lru_cache, partial

import streamlit as st

from norlex_core.embed import DEPTH, Comparison, Neighbour
from norlex_core.evaluation import Evaluation
from norlex_core.lexicon import SIDES, Lexicon, Polarity
from norlex_core.vectors import Vectors
from norlex_core.workspace import Kind, builtin, downloads, maps, vector_scores
from pages.components.figures import comparison as figures
from pages.components.figures.style import draw
from pages.components.shell import jobs, session, view
from pages.components.shell.notices import plain
from pages.components.shell.picking import linked_choice
from pages.components.shell.tables import csv_button, show_table
from pages.components.shell.view import Node, node, small
from pages.components.words import chips as words

SHOWN = 15
WORD, TAB = "word", "compare"


def chosen_models() -> Comparison:
    """The newest model against its parent, until the user picks others."""
    workspace = session.workspace()
    items = workspace.items(Kind.VECTORS)
    names, newest = list(items), list(items)[-1]
    parent = items[newest].details.get("origin", {}).get("parent")
    usual = {"before": parent if parent in items else names[0], "after": newest}
    chosen = [linked_choice(key.capitalize(), names, name, key) for key, name in usual.items()]
    return comparison_of(*map(workspace.vectors, chosen))


def neighbours(comparison: Comparison, word: str) -> None:
    lists, lexicons = comparison.neighbours(word, SHOWN), _colouring()
    models, own = (comparison.first, comparison.second), _side(lexicons, word)

    def row(rank: int, near: Neighbour, way: str) -> list[Node]:
        other, lexicon = near.rank_in_other, _listing(lexicons, near.word)
        is_shared = other is not None and other <= SHOWN
        moved = (
            "only here" if other is None else "same rank" if other == rank else f"{way} {other:,}"
        )
        bar = node(_side(lexicons, near.word), tag="span", style=f"width: {near.similarity:.1%}")
        chip = node("" if is_shared else "unique", words.any_word(lexicon, near.word))
        return [
            small(str(rank)),
            chip,
            node("bar", bar),
            small(f"{near.similarity:.2f}"),
            small(moved),
        ]

    columns = st.columns(2, gap="large")
    for column, model, listed, way in zip(columns, models, lists, ("to", "from"), strict=True):
        sides = [_side(lexicons, near.word) for near in listed]
        opposite = sum(side in SIDES and own in SIDES and side != own for side in sides)
        with column:
            st.markdown(f"**{plain(model.name)}** :gray[{opposite} of the opposite side]")
            cells = (cell for rank, near in enumerate(listed, 1) for cell in row(rank, near, way))
            words.show(node("ranking", *cells), f"neighbours {way}", session.chosen(Kind.LEXICON))
    shared = len({near.word for near in lists[0]} & {near.word for near in lists[1]})
    st.caption(
        f"{shared} of {SHOWN} neighbours are shared; the others are in bold. The last column is "
        f"the rank in the other model. Sides are from "
        f"{plain(' and '.join(lexicon.name for lexicon in lexicons))}."
    )
    rows = [
        {"model": model.name, "rank": rank, **near._asdict()}
        for model, listed in zip(models, lists, strict=True)
        for rank, near in enumerate(listed, 1)
    ]
    csv_button(lambda: rows, "Neighbours")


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
        st.markdown(f"**Changed most** :gray[with how many of their {DEPTH} neighbours they kept]")
        listing = st.container()
        scope = st.segmented_control(
            "Among",
            ["The lexicon", "Frequent words"],
            default="The lexicon",
            key="among",
            bind="query-params",
        )
        lexicons = _colouring()
        changed = _most_changed(comparison, session.lexicon() if scope == "The lexicon" else None)
        chips = [
            node(
                f"chip {_side(lexicons, word)}",
                node("", word, small(f" {kept}"), click=["go", word]),
            )
            for word, kept in changed
        ]
        with listing:
            view.show(node("chips", *chips), "changed", go=_go)
    with right:
        antonyms(comparison, SHOWN, _go)


def antonyms(comparison: Comparison, most: int, on_word: Callable[[str], None]) -> None:
    st.markdown("**Antonyms** :gray[the closest pairs of opposite seeds]")
    seeds = session.seeds()
    if seeds.language != comparison.first.language:
        st.caption("The seeds are in another language than these models.")
    elif pairs := comparison.antonyms(seeds, most):
        names = comparison.first.name, comparison.second.name
        draw(figures.antonyms(pairs, names), "antonyms", "Similarity before and after", on_word)
    else:
        st.caption("The models have no words from both sides of the seeds.")


def word_map(comparison: Comparison, word: str) -> None:
    picture, workspace, lexicons = st.container(), session.workspace(), _colouring()
    near = {word, *(n.word for listed in comparison.neighbours(word, DEPTH) for n in listed)}
    with st.container(horizontal=True, vertical_alignment="center"):
        layout = st.segmented_control(
            "Layout",
            ["PCA", "UMAP"],
            default="PCA",
            required=True,
            key="layout",
            bind="query-params",
        )
        has_seeds = st.toggle("With the seeds", True, key="with_seeds", bind="query-params")
    seeds = session.seeds().on(*SIDES) if has_seeds else []
    wanted = sorted(near | {entry.spelling for entry in seeds})
    rows = comparison.rows_of(wanted)
    places = maps.cached_map(workspace, comparison, rows) if layout == "UMAP" else None
    if layout == "UMAP" and places is None:
        arguments = {"first": comparison.first.name, "second": comparison.second.name}
        st.button(
            "Work out the UMAP layout",
            help="It takes up to a minute, and is kept. PCA shows until then.",
            type="primary",
            on_click=jobs.start,
            args=("UMAP", "map", arguments | {"words": wanted}),
        )
    shown = [comparison.first.words[row] for row in rows[0]]
    sides = [_side(lexicons, one) for one in shown]
    chart = figures.movement(shown, sides, comparison.map(rows) if places is None else places, near)
    with picture:
        open_card = partial(words.open_card, session.chosen(Kind.LEXICON))
        draw(chart, "map", "Each word's movement between the models", open_card)


def worth_table() -> None:
    workspace, start = session.workspace(), session.evaluation_if_any(of=session.seeds())
    missing = tuple(vector_scores.lacking(workspace))
    with st.spinner("Measuring each model"):
        models = map(workspace.vectors, workspace.names(Kind.VECTORS))
        table = {m.name: _by_expansion(m, start) | _intrinsic(m, missing) for m in models}
    measures = list(dict.fromkeys(measure for row in table.values() for measure in row))
    columns = {
        name: [f"{row[measure]:.1%}" if measure in row else "" for measure in measures]
        for name, row in table.items()
    }
    show_table({" ": measures, **columns}, "What each model is worth", hide_index=True)
    if start:
        where = f"{start.corpus.name} {start.documents.split}"
        st.caption(plain(f"Expansions are 6 × 2 from {start.scores.lexicon.name}, on {where}."))
    with st.container(horizontal=True):
        for name in missing:
            jobs.download_button(
                downloads.DATA_SETS[name],
                f"Get {name} (licence: {downloads.DATA_SETS[name].licence})",
            )


comparison_of = lru_cache(maxsize=4)(Comparison)


@lru_cache(maxsize=8)
def _most_changed(comparison: Comparison, lexicon: Lexicon | None) -> list[tuple[str, int]]:
    listed = None if lexicon is None else [entry.spelling for entry in lexicon.on(*SIDES)][:5000]
    return list(comparison.most_changed(listed, 50))


@lru_cache(maxsize=32)
def _by_expansion(vectors: Vectors, start: Evaluation | None) -> dict[str, float]:
    return vector_scores.by_expansion(session.workspace(), vectors, start)


@lru_cache(maxsize=32)
def _intrinsic(vectors: Vectors, missing: tuple[str, ...]) -> dict[str, float]:
    return vector_scores.intrinsic(session.workspace(), vectors)


def _colouring() -> list[Lexicon]:
    """The current lexicon, and behind it the fullest built-in one."""
    current = session.lexicon()
    fullest = max(map(builtin.lexicon, builtin.items(Kind.LEXICON)), key=len)
    is_of_use = fullest.name != current.name and fullest.language == current.language
    return [current, fullest] if is_of_use else [current]


def _listing(lexicons: list[Lexicon], word: str) -> Lexicon:
    """The first that puts the word on a side."""
    listing = (lexicon for lexicon in lexicons for e in lexicon.listed_as(word)[:1] if e.weight)
    return next(listing, lexicons[0])


def _side(lexicons: list[Lexicon], word: str) -> Polarity:
    listed = _listing(lexicons, word).listed_as(word)
    return listed[0].polarity if listed else Polarity.NEUTRAL


def _go(word: str) -> None:
    st.session_state[WORD] = word
    st.session_state[TAB] = "Neighbours"
