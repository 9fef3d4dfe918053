"""The parts of an import's preview: its first rows, its columns and its cut points."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import streamlit as st

from norlex_core.errors import NorLexError
from norlex_core.formats import ENCODINGS, Choices, Preview, number_in
from norlex_core.labels import SCHEMES, Cuts, cuts_of, is_dice, proposed_cuts
from norlex_core.lexicon import SIDES
from norlex_core.workspace import Kind
from pages.components.shell import session

ROLES = {
    Kind.CORPUS: ("text", "rating", "label", "split", "category", "id", "date"),
    Kind.LEXICON: ("term", "polarity", "weight", "word_class", "gloss", "note"),
}


def first_rows(preview: Preview) -> None:
    if preview.rows:
        cells = zip(*preview.rows, strict=True)
        columns = dict(zip(preview.header, cells, strict=True))
        st.dataframe(columns, hide_index=True, alt="The file's first rows")


def encoding(key: str) -> str:
    chosen = st.selectbox(
        "Encoding",
        ["", *ENCODINGS],
        key=f"encoding {key}",
        format_func=lambda name: ENCODINGS.get(name, name or "Automatic"),
        help="Change it if letters such as æ, ø and å come out wrong. You can type another.",
        accept_new_options=True,
        width=160,
    )
    return chosen or ""


def with_scale(choices: Choices, key: str) -> Choices:
    """For a lexicon whose scores have no sign, or that has no scores."""
    typed = st.text_input(
        "Neutral at",
        key=f"neutral at {key}",
        help="The middle of the scale, such as 5 on a scale from 1 to 9.",
        width=112,
    )
    side = st.selectbox(
        "Side",
        SIDES,
        None,
        key=f"side {key}",
        placeholder="From the file",
        help="For a list whose words are all on one side.",
        width=160,
    )
    if (middle := number_in(typed)) is None and typed.strip():
        raise NorLexError(f"Neutral at: {typed!r} is not a number.")
    return choices._replace(side=side, neutral_at=middle)


def columns(roles: Sequence[str], proposal: Preview, key: str) -> dict[str, str] | None:
    """Every role's column, or None for as long as the proposal stands."""
    if proposal.columns is None or len(proposal.header) < 2:
        return None
    proposed, header = proposal.columns, proposal.header

    def choose(role: str, label: str) -> str:
        at = header.index(proposed[role]) if role in proposed else None
        return st.selectbox(
            label,
            ["", *header],
            0 if at is None else at + 1,
            key=f"{role} {key}",
            format_func=lambda name: name or "None",
            width=112 if len(roles) > 1 else 300,
        )

    first, *rest = roles
    chosen = {first: choose(first, first.capitalize())}
    if not chosen[first] or any(side in proposed for side in SIDES):
        chosen |= {side.value: choose(side, side.capitalize()) for side in SIDES}
    chosen |= {role: choose(role, role.replace("_", " ").capitalize()) for role in rest}
    return chosen if any(proposed.get(role, "") != name for role, name in chosen.items()) else None


def kept_together(preview: Preview, key: str) -> str:
    if preview.columns is None or len(preview.header) < 2:
        return ""
    chosen = st.selectbox(
        "Keep in one split",
        preview.header,
        None,
        key=f"together {key}",
        placeholder="Nothing",
        help="A column such as the author or the product. Each one's texts then get the same "
        "split, so that a method is not tested on an author that it has learned from.",
        width=200,
    )
    return chosen or ""


def cut_points(ratings: Counter[float], key: str) -> str:
    """The cut points to store, or none where the sidebar's labels fit the scale."""
    scale = np.array(sorted(ratings))
    has_names = is_dice(scale)
    start = SCHEMES.get(session.labels(), SCHEMES["extreme"]) if has_names else proposed_cuts(scale)
    step = 1.0 if (scale == scale.round()).all() else 0.1

    def point(label: str, value: float) -> float:
        own_key = f"{label} {key}"
        return st.number_input(label, None, None, float(value), step, "%g", own_key, width=150)

    with st.container(horizontal=True, vertical_alignment="bottom"):
        cuts = Cuts(point("Negative up to", start.negative), point("Positive from", start.positive))
        cuts_of(str(cuts))
        negative = sum(count for rating, count in ratings.items() if rating <= cuts.negative)
        positive = sum(count for rating, count in ratings.items() if rating >= cuts.positive)
        st.caption(
            f"The ratings run from {scale[0]:g} to {scale[-1]:g}. This makes {negative:,} negative "
            f"and {positive:,} positive, and {ratings.total() - negative - positive:,} between "
            "are left out of scores. Cut points typed in the sidebar can change that.",
            width="stretch",
        )
    return "" if has_names and cuts == start else str(cuts)
