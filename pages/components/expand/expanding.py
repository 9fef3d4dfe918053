"""The parts of the Expand page."""

import time
from dataclasses import replace
from functools import lru_cache

import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.evaluation import Evaluation
from norlex_core.induce import GRID, METHOD, Growth, evaluate_grid, growth_of, until
from norlex_core.lexicon import SIDES, Entry, Lexicon, Polarity
from norlex_core.vectors import Vectors
from norlex_core.workspace import builtin
from pages.components.figures import growth as figures
from pages.components.figures.style import draw
from pages.components.shell import address, session, terms
from pages.components.shell.notices import notice
from pages.components.shell.subject import Subject
from pages.components.shell.view import Node
from pages.components.words import chips

MAX_WORDS = 20_000
STEP_SECONDS = 1.0


def settings(current: Lexicon) -> Growth:
    """They start as those of the expansion that the current lexicon holds."""
    saved = [growth_of(s) for s in current.sources if s.method == METHOD]
    start = saved[0] if saved else Growth()
    usual = {"k": start.k, "iterations": max(1, start.iterations), "guards": not start.plain}
    if address.has_changed("saved growth", start):
        for key, value in usual.items():
            st.session_state[key] = value
    left, middle, right = st.columns(3, gap="medium", vertical_alignment="center")
    k, iterations = (
        column.slider(
            label, 1, max(most, usual[key]), usual[key], key=key, help=about, bind="query-params"
        )
        for column, label, about, key, most in (
            (left, "Neighbours", f"How many each word brings in. {terms.VECTORS}", "k", 12),
            (middle, "Iterations", "How many steps a word may lie from a seed.", "iterations", 7),
        )
    )
    guarded = right.toggle(
        "Filter out unlikely words",
        not start.plain,
        help="Keeps out function words, names, antonyms and topic words, and weighs the rest. Off "
        "is the method as published.",
        key="guards",
        bind="query-params",
    )
    return start._replace(k=k, iterations=iterations, plain=not guarded, max_words=MAX_WORDS)


@lru_cache(maxsize=16)
def grown(seeds: Lexicon, vectors: Vectors, growth: Growth) -> Lexicon:
    return session.workspace().expand(seeds.name, vectors.name, **growth._asdict())


@lru_cache(maxsize=16)
def steps(result: Lexicon, shown: Lexicon) -> list[Lexicon]:
    """The expansion after 0, 1, … iterations, with the preview's decisions on its words."""
    (source,) = result.sources
    parts = [
        replace(result, name=shown.name, sources=(until(source, step),))
        for step in range(source.iterations + 1)
    ]
    return [part.decide(*(d for d in shown.decisions if d.term in part.entries)) for part in parts]


def per_iteration(lexicons: list[Lexicon], step: int, seeds: Lexicon, vectors: Vectors) -> None:
    evaluations = _evaluated(tuple(lexicons), session.evaluation(of=seeds))
    chart, of = figures.per_iteration(evaluations, step), _subject(seeds, vectors)
    first, last = evaluations[0], evaluations[-1]
    title = (
        f"From {counted(len(lexicons[0]), 'entries')} to {len(lexicons[-1]):,}, balanced accuracy "
        f"goes from {first.balanced_accuracy:.1%} to {last.balanced_accuracy:.1%}"
    )
    alt = "Size and accuracy per iteration"
    draw(chart, "steps", alt, of=of, title=title, help=terms.BALANCED_ACCURACY)


def _subject(seeds: Lexicon, vectors: Vectors) -> Subject:
    judged = Subject.of(session.evaluation(of=seeds))
    return replace(judged, lexicon=f"expansion of {seeds.name}", vectors=vectors.name)


@lru_cache(maxsize=16)
def _evaluated(lexicons: tuple[Lexicon, ...], start: Evaluation) -> list[Evaluation]:
    evaluations = [start]
    for lexicon in lexicons:
        evaluations.append(evaluations[-1].after(lexicon))
    return evaluations[1:]


def stepper(last: int) -> int:
    if address.has_changed("last iteration", last):
        st.session_state.step = last
    if "next step" in st.session_state:
        st.session_state.step = min(last, st.session_state.pop("next step"))
    st.button("Play", icon=":material/play_arrow:", on_click=_play)
    step = st.segmented_control(
        "Step",
        range(last + 1),
        format_func=lambda step: str(step or "Seeds"),
        default=last,
        required=True,
        key="step",
        bind="query-params",
        on_change=_stop,
    )
    return step or 0


