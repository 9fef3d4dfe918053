"""A slider over numbered steps, with a button that plays them."""

import time

import streamlit as st

STEP_SECONDS = 1.0
POLL_SECONDS = 0.25


def player(label: str, steps: list[int], key: str) -> int:
    """It starts on the last step. The step is in the address."""
    state, due, wanted = st.session_state, f"{key} is due", f"next {key}"
    if wanted in state:
        state[key] = state.pop(wanted)
        state[due] = None

    def play_or_pause() -> None:
        if due in state:
            del state[due]
        else:
            state[wanted] = steps[0] if state.get(key) not in steps[:-1] else state[key]

    if state.get(key) not in steps[:-1]:
        state.pop(due, None)
    row = st.container(horizontal=True, vertical_alignment="bottom", wrap=False, gap="medium")
    with row:
        action, icon = ("Pause", "pause") if due in state else ("Play", "play_arrow")
        st.button(action, icon=f":material/{icon}:", key=f"play {key}", on_click=play_or_pause)
        step: int = st.select_slider(
            label,
            steps,
            steps[-1],
            key=key,
            bind="query-params",
            on_change=state.pop,
            args=(due, None),
        )

    @st.fragment(run_every=POLL_SECONDS)
    def move_on() -> None:
        if due not in state:
            return
        if state[due] is None:  # The page is being drawn.
            state[due] = time.monotonic() + STEP_SECONDS
        elif time.monotonic() >= state[due] and step != steps[-1]:
            state[wanted] = steps[steps.index(step) + 1]
            st.rerun()

    with row:  # Where it takes no room.
        if due in state:
            move_on()
    return step
