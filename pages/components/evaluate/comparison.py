"""The Compare tab: the current lexicon against another, or against an earlier version."""

from dataclasses import replace
from functools import lru_cache

import streamlit as st

from norlex_core.evaluation import Difference, Evaluation, differing_entries, flips, p_value
from norlex_core.lexicon import Entry, Lexicon
from pages.components.evaluate.leaderboard import on_dev
from pages.components.shell import session, terms
from pages.components.shell.notices import plain
from pages.components.shell.subject import Subject
from pages.components.shell.tables import show_table
from pages.components.words import chips

WITHOUT_DECISIONS = ", without decisions"
MOST_DOCUMENTS = 500  # Of the fixed, and of the broken.
OPENING_LETTERS = 200


def comparison(now: Evaluation) -> None:
    lexicon = now.scores.lexicon
    name = st.selectbox("Against", rivals(lexicon), width=360, key="against", bind="query-params")
    before = on_dev(rival(lexicon, name), now.corpus, now.scheme, now.scores.rule)
    paired_test(before, now)
    _differences(before.scores.lexicon, lexicon)
    _changed_documents(before, now)


def rivals(lexicon: Lexicon) -> list[str]:
    """Its versions, the newest first, then its sources alone, then the other lexicons."""
    versions = session.workspace().lexicons.history(lexicon.name).versions
    names = [f"{lexicon.name}@{version}" for version in reversed(versions)]
    others = session.other_lexicons()
    if lexicon.decisions or not others:
        names.append(lexicon.name + WITHOUT_DECISIONS)
    return names + others


def rival(lexicon: Lexicon, name: str) -> Lexicon:
    if name == lexicon.name + WITHOUT_DECISIONS:
        return _without_decisions(lexicon)
    return session.workspace().lexicon(name)


def paired_test(before: Evaluation, now: Evaluation) -> None:
    change, p = flips(before, now), p_value(before, now)
    other = before.scores.lexicon.name
    st.markdown(
        f"From {before.balanced_accuracy:.1%} with {plain(other)} to "
        f"**{now.balanced_accuracy:.1%}** with {plain(now.scores.lexicon.name)}, on "
        f"{terms.documents_of(now)}: {len(change.fixed):,} fixed and {len(change.broken):,} "
        f"broken. With p = {p:.2g}, the difference "
        f"{'is unlikely to be' if p < 0.05 else 'may be'} chance.",
        help=f"{terms.BALANCED_ACCURACY} *p* is how often two equally good lexicons would differ "
        "this much, by a paired permutation test. Below 0.05, a difference is called significant.",
    )
    said_above = session.workspace().caveats(now)
    for caveat in session.workspace().caveats(before):
        if caveat not in said_above:
            st.caption(f":material/info: {plain(f'{other}: {caveat}')}")


@lru_cache(maxsize=4)
def _without_decisions(lexicon: Lexicon) -> Lexicon:
    return replace(lexicon, name=lexicon.name + WITHOUT_DECISIONS, decisions=())


def _differences(before: Lexicon, now: Lexicon) -> None:
    differences = differing_entries(before, now)
    st.caption(f"Entries that differ: {len(differences):,}")
    if before.shifters != now.shifters:
        st.caption("Their negators and intensifiers differ.")
    if before.baseline != now.baseline:
        st.caption(f"Their baselines differ: from {before.baseline:g} to {now.baseline:g}.")
    rows = [
        {
            "term": difference.spelling,
            "what differs": ", ".join(difference.aspects),
            f"in {before.name}": _described(difference.before, difference),
            f"in {now.name}": _described(difference.after, difference),
        }
        for difference in differences
    ]
    if rows:
        subject = Subject(lexicon=now.name, against=before.name)
        show_table(rows, "The entries that differ", subject)


def _described(entry: Entry | None, difference: Difference) -> str:
    """What differs of the entry, or all of it if the other lexicon lacks it."""
    if entry is None:
        return "not listed"
    texts = {
        "side": entry.polarity.value,
        "weight": f"weight {entry.magnitude:g}",
        "class": "" if entry.word_class is None else entry.word_class.name.lower(),
        "gloss": entry.gloss and f"gloss: {entry.gloss}",
        "note": entry.note and f"note: {entry.note}",
    }
    if difference.before and difference.after:
        return " · ".join(texts[aspect] or f"no {aspect}" for aspect in difference.aspects)
    if not entry.weight:
        del texts["weight"]
    return " · ".join(filter(None, texts.values()))


def _changed_documents(before: Evaluation, now: Evaluation) -> None:
    change = flips(before, now)
    rows = [
        {
            "outcome": outcome,
            "id": document.id,
            "about": chips.describe(document),
            "text": document.text[:OPENING_LETTERS],
        }
        for outcome, changed in (("fixed", change.fixed), ("broken", change.broken))
        for document in map(now.corpus.__getitem__, changed[:MOST_DOCUMENTS].tolist())
    ]
    if rows:
        is_cut = len(rows) < len(change.fixed) + len(change.broken)
        cut = f", at most {MOST_DOCUMENTS} of each kind" if is_cut else ""
        st.caption(f"The documents that changed{cut}")
        subject = replace(Subject.of(now), against=before.scores.lexicon.name)
        show_table(rows, "Documents fixed or broken", subject)
