"""What was done in a study, as a methods paragraph, as works to cite, and as commands."""

import shlex
from collections.abc import Iterator
from importlib import metadata

from norlex_cli.report.study import Study
from norlex_core.apply import Tone
from norlex_core.evaluation import Evaluation
from norlex_core.lexicon import Polarity, Source
from norlex_core.scoring import Rule
from norlex_core.workspace import builtin

BUNDLE_FILE, COPY_NAME = "lexicon.norlex", "as-reported"
_GENERAL = (builtin.NORLEX_NO, builtin.NORLEX_REVIEWS)

# By the words in the paragraph that cite each, so that the list holds just what was used.
WORKS = {
    "Amundsen 2019": "Amundsen (2019). Exploring automatic approaches for sentiment lexicon "
    "creation for Norwegian. Master's thesis, University of Oslo.",
    "Angelopoulos et al. 2023": "Angelopoulos, Bates, Fannjiang, Jordan and Zrnic (2023). "
    "Prediction-powered inference. Science 382(6671), 669–674.",
    "Cochran 1977": "Cochran (1977). Sampling Techniques, third edition. Wiley.",
    "Gallagher et al. 2021": "Gallagher, Frank, Mitchell, Schwartz, Reagan, Danforth and Dodds "
    "(2021). Generalized word shift graphs. EPJ Data Science 10, 4.",
    "Øvrelid et al. 2020": "Øvrelid, Mæhlum, Barnes and Velldal (2020). A fine-grained sentiment "
    "dataset for Norwegian. LREC 2020.",
    "Price and Bonett 2004": "Price and Bonett (2004). An improved confidence interval for a "
    "linear function of binomial proportions. Computational Statistics & Data Analysis 45(3), "
    "449–456.",
    "Velldal et al. 2018": "Velldal, Øvrelid, Bergem, Stadsnes, Touileb and Jørgensen (2018). "
    "NoReC: The Norwegian Review Corpus. LREC 2018.",
}


def paragraph(study: Study) -> str:
    parts = _scoring, _lexicon, _comparing, _validating
    return " ".join(sentence for part in parts for sentence in part(study))


def references(methods: str) -> list[str]:
    own = f"NorLex {metadata.version('norlex')}, a workbench for sentiment lexicons. Software."
    return [own, *(work for cited, work in WORKS.items() if cited in methods)]


def _scoring(study: Study) -> Iterator[str]:
    whole, lexicon = study.whole, study.lexicon
    yield (
        f"We scored {whole.texts:,} texts ({whole.words:,} words) from {study.corpus.name} with "
        f"NorLex {metadata.version('norlex')}."
    )
    if blank := len(study.corpus) - whole.texts:
        yield f"Rows without a text ({blank:,}) were left out."
    if study.tone.scores.rule == Rule.COUNT:
        yield "A text's score was its positive hits less its negative hits (Amundsen 2019)."
        return
    steps = [
        ("turned by negation", lexicon.shifters.negators),
        ("scaled by intensifiers", lexicon.shifters.intensifiers),
        ("corrected by a baseline in texts with hits on both sides", lexicon.baseline),
    ]
    used = ", ".join(step for step, is_used in steps if is_used)
    yield f"A text's score was the sum of its hits' weights{used and ', '}{used}."


def _lexicon(study: Study) -> Iterator[str]:
    lexicon, sizes = study.lexicon, study.lexicon.sizes
    origin = " and ".join(map(_origin, lexicon.sources)) or "decisions by hand alone"
    yield (
        f"The lexicon, {lexicon.name}, has {sizes[Polarity.POSITIVE]:,} positive and "
        f"{sizes[Polarity.NEGATIVE]:,} negative entries, and comes from {origin}."
    )
    if lexicon.decided:
        people = _people(len({decision.who for decision in lexicon.decisions}))
        yield f"{people.capitalize()} decided by hand on {len(lexicon.decided):,} of its terms."
    if study.checked_share:
        yield f"Entries that made {study.checked_share:.0%} of the score were checked by hand."
    else:
        yield "Its entries were not checked by hand for these texts."
    yield f"Of the texts, {study.whole.coverage:.0%} had at least one hit."


def _origin(source: Source) -> str:
    if source.method == "built-in" and source.name in _GENERAL:
        return (
            f"the built-in {source.name}, whose words were graded by a language model and weighted "
            "on NoReC (Velldal et al. 2018; Øvrelid et al. 2020)"
        )
    if source.method == "built-in":
        credit = "Amundsen 2019" if source.name == builtin.SEEDS else "written by a language model"
        return f"the built-in {source.name} ({credit})"
    if source.method == "import":
        return f"the imported {source.name}"
    inputs = {"seeds": source.seeds or None, "vectors": source.vectors or None}
    settings = ", ".join(
        f"{name.replace('_', ' ')} {value}"
        for name, value in (inputs | dict(source.settings)).items()
        if isinstance(value, str | int | float)
    )
    return f"the method {source.method}" + (settings and f" ({settings})")


