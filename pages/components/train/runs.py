"""How a vector model came to be."""

from functools import partial

import streamlit as st

from norlex_core.workspace import Item, Kind
from pages.components.compare import comparing
from pages.components.compare.origins import parent_of, what_it_learned_from
from pages.components.shell import session, terms, view
from pages.components.shell.notices import explained, plain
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
    workspace, origin = session.workspace(), item.details["origin"]
    st.caption(f"**{plain(item.name)}** {plain(what_it_learned_from(origin))}")
    with explained():
        if "history" in origin:
            vectors = workspace.vectors(item.name)
            word = st.text_input(
                "Follow a word",
                placeholder=comparing.usual_word(vectors),
                key="word",
                bind="query-params",
                width=320,
            )
            comparing.play_epochs(vectors, word.strip() or comparing.usual_word(vectors))
        elif parent := parent_of(item.name):
            models = map(workspace.vectors, (parent, item.name))
            on_word = partial(chips.open_card, session.chosen(Kind.LEXICON))
            comparing.antonyms(comparing.comparison_of(*models), PAIRS, on_word)
    if "history" in origin:
        st.markdown(
            f"Validation accuracy {origin['accuracy']:.1%} :gray[on the held-out texts, after the "
            f"last epoch; balanced {origin['balanced_accuracy']:.1%}]",
            help=terms.BALANCED_ACCURACY,
        )
    for remark in item.details.get("remarks", ()):
        st.caption(plain(remark))
    with st.expander("Its settings and figures"):
        facts = {name: origin[name] for name in _FACTS if origin.get(name)}
        facts = {"words": f"{item.details['size']:,}", **facts, **origin.get("settings", {})}
        listed = (
            node("fact", small(name.replace("_", " ")), node("", _shown(value)))
            for name, value in facts.items()
        )
        view.show(node("facts", *listed), "facts")
        if "confusion" in origin:
            st.markdown("**What the network said of the held-out texts**")
            view.show(_matrix(origin["confusion"]), "validation matrix")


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
