"""Which classifier grid is asked for, and where it comes from: at once, or from a job."""

from dataclasses import replace
from functools import lru_cache

import streamlit as st

from norlex_core.classify import Grid, GridSettings, divide
from norlex_core.corpus import Corpus
from norlex_core.lexicon import Lexicon
from norlex_core.workspace import Kind, Workspace, builtin, classifying
from norlex_core.workspace.jobs import Jobs, State
from pages.components.shell import jobs, session, terms
from pages.components.shell.notices import explained, notice
from pages.components.shell.settings_form import settings_form

MEASURES = ("Scores", "Predicted labels")


def settings() -> tuple[GridSettings, bool]:
    """Also whether the grid shows the AUC of predicted labels."""
    with st.expander("Settings"):
        usual = GridSettings(labels=session.labels())
        chosen = settings_form(usual, "grid", without=["labels", "classifiers", "feature_sets"])
        measure = st.segmented_control(
            "The grid shows the AUC from",
            MEASURES,
            default=MEASURES[0],
            required=True,
            key="auc",
            help=f"{terms.AUC} The paper does not say which of the two it reports.",
            bind="query-params",
        )
    return chosen, measure != MEASURES[0]


def grid_to_show(settings: GridSettings) -> Grid | None:
    """Only ever of the sidebar's lexicon and corpus. An outdated run is shown on request."""
    workspace, lexicon, corpus = session.workspace(), session.lexicon(), session.corpus()
    with explained():
        # A link must not read the test split, so that always takes a click.
        if classifying.is_small(corpus) and settings.split != "test":
            return _at_once(session.shared_workspace(), lexicon, corpus, settings)
        last = classifying.last_run(workspace, lexicon, corpus, settings)
        if last and last.is_current:
            return last.grid
        if last:
            why = "The lexicon, or NorLex, has changed since the last run."
            _offer(why, lexicon, corpus, settings)
            earlier = replace(last.grid, lexicon=f"{lexicon.name} as it was")
            return earlier if st.toggle("Show the last run") else None
        divide(corpus, settings, lexicon)  # Mistakes show before the job.
        if settings.split == "test":
            _offer("A run on the test split is recorded.", lexicon, corpus, settings)
            return None
        _offer(f"{corpus.name} has not been run with these settings.", lexicon, corpus, settings)
        if workspace.corpus(builtin.SAMPLE).language == lexicon.language:
            st.button(
                "Try the sample corpus, which needs no waiting",
                type="tertiary",
                icon=":material/arrow_forward:",
                on_click=session.choose,
                args=(Kind.CORPUS, builtin.SAMPLE),
            )
    return None


def labels_in_force(settings: GridSettings) -> str:
    corpus = session.corpus()
    return "own" if corpus.has_own_labels and not corpus.own_cuts else settings.labels


def _offer(why: str, lexicon: Lexicon, corpus: Corpus, settings: GridSettings) -> None:
    arguments = {"lexicon": lexicon.name, "corpus": corpus.name, **settings._asdict()}
    title = f"Classify {corpus.name} with {lexicon.name} ({_in_words(settings)})"
    listed = Jobs(session.workspace()).all()
    is_running = any(job.title == title and job.state == State.RUNNING for job in listed)
    with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
        notice(why)
        st.button(
            "Running" if is_running else "Run the classifiers",
            type="primary",
            icon=":material/play_arrow:",
            disabled=is_running,
            on_click=jobs.start,
            args=(title, "classify", arguments),
        )


def _in_words(settings: GridSettings) -> str:
    """All that tells one run from another."""
    parts = [terms.split_name(settings.split), terms.ratings_that_count(labels_in_force(settings))]
    if settings.plain:
        parts.append("as published")
    if not settings.down_sample:
        parts.append("not down-sampled")
    if settings.seed:
        parts.append(f"seed {settings.seed}")
    return ", ".join(parts)


@lru_cache(maxsize=16)
def _at_once(
    workspace: Workspace, lexicon: Lexicon, corpus: Corpus, settings: GridSettings
) -> Grid:
    with st.spinner("Fitting the classifiers"):
        return classifying.classify(workspace, lexicon, corpus, **settings._asdict())
