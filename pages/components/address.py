"""Choices in the address that no widget holds, or whose defaults move."""

import streamlit as st


def has_changed(what: str, value: object) -> bool:
    """Whether a default has moved since this visitor last saw it. On arrival, the link rules."""
    before = st.session_state.get(f"last {what}", value)
    st.session_state[f"last {what}"] = value
    return before != value


def put(**choices: str | None) -> None:
    """None takes a choice out."""
    for key in [key for key, value in choices.items() if value is None]:
        st.query_params.pop(key, None)
    st.query_params.update({key: value for key, value in choices.items() if value is not None})
