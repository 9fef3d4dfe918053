"""The word card: why a word is here, what it does, and the buttons that decide on it."""

from contextlib import suppress
from typing import Any

import streamlit as st

from norlex_core.curate import contexts_of, curve_of, scale_of
from norlex_core.errors import NorLexError, check_same_language
from norlex_core.evaluation import Evaluation
from norlex_core.lexicon import DECIDED, VERDICTS, Decision, Entry, Lexicon, Polarity
from norlex_core.text import WordClass
from norlex_core.workspace import Kind, builtin
from pages.components.figures.curves import j_curves
from pages.components.figures.style import draw
from pages.components.shell import previews, session, terms, view
from pages.components.shell.notices import explained, plain
from pages.components.shell.sidebar import points
from pages.components.shell.subject import Subject
from pages.components.shell.tabs import show_open_tab
from pages.components.shell.view import Node, node, small
from pages.components.words import card_details, card_tabs, chips
from pages.components.words.chips import Opened


def word_card() -> None:
    _follow_address()
    if opened := st.session_state.get("card"):
        st.dialog("Word card", width="medium", position="right", on_dismiss=chips.close_card)(
            _card
        )(opened)


def _follow_address() -> None:
    """A linked card decides in the lexicon that it was opened in, or does not open."""
    linked = st.query_params
    if not (spelling := linked.get("card", "").strip()):
        st.session_state.pop("card", None)
    elif "card" not in st.session_state:
        name = linked.get("card_in", session.chosen(Kind.LEXICON))
        preview = previews.unsaved().get(name)
        word_class = {str(int(one)): one for one in WordClass}.get(linked.get("card_class", ""))
        if preview or name in session.workspace().names(Kind.LEXICON):
            shown = preview.lexicon if preview else None
            chips.open_card(name, spelling, word_class, linked.get("card_from", ""), shown)


def _card(opened: Opened) -> None:
    if st.session_state.get("card") is not opened:
        st.rerun()  # A click in the card reruns only the card, and the page must follow.
    with explained():
        shown = opened.preview
        if shown is None:
            shown = session.workspace().lexicon(opened.lexicon)
        listed = shown.listed_as(opened.spelling, opened.word_class)
        unlisted = Entry(opened.spelling, Polarity.NEUTRAL, word_class=opened.word_class)
        entry = listed[0] if len(listed) == 1 else unlisted
        title = node("headword", entry.spelling, small(f" {chips.gloss_of(entry)}"))
        chips.show(
            node("", title, _provenance(shown, listed)),
            "card path",
            opened.lexicon,
            opened.tuned_on,
            opened.preview,
        )
        _buttons(opened, shown, entry, bool(listed))
        _tabs(opened, shown, entry)


def _tabs(opened: Opened, shown: Lexicon, entry: Entry) -> None:
    def evidence() -> None:
        with explained():
            _curve(entry)
        with explained():
            _neighbours(opened, shown, entry)
        _contexts(entry)

    show_open_tab(
        "card_tab",
        {
            "Evidence": evidence,
            "Concordance": lambda: card_tabs.concordance_table(entry),
            "Forms and compounds": lambda: card_tabs.relatives(opened, shown, entry),
            "What it flips": lambda: card_tabs.flipped_documents(shown, entry),
            "Details": lambda: card_details.details_tab(opened, entry, shown.language),
        },
    )


def _provenance(lexicon: Lexicon, listed: list[Entry]) -> Node:
    if not listed:
        return node("faint", f"Not in {lexicon.name}.")
    lines = []
    for entry in listed:
        weight = f", weight {entry.weight:+g}" if entry.weight else ""
        decided = ", by decision" if entry.term in lexicon.verdicts else ""
        kind = "" if entry.word_class is None else f" as {entry.word_class.name.lower()}"
        note = f" Note: {entry.note}" if entry.note else ""
        lines.append(
            f"{entry.polarity.capitalize()}{kind} in {lexicon.name}{weight}{decided}.{note}"
        )
    terms = {entry.term for entry in listed}
    ways = [_way(lexicon, way) for way in lexicon.proposals() if way.term in terms][:6]
    return node("", *(node("context", line) for line in lines), *ways)


