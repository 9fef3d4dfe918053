"""The baselines for the pages: what Streamlit itself costs, with no work behind it."""

import json
import os
from pathlib import Path

import numpy as np
import streamlit as st
from plotly.graph_objects import Figure


def count():
    st.session_state.presses = st.session_state.get("presses", 0) + 1


@st.fragment
def card():
    """A review card as it would be built without a component."""
    presses = st.session_state.get("presses", 0)
    st.title(f"word{presses}")
    st.plotly_chart({"data": [{"type": "bar", "y": np.random.default_rng(presses).random(6)}]})
    for _ in range(3):
        st.write("a context with the word in it " * 4)
    for column, key in zip(st.columns(6), "PNXUSZ", strict=True):
        column.button(key, shortcut=key, on_click=count)


def evaluate():
    """A matrix, two bar charts of top hits and five documents, from made-up numbers."""
    presses = st.session_state.get("presses", 0)
    random = np.random.default_rng(presses)
    for kind in ("Lexicon", "Corpus", "Vectors"):
        st.sidebar.selectbox(kind, ["one", "another"])
    st.button("Prune", on_click=count)
    st.plotly_chart({"data": [{"type": "heatmap", "z": random.random((2, 3))}]}, key="matrix")
    for side in ("positive", "negative"):
        st.plotly_chart({"data": [{"type": "bar", "y": random.random(12)}]}, key=side)
    for number in range(5):
        st.write(f"{number} " + "some words of a review " * 100)
    st.title(f"word{presses}")


def shown():
    """The charts and the text that a real page showed, with a table for each of its tables."""
    presses = st.session_state.get("presses", 0)
    view = json.loads(Path(os.environ["SHOWN_FILE"]).read_bytes())[presses]
    for kind in ("Lexicon", "Corpus", "Vectors"):
        st.sidebar.selectbox(kind, ["one", "another"])
    st.title(f"word{presses}")
    st.button("Next", on_click=count)
    for number, chart in enumerate(view["charts"]):
        st.plotly_chart(Figure(chart, skip_invalid=True), key=f"chart {number}")
    for _ in range(view["tables"]):
        st.dataframe(np.random.default_rng(presses).random((500, 8)))
    st.text(view["text"])


def empty():
    st.title("Hello")


{"card": card, "evaluate": evaluate, "shown": shown, "empty": empty}[st.query_params["view"]]()
