"""The Suspects tab: entries that the evidence speaks against, in two lists."""

from functools import lru_cache
from itertools import islice

import streamlit as st

from norlex_core.curate import Suspect, for_accuracy
from norlex_core.evaluation import Evaluation
from norlex_core.lexicon import Decision, Lexicon
from pages.components.curate.queues import clean_list
from pages.components.curate.table_edits import decide_once
from pages.components.shell import session
from pages.components.shell.notices import explained
from pages.components.shell.sidebar import points
from pages.components.shell.subject import Subject
from pages.components.shell.tables import csv_button
from pages.components.shell.view import node, small
from pages.components.words import chips


def suspect_lists(lexicon: Lexicon) -> None:
    left, right = st.columns(2, gap="large")
    limit = st.segmented_control(
        "How many of each", [20, 50, 100], default=20, required=True, key="top", bind="query-params"
    )
    with left, explained():
        st.markdown("**For a clean list** :gray[words that pass no verdict, or the wrong one]")
        found = clean_list(lexicon, session.vectors(), session.counts())
        _proposals(lexicon, found[:limit], "a clean list")
    with right, explained():
        st.markdown("**For accuracy** :gray[words that cost most in training, whatever they mean]")
        with st.spinner("Trying each word"):
            found = _harmful(session.evaluation("train", lexicon), limit)
        _proposals(lexicon, found, "accuracy")


@lru_cache(maxsize=4)
def _harmful(train: Evaluation, limit: int) -> list[Suspect]:
    return list(islice(for_accuracy(train), limit))


def _proposals(lexicon: Lexicon, found: list[Suspect], aim: str) -> None:
    train = session.evaluation_if_any("train", lexicon)
    _accept_all(lexicon, [suspect.decision for suspect in found], train, aim)
    cells = []
    for suspect in found:
        entry, action = suspect.entry, suspect.action
        accept = chips.tool(entry, f"→ {chips.MARKS[action]}", f"Make {action}:", action)
        why = node("", suspect.kind, small(f" {suspect.reason}"))
        cells += [node("", chips.chip(entry, " ", accept)), why]
    nothing = small("The evidence speaks against no entry.")
    chips.show(node("rows", *cells or [nothing]), f"suspects {aim}", lexicon.name, preview=lexicon)
    if found:
        subject = Subject.of(train) if train else Subject(lexicon=lexicon.name)
        csv_button(lambda: list(map(_row, found)), f"Suspects, for {aim}", subject)


def _accept_all(
    lexicon: Lexicon, verdicts: list[Decision], train: Evaluation | None, aim: str
) -> None:
    effect = ""
    if train:
        gain = train.after(lexicon.decide(*verdicts)).balanced_accuracy - train.balanced_accuracy
        effect = f" ({points(gain)} points in training)"
    st.button(
        f"Accept all {len(verdicts)}{effect}",
        # Another list has another button, so a late click cannot accept words that nobody has read.
        key=f"accept {aim} {hash((lexicon.name, *verdicts))}",
        disabled=not verdicts,
        on_click=decide_once,
        args=(lexicon.name, verdicts),
    )


def _row(suspect: Suspect) -> dict[str, str]:
    return {
        "term": suspect.entry.spelling,
        "now": suspect.entry.polarity,
        "proposed": suspect.action,
        "kind": suspect.kind,
        "reason": suspect.reason,
    }
