"""The word card's deeper views."""

from itertools import islice

import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.curate import compounds_of, concordance, forms_of
from norlex_core.evaluation import flips
from norlex_core.lexicon import SIDES, Decision, Entry, Lexicon, Polarity
from pages.components.shell import session, terms
from pages.components.shell.notices import plain
from pages.components.shell.sidebar import points
from pages.components.shell.subject import Subject
from pages.components.shell.tables import show_table
from pages.components.words import card_details, chips
from pages.components.words.chips import Opened

MAX_LINES = 20_000
MAX_COMPOUNDS = 200
TICKED_COMPOUNDS = 12


def concordance_table(entry: Entry) -> None:
    corpus = session.corpus()
    lines = list(islice(concordance(corpus, entry.spelling, entry.word_class), MAX_LINES + 1))
    cut = f"The first {MAX_LINES:,} uses" if len(lines) > MAX_LINES else counted(len(lines), "uses")
    st.caption(f"{cut} in {terms.documents_in(corpus.name, 'train')}. Click a heading to sort.")
    if lines:
        before, word, after, rows = zip(*lines[:MAX_LINES], strict=True)
        details = corpus.details.take(list(rows))
        table = {"before": before, "word": word, "after": after}
        columns = {name: details[name].to_pylist() for name in ("rating", "label", "category")}
        table |= {name: column for name, column in columns.items() if any(column)}
        config = {"before": st.column_config.TextColumn(alignment="right")}
        of = Subject(corpus=corpus.name, split="train")
        show_table(table, "Concordance", of=of, height=520, column_config=config, placeholder="")


def relatives(opened: Opened, shown: Lexicon, entry: Entry) -> None:
    forms = ", ".join(
        f"{f.word} ({f.tokens:,})" for f in forms_of(session.corpus(), entry.spelling)[:30]
    )
    forms = forms or "None in the training documents."
    st.markdown(f"**Forms** :gray[which the entry matches already]  \n{plain(forms)}")
    found = compounds_of(session.counts(), entry.spelling)[:MAX_COMPOUNDS]
    tokens = {word: count for word, count in found if not shown.listed_as(word)}
    if not tokens:
        st.caption("No unlisted compound ends in it.")
        return
    chosen = st.pills(
        "**Compounds** to accept together with it",
        list(tokens),
        selection_mode="multi",
        default=[word for word in list(tokens)[:TICKED_COMPOUNDS] if tokens[word] >= 3],
        format_func=lambda word: plain(f"{word} ({tokens[word]:,})"),
        wrap=True,
    )
    with st.container(horizontal=True):
        for side in SIDES:
            if st.button(f"Make these {len(chosen) + 1} {side}", key=f"compounds {side}"):
                own = card_details.as_typed(opened, entry, side)
                card_details.decide(opened, [own, *(Decision(word, side) for word in chosen)])


def flipped_documents(shown: Lexicon, entry: Entry) -> None:
    train = session.evaluation("train", shown)
    choices = [verdict for verdict in (Polarity.NEUTRAL, *SIDES) if verdict != entry.polarity]
    verdict = st.segmented_control("If it became", choices, default=choices[0], required=True)
    decision = Decision(entry.spelling, verdict, word_class=entry.word_class)
    change = flips(train, train.after(shown.decide(*shown.resolve([decision]))))
    st.markdown(
        f"It would fix **{counted(len(change.fixed), 'training documents')}** and break "
        f"**{len(change.broken):,}**: {points(change.gain)} points.",
        help=terms.POINTS,
    )
    documents = [
        {"outcome": outcome, "about": chips.describe(document), "text": document.text[:300]}
        for outcome, rows in (("fixed", change.fixed), ("broken", change.broken))
        for document in map(train.corpus.__getitem__, rows[:250].tolist())
    ]
    if documents:
        show_table(documents, "The documents that would change", of=Subject.of(train))
