"""From ratings to positive and negative."""

import math
from itertools import pairwise
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.errors import NorLexError
from norlex_core.settings import About


class Cuts(NamedTuple):
    """Ratings up to `negative` are negative, from `positive` positive, and between left out."""

    negative: float
    positive: float

    def __str__(self) -> str:
        return f"{self.negative:.12g}:{self.positive:.12g}"


SCHEMES = {"extreme": Cuts(2, 6), "clear": Cuts(2, 5), "all": Cuts(3, 4)}
DEFAULT_SCHEME = "extreme"

# A scheme among a method's settings.
Labels = Annotated[str, About("Labels", "extreme, clear, all, or cut points such as 2:4.")]


def cuts_of(scheme: str) -> Cuts:
    """A named scheme, or cut points such as `2:4`."""
    if named := SCHEMES.get(scheme.strip().lower()):
        return named
    try:
        negative, positive = map(float, scheme.replace(",", ".").replace("−", "-").split(":"))
    except ValueError:
        raise NorLexError(
            f"Unknown labels {scheme!r}. Choose {', '.join(SCHEMES)}, or cut points such as 2:4."
        ) from None
    if not negative < positive:
        raise NorLexError(f"In the cut points {scheme!r}, the first must be below the second.")
    return Cuts(negative, positive)


def is_dice(ratings: NDArray[np.float64]) -> bool:
    """Whole ratings from 1 to 6. Without a 6, five stars cannot be told from dice."""
    return bool(np.isin(ratings[~np.isnan(ratings)], range(1, 7)).all() and (ratings == 6).any())


def proposed_cuts(ratings: NDArray[np.float64]) -> Cuts:
    """Leaves out the middle fifth of the scale: 2:4 for five stars, and 4:7 for 1 to 10."""
    rated = ratings[~np.isnan(ratings)]
    low, high = float(rated.min()), float(rated.max())
    if low < 0 < high:  # A signed scale is neutral at 0.
        low, high = -max(-low, high), max(-low, high)
    middle, margin = (low + high) / 2, (high - low) / 10 or 1
    if (rated == rated.round()).all():
        return Cuts(math.floor(middle - margin), math.ceil(middle + margin))
    digits = 1 - math.floor(math.log10(2 * margin) + 0.5)
    return Cuts(round(middle - margin, digits), round(middle + margin, digits))


def sides_of(
    ratings: NDArray[np.float64], labels: NDArray[np.int8], scheme: str
) -> NDArray[np.int8]:
    """+1, −1, or 0 for neither. A label counts before a rating.

    Labels that were cut from the ratings are the corpus's own scheme, which cut points replace.
    """
    cuts, is_rated = cuts_of(scheme), ~np.isnan(ratings)
    by_rating = (ratings >= cuts.positive).astype(np.int8) - (ratings <= cuts.negative)
    sides = np.where(labels != 0, labels, by_rating).astype(np.int8)
    if scheme.strip().lower() not in SCHEMES:
        return np.where(is_rated & _are_cut(ratings, labels), by_rating, sides).astype(np.int8)
    if has_own_labels(ratings, labels):
        return labels
    rated = ratings[is_rated & (labels == 0)]
    no_top = len(rated) and rated.max() < cuts.positive and not labels.any()
    if no_top or not np.isin(rated, range(1, 7)).all():
        own = proposed_cuts(rated)
        raise NorLexError(
            f"The labels {scheme!r} are for whole ratings from 1 to 6, and these ratings run from "
            f"{rated.min():g} to {rated.max():g}. Give your own cut points as the labels: {own} "
            f"means negative up to {own.negative:g}, positive from {own.positive:g}."
        )
    return sides


def has_own_labels(ratings: NDArray[np.float64], labels: NDArray[np.int8]) -> bool:
    """Whether the labels alone decide under every named scheme."""
    is_rated = ~np.isnan(ratings)
    if not labels[is_rated].any():
        return bool(labels.any() and not is_rated.any())
    return _are_cut(ratings, labels) or not is_dice(ratings)


def own_cuts(ratings: NDArray[np.float64], labels: NDArray[np.int8]) -> Cuts | None:
    """The cut points that the labels follow, if they have both sides."""
    negative, positive = (ratings[~np.isnan(ratings) & (labels == side)] for side in (-1, 1))
    if len(negative) and len(positive) and _are_cut(ratings, labels):
        return Cuts(float(negative.max()), float(positive.min()))
    return None


def _are_cut(ratings: NDArray[np.float64], labels: NDArray[np.int8]) -> bool:
    """Whether every negative is rated below every unlabelled, and those below every positive."""
    ratings, labels = ratings[~np.isnan(ratings)], labels[~np.isnan(ratings)]
    groups = [ratings[labels == side] for side in (-1, 0, 1) if (labels == side).any()]
    return bool(labels.any()) and all(low.max() < high.min() for low, high in pairwise(groups))
