"""A method's form, which follows from its settings."""

from collections.abc import Collection
from itertools import batched
from typing import Any

import streamlit as st

from norlex_core.errors import NorLexError
from norlex_core.labels import SCHEMES
from norlex_core.settings import Field, Settings, fields_of, with_changes
from pages.components.shell import terms

PER_ROW = 4
IN_SIGHT = 2 * PER_ROW  # The settings after these are folded away, so rare ones belong last.
LONGEST_SLIDER = 100  # A longer range is typed.


def settings_form[S: Settings](
    defaults: S, key: str, without: Collection[str] = (), in_sight: Collection[str] = ()
) -> S:
    """A widget for each setting. Their values are in the address, as `key_name`.

    `in_sight` names those that are not folded away, where they are not simply the first.
    """
    fields = [field for field in fields_of(type(defaults)) if field.name not in without]
    common = [field for field in fields if field.name in in_sight] or fields[:IN_SIGHT]
    given = _rows(common, defaults, key)
    if rare := [field for field in fields if field not in common]:
        fold = st.expander("More settings", key=f"more of {key}", on_change="rerun")
        # Widgets are slow to draw, also out of sight. Any that was changed is in the address.
        if fold.open or any(f"{key}_{field.name}" in st.query_params for field in rare):
            with fold:
                given |= _rows(rare, defaults, key)
    # Only now may a mistake be raised, since a widget that is not drawn forgets its value.
    return with_changes(
        defaults, {f.name: _read(f, given[f.name]) for f in fields if given.get(f.name, "") != ""}
    )


def _rows(fields: list[Field], defaults: Settings, key: str) -> dict[str, Any]:
    usual, given = defaults._asdict(), {}
    for row in batched(fields, PER_ROW, strict=False):
        columns = st.columns(PER_ROW, gap="medium", vertical_alignment="bottom")
        for column, field in zip(columns, row, strict=False):
            with column:
                given[field.name] = _widget(field, usual[field.name], f"{key}_{field.name}")
    return given


def _widget(field: Field, usual: Any, key: str) -> Any:
    label, low, high = field.about.label, field.about.low, field.about.high
    common: dict[str, Any] = {"help": field.about.help or None, "key": key, "bind": "query-params"}
    if field.name == "labels":
        schemes = list(dict.fromkeys([usual, *SCHEMES]))
        common |= {"help": terms.RATINGS, "format_func": terms.ratings_that_count}
        return st.selectbox("Ratings that count", schemes, accept_new_options=True, **common)
    if field.name == "split":
        common |= {"help": f"{terms.SPLITS} {field.about.help}", "format_func": terms.split_name}
    if field.choices:
        return st.selectbox(label, field.choices, field.choices.index(usual), **common)
    if field.kind is bool:
        return st.toggle(label, usual, **common)
    if field.kind is not str and not field.is_repeated and usual is not None:
        least, most, value = (
            None if one is None else field.kind(one) for one in (low, high, usual)
        )
        is_short = low is not None and high is not None and high - low <= LONGEST_SLIDER
        if is_short and usual == round(usual, 2):  # A slider moves by hundredths.
            return st.slider(label, least, most, value, **common)
        if field.kind is int:  # For a fraction it would drop a decimal comma, and read 0,5 as 5.
            return st.number_input(label, least, most, value, **common)
    text = ", ".join(map(str, usual)) if field.is_repeated else "" if usual is None else str(usual)
    return st.text_input(label, text, placeholder=text or "Automatic", **common).strip()


def _read(field: Field, given: Any) -> Any:
    if field.kind is str or not isinstance(given, str):
        return given
    if field.is_repeated:
        return [_number(field, part) for part in given.replace(",", " ").split()]
    return _number(field, given)


def _number(field: Field, typed: str) -> Any:
    try:
        return field.kind(typed.replace(",", "."))
    except ValueError:
        kind = "whole number" if field.kind is int else "number"
        raise NorLexError(f"{field.about.label}: {typed!r} is not a {kind}.") from None
