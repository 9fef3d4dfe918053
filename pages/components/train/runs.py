"""How a vector model came to be."""

from functools import partial

import streamlit as st

from norlex_core.workspace import Item, Kind
from pages.components.compare import comparing
from pages.components.figures.learning import learning_curves
from pages.components.figures.style import draw
from pages.components.shell import session, view
from pages.components.shell.notices import explained, plain
from pages.components.shell.subject import Subject
from pages.components.shell.view import Node, node, small
from pages.components.words import chips

PAIRS = 5
_FACTS = (
    "method",
    "parent",
    "second",
    "model",
    "join",
    "corpus",
    "corpora",
    "lexicon",
    "synonyms",
    "file",
    "device",
)


def record(item: Item) -> None:
    origin = item.details["origin"]
    facts = {name: origin[name] for name in _FACTS if origin.get(name)} | origin.get("settings", {})
    listed = (
        node("fact", small(name.replace("_", " ")), node("", _shown(value)))
        for name, value in {"words": f"{item.details['size']:,}", **facts}.items()
    )
    view.show(node("facts", *listed), "facts")
    if "history" in origin:
        left, right = st.columns([5, 3], gap="large")
        with left:
            draw(
                learning_curves(origin["history"]),
                "history",
                "Loss and accuracy by epoch",
                of=Subject(vectors=item.name, corpus=origin["corpus"]),
            )
        with right:
            st.markdown(
                f"**Validation accuracy {origin['accuracy']:.1%}** "
                f":gray[balanced {origin['balanced_accuracy']:.1%}]"
            )
            view.show(_matrix(origin["confusion"]), "validation matrix")
    elif parent := comparing.parent_of(item.name):
        with explained():
            models = map(session.workspace().vectors, (parent, item.name))
            on_word = partial(chips.open_card, session.chosen(Kind.LEXICON))
            comparing.antonyms(comparing.comparison_of(*models), PAIRS, on_word)
    for remark in item.details.get("remarks", ()):
        st.caption(plain(remark))


def _shown(value: object) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _matrix(confusion: dict[str, dict[str, int]]) -> Node:
    cells = [node(""), *(small(f"said {side}") for side in confusion)]
    for gold, row in confusion.items():
        cells.append(node("side faint", f"is {gold}"))
        for said, count in row.items():
            share = f"--share: {count / max(1, sum(row.values())):.3f}"
            cells.append(node(f"cell {said}", f"{count:,}", style=share))
    return node("matrix two", *cells)
