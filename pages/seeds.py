import streamlit as st

from norlex_core.errors import check_same_language
from norlex_core.lexicon import OPPOSITE, SIDES, Entry, Polarity
from pages.components.figures import coverage
from pages.components.figures.style import draw
from pages.components.shell import session, terms, undo
from pages.components.shell.navigation import begin, next_step
from pages.components.shell.notices import explained, notice, plain
from pages.components.shell.view import Node
from pages.components.words import chips
from pages.components.words.adding import add_form

NAMED = 3
SHOWN = 60

begin("Seeds", "The words that you are sure of. Expansions grow from them, and follow your edits.")
seeds, vectors = session.seeds(), session.vectors()
decided = {decision.term: place for place, decision in enumerate(seeds.decisions)}


def seed_chip(entry: Entry) -> Node:
    move = chips.tool(entry, "⇄", "Move", OPPOSITE[entry.polarity])
    return chips.chip(entry, "", move, chips.tool(entry, "×", "Remove", Polarity.NEUTRAL))


add_form(seeds.name)
for column, side in zip(st.columns(2, gap="medium"), SIDES, strict=True):
    with column:
        entries = sorted(seeds.on(side), key=lambda entry: -decided.get(entry.term, -1))
        st.subheader(f"{side.capitalize()} :gray[{len(entries):,}]", anchor=False)
        picture = st.container()
        is_whole = len(entries) > SHOWN and st.toggle(
            f"Show all {len(entries):,}", key=f"all {side}"
        )
        with picture:
            newest_first = chips.chips(entries, seed_chip, len(entries) if is_whole else SHOWN)
            chips.show(newest_first, f"{side} seeds", seeds.name)

with explained():
    check_same_language(seeds, vectors)
    lacking = vectors.lacking([entry.spelling for entry in seeds.on(*SIDES)])
    for word in lacking[:NAMED]:
        notice(f"{vectors.missing_word_message(word)} It still scores, but nothing grows from it.")
    if lacking[NAMED:]:
        notice(f"The vectors also lack: {', '.join(lacking[NAMED:])}.")

with explained():
    evaluation = session.evaluation(of=seeds)
    st.subheader(
        f"They reach {evaluation.coverage:.0%} of {terms.documents_of(evaluation)}",
        anchor=False,
        help=terms.SPLITS,
    )
    left, right = st.columns(2, gap="medium")
    with left:
        title, chart = coverage.accuracy_by_hits(evaluation)
        draw(chart, "by hits", "Accuracy by number of hits", title=title, help=terms.HIT)
    with right:
        title, chart = coverage.hits_by_side(evaluation)
        draw(chart, "by side", "Documents by hits of each side", title=title)
    with st.expander("How this works"):
        st.markdown(
            "A seed matches all its inflections. The seeds reach a document if it has at least "
            f"one hit: here {round(evaluation.coverage * evaluation.n):,} of {evaluation.n:,}. The "
            "others count as half right, so accuracy starts near 50% and rises with the "
            "evidence. The built-in seeds are Amundsen's (2019). A removed seed is marked neutral, "
            "and no expansion from these seeds brings it back."
        )

st.button(
    f"Reset {plain(seeds.name)}",
    icon=":material/restart_alt:",
    help="Sets aside every decision, whoever made it. It can be undone.",
    disabled=not seeds.decisions,
    on_click=undo.reset,
    args=(seeds.name,),
)
next_step("Expand", "Grow the seeds into a lexicon, through the words that are used like them.")
