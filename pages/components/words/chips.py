"""Words on the page. Each opens its card, and has a sign as well as a colour."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.corpus import Document
from norlex_core.curate import Context, Curve
from norlex_core.lexicon import Entry, Lexicon, Polarity, polarity_of, term_of
from norlex_core.scoring import Hit, ScoredText
from norlex_core.text import WordClass, fold, lemmas_of, spans
from norlex_core.workspace import builtin, word_class_of
from pages.components.shell import address, edits, session, view
from pages.components.shell.notices import plain
from pages.components.shell.view import Node, node, small

MARKS = {
    Polarity.POSITIVE: "+",
    Polarity.NEGATIVE: "−",
    Polarity.CONFLICT: "±",
    Polarity.UNSURE: "?",
    Polarity.NEUTRAL: "○",
}
MAX_CHIPS = 300


class Opened(NamedTuple):
    """The word whose card is showing."""

    lexicon: str
    spelling: str
    word_class: WordClass | None
    tuned_on: str
    preview: Lexicon | None  # An unsaved result that the word was clicked in.
    number: int  # Counts the cards that this visitor has opened.


def open_card(
    lexicon: str,
    spelling: str,
    word_class: int | None = None,
    tuned_on: str = "",
    preview: Lexicon | None = None,
) -> None:
    st.session_state.cards_opened = count = st.session_state.get("cards_opened", 0) + 1
    st.session_state.card = Opened(
        lexicon, spelling, word_class_of(word_class), tuned_on, preview, count
    )
    number = None if word_class is None else str(int(word_class))
    address.put(card=spelling, card_class=number, card_in=lexicon, card_from=tuned_on or None)


def close_card() -> None:
    st.session_state.pop("card", None)
    address.put(card=None, card_class=None, card_in=None, card_from=None)


def show(
    tree: Node,
    key: str,
    lexicon: str,
    tuned_on: str = "",
    preview: Lexicon | None = None,
    **more: Callable[..., None],
) -> None:
    """Draws words whose cards and buttons act on `lexicon`."""

    def judge(spelling: str, word_class: int | None, verdict: str) -> None:
        entry = Entry(spelling, Polarity(verdict), word_class=word_class_of(word_class))
        edits.judge(lexicon, [entry], entry.polarity, tuned_on)

    opener = partial(open_card, lexicon, tuned_on=tuned_on, preview=preview)

    def look_up(form: str) -> None:
        opener(lemmas_of([fold(form)], session.workspace().lexicon(lexicon).language)[0])

    view.show(tree, key, open=opener, judge=judge, look_up=look_up, **more)


def gloss_of(entry: Entry) -> str:
    return entry.gloss or builtin.glosses().get(term_of(entry.spelling).text, "")


def chip(entry: Entry, detail: str = "", *tools: Node, listed: bool = True) -> Node:
    word_class = "" if entry.word_class is None else f"({entry.word_class.name.lower()})"
    word_class = word_class.replace("adjective", "adj.")
    detail = " ".join(filter(None, [word_class, detail or gloss_of(entry)]))
    label = node(
        "",
        f"{MARKS[entry.polarity]} " if listed else "",
        node("word", entry.spelling, tag="span"),
        small(f" {detail}" if detail else ""),
        click=["open", entry.spelling, entry.word_class],
        title=" → ".join([*entry.path, entry.spelling]) if entry.path else gloss_of(entry),
    )
    return node(f"chip {entry.polarity}" if listed else "chip", label, *tools, tag="span")


def any_word(lexicon: Lexicon, word: str, detail: str = "") -> Node:
    """A chip for a word that the lexicon may not list."""
    entry = next(iter(lexicon.listed_as(word)), None)
    if entry and entry.term.text != term_of(word).text:  # Listed under its lemma.
        entry = entry._replace(spelling=word)
    return chip(entry or Entry(word, Polarity.NEUTRAL), detail, listed=entry is not None)


def tool(entry: Entry, symbol: str, verb: str, verdict: Polarity) -> Node:
    click, label = ["judge", entry.spelling, entry.word_class, verdict], f"{verb} {entry.spelling}"
    return node("tool", symbol, click=click, title=label, aria_label=label)


def prune_tool(entry: Entry) -> Node:
    return tool(entry, "×", "Prune", Polarity.NEUTRAL)


def chips(
    entries: list[Entry], draw: Callable[[Entry], Node] = chip, most: int = MAX_CHIPS
) -> Node:
    drawn = [draw(entry) for entry in entries[:most]] or [small("None")]
    if len(entries) > most:
        drawn.append(small(f"and {len(entries) - most:,} more"))
    return node("chips", *drawn)


def highlighted(
    scored: ScoredText,
    classes: str = "",
    scroll_key: str = "",
    every_word: bool = False,
    most_hits: int | None = None,
) -> Node:
    """A text with each hit in the colour of what it adds to the score."""
    parts: list[Node | str] = []
    drawn = 0
    for text, hit in scored.pieces():
        if hit and drawn == most_hits:
            parts.append(small(f"… and {counted(len(scored.hits) - drawn, 'more hits')}"))
            break
        drawn += hit is not None
        if hit is None:
            between = re.sub(r"\s*\n\s*", "\n", text)
            parts += _clickable(between) if every_word else [between]
            continue
        parts.append(_marked(text, hit))
    return node(f"text {classes}", *parts, data_scroll=scroll_key)


def scored_box(scored: ScoredText, lexicon: Lexicon) -> str:
    """A text with its hits marked, and their sum, which is also returned."""
    with st.container(border=True):
        show(highlighted(scored, "large"), "scored", lexicon.name)
        parts = " ".join(f"{hit.value:+.4g}" for hit in scored.hits if hit.value)
        verdict = (scored.reason or f"{parts} = {scored.score:+.4g}").replace("-", "−")
        st.markdown(
            f"**{scored.label.capitalize()}**: {plain(verdict)} "
            f":gray[· by {plain(lexicon.name)}. Click a marked word to open its card.]"
        )
    return verdict


def _marked(text: str, hit: Hit) -> Node:
    entry = hit.entry
    tone = polarity_of(hit.value) if hit.value else entry.polarity
    value = f"{hit.value:+.2f}".rstrip("0").rstrip(".").replace("-", "−") if hit.value else "0"
    negated = " negated" if hit.negated else ""
    scaled = "" if hit.scale == 1 else f" ×{hit.scale:.2g}"
    about = [
        f"compound of {entry.spelling}" if hit.by_head else entry.spelling,
        gloss_of(entry),
        f"weight {entry.weight:+g}" if entry.weight else entry.polarity,
        f"baseline {hit.baseline:+.2g}" if hit.baseline else "",
    ]
    return node(
        f"hit {tone}{negated}",
        text,
        node("", value + negated + scaled, tag="sup"),
        click=["open", entry.spelling, entry.word_class],
        title=" · ".join(filter(None, about)),
    )


def _clickable(text: str) -> list[Node | str]:
    parts: list[Node | str] = []
    done = 0
    for start, end in spans(text):
        if (word := text[start:end])[0].isalpha():
            parts += [text[done:start], node("token", word, click=["look_up", word])]
            done = end
    return [*parts, text[done:]]


def spark(curve: Curve) -> Node:
    """A J-curve as a row of small bars."""
    heights = (f"height: {score / curve.scores.max():.0%}" for score in curve.scores)
    return node("spark", *(node("", tag="span", style=height) for height in heights))


def describe(document: Document) -> str:
    verdict = f"rating {document.rating:g}" if document.rating is not None else ""
    label = polarity_of(document.label) if document.label else ""
    return " · ".join(filter(None, [verdict, label, document.category]))


def in_context(context: Context) -> Node:
    before, word, after, document = context
    return node("context", before, node("", word, tag="b"), after, small(f"  {describe(document)}"))
