"""What a lexicon brings to the weighted rule besides its entries: shifters and a baseline.

Both travel in a source's settings, so they are stored, copied and undone as sources are.
"""

from typing import Any

from norlex_core.lexicon import Lexicon
from norlex_core.sources import Source
from norlex_core.text.shifters import Shifters, usual_shifters

SHIFTERS = "shifters"
BASELINE = "baseline"


def shifters_of(lexicon: Lexicon) -> Shifters:
    """The lexicon's own, or else those of its language."""
    own = _setting(lexicon, SHIFTERS)
    if own is None:
        return usual_shifters(lexicon.language)
    return Shifters(tuple(own["negators"]), tuple(own["intensifiers"].items()))


def baseline_of(lexicon: Lexicon) -> float:
    """How much of a long text's score, for each token, is only reviewers' habit of praise."""
    return float(_setting(lexicon, BASELINE) or 0)


def shifters_source(shifters: Shifters) -> Source:
    return Source(SHIFTERS, SHIFTERS, (), {SHIFTERS: shifters.as_json()})


def _setting(lexicon: Lexicon, name: str) -> Any:
    """A source that is there for the setting alone outranks one that brings it with its words."""
    having = [source for source in lexicon.sources if name in source.settings]
    having.sort(key=lambda source: source.method == name)
    return having[-1].settings[name] if having else None
