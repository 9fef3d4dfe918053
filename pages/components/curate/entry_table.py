"""A lexicon as a table to search, filter and select from."""

from functools import lru_cache
from typing import Any, NamedTuple

import pandas as pd
import streamlit as st

from norlex_core.curate import pruning_effects
from norlex_core.evaluation import Evaluation
from norlex_core.lexicon import Entry, Lexicon, Polarity
from norlex_core.text import fold
from pages.components.words import chips


class Filters(NamedTuple):
    search: str
    polarities: tuple[Polarity, ...]
    only: str | None


@lru_cache(maxsize=4)
def entry_table(lexicon: Lexicon, train: Evaluation | None) -> pd.DataFrame:
    """One row per entry, the most harmful first. The index is the entry's place in the lexicon."""
    entries = list(lexicon)
    effects = pruning_effects(train) if train else {}
    table = pd.DataFrame(
        {
            "card": ":material/open_in_new:",
            "term": [_name(entry) for entry in entries],
            "polarity": [f"{chips.MARKS[e.polarity]} {e.polarity}" for e in entries],
            "weight": [entry.weight + 0 for entry in entries],
            "gloss": [chips.gloss_of(entry) for entry in entries],
            "origin": [" → ".join(entry.path) or entry.source for entry in entries],
            "decided": [term in lexicon.verdicts for term in lexicon.entries],
        }
    ).astype({"term": "str", "polarity": "str", "gloss": "str", "decided": "bool"})
    if not effects:
        return table
    hits, gains, withdraws = zip(*effects.values(), strict=True)
    table.insert(4, "hits", hits)
    table.insert(5, "gain", [100 * gain + 0 for gain in gains])
    table.insert(6, "withdraws", withdraws)
    return table.sort_values(["gain", "hits"], ascending=False, kind="stable")


def filters() -> Filters:
    with st.container(horizontal=True, vertical_alignment="center"):
        linked: dict[str, Any] = {"label_visibility": "collapsed", "bind": "query-params"}
        search = st.text_input(
            "Search", type="search", live=True, placeholder="Search", key="search", **linked
        )
        polarities = st.pills(
            "Polarity", list(Polarity), selection_mode="multi", key="polarity", **linked
        )
        only = st.segmented_control("Only", ["undecided", "decided"], key="only", **linked)
    return Filters(fold(search.strip()), tuple(polarities), only)


def filtered(lexicon: Lexicon, table: pd.DataFrame, chosen: Filters) -> pd.DataFrame:
    """Pruned words are hidden, unless they are asked for or searched for."""
    keep = (
        (table["term"] + "\n" + table["gloss"]).str.lower().str.contains(chosen.search, regex=False)
    )
    if chosen.search:
        keep |= table["term"].isin(list(map(_name, lexicon.listed_as(chosen.search))))
    if chosen.polarities:
        keep &= table["polarity"].str.endswith(chosen.polarities)
    elif not chosen.search and chosen.only != "decided":
        keep &= ~table["polarity"].str.endswith(Polarity.NEUTRAL)
    if chosen.only:
        keep &= table["decided"] == (chosen.only == "decided")
    return table[keep]


def selection(lexicon: Lexicon, table: pd.DataFrame) -> list[Entry]:
    """Draws the table, and returns the entries that are ticked in it."""
    entries = list(lexicon)
    shown = [entries[place] for place in table.index]
    # Streamlit selects by row number, so other rows must make another widget.
    key = f"entries {hash(tuple((entry.term, entry.polarity) for entry in shown))}"

    def open_card() -> None:
        entry = shown[st.session_state[f"{key} card"]["row"]]
        chips.open_card(lexicon.name, entry.spelling, entry.word_class)

    column = st.column_config
    event = st.dataframe(
        table,
        key=key,
        hide_index=True,
        height=min(460, 35 * len(table) + 38),
        on_select="rerun",
        selection_mode="multi-row",
        alt="The lexicon's entries",
        column_config={
            "card": column.ButtonColumn(
                "", width=40, type="tertiary", on_click=open_card, key=f"{key} card"
            ),
            "weight": column.NumberColumn(format="%+.3g"),
            "hits": column.NumberColumn(format="localized", help="In labelled training documents"),
            "gain": column.NumberColumn(
                "gain if pruned", format="%+.2f", help="Points of balanced accuracy, on train"
            ),
            "withdraws": column.NumberColumn(help="Entries that came in only through this one"),
        },
    )
    return [shown[row] for row in event.selection.rows]


def _name(entry: Entry) -> str:
    word_class = "" if entry.word_class is None else f" ({entry.word_class.name.lower()})"
    return entry.spelling + word_class
