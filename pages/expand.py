from functools import partial

import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.lexicon import Polarity
from pages.components.expand import expanding
from pages.components.figures import growth as figures
from pages.components.figures.style import draw
from pages.components.shell import previews, session, view
from pages.components.shell.navigation import begin
from pages.components.shell.notices import notice, plain
from pages.components.shell.subject import Subject
from pages.components.shell.tabs import show_open_tab
from pages.components.words import chips

begin("Expand", "Each step adds the words that are used most like those of the step before.")
current, seeds, vectors = session.lexicon(), session.seeds(), session.vectors()

picture = st.container()
growth = expanding.settings(current)
result = expanding.grown(seeds, vectors, growth)
preview = previews.preview_of(result, "expanded")
home, steps = preview.lexicon.name, expanding.steps(result, preview.lexicon)
whole, last = steps[-1], len(steps) - 1

with picture:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        step = expanding.stepper(last)
        drawn = expanding.seeds_to_draw(whole)
    now = steps[step]
    open_card = partial(chips.open_card, home, preview=now)
    of = Subject(lexicon=f"expansion of {seeds.name}", vectors=vectors.name)
    title = "Words grow outwards from their seeds. Click one to see why it is here"
    chart = figures.graph(whole, now, drawn, step, view.is_narrow())
    draw(chart, "graph", "The expansion as trees", open_card, of=of, title=title)

for remark in whole.sources[0].remarks:
    notice(remark)

size = counted(len(preview.lexicon), "entries")
st.markdown(f"**{size}** from {plain(seeds.name)} through {plain(vectors.name)}")
previews.save_form(preview)

show_open_tab(
    "expand",
    {
        "New words": lambda: expanding.new_words(now, step, home),
        "Size and accuracy": lambda: expanding.per_iteration(steps, step, seeds, vectors),
        "Conflicts": lambda: expanding.conflicts(now, home),
        "Kept out": lambda: expanding.kept_out(seeds, vectors, growth, whole, home),
        "Heat map": lambda: expanding.heat_map(seeds, vectors, growth, whole),
    },
)

with st.expander("How this works"):
    sizes = " → ".join(f"{len(lexicon):,}" for lexicon in steps)
    nearest = counted(growth.k, "nearest neighbours")
    conflicts = counted(whole.sizes[Polarity.CONFLICT], "conflicts")
    st.markdown(
        f"Each side grows on its own, by the {nearest} by cosine of each new "
        f"word: here {sizes} entries, with {conflicts}. Words "
        "that stand in the same contexts get similar vectors, so *dårlig* is close to *god*, and "
        "antonyms creep in. The filters keep out function words, names, a word's *u-* opposite, "
        "words that do not lean the right way along the line between the two sets of seeds, and "
        "topic words, which are near one seed but unlike its side as a whole. A new word then "
        "weighs less with each step, and more the more NoReC's ratings agree with its side. "
        "Rejecting a word also takes out the undecided words that only it brought in."
    )
previews.on_to_curate(preview)
expanding.play_on(step, last)