def _way(lexicon: Lexicon, proposal: Entry) -> Node:
    steps: list[Node | str] = []
    for word in proposal.path:
        steps += [chips.any_word(lexicon, word, " "), "→"]
    near = "" if proposal.similarity is None else f", similarity {proposal.similarity:.2f}"
    source = proposal.source if proposal.source != DECIDED else "a decision"
    return node("chips context", *steps, chips.chip(proposal, " "), small(f"from {source}{near}"))


def _buttons(opened: Opened, shown: Lexicon, entry: Entry, is_listed: bool) -> None:
    train = session.evaluation_if_any("train", shown)
    *columns, last = st.container(key="verdicts").columns(len(VERDICTS) + 1, gap="xsmall")
    with last:
        card_details.weight_field(opened)
    for column, verdict in zip(columns, VERDICTS, strict=True):
        is_current = is_listed and entry.polarity == verdict
        label = plain(f"{chips.MARKS[verdict]} {verdict.capitalize()}")
        style: Any = "primary" if is_current else "secondary"
        if column.button(label, key=f"card {verdict}", type=style, width="stretch"):
            with explained():
                card_details.decide(opened, [card_details.as_typed(opened, entry, verdict)])
        if train:
            with suppress(NorLexError):  # What is wrong with a field is said on a click.
                effect = _effect(train, card_details.as_typed(opened, entry, verdict), is_current)
                column.caption(effect, text_alignment="center")
    goes = "saves" if opened.lexicon.startswith(previews.UNSAVED) else "goes to"
    effects = f" The points are its effect on {terms.documents_of(train)}." if train else ""
    st.caption(f"A verdict {goes} {plain(opened.lexicon)}.{effects}", help=terms.POINTS)


def _effect(train: Evaluation, decision: Decision, is_current: bool) -> str:
    shown = train.scores.lexicon
    edited = shown.decide(*shown.resolve([decision]))
    change = train.after(edited).balanced_accuracy - train.balanced_accuracy
    if is_current and not change:
        return "as now"
    gone = len(shown.entries.keys() - edited.entries.keys() - {decision.term})
    going = ", and 1 word goes" if gone == 1 else f", and {gone:,} words go" if gone else ""
    return f"{points(change)} points{going}"


def _curve(entry: Entry) -> None:
    counts = session.counts("" if session.corpus().is_judged.any() else builtin.COUNTS)
    about = f"rises for praise and falls for blame · in {plain(counts.name)}"
    st.markdown(f"**J-curve** :gray[{about}]", help=terms.POTTS_SCORE)
    if curve := curve_of(counts, entry.spelling, scale_of(counts, pool=True)):
        of = Subject(corpus=counts.name, split="train")
        draw(j_curves([curve], 210), "card curve", "The word's Potts score by rating", of=of)
    else:
        st.caption("Curves are for single words that occur in rated training documents.")


def _neighbours(opened: Opened, shown: Lexicon, entry: Entry) -> None:
    vectors = session.vectors()
    st.markdown(f"**Neighbours** :gray[in {plain(vectors.name)}]", help=terms.VECTORS)
    check_same_language(shown, vectors)
    if vectors.find(entry.spelling) is None:
        st.caption(plain(vectors.missing_word_message(entry.spelling)))
        return
    near = [chips.any_word(shown, w, f"{s:.2f}") for w, s in vectors.most_similar(entry.spelling)]
    chips.show(
        node("chips", *near), "card neighbours", opened.lexicon, opened.tuned_on, opened.preview
    )


def _contexts(entry: Entry) -> None:
    corpus = session.corpus()
    st.markdown(f"**Contexts** :gray[in {terms.documents_in(corpus.name, 'train')}]")
    lines = list(map(chips.in_context, contexts_of(corpus, entry.spelling, entry.word_class)))
    view.show(node("", *lines or [small("It does not occur there.")]), "card contexts")
