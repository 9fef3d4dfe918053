"""The Curate page's table, and its lists of suspects."""

from functools import lru_cache
from itertools import islice

import streamlit as st

from norlex_core.curate import Suspect, for_accuracy
from norlex_core.evaluation import Evaluation
from norlex_core.lexicon import SIDES, Lexicon, Polarity
from norlex_core.text import stop_words
from norlex_core.workspace import advice
from pages.components.curate import entry_table
from pages.components.curate.queues import clean_list
from pages.components.shell import edits, session
from pages.components.shell.notices import explained, plain
from pages.components.shell.sidebar import points
from pages.components.shell.tables import csv_button
from pages.components.shell.view import node, small
from pages.components.words import chips
from pages.components.words.adding import add_form

BULK_ACTIONS = {
    "Prune": Polarity.NEUTRAL,
    "Flip": None,
    "Positive": Polarity.POSITIVE,
    "Negative": Polarity.NEGATIVE,
    "Unsure": Polarity.UNSURE,
}


def entries(lexicon: Lexicon) -> None:
    train = session.evaluation_if_any("train")
    shown = entry_table.filtered(
        lexicon, entry_table.entry_table(lexicon, train), entry_table.filters()
    )
    selected = entry_table.selection(lexicon, shown)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(f"{len(selected):,} selected of {len(shown):,} shown", width="content")
        for label, verdict in BULK_ACTIONS.items():
            arguments = lexicon.name, selected, verdict
            st.button(label, disabled=not selected, on_click=edits.judge, args=arguments)
        st.space("stretch")
        csv_button(lambda: shown.drop(columns="card"), "The lexicon's entries")
        listed = lexicon.on(*SIDES, Polarity.CONFLICT)
        stopped = [entry for entry in listed if entry.term.text in stop_words(lexicon.language)]
        st.button(
            f"Remove stop words ({len(stopped)})",
            help=plain(", ".join(entry.spelling for entry in stopped)) or None,
            disabled=not stopped,
            on_click=edits.judge,
            args=(lexicon.name, stopped, Polarity.NEUTRAL),
        )
    add_form(lexicon.name)
    _carry_neutrals(lexicon)


def suspects(lexicon: Lexicon) -> None:
    lists = st.columns(2, gap="large")
    limit = st.segmented_control(
        "How many of each", [20, 50, 100], default=20, required=True, key="top", bind="query-params"
    )
    with lists[0], explained():
        st.markdown("**For a clean list** :gray[words that pass no verdict, or the wrong one]")
        _proposals(
            lexicon, clean_list(lexicon, session.vectors(), session.counts())[:limit], "clean"
        )
    with lists[1], explained():
        st.markdown("**For accuracy** :gray[words that cost most on train, whatever they mean]")
        with st.spinner("Trying each word"):
            found = _harmful(session.evaluation("train", lexicon), limit)
        _proposals(lexicon, found, "harmful")


@lru_cache(maxsize=4)
def _harmful(train: Evaluation, limit: int) -> list[Suspect]:
    return list(islice(for_accuracy(train), limit))


def _proposals(lexicon: Lexicon, found: list[Suspect], key: str) -> None:
    decisions = [suspect.decision for suspect in found]
    train = session.evaluation_if_any("train", lexicon)
    effect = ""
    if train:
        gain = train.after(lexicon.decide(*decisions)).balanced_accuracy - train.balanced_accuracy
        effect = f" ({points(gain)} points on train)"
    label = f"Accept all {len(found)}{effect}"
    st.button(
        label,
        key=f"accept {key}",
        disabled=not found,
        on_click=edits.decide,
        args=(lexicon.name, decisions),
    )
    cells = []
    for entry, kind, reason, action, _ in found:
        accept = chips.tool(entry, f"→ {chips.MARKS[action]}", f"Make {action}:", action)
        cells += [node("", chips.chip(entry, " ", accept)), node("", kind, small(f" {reason}"))]
    nothing = small("The evidence speaks against no entry.")
    chips.show(node("rows", *cells or [nothing]), f"suspects {key}", lexicon.name, preview=lexicon)
    if found:
        csv_button(lambda: list(map(_row, found)), f"Suspects, {key}")


def _row(suspect: Suspect) -> dict[str, str]:
    entry, kind, reason, action, _ = suspect
    now = {"term": entry.spelling, "now": entry.polarity}
    return now | {"proposed": action, "kind": kind, "reason": reason}


def worked_example(lexicon: Lexicon) -> str:
    train = session.evaluation_if_any("train")
    if not train or not len(lexicon):
        return ""
    top = entry_table.entry_table(lexicon, train).iloc[0]
    before = train.balanced_accuracy
    return (
        f"Here, *{plain(top.term)}* has {top.hits:,} hits. Without it, {before:.2%} would become "
        f"{before + top.gain / 100:.2%}, so its gain is {top.gain:+.2f}."
    )


def _carry_neutrals(lexicon: Lexicon) -> None:
    workspace = session.workspace()
    others = session.other_lexicons()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        other = st.selectbox("Keep out the words judged neutral in", others, None, width=300)
        carried = advice.neutrals_to_carry(workspace.lexicon(other), lexicon) if other else []
        label = f"Keep out {len(carried):,} words"
        st.button(label, disabled=not carried, on_click=edits.decide, args=(lexicon.name, carried))
