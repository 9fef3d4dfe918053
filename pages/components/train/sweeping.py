"""The Train page's sweeps: their results, and the form that starts one."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import streamlit as st

from norlex_core.embed import BASES, FROZEN_EPOCHS, RUNS, SGD_EPOCHS
from norlex_core.workspace import Kind, builtin, sweeps, sweeps_tables
from norlex_core.workspace.jobs import Jobs, State
from pages.components.shell import jobs, session, terms
from pages.components.shell.notices import callback, explained, notice, plain
from pages.components.shell.picking import linked_choice, pick, whole_numbers
from pages.components.shell.subject import Subject
from pages.components.shell.tables import show_table
from pages.components.shell.tabs import if_opened
from pages.components.train import workings
from pages.components.train.sweep_plots import PLOTS

EXAMPLE = "A small example on the sample"
_HELD = {"validation_share": 0.3}  # A tenth of the sample is too few texts to tell runs apart.
_BRISK = {"optimiser": "adam", "learning_rate": 0.01}  # Or so few steps would move no vector.
EXAMPLES = {
    "expansion": sweeps.Plan("expansion"),
    "search": sweeps.Plan("search", runs=24, settings=_HELD | {"epochs": 5}),
    "variance": sweeps.Plan("variance", settings=_HELD | {"epochs": 8}),
    "unfreezing": sweeps.Plan("unfreezing", plain=True, settings=_HELD | _BRISK | {"epochs": 8}),
    "optimisers": sweeps.Plan("optimisers", plain=True, settings=_HELD | {"epochs": 4}),
}
PURPOSES = {
    "expansion": "How far should the seeds grow? Up to 8 neighbours, and up to 7 iterations.",
    "search": "Which network is best? Filter sizes, filters and dropout are drawn at random.",
    "variance": "How large a difference is chance? The same network is trained with many seeds.",
    "unfreezing": "Does it help to keep the vectors still while the rest of the network learns?",
    "optimisers": "Which optimiser and learning rate leave the best vectors behind?",
}
JOB = "Sweep"
POLL_SECONDS = 3


def show() -> None:
    st.caption("A *sweep* repeats a method with many settings, and shows which of them matter.")
    kind = st.segmented_control(
        "Sweep",
        list(sweeps.TITLES),
        default="expansion",
        format_func=sweeps.TITLES.__getitem__,
        required=True,
        key="sweep",
        bind="query-params",
        label_visibility="collapsed",
    )
    st.caption(PURPOSES[kind])
    listed = Jobs(session.workspace()).all()
    is_busy = any(job.state == State.RUNNING and job.title.startswith(JOB) for job in listed)
    st.fragment(_result, run_every=POLL_SECONDS if is_busy else None)(kind, is_busy)

    st.subheader("Run one", anchor=False)
    plan = _form(kind)
    if st.button("Start the sweep", type="primary", icon=":material/play_arrow:"):
        _start(plan)
    st.caption(
        "The seeds, the rule and the ratings that count are the sidebar's. "
        "Finished runs are kept, so a cancelled "
        "sweep resumes. `norlex sweep` has more settings, and can use a cluster."
    )


def _result(kind: str, is_busy: bool) -> None:
    kept = {f"{one.title} ({one.id})": one for one in sweeps.kept_sweeps(session.workspace(), kind)}
    with st.container(border=True), explained():
        with st.container(horizontal=True, vertical_alignment="bottom"):
            names = [*kept, EXAMPLE]
            name = linked_choice("Result", names, names[0], f"{kind}_result")
            measure = st.selectbox(
                "Measure",
                list(sweeps_tables.MEASURES),
                format_func=sweeps_tables.MEASURES.__getitem__,
                key="sweep_measure",
                bind="query-params",
                width=200,
            )
            if name in kept:
                _actions(kept[name], is_busy)
        found = kept.get(name) or _example(kind)
        subject = _subject(found.plan)
        if len(found.runs) < found.total:
            notice(f"{len(found.runs)} of {found.total} runs are finished.")
        if runs := [run for run in found.runs if not run.failure]:
            PLOTS[kind](runs, measure, subject)
            st.markdown(plain(sweeps_tables.summary_of(found, measure)))
        st.caption(plain(" ".join([_conditions(found), *found.remarks])))
        if runs:
            with st.expander(
                f"All runs, with {sweeps_tables.MEASURES[measure].lower()} in percent"
            ):
                show_table(
                    sweeps_tables.table_of(found, measure),
                    f"sweep-{kind}",
                    subject,
                    hide_index=True,
                )
            if how := if_opened("How this works"):
                with how:
                    workings.sweep(kind, runs, measure)


@st.cache_resource(show_spinner="Running a small example")
def _example(kind: str) -> sweeps.Sweep:
    plan = EXAMPLES[kind]._replace(seeds=builtin.lexicon(builtin.SEEDS))  # Not a visitor's edit.
    return sweeps.preview(session.workspace(), plan)


def _subject(plan: sweeps.Plan) -> Subject:
    """A sweep's figures are of its own plan, whatever the sidebar now says."""

    def names(named: Iterable[object]) -> str:
        return ", ".join(Path(str(one)).name for one in named)

    subject = Subject(vectors=names(plan.vectors), labels=plan.labels)
    if plan.kind in RUNS:
        return replace(subject, corpus=names([plan.corpus]), split="validation")
    subject = replace(subject, lexicon=names([plan.seeds]), rule=plan.rule)
    if plan.kind == "expansion":
        return replace(subject, corpus=names(plan.judges or [plan.corpus]), split="dev")
    return replace(subject, corpus=names([plan.corpus]))


