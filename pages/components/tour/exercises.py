"""What the tour's steps give the student to try, and how they show words."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from norlex_core.lexicon import Lexicon
from norlex_core.scoring import ScoredText, score_texts
from pages.components.shell import session
from pages.components.shell.notices import explained, plain
from pages.components.shell.view import Node, node
from pages.components.tour import scratch
from pages.components.words import chips

MAX_LETTERS = 300


@contextmanager
def exercise(task: str) -> Iterator[None]:
    with st.container(border=True), explained():
        st.markdown(f":primary[**Try it.**] {task}")
        yield


def typed(label: str, usual: str, key: str) -> str:
    text = st.text_input(label, usual, MAX_LETTERS, key, bind="query-params")
    return text.strip() or usual


def show(tree: Node, key: str, shown: Lexicon) -> None:
    """Whichever lexicon is shown, a word's card decides in the scratch one."""
    chips.show(tree, f"tour {key}", scratch.NAME, preview=shown)


def read(text: str, lexicon: Lexicon) -> ScoredText:
    (scored,) = score_texts([text], lexicon, session.rule())
    return scored


def show_reading(text: str, lexicon: Lexicon, name: str) -> None:
    scored = read(text, lexicon)
    show(node("", chips.highlighted(scored)), f"reading by {name}", lexicon)
    why = scored.reason or f"the marked words add up to {scored.score:+.3g}".replace("-", "−")
    st.markdown(f"{plain(name)}: **{scored.label}** :gray[({why})]")
