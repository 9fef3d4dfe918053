"""The Check tab: the corrected shares, and how the lexicon fares on the labelled sample."""

import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.apply import Validation
from norlex_core.workspace import validating
from pages.components.apply.scored import corpus_scores
from pages.components.evaluate.documents import documents_and_hits
from pages.components.evaluate.fixes import proposed_fixes
from pages.components.evaluate.matrix import chosen_cell, save_matrix
from pages.components.evaluate.precision import matrix_with_neutral, rank_correlation
from pages.components.evaluate.slices import slices
from pages.components.figures.shares import corrected_shares
from pages.components.figures.style import draw
from pages.components.shell import session
from pages.components.shell.notices import notice, plain
from pages.components.shell.subject import Subject
from pages.components.shell.tables import csv_button, show_table
from pages.components.shell.tabs import if_opened, show_open_tab

KAPPA = (
    "*Cohen's kappa* is agreement beyond chance: 0 is no better than guessing, and 1 is perfect. "
    "Where people differ, the majority counts, and in a tie the first label."
)


def check() -> None:
    validation = validating.validate(
        session.workspace(), session.lexicon(), session.corpus(), scores=corpus_scores()
    )
    if validation is None:
        notice(
            "A lexicon's share of negative texts is biased. Label a sample under Label, and this "
            "tab gives the corrected share, and shows which texts the lexicon gets wrong. 200 "
            "short texts take about a quarter of an hour."
        )
        return
    _shares(validation)
    for caveat in validation.caveats:
        st.caption(f":material/info: {plain(caveat)}")

    evaluation = validation.evaluation
    cell = chosen_cell([evaluation])
    matrix_with_neutral(evaluation, cell)
    save_matrix(evaluation, False)
    rank_correlation(evaluation)
    tuned = dict.fromkeys(validation.tuned_on, "tuned on")
    show_open_tab(
        "check",
        {
            "Texts": lambda: documents_and_hits(evaluation, cell, tuned),
            "Fixes": lambda: proposed_fixes(evaluation, cell),
            "Slices": lambda: slices(evaluation),
            "Agreement": lambda: _agreement(validation),
        },
    )
    if how := if_opened("How this works"):
        with how:
            _worked_example(validation)


def _shares(validation: Validation) -> None:
    by_lexicon, _, corrected = validation.shares["negative"]
    subject = Subject.of(validation.evaluation)
    draw(
        corrected_shares(validation.shares),
        "shares",
        "Shares of texts, corrected",
        of=subject,
        title=f"The lexicon calls {by_lexicon:.0%} of {counted(validation.population, 'texts')} "
        f"negative. Corrected, the share is {corrected.share:.0%} "
        f"({corrected.low:.0%}–{corrected.high:.0%})",
        help="The corrected share is the one that you would find by labelling every text. The "
        "ranges are 95% intervals.",
    )
    rows = [
        {"class": name, "lexicon": share.by_lexicon}
        | {f"labels alone: {part}": value for part, value in share.by_labels._asdict().items()}
        | {f"corrected: {part}": value for part, value in share.corrected._asdict().items()}
        for name, share in validation.shares.items()
    ]
    csv_button(lambda: rows, "Corrected shares", subject)


def _agreement(validation: Validation) -> None:
    sample = validation.sample
    subject = Subject(corpus=sample.corpus.name)
    if not sample.agreements:
        notice(
            "No two people have labelled the same text yet. A colleague sets their name in the "
            "sidebar and opens Label, or fills in the sample as a spreadsheet."
        )
        return
    for first, second, texts, share, kappa in sample.agreements:
        figure = "" if kappa is None else f": kappa **{kappa:.2f}**"
        pair = plain(f"{first} and {second}")
        st.markdown(f"{pair} agree on {share:.0%} of {counted(texts, 'texts')}{figure}", help=KAPPA)
    rows = [
        {"row": row + 1, "text": sample.corpus[row].text, "counts as": sample.gold[row]}
        | {f"{who} says": label for who, label in said.items()}
        for row, said in sample.verdicts.items()
        if len(set(said.values())) > 1
    ]
    if rows:
        show_table(rows, "Texts that people differ on", subject, placeholder="")


def _worked_example(validation: Validation) -> None:
    strata = validation.strata("negative")
    steps = "".join(
        f"- It calls {counted(texts, 'texts')} {name}. "
        f"Labelled negative: {found:,} of {labelled:,}.\n"
        for name, (texts, labelled, found) in strata.items()
        if texts
    )
    st.markdown(
        "The sample shows how often each of the lexicon's labels is right, and the texts that "
        f"nobody has read are counted at those rates.\n\n{steps}\n"
        f"That gives {validation.shares['negative'].corrected.share:.1%} of "
        f"{counted(validation.population, 'texts')}. The method is prediction-powered inference "
        "(Angelopoulos et al. 2023), stratified by the lexicon's label. A better lexicon narrows "
        "the interval, and a poor one does not bias it. The interval is for these texts, and "
        "takes the labels as true. Empty texts are left out."
    )
