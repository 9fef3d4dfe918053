"""The report on a corpus: one HTML file to hand on. It quotes no text of the corpus."""

import platform
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from html import escape
from importlib import metadata

from norlex_cli.plurals import counted
from norlex_cli.report import methods, tone_plots
from norlex_cli.report.page import as_page, embedded, figure
from norlex_cli.report.study import Study
from norlex_cli.report.tone_plots import Plot, signed
from norlex_core.apply import Estimate, Tone
from norlex_core.lexicon import Entry
from norlex_core.workspace import builtin, bundles, validating

LIBRARIES = ("norlex", "simplemma", "numpy", "scipy", "pyarrow")
MOST_CHANGES = 500
OPEN_ROWS = 15  # A longer table of groups is folded.


def report_on(study: Study) -> bytes:
    paragraph = methods.paragraph(study)
    sections = {
        "Tone": _figures(study),
        "Validation": _validation(study),
        "Changes to the lexicon": _changes(study),
        "Methods": [_paragraph(paragraph)],
        "What to cite": [_list(methods.references(paragraph))],
        "Versions": _versions(study),
        "Commands that repeat it": _commands(study),
    }
    parts = list(_summary(study))
    for title, body in sections.items():
        parts += [f"<h2>{title}</h2>", *body]
    return as_page(f"The tone of {study.corpus.name}", parts)


def _summary(study: Study) -> Iterator[str]:
    whole, rule = study.whole, study.tone.scores.rule
    made = f"Scored with {study.lexicon.name} by the {rule} rule, on {date.today()}."
    yield _paragraph(made, "note")
    yield _paragraph(f"{counted(whole.texts, 'texts')}. {tone_plots.group_in_words(whole)}")
    if validation := study.validation:
        positive, negative = (
            validation.shares[side].corrected for side in ("positive", "negative")
        )
        yield _paragraph(
            f"Corrected by {validation.evaluation.n:,} hand labels, {_estimate(positive)} are "
            f"positive and {_estimate(negative)} negative."
        )
    if study.corpus.is_illustration:
        yield _paragraph(builtin.ILLUSTRATION, "stand-in")


def _figures(study: Study) -> Iterator[str]:
    yield _paragraph(
        "Tone is the texts' summed score per 100 words, and a hit is a word that the lexicon "
        "scores. The lines are 95% intervals. They do not allow for the lexicon's mistakes.",
        "note",
    )
    for tone in filter(None, [study.tone, study.over_time]):
        yield from _plotted(tone_plots.tone_plot(tone))
        yield from (_paragraph(remark, "note") for remark in tone.grouping.remarks)
        yield _groups(tone)
    if difference := study.difference:
        yield from _plotted(tone_plots.shift_plot(difference))
        said = tone_plots.difference_in_words(study.tone, difference)
        yield _paragraph(f"{said} The bars add up to the difference.")


def _plotted(plot: Plot) -> list[str]:
    chart = figure(plot.traces, plot.height, **plot.layout)
    return [f"<h3>{escape(plot.title)}</h3>", embedded(chart, plot.title)]


def _groups(tone: Tone) -> str:
    header = ["Texts", "Words", "Tone", "95% interval", "With a hit", "Positive", "Negative"]
    rows = (
        [
            group.name,
            f"{group.texts:,}",
            f"{group.words:,}",
            signed(group.tone),
            " to ".join(map(signed, group.interval or ())),
            *(f"{share:.0%}" for share in (group.coverage, group.positive, group.negative)),
        ]
        for group in tone.groups.values()
    )
    table = _table([tone.grouping.column, *header], rows)
    if len(tone.groups) > OPEN_ROWS:
        return f"<details><summary>The figures</summary>{table}</details>"
    return table


