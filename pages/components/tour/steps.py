"""The steps of the tour. Every word and figure in them is worked out from the data on show."""

from collections.abc import Callable
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

import streamlit as st

from norlex_core.embed import DEPTH
from norlex_core.lexicon import OPPOSITE, SIDES, Entry, Lexicon, Polarity
from norlex_core.scoring import Rule
from norlex_core.workspace import builtin
from pages.components.compare import epochs
from pages.components.compare.sides import Sides
from pages.components.curate.suspect_lists import suspect_lists
from pages.components.figures.growth import graph
from pages.components.figures.style import draw
from pages.components.shell import previews, session, terms, view
from pages.components.shell.navigation import next_step
from pages.components.shell.previews import Preview
from pages.components.shell.subject import Subject
from pages.components.shell.view import node
from pages.components.tour import claims, domains, scratch
from pages.components.tour.exercises import exercise, show, show_reading, typed
from pages.components.tour.lexicons import (
    PUBLISHED,
    for_reviews,
    general,
    grown,
    own,
    scored,
    seeds,
)
from pages.components.words import chips

TELLING = ["glimrende", "morsom", "dårlig", "kjedelig"]
SHOWN = 24
OTHER_WORDS = 500
SENTENCE = "En glimrende film, men slutten er langdryg og platt."
RULES = {
    Rule.COUNT: "A text is called positive if it has more positive hits than negative ones.",
    Rule.WEIGHTED: "A text is called positive if its positive hits outweigh the negative ones. "
    "A negation such as *ikke* turns a hit, and a word such as *veldig* strengthens it.",
}


class Step(NamedTuple):
    show: Callable[[], None]
    bars: int  # How many of the scores are in sight.


def _seeds() -> None:
    score = scored(seeds())
    st.markdown(
        f"The thesis starts from **{len(seeds())} seeds**: words whose side nobody doubts. "
        f"{terms.HIT} {RULES[session.rule()]} The seeds have a hit in {score.coverage:.0%} of the "
        f"documents. {claims.against_a_coin(score)}"
    )
    for column, side in zip(st.columns(2, gap="medium"), SIDES, strict=True):
        with column:
            show(chips.chips(seeds().on(side), most=SHOWN), side, seeds())
    with exercise("Change the sentence. Which of its verdicts do the seeds miss?"):
        show_reading(typed("Your sentence", SENTENCE, "sentence"), seeds(), "The seeds")


def _expansion() -> None:
    score = scored(grown())
    st.markdown(
        f"{terms.VECTORS} So add each seed's {PUBLISHED.k} nearest neighbours to its side, and "
        f"then theirs. That gives **{len(grown()):,} entries**, with a hit in {score.coverage:.0%} "
        f"of the documents. {claims.change_of_score(scored(seeds()), score)}"
    )
    draw(
        graph(grown(), grown(), TELLING, PUBLISHED.iterations, view.is_narrow()),
        "graph of four seeds",
        "Four trees",
        partial(chips.open_card, scratch.NAME, preview=grown()),
        of=Subject(lexicon="expansion of seeds", vectors=builtin.NOREC),
        title="Four seeds, and the words that each brings in. Click one to meet it",
        help="A *conflict* is a word that was reached from both sides. The next step says why.",
    )
    with exercise(f"Are more words better? Take another number of neighbours than {PUBLISHED.k}."):
        k = st.slider("Neighbours", 1, 12, 2, key="neighbours", bind="query-params")
        other = grown(k=k)
        st.markdown(
            f"With {k} in place of {PUBLISHED.k}, the lexicon has **{len(other):,} entries**. "
            f"{claims.change_of_score(score, scored(other))}"
        )


def _antonyms() -> None:
    strays = _strays(grown())
    astray = {(entry.polarity, entry.spelling) for entry in strays}
    followers = {
        entry.spelling
        for entry in grown().proposals()
        if entry.path and (entry.polarity, entry.path[-1]) in astray
    }
    st.markdown(
        "A film can be *god* (good) or *dårlig* (bad) in the very same sentence, and vectors know "
        f"only a word's company. The expansion brought **{len(strays):,} words** to the side that "
        f"{general().name} says is wrong, and these strays brought in {len(followers):,} words in "
        f"turn. {grown().sizes[Polarity.CONFLICT]:,} words were reached from both sides: they are "
        "*conflicts*, and score nothing."
    )
    st.markdown("**The strays** :gray[on the side where they landed, ← the word that brought them]")
    show(chips.chips(strays, lambda e: chips.chip(e, f"← {e.path[-1]}"), SHOWN), "strays", grown())
    with exercise("Look for a word with its opposite close by. Try *sterk*, *enkel* or *billig*."):
        word, sides = typed("Your word", "god", "word"), _sides()
        near = [one for one, _ in builtin.vectors(builtin.NOREC).most_similar(word, DEPTH)]
        show(node("chips", *map(sides.chip, near)), "neighbours", grown())
        st.markdown(f"Here {sides.tally(word, near)}. :gray[Sides are from {sides.names}.]")


