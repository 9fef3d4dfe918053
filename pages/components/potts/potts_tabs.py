"""The tabs of the Potts page."""

from functools import lru_cache, partial

import numpy as np
import streamlit as st
from numpy.typing import NDArray

from norlex_cli.plurals import counted
from norlex_core.curate import Curve, by_category, curve_of, most_shaped, scale_of
from norlex_core.induce import Thresholds, WordCounts, classes_of, extract_by_potts
from norlex_core.lexicon import SIDES, Lexicon, Polarity, lexicon_of
from norlex_core.text import CONTENT_CLASSES, WordClass, has_word_classes
from norlex_core.workspace import Kind, builtin
from pages.components.figures import curves as figures
from pages.components.figures.style import draw
from pages.components.shell import previews, session, terms
from pages.components.shell.notices import notice, plain
from pages.components.shell.tables import show_table
from pages.components.shell.view import Node, node, small
from pages.components.words import chips
from pages.components.words.results import show_result

GALLERY_SIZE = 18
TELLING = ["mesterlig", "kjedelig", "god", "dårlig", "grei", "film", "ikke"]


def curves(counts: WordCounts) -> list[Curve]:
    picture, offered = st.container(), TELLING
    if counts.language != "no":
        offered = [counts.words[row] for row in np.flatnonzero(counts.of_class(None))[:7]]
        offered = [word for word in ("great", "poor") if word in counts.rows] + offered
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = st.multiselect(
            "Words",
            list(dict.fromkeys(offered)),
            offered[:2],
            accept_new_options=True,
            placeholder="Type any word",
            key="words",
            bind="query-params",
        )
        pool = st.toggle(
            "Merge ratings with little text",
            True,
            help="A rating with little text gives a very unsure point, so it joins the next one.",
            key="pool",
            bind="query-params",
        )
        bands = st.toggle(
            "95% bands",
            True,
            help="How far each point could move with other texts of the same kind.",
            key="bands",
            bind="query-params",
        )
    scale = scale_of(counts, pool)
    found = {word: curve_of(counts, word, scale) for word in chosen}
    drawn = [curve for curve in found.values() if curve]
    for word in (word for word, curve in found.items() if curve is None):
        notice(counts.missing_word_message(word))
    if drawn:
        with picture:
            open_card = partial(chips.open_card, session.chosen(Kind.LEXICON))
            chart, title = figures.j_curves(drawn, bands=bands), figures.peaks(drawn)
            alt = "Potts scores by rating"
            draw(chart, "curves", alt, open_card, title=title, help=terms.POTTS_SCORE)
        uses = [*((curve.word, curve.counts) for curve in drawn), ("(all words)", scale.sizes)]
        table = [{"Uses of": word, **dict(zip(scale.names, n, strict=True))} for word, n in uses]
        number = st.column_config.NumberColumn(alignment="left", format="%,d")
        aligned = dict.fromkeys(scale.names, number)
        show_table(table, "The counts by rating", hide_index=True, column_config=aligned)
    say_what_is_counted(counts, scale.member)
    return drawn


def gallery(counts: WordCounts) -> None:
    picture, word_class = st.container(), None
    if has_word_classes(counts.language):
        word_class = st.segmented_control(
            "Word class",
            CONTENT_CLASSES,
            default=WordClass.ADJECTIVE,
            format_func=lambda chosen: f"{chosen.name.capitalize()}s",
            help="With none chosen, all four compete.",
            key="word_class",
            bind="query-params",
        )
    titles = "J-shaped: they rise with the rating", "Reverse-J-shaped: they fall"
    tiles = _tiles(counts, word_class)
    for column, side, title, tree in zip(picture.columns(2), SIDES, titles, tiles, strict=True):
        with column:
            st.markdown(f"**{title}**")
            chips.show(tree, f"gallery {side}", session.chosen(Kind.LEXICON))
    say_what_is_counted(counts, scale_of(counts).member)


