"""The Compare page's maps: the surroundings of a word, and the whole lexicon."""

from functools import partial

import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.embed import DEPTH, Comparison
from norlex_core.lexicon import Polarity
from norlex_core.vectors import Vectors
from norlex_core.workspace import Kind, maps
from pages.components.compare.comparing import subject_of
from pages.components.compare.sides import Sides
from pages.components.figures import word_maps as figures
from pages.components.figures.style import draw
from pages.components.shell import edits, jobs, session
from pages.components.shell.notices import plain
from pages.components.shell.subject import Subject
from pages.components.words import chips

NEAREST = 5  # In each model.
REGION = "region of the map"


def show(comparison: Comparison, word: str) -> None:
    view = st.segmented_control(
        "Map of",
        ["Around the word", "The whole lexicon"],
        default="Around the word",
        required=True,
        key="layout",
        bind="query-params",
        label_visibility="collapsed",
    )
    if view == "The whole lexicon":
        _whole_lexicon(comparison.second)
    else:
        _around(comparison, word)


def _around(comparison: Comparison, word: str) -> None:
    bearings, sides = comparison.around(word, NEAREST), Sides.current()
    left = [one.word for one in bearings if one.ranks[0] <= DEPTH < one.ranks[1]]
    names = comparison.first.name, comparison.second.name
    who = plain(", ".join(left)) if left else "None of these words"
    verb = "leave" if len(left) > 1 else "leaves"
    picture, legend = st.columns([5, 2], gap="large")
    with picture:
        draw(
            figures.around(word, bearings, [sides.of(one.word) for one in bearings], names),
            "map",
            f"The neighbours of {word} in both models",
            partial(chips.open_card, session.chosen(Kind.LEXICON)),
            subject_of(comparison, sides.lexicons[0]),
            title=f"{who} {verb} the {DEPTH} nearest to *{plain(word)}*",
        )
    legend.caption(
        f"The star is *{plain(word)}*. Around it are its {NEAREST} nearest words in each model, "
        f"with their ranks. A line runs from a word's place in {plain(names[0])} (hollow, in "
        f"italics) to its place in {plain(names[1])} (filled).\n\n"
        "The further from the star, the lower the rank. "
        f"Words in the same direction resemble each other. Sides are from {sides.names}."
    )


def _whole_lexicon(vectors: Vectors) -> None:
    lexicon = session.lexicon()
    found = maps.map_of(session.workspace(), lexicon, vectors)
    key = f"{REGION} of {lexicon.name} in {vectors.name}"
    selected = set(st.session_state.get(key, ()))
    picture, region = st.columns([3, 2], gap="large")
    with picture:
        draw(
            figures.whole_lexicon(found.places, selected),
            "lexicon map",
            "The lexicon's words",
            of=Subject(lexicon=lexicon.name, vectors=vectors.name),
            title="Words that lie together are used alike. Look for topics, and for strays",
            on_region=partial(st.session_state.__setitem__, key),
        )
        if not found.is_umap or found.added_since:
            st.button(
                "Work out the UMAP layout",
                type="primary",
                on_click=jobs.start,
                args=(
                    f"Map of {lexicon.name}",
                    "map",
                    {"lexicon": lexicon.name, "vectors": vectors.name},
                ),
            )
            st.caption(
                f"Words added since this layout was made, and so not shown: {found.added_since:,}."
                if found.is_umap
                else "This is a quick sketch (PCA), which flattens much. UMAP keeps each word "
                "beside its neighbours. It takes a minute or two, and is kept."
            )
    with region:
        entries = [entry for entry, _ in found.places if entry.spelling in selected]
        if not entries:
            st.caption(
                f"This is the lexicon {plain(lexicon.name)} in the vectors {plain(vectors.name)}. "
                "Drag a box on the map to open its words here, and prune them."
            )
            return
        # Nothing is pruned unseen, so the button takes only the words that are listed.
        listed = [entry for entry in entries if entry.polarity != Polarity.NEUTRAL][
            : chips.MAX_CHIPS
        ]
        st.markdown(f"**{counted(len(listed), 'words')} in the box** :gray[× prunes one]")
        with st.container(height=440, border=False):
            tree = chips.chips(listed, lambda entry: chips.chip(entry, "", chips.prune_tool(entry)))
            chips.show(tree, "region", lexicon.name)
        st.button(
            "Prune it" if len(listed) == 1 else f"Prune these {len(listed):,}",
            key=f"prune {hash((lexicon.name, *listed))}",  # A late click cannot reach another list.
            disabled=not listed,
            on_click=edits.judge,
            args=(lexicon.name, listed, Polarity.NEUTRAL),
        )
