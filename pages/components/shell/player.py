"""A slider over numbered steps, with a button that plays them."""

import time

import streamlit as st

STEP_SECONDS = 1.3
POLL_SECONDS = 0.25


def player(label: str, steps: list[int], key: str) -> int:
    """It starts on the last step. The step is in the address."""
    state, playing = st.session_state, f"{key} is playing"
    # A tick may bring the slider's last value back from the browser, so the step is kept apart.
    if state.get(playing) in steps:
        state[key] = state[playing]
    if state.get(playing) not in steps[:-1]:
        state[playing] = None
    is_playing = state[playing] is not None

    def play_or_pause() -> None:
        start = state[key] if state.get(key) in steps[:-1] else steps[0]
        state[playing] = None if is_playing else start

    @st.fragment(run_every=POLL_SECONDS)
    def move_on(step: int, due: float) -> None:
        if state[playing] == step and time.monotonic() >= due:
            state[playing] = steps[steps.index(step) + 1]
            st.rerun()

    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False, gap="medium"):
        action, icon = ("Pause", "pause") if is_playing else ("Play", "play_arrow")
        st.button(action, icon=f":material/{icon}:", key=f"play {key}", on_click=play_or_pause)
        step: int = st.select_slider(
            label, steps, steps[-1], key=key, bind="query-params", disabled=is_playing
        )
    with st.container():  # Always there, so that the page below keeps its place and its state.
        if is_playing:
            move_on(step, time.monotonic() + STEP_SECONDS)
    return step
