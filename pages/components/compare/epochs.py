"""A word's neighbours through the epochs of training, beside the curves."""

from collections.abc import Callable
from functools import lru_cache
from itertools import islice

import streamlit as st

from norlex_core.embed import DEPTH, rankings
from norlex_core.vectors import Vectors
from pages.components.compare.sides import Sides
from pages.components.figures.learning import learning_curves
from pages.components.figures.style import draw
from pages.components.shell.notices import explained, notice
from pages.components.shell.player import player
from pages.components.shell.subject import Subject
from pages.components.shell.view import Node, node, small

CURVES = (
    "An *epoch* is one pass over the training texts. The *loss* measures how wrong the network "
    "is. *Held-out* texts are training texts that it is never shown: when their loss rises, it is "
    "learning the others by heart."
)

_rankings = lru_cache(maxsize=8)(rankings)


def play(vectors: Vectors, word: str, sides: Sides, show: Callable[[Node, str], None]) -> None:
    """For a CNN's vectors. `show` draws chips, under a key."""
    epochs = vectors.origin.get("snapshot_epochs", [])
    if len(epochs) < 2:
        _curves(vectors, None)
        notice(
            "These vectors were kept still, so no neighbour changed."
            if epochs
            else "This model has no record of its epochs. Train it again to play them."
        )
        return
    epoch = player("Epoch", epochs, "epoch")
    left, right = st.columns(2, gap="large")
    with left, explained():
        _neighbours(_rankings(vectors, word), epoch, word, sides, show)
    with right:
        _curves(vectors, epoch)


def _neighbours(
    ranked: dict[int, dict[str, float]],
    epoch: int,
    word: str,
    sides: Sides,
    show: Callable[[Node, str], None],
) -> None:
    at_start, now = ({near: rank for rank, near in enumerate(ranked[e], 1)} for e in (0, epoch))

    def row(near: str) -> list[Node]:
        rank, first, similarity = now[near], at_start[near], ranked[epoch][near]
        bar = node(sides.of(near), tag="span", style=f"width: {max(0, similarity):.1%}")
        moved = "" if rank == first else f"{'↑' if rank < first else '↓'} from {first:,}"
        cells = node("", sides.chip(near)), node("bar", bar), small(f"{similarity:.2f}")
        return [small(f"{rank:,}"), *cells, small(moved)]

    nearest = list(islice(now, DEPTH))
    gone = sorted(
        (near for near in islice(at_start, DEPTH) if near not in nearest), key=now.__getitem__
    )
    when = f"After epoch {epoch}" if epoch else "Before training"
    st.markdown(f"**{when}, {sides.tally(word, nearest)}**")
    cells = [cell for near in nearest for cell in row(near)]
    if gone:
        cells.append(node("faint", f"No longer among the {DEPTH}", style="grid-column: 1 / -1"))
        cells += [cell for near in gone for cell in row(near)]
    show(node("ranking", *cells), "epoch neighbours")
    st.caption(
        f"Rank and similarity among the {len(now) + 1:,} commonest words. Sides are from "
        f"{sides.names}."
    )


def _curves(vectors: Vectors, epoch: int | None) -> None:
    history, corpus = vectors.origin["history"], vectors.origin["corpus"]
    best = min(history, key=lambda figures: figures["validation_loss"])
    draw(
        learning_curves(history, epoch),
        "history",
        "Loss and accuracy by epoch",
        of=Subject(vectors=vectors.name, corpus=corpus),
        title=f"On held-out texts, the loss is lowest after epoch {best['epoch']}",
        help=CURVES,
    )
