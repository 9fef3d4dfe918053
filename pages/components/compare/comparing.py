"""The parts of the Compare page."""

from collections.abc import Callable
from functools import lru_cache, partial

import streamlit as st

from norlex_core.embed import DEPTH, Comparison, Neighbour
from norlex_core.lexicon import SIDES, Lexicon, Polarity
from norlex_core.workspace import Kind, builtin, maps
from pages.components.figures import comparison as figures
from pages.components.figures.style import draw
from pages.components.shell import jobs, session, view
from pages.components.shell.notices import plain
from pages.components.shell.picking import linked_choice
from pages.components.shell.subject import Subject
from pages.components.shell.tables import csv_button
from pages.components.shell.view import Node, node, small
from pages.components.words import chips as words

SHOWN = 15
WORD, TAB = "word", "compare"


def chosen_models() -> Comparison:
    """The newest model that shares its language, against its parent, until others are picked."""
    workspace = session.workspace()
    names = workspace.names(Kind.VECTORS)
    peers = (session.names_in(Kind.VECTORS, workspace.language_of(name)) for name in names[::-1])
    first, *_, newest = next(group for group in peers if len(group) > 1)
    usual = {"before": parent_of(newest) or first, "after": newest}
    chosen = [linked_choice(key.capitalize(), names, name, key) for key, name in usual.items()]
    return comparison_of(*map(workspace.vectors, chosen))


def parent_of(name: str) -> str | None:
    """Only an older model can be the parent: a newer one has merely taken over its name."""
    items = session.workspace().items(Kind.VECTORS)
    parent, names = items[name].details.get("origin", {}).get("parent"), list(items)
    return parent if parent in names[: names.index(name)] else None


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
        f"{plain(', or else from '.join(lexicon.name for lexicon in lexicons))}."
    )
    rows = [
        {"model": model.name, "rank": rank, **near._asdict()}
        for model, listed in zip(models, lists, strict=True)
        for rank, near in enumerate(listed, 1)
    ]
    csv_button(lambda: rows, f"Neighbours of {word}", _subject(comparison, lexicons[0]))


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
        draw(
            figures.antonyms(pairs, names),
            "antonyms",
            "Similarity before and after",
            on_word,
            _subject(comparison, seeds),
        )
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
            args=(f"Map of {word}", "map", arguments | {"words": wanted}),
        )
    shown = [comparison.first.words[row] for row in rows[0]]
    sides = [_side(lexicons, one) for one in shown]
    chart = figures.movement(shown, sides, comparison.map(rows) if places is None else places, near)
    with picture:
        open_card = partial(words.open_card, session.chosen(Kind.LEXICON))
        draw(
            chart,
            "map",
            "Each word's movement between the models",
            open_card,
            _subject(comparison, lexicons[0]),
        )


comparison_of = lru_cache(maxsize=4)(Comparison)


@lru_cache(maxsize=8)
def _most_changed(comparison: Comparison, lexicon: Lexicon | None) -> list[tuple[str, int]]:
    listed = None if lexicon is None else [entry.spelling for entry in lexicon.on(*SIDES)][:5000]
    return list(comparison.most_changed(listed, 50))


def _colouring() -> list[Lexicon]:
    """The current lexicon, and behind it the general Norwegian one, with the user's edits."""
    current, general = session.lexicon(), session.workspace().lexicon(builtin.NORLEX_NO)
    is_of_use = general.name != current.name and general.language == current.language
    return [current, general] if is_of_use else [current]


def _listing(lexicons: list[Lexicon], word: str) -> Lexicon:
    """The first that has anything to say about the word, also that it is neutral or unsure."""
    return next((lexicon for lexicon in lexicons if lexicon.listed_as(word)), lexicons[0])


def _subject(comparison: Comparison, lexicon: Lexicon) -> Subject:
    names = f"{comparison.first.name} and {comparison.second.name}"
    return Subject(lexicon=lexicon.name, vectors=names)


def _side(lexicons: list[Lexicon], word: str) -> Polarity:
    listed = _listing(lexicons, word).listed_as(word)
    return listed[0].polarity if listed else Polarity.NEUTRAL


def _go(word: str) -> None:
    st.session_state[WORD] = word
    st.session_state[TAB] = "Neighbours"
