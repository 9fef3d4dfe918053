"""Choices in the address that no widget holds, or whose defaults move."""

from typing import Any

import streamlit as st


def has_changed(what: str, value: object) -> bool:
    """Whether a default has moved since this visitor last saw it. On arrival, the link rules."""
    before = st.session_state.get(f"last {what}", value)
    st.session_state[f"last {what}"] = value
    return before != value


def select(label: str, names: list[str], key: str, wanted: str, **options: Any) -> str:
    """A choice that every link names, since its default differs between visitors and days."""
    if key not in st.session_state and key not in st.query_params:
        st.query_params[key] = wanted  # Streamlit leaves out the value that a widget starts on.
    if st.session_state.get(key) != wanted:
        st.session_state[key] = wanted
    options |= {"key": key, "required": True, "bind": "query-params", "placeholder": wanted}
    # Going back to an address from before the choice empties the widget.
    return st.selectbox(label, names, None, **options) or wanted


def asked(key: str) -> str | None:
    """What the visitor has selected, or on arrival what the link says."""
    return st.session_state.get(key) or st.query_params.get(key)


def put(**choices: str | None) -> None:
    """None takes a choice out."""
    for key in [key for key, value in choices.items() if value is None]:
        st.query_params.pop(key, None)
    if new := {k: v for k, v in choices.items() if v is not None and st.query_params.get(k) != v}:
        st.query_params.update(new)
