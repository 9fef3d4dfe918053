import streamlit as st

from norlex_core.scoring import score_texts
from norlex_core.workspace import Kind, builtin, downloads
from pages.components.shell import jobs, session
from pages.components.shell.navigation import begin, script_of
from pages.components.shell.notices import plain
from pages.components.shell.redrawing import on_its_own
from pages.components.words import chips

WAYS_IN = [
    (
        "Learn the methods",
        "school",
        "Tour",
        "A ten-minute tour. Watch a lexicon grow from a few words, go wrong, and get better.",
    ),
    (
        "Build a lexicon",
        "psychiatry",
        "Seeds",
        "Choose words that you are sure of, grow them, prune the result, and see how well it does.",
    ),
    (
        "Use your own texts",
        "upload_file",
        "Apply",
        "Score a file of reviews, posts or survey answers, and see the words behind each score.",
    ),
]
EXAMPLE = "Turen var aldri kjedelig: vakre fjell og strålende vær, men en elendig frokost."


def sentence() -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        text = st.text_input(
            "Type a sentence", EXAMPLE, live=True, key="sentence", bind="query-params"
        )
        built_in = builtin.NORLEX_NO, builtin.NORLEX_REVIEWS
        choices = list(dict.fromkeys([*built_in, session.chosen(Kind.LEXICON)]))
        name = st.segmented_control(
            "Score with",
            choices,
            default=choices[0],
            format_func=plain,
            help="*norlex-no* is for any Norwegian text. *norlex-reviews* is for reviews, where "
            "*krig* tells a plot and *grei* is faint blame.",
        )
    lexicon = session.workspace().lexicon(name or builtin.NORLEX_NO)
    (scored,) = score_texts([text], lexicon, session.rule())
    chips.scored_box(scored, lexicon)


begin(
    "NorLex",
    "Build a sentiment lexicon by hand, with machine help. Every word shows why it is there and "
    "what it does, and every decision shows its effect at once.",
)

norec = downloads.DATA_SETS["norec"]
if norec.name not in session.workspace().names(norec.kind):
    with st.container(border=True, horizontal=True, wrap=False, vertical_alignment="center"):
        st.markdown(
            f"**Start with real reviews.** {norec.title}. About {norec.megabytes:g} MB, licence "
            f"{norec.licence}. Until then, scores come from a small model-written sample, and are "
            "an illustration only.",
            width="stretch",
        )
        jobs.download_button(norec, "Download NoReC", primary=True)

on_its_own(sentence)

st.subheader("Three ways in", anchor=False)
for column, (way, icon, title, about) in zip(st.columns(len(WAYS_IN)), WAYS_IN, strict=True):
    with column.container(border=True, gap="xsmall", height="stretch"):
        st.page_link(script_of(title), label=f"**{way}**", icon=f":material/{icon}:")
        st.caption(about)

with st.expander("How this works"):
    st.markdown(
        "The text is split into words, and each word is reduced to its lemma, so *vakre* meets "
        "the entry *vakker*. Each hit adds its weight. Under the weighted rule, a negator such as "
        "*ikke* or *aldri* turns the hits in the next nine words of its clause, and an "
        "intensifier such as *veldig* scales the next word. The sum is the "
        "score, as the box above shows, and its sign is the label."
    )
