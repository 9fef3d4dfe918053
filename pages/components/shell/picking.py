"""Inputs that the Train page's forms share."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from norlex_core.errors import NorLexError
from norlex_core.workspace import Kind, builtin
from pages.components.shell import address, session


def pick(label: str, kind: Kind, key: str = "") -> str:
    """It starts as the sidebar's choice. With a key, it is in the address."""
    names, usual = session.workspace().names(kind), session.chosen(kind)
    if kind == Kind.VECTORS and usual == builtin.DEFAULT_VECTORS:
        usual = builtin.NOREC  # New models start from the original, as on the command line.
    if key:
        return linked_choice(label, names, usual, key)
    return st.selectbox(label, names, names.index(usual))


def linked_choice(label: str, names: list[str], usual: str, key: str, **options: Any) -> str:
    """A choice in the address that follows `usual` when that moves."""
    asked = address.asked(key)
    wanted = usual if address.has_changed(key, usual) or not asked or asked not in names else asked
    return address.select(label, names, key, wanted, **options)


def whole_numbers(label: str, usual: Sequence[int], key: str) -> list[int]:
    """What is typed outlasts a change of `usual`, which stands in until then."""
    typed = st.text_input(label, key=key, placeholder=", ".join(map(str, usual)), max_chars=200)
    parts = typed.replace(",", " ").split()
    if not all(part.isdecimal() for part in parts):
        raise NorLexError(f"{label}: {typed!r} is not a list of whole numbers, such as 3, 4, 5.")
    return list(map(int, parts or usual))
