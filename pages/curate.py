import streamlit as st

from norlex_core.entries import SIDES, Polarity
from norlex_core.text import stop_words
from pages.components import edits, session, table
from pages.components.adding import add_form
from pages.components.navigation import begin
from pages.components.notices import plain

begin("Curate", "Every entry with what it does to the training documents, the most harmful first.")
lexicon, train = session.lexicon(), session.evaluation_if_any("train")
entries = table.entry_table(lexicon, train)

shown = table.filtered(entries, table.filters())
selected = table.selection(lexicon, shown)

with st.container(horizontal=True, vertical_alignment="center"):
    st.caption(f"{len(selected):,} selected of {len(shown):,} shown", width="content")
    for label, verdict in {
        "Prune": Polarity.NEUTRAL,
        "Flip": None,
        "Positive": Polarity.POSITIVE,
        "Negative": Polarity.NEGATIVE,
        "Unsure": Polarity.UNSURE,
    }.items():
        arguments = lexicon.name, selected, verdict
        st.button(label, disabled=not selected, on_click=edits.judge, args=arguments)
    st.space("stretch")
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

history = st.expander("History", key="history", on_change="rerun")
if history.open:
    events = session.workspace().lexicons.history(lexicon.name).events
    log = [{"when": e.at, "who": e.who, "action": e.action, "what": e.summary} for e in events]
    if log:
        history.dataframe(log[::-1], hide_index=True, alt="The lexicon's log")
    else:
        history.caption("No edits yet.")

with st.expander("How this works"):
    st.markdown(
        "Pruning marks a word neutral. Decisions outrank every source and survive any re-run, and "
        "each can be undone. *Gain if pruned* is the change in balanced accuracy on the training "
        "split if that word alone were pruned, together with the words that only it brought in. "
        "Gains do not add up, so the table is worked out anew after each edit."
    )
    if train and "gain" in entries:
        worst = entries.iloc[0]
        st.markdown(
            f"Pruning *{plain(worst['term'])}* would take the training score from "
            f"{train.balanced_accuracy:.2%} to {train.balanced_accuracy + worst['gain'] / 100:.2%}."
        )
