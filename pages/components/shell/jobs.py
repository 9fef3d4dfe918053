"""Running and finished jobs, kept in view at the foot of whichever page is open."""

from collections.abc import Mapping
from typing import IO, Any

import streamlit as st

from norlex_core.workspace import Kind, downloads
from norlex_core.workspace.jobs import Job, Jobs, State
from pages.components.figures.learning import learning_curves
from pages.components.figures.style import draw
from pages.components.shell import address, session
from pages.components.shell.notices import callback, notice, plain, tell

POLL_SECONDS = 0.5


@callback
def start(
    title: str, task: str, arguments: Mapping[str, Any], upload: tuple[str, IO[bytes]] | None = None
) -> None:
    jobs = Jobs(session.workspace())
    earlier = {job.id for job in jobs.all()}
    for number in earlier:
        jobs.dismiss(number)  # Only those that have ended.
    if (number := jobs.start(title, task, arguments, upload)) in earlier:
        tell(f"{title} is already running.", "info")
    st.session_state.setdefault("awaited", set()).add(number)


def download_button(data_set: downloads.DataSet, label: str, primary: bool = False) -> None:
    is_there = data_set.name in session.workspace().names(data_set.kind)
    st.button(
        "In the workspace" if is_there else label,
        key=f"get {data_set.name}",
        icon=":material/check:" if is_there else ":material/download:",
        type="primary" if primary else "secondary",
        disabled=is_there,
        on_click=start,
        args=(f"Download {data_set.name}", "download", {"name": data_set.name}),
    )


def job_panel() -> None:
    jobs = Jobs(session.workspace())
    listed = jobs.all()
    running = {job.id for job in listed if job.state == State.RUNNING}
    # A visitor's own jobs open their results. The address carries them through a reload.
    linked = st.query_params.get("jobs", "").split()
    awaited = st.session_state.setdefault("awaited", {j.id for j in listed if str(j.id) in linked})
    finished = [job for job in listed if job.id in awaited and job.state == State.FINISHED]
    awaited &= running
    address.put(jobs=" ".join(map(str, sorted(awaited))) or None)
    for job in finished:
        # New vectors are for comparing first, so they do not displace the current ones.
        if job.result.get("kind") in (Kind.LEXICON, Kind.CORPUS) or job.title.startswith("Import"):
            session.choose(Kind(job.result["kind"]), job.result["name"])
            st.rerun()
    with st.container():  # Always there, so that the page below keeps its place and its state.
        if running:
            _curves(jobs)
    if listed:
        with st.bottom:
            for job in listed:
                if job.id not in running:
                    _ended(jobs, job)
            if running:
                _running(jobs, running)


@st.fragment(run_every=2 * POLL_SECONDS)
def _curves(jobs: Jobs) -> None:
    for job in jobs.all():
        if job.epochs and job.state == State.RUNNING:
            draw(learning_curves(job.epochs), f"epochs {job.id}", "Loss and accuracy so far")


@st.fragment(run_every=POLL_SECONDS)
def _running(jobs: Jobs, numbers: set[int]) -> None:
    running = [job for job in jobs.all() if job.state == State.RUNNING]
    if {job.id for job in running} != numbers:
        st.rerun()
    for job in running:
        with st.container(horizontal=True, wrap=False, vertical_alignment="center", border=True):
            step = f"{job.title}: {job.step or 'Starting'}{_time_left(job)}"
            st.progress(min(1.0, job.done), plain(step))
            st.button("Cancel", key=f"cancel {job.id}", on_click=jobs.cancel, args=(job.id,))


def _time_left(job: Job) -> str:
    seconds = job.seconds_left
    if seconds is None or seconds < 10:
        return ""
    return (
        f" · up to {seconds / 60:.0f} min left"
        if seconds > 90
        else f" · up to {seconds:.0f} s left"
    )


def _ended(jobs: Jobs, job: Job) -> None:
    with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
        if job.state == State.FINISHED:
            notice(job.step, "success")
        elif job.state == State.FAILED:
            notice(f"{job.title} failed. {job.step}", "error")
        else:
            notice(f"{job.title} was cancelled.")
        st.button("Dismiss", key=f"dismiss {job.id}", on_click=jobs.dismiss, args=(job.id,))
