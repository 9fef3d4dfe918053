"""A method's form, which follows from its settings."""

from collections.abc import Collection
from itertools import batched
from typing import Any

import streamlit as st

from norlex_core.errors import NorLexError
from norlex_core.settings import Field, Settings, fields_of, with_changes

PER_ROW = 4
LONGEST_SLIDER = 100  # A longer range is typed.


def settings_form[S: Settings](defaults: S, key: str, without: Collection[str] = ()) -> S:
    """A widget for each setting. Their values are in the address, as `key_name`."""
    usual = defaults._asdict()
    fields = [field for field in fields_of(type(defaults)) if field.name not in without]
    chosen = {}
    for row in batched(fields, PER_ROW, strict=False):
        columns = st.columns(PER_ROW, gap="medium", vertical_alignment="bottom")
        for column, field in zip(columns, row, strict=False):
            with column:
                chosen[field.name] = _widget(field, usual[field.name], f"{key}_{field.name}")
    return with_changes(defaults, chosen)


def _widget(field: Field, usual: Any, key: str) -> Any:
    label, help_text, low, high, _ = field.about
    common: dict[str, Any] = {"help": help_text or None, "key": key, "bind": "query-params"}
    if field.is_repeated:
        typed = st.text_input(label, ", ".join(map(str, usual)), max_chars=200, **common)
        return [_parsed(field, part) for part in typed.replace(",", " ").split()]
    if field.choices:
        return st.selectbox(label, field.choices, field.choices.index(usual), **common)
    if field.kind is bool:
        return st.toggle(label, usual, **common)
    if field.kind is str:
        return st.text_input(label, usual, **common)
    least, most, value = (None if one is None else field.kind(one) for one in (low, high, usual))
    if low is not None and high is not None and value is not None and high - low <= LONGEST_SLIDER:
        return st.slider(label, least, most, value, **common)
    # A number input would drop a decimal comma, and read "0,5" as 5.
    if field.kind is float:
        typed = st.text_input(label, "" if value is None else f"{value:g}", **common).strip()
        return _parsed(field, typed) if typed else usual
    return st.number_input(label, least, most, value, **common)


def _parsed(field: Field, typed: str) -> Any:
    try:
        return field.kind(typed.replace(",", "."))
    except ValueError:
        kind = "whole number" if field.kind is int else "number"
        raise NorLexError(f"{field.about.label}: {typed!r} is not a {kind}.") from None