def _comparing(study: Study) -> Iterator[str]:
    tones = filter(None, [study.tone, study.over_time])
    yield f"Texts were grouped by {' and by '.join(tone.grouping.about for tone in tones)}."
    yield (
        "A group's tone is its summed score per 100 words, with a 95% t interval for a ratio, in "
        "which each text is one observation (Cochran 1977)."
    )
    if difference := study.difference:
        yield (
            f"The difference between {difference.first.name} and {difference.second.name} has "
            "Welch's interval, and was split into each word's part (Gallagher et al. 2021)."
        )
        if len(study.tone.groups) > 2:
            yield (
                f"The two were picked from {len(study.tone.groups):,} groups, and the interval is "
                "not adjusted for that."
            )


def _validating(study: Study) -> Iterator[str]:
    if study.on_own_labels:
        yield own_labels_in_words(study.on_own_labels)
    if (validation := study.validation) is None:
        yield "The scores were not validated against a hand-labelled sample of these texts."
        return
    sample, evaluation = validation.sample, validation.evaluation
    yield (
        f"{_people(len(sample.labellers)).capitalize()} labelled {evaluation.n:,} texts from a "
        f"random sample of {sample.size:,} (seed {sample.seed}) as positive, negative or neutral."
    )
    for _, _, texts, _, kappa in sample.agreements:
        if kappa is not None:
            yield f"Two of them had a Cohen's kappa of {kappa:.2f} on {texts:,} texts."
    yield (
        f"The lexicon agreed with {evaluation.accuracy:.0%} of the labels (macro F1 "
        f"{evaluation.macro_f1:.2f}). The shares were corrected by prediction-powered inference "
        "(Angelopoulos et al. 2023), stratified by the lexicon's label, with adjusted Wald "
        "intervals (Price and Bonett 2004) for a finite corpus."
    )
    yield from validation.caveats


def own_labels_in_words(evaluation: Evaluation) -> str:
    (low, high), split = evaluation.interval, evaluation.documents.split
    return (
        f"On {evaluation.n:,} texts that came with a label or a rating ({split} split), the "
        f"balanced accuracy was {evaluation.balanced_accuracy:.1%} (95% interval {low:.0%} to "
        f"{high:.0%})."
    )


def _people(count: int) -> str:
    return "one person" if count == 1 else f"{count} people"


def is_as_built_in(study: Study) -> bool:
    lexicon = study.lexicon
    sources = [(source.method, source.name) for source in lexicon.sources]
    return not lexicon.decisions and sources == [("built-in", lexicon.name)]


def commands(study: Study) -> list[str]:
    """From an empty workspace, in a folder with the files that they name."""
    lexicon, corpus = study.lexicon.name, study.corpus.name
    lines: list[list[str]] = []
    if not study.corpus.is_illustration:
        lines.append(["import", "corpus", *_as_imported(study)])
    if not is_as_built_in(study):
        lexicon = COPY_NAME
        lines.append(["import", "lexicon", BUNDLE_FILE, "--name", lexicon])
    rule = ["--rule", study.tone.scores.rule]
    lines.append(["score", corpus, "--lexicon", lexicon, *rule, "-o", "scored.parquet"])
    if validation := study.validation:
        size, seed = str(validation.sample.size), str(validation.sample.seed)
        lines.append(["sample", corpus, "--size", size, "--seed", seed])
        lines += [["label", corpus, "labels.csv"], ["validate", lexicon, corpus, *rule]]
    if study.on_own_labels:
        lines.append(["evaluate", lexicon, corpus, *rule])
    grouped = [lexicon, corpus, *rule, *_grouped_as(study.tone)]
    if difference := study.difference:
        grouped += ["--between", difference.first.name, difference.second.name]
    lines += [["tone", *grouped], ["report", *grouped, "-o", "report.html"]]
    return [shlex.join(["norlex", *line]) for line in lines]


def _as_imported(study: Study) -> list[str]:
    file, options = study.reading
    words = [file, "--name", study.corpus.name, "--language", study.corpus.language]
    for name, value in options.items():
        if name == "columns":
            words += [f"--column={role}={column}" for role, column in value.items()]
        elif value:
            words += [f"--{name.replace('_', '-')}", value]
    return words


def _grouped_as(tone: Tone) -> list[str]:
    column, per, order = tone.grouping.column, tone.grouping.per, tone.grouping.order
    return ["--by", column, "--per", per, *(["--dates", order] if order else [])]