def categories(counts: WordCounts) -> None:
    picture = st.container()
    word = st.text_input("Word", "film", live=True, key="topic", bind="query-params")
    rows = by_category(counts, word)
    say_what_is_counted(counts, scale_of(counts).member)
    with picture:
        if not rows[0].tokens:
            return notice(counts.missing_word_message(word))
        if len(rows) == 1:
            return notice(f"The documents of {counts.name} have no categories.")
        home = max(rows[1:], key=lambda row: row.tokens)
        within = f", and {home.score:.2f} within it" if not np.isnan(home.score) else ""
        st.markdown(
            plain(
                f"{home.tokens / rows[0].tokens:.0%} of its uses are in {home.category}. Its score "
                f"for high ratings is {rows[0].score:.2f} overall{within}. A topic word sits in "
                "one category and is near 0.5 there. A sentiment word leans the same way in all."
            )
        )
        title = f"Where *{plain(word)}* is used, and whether it goes with low or high ratings there"
        alt = "The word's use and lean by category"
        return draw(figures.categories(rows), "categories", alt, title=title)


def extraction(counts: WordCounts) -> None:
    picture, workspace = st.container(), session.workspace()
    left, middle, right = st.columns(3, gap="medium")
    kinds = ["Two classes", "Six ratings"]
    kind = left.radio("Classes", kinds, horizontal=True, key="classes", bind="query-params")
    six = kind == "Six ratings"
    (score, count), ending = Thresholds(six_ratings=six).limits, "_of_six" if six else ""
    min_score = middle.slider(
        "Minimum score",
        0.55,
        1.0,
        score,
        0.01,
        help=f"How much of a word's use must lie at one end of the scale. {terms.POTTS_SCORE}",
        key=f"score{ending}",
        bind="query-params",
    )
    min_count = right.number_input(
        "Minimum count",
        1,
        100_000,
        count,
        help="How often a word must occur.",
        key=f"count{ending}",
        bind="query-params",
    )
    others = [n for n in [builtin.COUNTS, *workspace.names(Kind.CORPUS)] if n != counts.name]
    with st.expander("More settings"):
        keep_stop_words = st.toggle(
            "Let stop words in",
            True,
            help="The small words of grammar, such as *og* and *ikke*.",
            key="stop_words",
            bind="query-params",
        )
        more = st.multiselect(
            "Combine with",
            others,
            placeholder="No other corpus",
            key="combine",
            bind="query-params",
        )
    thresholds = Thresholds(min_score, min_count, six, session.labels(), keep_stop_words)
    corpora = counts, *map(workspace.counts, more)
    preview = previews.preview_of(_extracted(corpora, thresholds), "potts")
    previews.save_form(preview)
    with picture:
        show_result(preview.lexicon, "potts", most=45)
    for one in corpora:
        say_what_is_counted(one, classes_of(one, thresholds))


def say_what_is_counted(counts: WordCounts, member: NDArray[np.bool_]) -> None:
    """`member` is groups of documents by classes."""
    documents = counts.documents_in(member.any(axis=1))
    st.caption(plain(f"Counted in {counted(documents, 'training documents')} of {counts.name}."))


@lru_cache(maxsize=16)
def _extracted(corpora: tuple[WordCounts, ...], thresholds: Thresholds) -> Lexicon:
    return lexicon_of(extract_by_potts(corpora, thresholds), corpora[0].language)


@lru_cache(maxsize=16)
def _tiles(counts: WordCounts, word_class: WordClass | None) -> list[Node]:
    scale = scale_of(counts, pool=True)

    def tile(curve: Curve, side: Polarity) -> Node:
        label = curve.word, small(f" {curve.counts.sum():,}")
        title = f"Ratings {', '.join(scale.names)}"
        return node(
            f"tile {side}", chips.spark(curve), *label, click=["open", curve.word], title=title
        )

    return [
        node("tiles", *(tile(c, side) for w in ranked if (c := curve_of(counts, w, scale))))
        for side, ranked in zip(SIDES, most_shaped(counts, GALLERY_SIZE, word_class), strict=True)
    ]
