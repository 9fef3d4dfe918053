"""Which classifier grid is asked for, and where it comes from: at once, or from a job."""

from functools import lru_cache

import streamlit as st

from norlex_core.classify import RANDOM, Grid, Settings
from norlex_core.corpus import Corpus
from norlex_core.lexicon import Lexicon
from norlex_core.workspace import Workspace, builtin, classifying, grids
from pages.components.shell import jobs, session
from pages.components.shell.notices import explained, notice

SPLITS = {"Dev": "dev", "Random fifth": RANDOM, "Test": "test"}


def settings() -> tuple[Settings, bool]:
    """Also whether the grid shows the AUC of predicted labels."""
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium", border=True):
        split = _choice("Score on", [*SPLITS], "scored", "The paper scores a random fifth.")
        measure = _choice(
            "AUC from",
            ["Scores", "Predicted labels"],
            "auc",
            "The paper does not say which it reports.",
        )
        with st.container(width="content", gap=None):
            is_plain = st.toggle("As published", key="published", bind="query-params")
            is_even = st.toggle("Down-sample", True, key="down-sample", bind="query-params")
    chosen = Settings(SPLITS[split], session.labels(), plain=is_plain, down_sample=is_even)
    return chosen, measure != "Scores"


def grid_to_show(settings: Settings) -> Grid | None:
    """The sample stands in until the current corpus has been run."""
    workspace, lexicon, corpus = session.workspace(), session.lexicon(), session.corpus()
    with explained():
        # A link must not read the test split, so that always takes a click.
        if classifying.is_small(corpus) and settings.split != "test":
            return _at_once(session.shared_workspace(), lexicon, corpus, settings)
        if kept := grids.kept(workspace, lexicon, corpus, settings):
            if not kept.is_current:
                _offer("The lexicon has changed since this run.", lexicon, corpus, settings)
            return kept.grid
        classifying.prepare(workspace, lexicon, corpus, settings)  # Mistakes show before the job.
        if settings.split == "test":
            _offer("A run on the test split is recorded.", lexicon, corpus, settings)
            return None
        sample = workspace.corpus(builtin.SAMPLE)
        if sample.language != lexicon.language:
            _offer(f"{corpus.name} has not been run like this.", lexicon, corpus, settings)
            return None
        _offer(f"Until {corpus.name} is run, this is the sample.", lexicon, corpus, settings)
        return _at_once(session.shared_workspace(), lexicon, sample, settings)
    return None


def _choice(label: str, options: list[str], key: str, about: str) -> str:
    return st.segmented_control(
        label, options, default=options[0], required=True, key=key, help=about, bind="query-params"
    )


def _offer(why: str, lexicon: Lexicon, corpus: Corpus, settings: Settings) -> None:
    arguments = {"lexicon": lexicon.name, "corpus": corpus.name, **settings._asdict()}
    with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
        notice(why)
        st.button(
            "Run the classifiers",
            type="primary",
            icon=":material/play_arrow:",
            on_click=jobs.start,
            args=(f"Classify {corpus.name} with {lexicon.name}", "classify", arguments),
        )


@lru_cache(maxsize=16)
def _at_once(workspace: Workspace, lexicon: Lexicon, corpus: Corpus, settings: Settings) -> Grid:
    with st.spinner("Fitting the classifiers"):
        return classifying.classify(workspace, lexicon, corpus, **settings._asdict())
