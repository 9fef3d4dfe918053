"""From ratings to positive and negative."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from norlex_core.errors import NorLexError


class Cuts(NamedTuple):
    """Ratings up to `negative` are negative, from `positive` positive, and between left out."""

    negative: float
    positive: float


SCHEMES = {"extreme": Cuts(2, 6), "clear": Cuts(2, 5), "all": Cuts(3, 4)}
DEFAULT_SCHEME = "extreme"
_OWN_CUTS = "Give your own cut points as the labels: 2:4 means negative up to 2, positive from 4."


def cuts_of(scheme: str) -> Cuts:
    """A named scheme, or cut points such as `2:4`."""
    if named := SCHEMES.get(scheme.strip().lower()):
        return named
    try:
        negative, positive = map(float, scheme.replace(",", ".").split(":"))
    except ValueError:
        raise NorLexError(
            f"Unknown labels {scheme!r}. Choose {', '.join(SCHEMES)}, or cut points such as 2:4."
        ) from None
    if not negative < positive:
        raise NorLexError(f"In the cut points {scheme!r}, the first must be below the second.")
    return Cuts(negative, positive)


def sides_of(
    ratings: NDArray[np.float64], labels: NDArray[np.int8], scheme: str
) -> NDArray[np.int8]:
    """+1, −1, or 0 for neither. A label counts before a rating."""
    cuts = cuts_of(scheme)
    rated = ratings[~np.isnan(ratings) & (labels == 0)]
    if len(rated) and scheme.strip().lower() in SCHEMES:
        # Without a 6, a five-star scale cannot be told from dice, so the top is required.
        no_top = rated.max() < cuts.positive and not labels.any()
        if no_top or not np.isin(rated, range(1, 7)).all():
            raise NorLexError(
                f"The labels {scheme!r} are for whole ratings from 1 to 6, and these ratings run "
                f"from {rated.min():g} to {rated.max():g}. {_OWN_CUTS}"
            )
    by_rating = (ratings >= cuts.positive).astype(np.int8) - (ratings <= cuts.negative)
    return np.where(labels != 0, labels, by_rating).astype(np.int8)
