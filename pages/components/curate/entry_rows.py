"""A lexicon's entries as rows, and the filters that choose among them."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import streamlit as st

from norlex_core.curate import pruning_effects
from norlex_core.evaluation import Evaluation
from norlex_core.lexicon import Lexicon, Polarity
from norlex_core.text import fold
from pages.components.curate.typed_cells import CLASS_NAMES, by_key
from pages.components.words import chips


class Filters(NamedTuple):
    search: str
    sides: tuple[Polarity, ...]
    only: str | None


@lru_cache(maxsize=4)
def rows_of(lexicon: Lexicon, train: Evaluation | None) -> pd.DataFrame:
    """Indexed by key. With an evaluation, the most harmful entry comes first."""
    entries = list(lexicon)
    rows = pd.DataFrame(
        {
            "term": [entry.spelling for entry in entries],
            "side": [entry.polarity for entry in entries],
            "weight": [entry.magnitude for entry in entries],
            "class": [CLASS_NAMES[entry.word_class] for entry in entries],
            "gloss": [chips.gloss_of(entry) for entry in entries],
            "note": [entry.note for entry in entries],
            "decided": [term in lexicon.verdicts for term in lexicon.entries],
            "origin": [" → ".join(entry.path) or entry.source for entry in entries],
        },
        index=pd.Index(by_key(lexicon), dtype=object),
        dtype=object,
    )
    if train is None or not entries:
        return rows
    hits, gains, dependents = zip(*pruning_effects(train).values(), strict=True)
    points = (100 * np.array(gains)).round(4)
    rows = rows.assign(hits=np.array(hits), gain=points, dependents=np.array(dependents))
    return rows.sort_values(["gain", "hits"], ascending=False, kind="stable")


def filters() -> Filters:
    with st.container(horizontal=True, vertical_alignment="center", key="filters"):
        linked: dict[str, Any] = {"label_visibility": "collapsed", "bind": "query-params"}
        search = st.text_input(
            "Search", type="search", live=True, placeholder="Search", key="search", **linked
        )
        sides = st.pills("Side", list(Polarity), selection_mode="multi", key="polarity", **linked)
        only = st.segmented_control("Only", ["undecided", "decided"], key="only", **linked)
    return Filters(fold(search.strip()), tuple(sides), only)


def filtered(
    lexicon: Lexicon, train: Evaluation | None, chosen: Filters, held: Collection[str]
) -> pd.DataFrame:
    """Pruned words are hidden unless they are asked for. The spellings in `held` always stay."""
    rows = rows_of(lexicon, train)
    keep = pd.Series(True, rows.index)
    if chosen.search:
        texts = rows["term"] + "\n" + rows["gloss"] + "\n" + rows["note"]
        lemmas = [entry.spelling for entry in lexicon.listed_as(chosen.search)]
        keep &= texts.str.lower().str.contains(chosen.search, regex=False)
        keep |= rows["term"].isin(lemmas)
    if chosen.sides:
        keep &= rows["side"].isin(chosen.sides)
    elif not chosen.search and chosen.only != "decided":
        keep &= rows["side"] != Polarity.NEUTRAL
    if chosen.only:
        keep &= rows["decided"] == (chosen.only == "decided")
    return rows[keep | rows["term"].isin(held)]