def _conditions(found: sweeps.Sweep) -> str:
    plan = found.plan
    settings = {
        "ratings that count": terms.ratings_that_count(plan.labels),
        **(plan.settings or {}),
    }
    if plan.kind not in RUNS:
        settings["seeds"] = Path(str(plan.seeds)).name
        settings |= {"expansion": "unfiltered" if plan.plain else "filtered", "rule": plan.rule}
    listed = ", ".join(f"{name.replace('_', ' ')}: {value}" for name, value in settings.items())
    return f"{listed[0].upper()}{listed[1:]}."


def _actions(found: sweeps.Sweep, is_busy: bool) -> None:
    workspace = session.workspace()
    if len(found.runs) < found.total and not is_busy:
        can = sweeps.can_resume(workspace, found.plan)
        why = None if can else "The workspace lacks its data. Resume it with the same command."
        if st.button("Resume", icon=":material/play_arrow:", disabled=not can, help=why):
            _start(found.plan)
    # The keys keep a second click from reaching the sweep that is shown next.
    with st.popover("Remove", icon=":material/delete:", disabled=is_busy, key=f"ask {found.id}"):
        st.button(
            "Remove this sweep and its runs",
            key=f"remove {found.id}",
            on_click=callback(sweeps.remove_sweep),
            args=(workspace, found.id),
        )


def _form(kind: str) -> sweeps.Plan:
    workspace = session.workspace()
    chosen: dict[str, Any] = {"labels": session.labels()}
    with st.container(horizontal=True):
        if kind == "expansion":
            usual = session.chosen(Kind.VECTORS)
            models = st.multiselect("Models", workspace.names(Kind.VECTORS), [usual])
            corpus = session.chosen(Kind.CORPUS)
        else:
            models = [pick("Start from", Kind.VECTORS, "parent")]
            corpus = pick("Train on", Kind.CORPUS, "train_on")
        if kind not in RUNS:
            judges = st.multiselect(
                "Score the lexicons on",
                workspace.names(Kind.CORPUS),
                key="judges",
                placeholder=corpus,
            )
            chosen |= {"judges": judges, "seeds": session.seeds().name, "rule": session.rule()}
            corpus = judges[0] if judges and kind == "expansion" else corpus
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if kind in RUNS:
            chosen["runs"] = st.number_input("Runs", 1, sweeps.MAX_RUNS, RUNS[kind])
        if kind in BASES:
            most = BASES[kind].epochs
            hint = f"{most}, and {SGD_EPOCHS} for SGD" if kind == "optimisers" else str(most)
            epochs = st.number_input(
                "Epochs, at most", 1, 1000, None, key="sweep_epochs", placeholder=hint
            )
            chosen["settings"] = {"epochs": epochs} if epochs else {}
            tried = [number for number in FROZEN_EPOCHS if number < (epochs or most)]
        if kind not in RUNS:
            chosen["plain"] = not st.toggle(
                "Filter out unlikely words", True, help="Off is expansion as published."
            )
        if kind == "unfreezing":  # Last, since a mistake here ends the form.
            chosen["frozen"] = whole_numbers("Frozen epochs to try", tried, "frozen")
    return sweeps.Plan(kind, corpus, models, **chosen)


def _start(plan: sweeps.Plan) -> None:
    with st.spinner("Checking the data"):
        sweep_id = sweeps.check(session.workspace(), plan)  # Mistakes show before the job.
    jobs.start(f"{JOB} {sweep_id}", "sweep", plan._asdict())
    st.rerun()
