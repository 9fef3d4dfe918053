"""The steps of the tour. Every word and figure in them is worked out from the data on show."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import NamedTuple

import streamlit as st

from norlex_core.corpus import Corpus
from norlex_core.evaluation import Evaluation, evaluate
from norlex_core.induce import Growth, expand
from norlex_core.lexicon import OPPOSITE, SIDES, Lexicon, Polarity, lexicon_of
from norlex_core.scoring import Rule
from norlex_core.workspace import builtin
from pages.components.curate.suspect_lists import suspect_lists
from pages.components.figures.growth import graph
from pages.components.figures.style import draw
from pages.components.shell import previews, session
from pages.components.shell.navigation import script_of
from pages.components.shell.previews import Preview
from pages.components.shell.subject import Subject
from pages.components.shell.view import Node, node
from pages.components.tour import scratch
from pages.components.words import chips

PUBLISHED = Growth(plain=True)
TELLING = ["glimrende", "morsom", "dårlig", "kjedelig"]
SHOWN = 24


class Step(NamedTuple):
    show: Callable[[], None]
    bars: int  # How many of the scores are in sight.


def scores() -> dict[str, Evaluation]:
    lexicons = {
        "Seeds": _seeds(),
        "Expanded": _grown(builtin.VECTORS),
        "From tuned vectors": _grown(builtin.TUNED),
        "Pruned by you": own(),
        builtin.NORLEX_NO: builtin.lexicon(builtin.NORLEX_NO),
    }
    settings = session.corpus(), session.labels(), session.rule()
    return {title: _evaluated(lexicon, *settings) for title, lexicon in lexicons.items()}


def own() -> Lexicon:
    return scratch.on_top_of(_grown(builtin.TUNED))


def _start() -> None:
    seeds, score = _seeds(), scores()["Seeds"]
    st.markdown(
        f"The thesis starts from **{len(seeds)} seeds**: words whose side nobody doubts. A review "
        "is called positive if its positive hits outweigh the negative. The seeds "
        f"reach {score.coverage:.0%} of these documents, and get "
        f"**{score.balanced_accuracy:.1%}** where a coin gets 50%. Click any word to meet it."
    )
    for column, side in zip(st.columns(2, gap="medium"), SIDES, strict=True):
        with column:
            _show(chips.chips(seeds.on(side), most=SHOWN), side, seeds)


def _expansion() -> None:
    grown, score = _grown(builtin.VECTORS), scores()["Expanded"]
    st.markdown(
        f"Words that stand in the same contexts get similar vectors. So add each seed's "
        f"{PUBLISHED.k} nearest neighbours to its side, and then theirs. That gives "
        f"**{len(grown):,} entries**, which reach {score.coverage:.0%} of the documents. "
        f"{_moved('Seeds', 'Expanded')} Here are four of the trees."
    )
    on_word = partial(chips.open_card, scratch.NAME, preview=grown)
    draw(
        graph(grown, grown, TELLING, PUBLISHED.iterations),
        "trees",
        "Four trees",
        on_word,
        of=Subject(lexicon="expansion of seeds", vectors=builtin.VECTORS),
    )


def _antonyms() -> None:
    grown, judge = _grown(builtin.VECTORS), builtin.lexicon(builtin.NORLEX_NO)
    sides = {entry.spelling: entry.polarity for entry in judge.on(*SIDES)}
    strays = [e for e in grown.proposals() if sides.get(e.spelling) == OPPOSITE[e.polarity]]
    strays.sort(key=lambda entry: (len(entry.path), -(entry.similarity or 0)))
    st.markdown(
        "A film can be *god* or *dårlig* in the very same sentence, so opposites are neighbours "
        f"too. **{len(strays):,} words** were brought to the side that {judge.name} says is wrong, "
        f"and {grown.sizes[Polarity.CONFLICT]:,} were reached from both sides, and now score "
        "nothing. Each stray then brings in neighbours of its own."
    )
    _neighbours(builtin.VECTORS, grown)
    st.caption("Strays, with the side that they landed on and the word that brought them")
    _show(chips.chips(strays, lambda e: chips.chip(e, f"← {e.path[-1]}"), SHOWN), "strays", grown)


def _fine_tuning() -> None:
    before, after = (_grown(name) for name in (builtin.VECTORS, builtin.TUNED))
    conflicts = (lexicon.sizes[Polarity.CONFLICT] for lexicon in (before, after))
    st.markdown(
        "Rated reviews know what contexts do not. The thesis fine-tunes its vectors inside a "
        f"classifier; {builtin.TUNED} moves each word the way that it leans in those reviews and "
        f"in {builtin.NORLEX_NO}. The same expansion now gives **{len(after):,} entries**, and its "
        f"conflicts go from {' to '.join(map(str, conflicts))}. "
        f"{_moved('Expanded', 'From tuned vectors')}"
    )
    for column, name in zip(st.columns(2), (builtin.VECTORS, builtin.TUNED), strict=True):
        with column:
            _neighbours(name, _grown(name))


def _pruning() -> None:
    st.markdown(
        "The rest is a person's work. Accept a proposal, or click a word to see its evidence, and "
        "watch the last bar. The proposals come from the training split and the bar from dev, so "
        f"a gain is not certain. Words decided: **{len(own().verdicts)}**. "
        f"{_moved('From tuned vectors', 'Pruned by you')}"
    )
    suspect_lists(own())


def _result() -> None:
    reached = scores()
    st.markdown(
        f"From {reached['Seeds'].balanced_accuracy:.1%} with the seeds, your {len(own()):,} "
        f"entries get **{reached['Pruned by you'].balanced_accuracy:.1%}**. The last bar is the "
        f"built-in {builtin.NORLEX_NO}, which learned weights from thousands of rated reviews. "
        "Your lexicon is stored only when you save it, and the other pages then open on it."
    )
    previews.save_form(Preview(own(), own(), None, "tour"))
    with st.container(horizontal=True):
        st.page_link(script_of("Curate"), label="Review more words", icon=":material/keyboard:")
        st.page_link(script_of("Evaluate"), label="Trace the errors", icon=":material/grid_view:")


STEPS = {
    "Seeds": Step(_start, 1),
    "Expansion": Step(_expansion, 2),
    "Antonyms creep in": Step(_antonyms, 2),
    "Fine-tuning": Step(_fine_tuning, 3),
    "Pruning": Step(_pruning, 4),
    "The result": Step(_result, 5),
}


def _moved(start: str, end: str) -> str:
    before, after = (round(scores()[title].balanced_accuracy, 3) for title in (start, end))
    if before == after:
        return f"The score stays at **{after:.1%}**."
    return f"The score {'rises' if after > before else 'falls'} to **{after:.1%}**."


def _neighbours(vectors: str, shown: Lexicon) -> None:
    judge = builtin.lexicon(builtin.NORLEX_NO)
    near = builtin.vectors(vectors).most_similar("god")
    st.caption(f"The nearest to *god* in {vectors}, with their sides in {judge.name}")
    _show(node("chips", *(chips.any_word(judge, word) for word, _ in near)), vectors, shown)


def _show(tree: Node, key: str, shown: Lexicon) -> None:
    chips.show(tree, f"tour {key}", scratch.NAME, preview=shown)


def _seeds() -> Lexicon:
    """As published, whatever has been done to them in this workspace."""
    return builtin.lexicon(builtin.SEEDS)


@cache
def _grown(vectors: str) -> Lexicon:
    return lexicon_of(expand(_seeds(), builtin.vectors(vectors), PUBLISHED, builtin.counts()))


@lru_cache(maxsize=32)
def _evaluated(lexicon: Lexicon, corpus: Corpus, labels: str, rule: Rule) -> Evaluation:
    return evaluate(lexicon, corpus, "dev", labels, rule)