def _validation(study: Study) -> Iterator[str]:
    if own := study.on_own_labels:
        yield _paragraph(
            " ".join([methods.own_labels_in_words(own), *study.workspace.caveats(own)])
        )
    if (validation := study.validation) is None:
        unknown = "Nobody has labelled a random sample of these texts, so the shares may be biased."
        yield _paragraph(unknown, "stand-in")
        return
    evaluation, sample = validation.evaluation, validation.sample
    labellers = ", ".join(f"{who} ({count:,})" for who, count in sample.labellers.items())
    yield _paragraph(
        f"{evaluation.n:,} randomly drawn texts were labelled, by {labellers}. The lexicon agrees "
        f"with {evaluation.accuracy:.1%} of the labels. Its macro F1 is {evaluation.macro_f1:.2f}."
    )
    for first, second, texts, share, kappa in sample.agreements:
        agreed = f"{first} and {second} agree on {share:.0%} of {counted(texts, 'texts')}"
        yield _paragraph(f"{agreed}. Cohen's kappa: {_figure(kappa)}.")
    if (correlation := evaluation.rank_correlation) is not None:
        yield _paragraph(f"The rank correlation of scores and ratings is {correlation:.2f}.")
    yield from (_paragraph(caveat, "stand-in") for caveat in validation.caveats)
    yield "<h3>Shares of the texts, with 95% intervals</h3>"
    yield _table(
        ["", "By the lexicon", "By the labels alone", "Corrected"],
        (
            [name, f"{by_lexicon:.1%}", _estimate(by_labels), _estimate(corrected)]
            for name, (by_lexicon, by_labels, corrected) in validation.shares.items()
        ),
    )
    yield "<h3>The labels against the lexicon</h3>"
    yield _table(
        ["Labelled", "Scored positive", "Scored negative", "Scored 0", "Precision", "Recall", "F1"],
        (
            [
                name,
                *(f"{counts[said]:,}" for said in ("positive", "negative", "undecided")),
                *map(_figure, evaluation.by_class[name][:3]),
            ]
            for name, counts in evaluation.confusion.items()
        ),
    )


def _changes(study: Study) -> Iterator[str]:
    lexicon = study.lexicon
    if not lexicon.decided:
        yield _paragraph(f"No entry of {lexicon.name} was changed or checked by hand.")
        return
    yield _paragraph(
        f"Terms decided by hand: {len(lexicon.decided):,}. Without those decisions, the tone would "
        f"be {signed(study.whole_before.tone)} and not {signed(study.whole.tone)}. The entries "
        f"checked for these texts made {study.checked_share:.0%} of their score."
    )
    before = replace(lexicon, decisions=()).entries
    latest = sorted(lexicon.decided.items(), key=lambda item: item[1].at, reverse=True)
    yield _table(
        ["Term", "Before", "After", "By", "When", "Note"],
        (
            [
                one.spelling,
                _entry(before.get(one.term)),
                _entry(lexicon.entries.get(term)),
                one.who,
                one.at[:10],
                one.note,
            ]
            for term, one in latest[:MOST_CHANGES]
        ),
        "plain",
    )
    if len(latest) > MOST_CHANGES:
        yield _paragraph(f"These are the last {MOST_CHANGES}. The lexicon below has all.", "note")


def _versions(study: Study) -> list[str]:
    rows = [["Python", platform.python_version()]]
    rows += [[name, metadata.version(name)] for name in LIBRARIES]
    rows.append([f"The texts of {study.corpus.name}", f"digest {validating.key_of(study.corpus)}"])
    return [_table(["What", "Version"], rows, "plain")]


def _commands(study: Study) -> Iterator[str]:
    yield _paragraph(
        "In a new workspace (NORLEX_HOME), from a folder with the files that they name:"
    )
    yield f"<pre class='wide'><code>{escape('\n'.join(methods.commands(study)))}</code></pre>"
    if not methods.is_as_built_in(study):
        content = b64encode(bundles.bundle_of(study.lexicon)).decode()
        yield (
            f'<p>This report holds the lexicon as it was used: <a download="{methods.BUNDLE_FILE}" '
            f'href="data:application/json;base64,{content}">{methods.BUNDLE_FILE}</a>.</p>'
        )
    if study.validation:
        yield _paragraph(
            "The labels come with their texts, and so are not in this report. Export them as "
            "labels.csv, on the Apply page or with norlex label and -o."
        )


def _entry(entry: Entry | None) -> str:
    if entry is None:
        return "not listed"
    return f"{entry.polarity} {signed(entry.weight)}" if entry.weight else entry.polarity


def _estimate(estimate: Estimate) -> str:
    return f"{estimate.share:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


def _figure(number: float | None) -> str:
    return "–" if number is None else f"{number:.2f}"


def _paragraph(text: str, kind: str = "") -> str:
    return f'<p class="{kind}">{escape(text)}</p>'


def _list(items: Iterable[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(item)}</li>' for item in items)}</ul>"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]], kind: str = "") -> str:
    head = "".join(f"<th>{escape(name)}</th>" for name in header)
    body = "".join(
        f"<tr><th>{escape(name)}</th>{''.join(f'<td>{escape(c)}</td>' for c in cells)}</tr>"
        for name, *cells in rows
    )
    table = f'<table class="{kind}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
    return f'<div class="wide">{table}</div>'
