"""The tone of the corpus's texts."""

import streamlit as st

from pages.components.apply.scored import corpus_scores


def see() -> None:
    values = corpus_scores().values
    st.markdown(f"{(values > 0).sum():,} texts are positive, and {(values < 0).sum():,} negative.")
