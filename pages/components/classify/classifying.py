"""A finished classifier grid on the page."""

import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.classify import RANDOM, TITLES, Cell, Grid, title_of
from norlex_core.workspace import Kind, builtin
from pages.components.classify import grid_runs
from pages.components.figures import classifiers
from pages.components.figures.scores import confusion
from pages.components.figures.style import draw
from pages.components.shell import address, session, terms
from pages.components.shell.notices import plain
from pages.components.shell.redrawing import on_its_own
from pages.components.shell.subject import Subject
from pages.components.shell.tables import show_table
from pages.components.words import chips

MODEL, BEST = "classifier", "The best with the lexicon"
FEATURES = (
    "A column is a kind of classifier, and a row is what it gets to see. **TF-IDF**: the words of "
    "the text, with no lexicon. **SV**: the lexicon's score for each word. **SS**: sums and counts "
    "of those scores."
)


def gain(grid: Grid) -> None:
    if (found := grid.gain) and grid.baseline:
        figures = [
            ("Best AUC without the lexicon", f"{grid.baseline.auc:.3f}", grid.baseline.title),
            ("With the lexicon", f"{grid.chosen.auc:.3f}", grid.chosen.title),
            (
                "The lexicon adds",
                f"{found.auc:+.3f}",
                "95% interval {:+.3f} to {:+.3f}".format(*found.auc_interval),
            ),
        ]
        if found.error_cut_interval:
            interval = "95% interval {:z.0%} to {:z.0%}".format(*found.error_cut_interval)
            figures.append(("Error (1 − AUC) cut by", f"{found.error_cut:z.0%}", interval))
        for column, (label, value, detail) in zip(st.columns(4), figures, strict=False):
            with column.container(gap=None):
                st.metric(label, value, help=terms.AUC if "AUC" in label else None)
                st.caption(detail)
    scored = (
        "a random fifth"
        if grid.split == RANDOM
        else f"the {terms.split_name(grid.split)} documents"
    )
    sentences = [
        f"{grid.lexicon} on {grid.corpus}: fitted on {counted(grid.n_train, 'documents')}, and "
        f"scored on {grid.n:,} from {scored}.",
    ]
    if grid.is_chosen_on_scored:
        sentences.append("The best models are chosen on those too, which flatters the gain.")
    elif grid.chosen.dev_auc is not None:
        sentences.append("The model with the lexicon is chosen on the practice documents.")
    st.caption(plain(" ".join([*sentences, *grid.remarks])))


def grid_and_curves(grid: Grid, from_labels: bool) -> None:
    def look_at(title: str) -> None:
        st.session_state[MODEL] = title

    left, right = st.columns([5, 4], gap="large")
    with left:
        title = f"AUC from {'predicted labels' if from_labels else 'scores'}"
        st.markdown(f"**Darker models do better** · {title} · click one", help=FEATURES)
        chart = classifiers.auc_grid(grid, _looked_at(grid), from_labels)
        draw(chart, "auc grid", title, look_at, of=_subject(grid))
    with right:
        st.markdown("**The nearer the top left corner, the better** · ROC curves")
        curves = classifiers.roc_curves(_with_baseline(grid))
        draw(curves, "roc curves", "ROC curves", of=_subject(grid))


def details(grid: Grid) -> None:
    marked_above = _looked_at(grid)

    def tabs() -> None:
        if _looked_at(grid) is not marked_above:
            st.rerun()
        # Both are always drawn, since making a chart anew costs far more than keeping it hidden.
        one, figures = st.tabs(["One model", "All figures"], key="classify", bind="query-params")
        with one:
            _one_model(grid)
        with figures:
            _table(grid)

    on_its_own(tabs)


def _one_model(grid: Grid) -> None:
    left, right = st.columns([5, 4], gap="large")
    with right:
        titles = [BEST, *(cell.title for cell in grid.cells)]
        st.selectbox("Model", titles, key=MODEL, bind="query-params", persist_state="page")
        for number, cell in enumerate(_with_baseline(grid)):
            st.caption(f"{cell.title}: balanced accuracy {cell.auc_of_labels:.1%}")
            draw(
                confusion(cell.confusion, False, 180),
                f"confusion {number}",
                f"Confusion matrix of {cell.title}",
                of=_subject(grid),
            )
    with left:
        cell = _looked_at(grid)
        has_words = any(feature.word for feature in cell.heaviest)
        st.markdown("**What sways this model most**" + (" · click a word" if has_words else ""))
        if not cell.heaviest:
            st.caption("No feature varies between the training documents.")
            return
        draw(
            classifiers.heaviest(cell.heaviest, builtin.glosses()),
            "heaviest",
            f"The heaviest features of {cell.title}",
            lambda word: chips.open_card(session.chosen(Kind.LEXICON), word),
            of=_subject(grid),
        )


def _table(grid: Grid) -> None:
    rows = [
        {
            "Features": title_of(cell.features),
            "Classifier": TITLES[cell.classifier],
            "AUC from scores": cell.auc,
            "AUC from labels": cell.auc_of_labels,
            **({} if cell.dev_auc is None else {"AUC on practice documents": cell.dev_auc}),
        }
        for cell in grid.cells
    ]
    figure = st.column_config.NumberColumn(format="%.4f")
    formats = {column: figure for column in rows[0] if column.startswith("AUC")}
    show_table(rows, "Classifiers", _subject(grid), column_config=formats)


def formulas(grid: Grid) -> None:
    cell = _looked_at(grid)
    positive, negative = (sum(row.values()) for row in cell.confusion.values())
    won = round(2 * cell.auc * positive * negative) / 2
    st.markdown(
        "The AUC is the share of pairs of a positive and a negative document where the positive "
        f"one scores higher. A tie counts half. For {cell.title}:"
    )
    st.latex(rf"AUC = \frac{{{won:.12g}}}{{{positive} \times {negative}}} = {cell.auc:.3f}")
    if (found := grid.gain) and found.error_cut is not None and grid.baseline:
        st.markdown(
            "The intervals are DeLong's, with half a made-up document in each class, which keeps "
            "them wide on few documents. The share of the error that the lexicon removes is:"
        )
        ours, theirs, cut = grid.chosen.auc, grid.baseline.auc, 100 * found.error_cut
        st.latex(rf"1 - \frac{{1 - {ours:.3f}}}{{1 - {theirs:.3f}}} = {cut:z.0f}\%")
    st.markdown(
        "A feature's weight is what one standard deviation of it adds to the model's score. Naive "
        "Bayes and the MLP are not linear, so theirs are approximate slopes. Where two features "
        "say much the same, one may offset the other and so point the wrong way."
    )


def _subject(grid: Grid) -> Subject:
    """The split is the one that was scored, which need not be the one that was asked for."""
    split = f"{grid.split}, as published" if grid.settings.plain else grid.split
    labels = grid_runs.labels_in_force(grid.settings)
    return Subject(lexicon=grid.lexicon, corpus=grid.corpus, split=split, labels=labels)


def _looked_at(grid: Grid) -> Cell:
    title = address.asked(MODEL)
    return next((cell for cell in grid.cells if cell.title == title), grid.chosen)


def _with_baseline(grid: Grid) -> list[Cell]:
    return list(dict.fromkeys(filter(None, [_looked_at(grid), grid.baseline])))
