"""Messages. They quote users' words, so nothing in them is ever read as Markdown or HTML."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from html import escape
from typing import Any, Literal, NamedTuple

import streamlit as st

from norlex_core.errors import LanguageMismatch, NorLexError

OFFERS = "offers"
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Links, :icons: and arrows are found after unescaping. An invisible word joiner breaks them up.
_FOUND_LATER = re.compile(r"(?<=[:@])(?=\S)|(?<=www)(?=\.)|(?<=[-<>~])(?=[->=])", re.IGNORECASE)


class Offer(NamedTuple):
    """A link to the step that makes a lexicon or vectors for the corpus's language."""

    need: str
    step: str
    page: str
    choices: dict[str, str]


def plain(text: str) -> str:
    """A user's text, for a label or a caption, where Streamlit renders Markdown."""
    return _PUNCTUATION.sub(r"\\\g<0>", _FOUND_LATER.sub("\u2060", " ".join(text.split())))


def notice(text: str, kind: Literal["error", "remark", "success"] = "remark") -> None:
    role = "alert" if kind == "error" else "status"
    st.html(f'<div class="norlex-notice {kind}" role="{role}">{escape(text)}</div>')


@contextmanager
def explained() -> Iterator[None]:
    """A user's mistake ends the block with its message, and the rest of the page goes on."""
    try:
        yield
    except NorLexError as error:
        offers = st.session_state.get(OFFERS) if isinstance(error, LanguageMismatch) else None
        if not offers:
            notice(str(error), "error")
        for need, step, page, choices in offers or ():
            notice(need)
            st.page_link(page, label=step, icon=":material/translate:", query_params=choices)


def tell(text: str, icon: str = "check") -> None:
    """A toast that outlasts a rerun."""
    st.session_state.setdefault("toasts", []).append((text, icon))


def show_toasts() -> None:
    for text, icon in st.session_state.pop("toasts", ()):
        st.toast(plain(text), icon=f":material/{icon}:", duration=12 if icon == "error" else 3)


def callback(action: Callable[..., None]) -> Callable[..., None]:
    """A widget's callback runs before the page, where an error has no place to be shown."""

    @wraps(action)
    def run(*arguments: Any, **options: Any) -> None:
        try:
            action(*arguments, **options)
        except NorLexError as error:
            tell(str(error), "error")

    return run
