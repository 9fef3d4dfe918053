"""Each kind of sweep, laid out as in the thesis."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import streamlit as st

from norlex_core.embed import FEW, STATIC, Run
from norlex_core.workspace import sweeps_tables
from pages.components.figures.style import draw
from pages.components.figures.sweeps import boxes, curves, over_seeds
from pages.components.shell import terms
from pages.components.shell.notices import plain
from pages.components.shell.subject import Subject


def expansion(runs: list[Run], measure: str, of: Subject) -> None:
    """A row for each corpus and model. A corpus's rows share a scale."""
    figures = {
        (run.vectors, run.k or 0, step.iterations): sweeps_tables.figures_of(step, measure)
        for run in runs
        for step in run.steps
    }
    for corpus in runs[0].steps[0].accuracy:
        cells = {cell: by_corpus[corpus] for cell, by_corpus in figures.items()}
        seeds = {"Seeds": sweeps_tables.figures_of(runs[0].steps[0], measure)[corpus]}
        for model in dict.fromkeys(run.vectors for run in runs):
            by_k: dict[str, dict[int, float]] = {}
            by_iteration: dict[str, dict[int, float]] = {}
            for (own, k, iteration), value in cells.items():
                if own == model and iteration and k <= FEW:
                    by_k.setdefault(f"k = {k}", {})[iteration] = value
                if own == model and 1 <= iteration <= FEW:
                    by_iteration.setdefault(f"Iteration {iteration}", {})[k] = value
            st.markdown(
                f"**Above the dashed line, growing beats the seeds alone** :gray[with "
                f"{plain(model)}, on {terms.documents_in(corpus, 'dev')}]"
            )
            panels = {"Iterations": by_k, "Neighbours, k": by_iteration}
            for column, (axis, lines) in zip(st.columns(2), panels.items(), strict=True):
                with column:
                    chart = curves(
                        lines, seeds, axis, sweeps_tables.MEASURES[measure], cells.values()
                    )
                    draw(
                        chart,
                        f"sweep {axis, model, corpus}",
                        f"{axis} with {model} on {corpus}",
                        of=replace(of, vectors=model, corpus=corpus),
                    )


def search(runs: list[Run], measure: str, of: Subject) -> None:
    st.markdown("**A setting matters where its boxes do not overlap**")
    places = st.container(), *st.columns(2)
    titles = {
        "filter_sizes": "Filter size",
        "filters": "Filters of each size",
        "dropout": "Dropout",
    }
    for place, (setting, title) in zip(places, titles.items(), strict=True):
        with place:
            chart = boxes(
                sweeps_tables.by_value(runs, setting, measure),
                title,
                sweeps_tables.MEASURES[measure],
            )
            draw(chart, f"sweep {setting}", f"{title} and the CNN's accuracy", of=of)
    st.caption(
        "A box holds the middle half of the networks with that value. Its solid line is their "
        "median, and its dashed line their mean. A network counts for each of its three sizes."
    )


def variance(runs: list[Run], measure: str, of: Subject) -> None:
    figures = {run.tuning["seed"]: run.cnn[measure] for run in runs}
    spread = max(figures.values()) - min(figures.values())
    draw(
        over_seeds(figures, sweeps_tables.MEASURES[measure]),
        "sweep seeds",
        "The CNN's accuracy by seed",
        of=of,
        title=f"Chance alone spreads the same network over {100 * spread:.1f} points",
        help=f"A network starts from random numbers, which its *seed* fixes. {terms.POINTS}",
    )


def unfreezing(runs: list[Run], measure: str, of: Subject) -> None:
    _against_static(runs, measure, of, "Frozen epochs", lambda run: run.tuning["frozen_epochs"])


def optimisers(runs: list[Run], measure: str, of: Subject) -> None:
    _against_static(runs, measure, of, "Optimiser", lambda run: run.label.replace(" ", "<br>"))


PLOTS = {plot.__name__: plot for plot in (expansion, search, variance, unfreezing, optimisers)}


def _against_static(
    runs: list[Run], measure: str, of: Subject, axis: str, x_of: Callable[[Run], Any]
) -> None:
    panels: dict[str, Callable[[Run], dict[str, float]]] = {
        "How well the network does": lambda run: {"held-out texts": run.cnn[measure]},
        "How well the lexicon from its vectors does": lambda run: sweeps_tables.figures_of(
            run.steps[-1], measure
        ),
    }
    for column, (title, figures) in zip(st.columns(2), panels.items(), strict=True):
        lines = {
            name: {x_of(run): figures(run)[name] for run in runs if run.label != STATIC}
            for name in figures(runs[0])
        }
        static = next((figures(run) for run in runs if run.label == STATIC), {})
        with column:
            st.markdown(f"**{title}**")
            draw(
                curves(lines, static, axis, sweeps_tables.MEASURES[measure]),
                f"sweep {title}",
                title,
                of=of,
            )
    st.caption("The dashed lines are for static vectors, which training does not move.")