def _fine_tuning() -> None:
    before, after = grown(), grown(builtin.CNN)
    at_seeds, at_others = (
        [_opposites(name, words) for name in (builtin.NOREC, builtin.CNN)]
        for words in _judged_words()
    )
    left = sum(at_others[1]) / sum(at_others[0])
    st.markdown(
        "The thesis tries a cure: a network (a CNN) learns to tell positive texts from negative "
        f"ones, and may move the vectors as it does. That made {builtin.CNN}, which has seen no "
        f"lexicon. Among the seeds' {DEPTH} nearest neighbours, the number of opposites "
        f"{claims.change_of_count(*at_seeds)}. For the {OTHER_WORDS} "
        f"commonest other words of {general().name}, it "
        f"{claims.change_of_count(*at_others)}. That leaves {left:.0%} as many as before."
        f"\n\nThe same expansion now gives **{len(after):,} entries**, with "
        f"{len(_strays(after)):,} strays and {after.sizes[Polarity.CONFLICT]:,} conflicts, where "
        f"it had {len(_strays(before)):,} and {before.sizes[Polarity.CONFLICT]:,}. "
        f"{claims.change_of_score(scored(before), scored(after))}"
    )
    with exercise("Press Play to watch the training. Then see if it helps *sterk* and *billig*."):
        word = typed("Your word", "god", "word")
        epochs.play(builtin.vectors(builtin.CNN), word, _sides(), partial(show, shown=after))


def _pruning() -> None:
    st.markdown(
        "The rest is a person's work. *Pruning* a word makes it neutral, and takes along the words "
        "that only it brought in. The proposals below come from the training documents and the "
        "score from the practice ones, so a gain is not certain."
    )
    with exercise("Accept a proposal with its arrow, or click a word to see the evidence."):
        effect = claims.change_of_score(scored(grown(builtin.CNN)), scored(own()))
        st.markdown(f"Words decided: **{len(own().verdicts)}**. {effect}")
        suspect_lists(own())


def _result() -> None:
    st.markdown(
        f"You went from {len(seeds())} seeds to **{len(own()):,} entries**. "
        f"{claims.change_of_score(scored(seeds()), scored(own()))}\n\nThe last bar is "
        f"{for_reviews().name}, whose {len(for_reviews()):,} entries have weights that were "
        "learned from rated reviews. Put it in the place of your lexicon. "
        f"{claims.change_of_score(scored(own()), scored(for_reviews()))}"
    )
    with exercise("Write a sentence that fools your lexicon. Click the guilty word to mend it."):
        text = typed("Your sentence", SENTENCE, "sentence")
        readers = (seeds(), "The seeds"), (own(), "Your lexicon")
        for column, (lexicon, name) in zip(st.columns(2), readers, strict=True):
            with column:
                show_reading(text, lexicon, name)
    st.markdown("Your lexicon is stored only when you save it. The other pages then open on it.")
    previews.save_form(Preview(own(), own(), None, "tour"))
    next_step("Curate", "Review more words, one key for each.")


STEPS = {
    "Seeds": Step(_seeds, 1),
    "Expansion": Step(_expansion, 2),
    "Antonyms creep in": Step(_antonyms, 2),
    "Fine-tuning": Step(_fine_tuning, 3),
    "Pruning": Step(_pruning, 4),
    "Domains": Step(domains.step, 6),
    "The result": Step(_result, 6),
}


def _sides() -> Sides:
    return Sides([seeds(), general()])


@cache
def _strays(expansion: Lexicon) -> list[Entry]:
    """The closest to a seed first."""
    sides = {entry.spelling: entry.polarity for entry in general().on(*SIDES)}
    brought = (entry for entry in expansion.proposals() if entry.path)
    strays = [entry for entry in brought if sides.get(entry.spelling) == OPPOSITE[entry.polarity]]
    return sorted(strays, key=lambda entry: (len(entry.path), -(entry.similarity or 0)))


@cache
def _judged_words() -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The seeds, and the commonest other words that have a side, as the vectors spell them."""
    vectors = builtin.vectors(builtin.NOREC)
    rows = vectors.find_all([entry.spelling for entry in seeds()])
    own = dict.fromkeys(vectors.words[row] for row in rows if row is not None)
    sided = {entry.spelling for entry in general().on(*SIDES)}
    others = (word for word in vectors.words if word in sided and word not in own)
    return tuple(own), tuple(islice(others, OTHER_WORDS))


@cache
def _opposites(name: str, words: tuple[str, ...]) -> list[int]:
    """For each word, how many of its nearest neighbours are on the other side."""
    vectors, sides = builtin.vectors(name), _sides()
    found = vectors.neighbours([vectors.rows[word] for word in words], DEPTH)
    return [
        len(sides.opposites(word, (vectors.words[row] for row in near.rows)))
        for word, near in zip(words, found, strict=True)
    ]