def play_on(step: int, last: int) -> None:
    """Called once the page is drawn."""
    if st.session_state.get("playing") and step < last:
        time.sleep(STEP_SECONDS)
        st.session_state["next step"] = step + 1
        st.rerun()
    _stop()


def seeds_to_draw(whole: Lexicon) -> list[str]:
    listed = whole.sources[0].entries
    spellings = list(dict.fromkeys(entry.spelling for entry in listed))
    telling = [word for word in ("vakker", "morsom", "svak", "kjedelig") if word in spellings]
    firsts = [w for side in SIDES for w in [e.spelling for e in listed if e.polarity == side][:2]]
    usual = telling if len(telling) == 4 else firsts
    if address.has_changed("drawn seeds", whole.sources[0].seeds):
        st.session_state.drawn = usual
    chosen = st.multiselect(
        "Seeds in the graph",
        spellings,
        usual,
        placeholder="All seeds",
        key="drawn",
        bind="query-params",
    )
    return chosen or spellings


def new_words(now: Lexicon, step: int, current: str) -> None:
    def with_path(entry: Entry) -> Node:
        way = " ".join(f"← {word}" for word in reversed(entry.path))
        return chips.chip(entry, way, chips.prune_tool(entry))

    for column, side in zip(st.columns(2, gap="medium"), SIDES, strict=True):
        with column:
            new = [entry for entry in now.on(side) if len(entry.path) == step]
            new.sort(key=lambda entry: -(entry.similarity or 0))
            st.markdown(f"**{len(new):,} {side}** :gray[the closest first; × rejects a word]")
            with st.container(height=300, border=False):
                chips.show(chips.chips(new, with_path), f"new {side}", current, preview=now)


def conflicts(now: Lexicon, current: str) -> None:
    def with_sides(entry: Entry) -> Node:
        sides = (chips.tool(entry, chips.MARKS[side], f"Make {side}:", side) for side in SIDES)
        return chips.chip(entry, "", *sides, chips.prune_tool(entry))

    st.caption("These were reached from both sides. They score 0 until you decide.")
    chips.show(
        chips.chips(now.on(Polarity.CONFLICT), with_sides), "conflicts", current, preview=now
    )


def kept_out(seeds: Lexicon, vectors: Vectors, growth: Growth, whole: Lexicon, home: str) -> None:
    if growth.plain:
        notice("The filters are off, so nothing is kept out.")
        return
    first = grown(seeds, vectors, growth._replace(plain=True, iterations=1))
    let_in = {(entry.polarity, entry.spelling) for entry in whole.proposals()}
    refused = [e for e in first.proposals() if e.path and (e.polarity, e.spelling) not in let_in]
    st.caption(
        f"Without the filters, the first step would add {counted(len(refused), 'more words')}."
    )
    tree = chips.chips(refused, lambda entry: chips.chip(entry, f"← {entry.path[-1]}"))
    chips.show(tree, "kept out", home, preview=whole)


def heat_map(seeds: Lexicon, vectors: Vectors, growth: Growth, whole: Lexicon) -> None:
    grid = growth._replace(k=GRID.k, iterations=GRID.iterations, max_words=GRID.max_words)
    start = session.evaluation(of=seeds)
    key = vectors, grid, start, whole.decisions
    if st.session_state.get("sweep", (None,))[0] != key:
        bar = st.progress(0.0)
        start = start.after(whole)
        cells = evaluate_grid(
            seeds, vectors, grid, builtin.counts(), start, lambda *report: _move(bar, *report)
        )
        st.session_state.sweep = key, cells
        bar.empty()
    cells = st.session_state.sweep[1]
    chart = figures.heat_map(cells, range(1, grid.k + 1), range(1, grid.iterations + 1))
    title = "Darker settings do better"
    if best := max(cells, key=lambda cell: cell.balanced_accuracy, default=None):
        title += f": the best here is {best.k} × {best.iterations}, neighbours by iterations"
    alt, of = "Balanced accuracy by neighbours and iterations", _subject(seeds, vectors)
    draw(chart, "heat map", alt, of=of, title=title, help=terms.BALANCED_ACCURACY)
    if len(cells) < grid.k * grid.iterations:
        notice(f"Growth stops before it passes {grid.max_words:,} words. Those cells are empty.")


def _move(bar: st.delta_generator.DeltaGenerator, done: float, step: str) -> None:
    bar.progress(done, step)


def _play() -> None:
    st.session_state.playing = True
    st.session_state["next step"] = 0


def _stop() -> None:
    st.session_state.playing = False
