"""The tabs of the Induce page that propose entries. Each returns a worked example."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

import streamlit as st

from norlex_core.corpus import Corpus
from norlex_core.formats import Synonyms, read_synonyms
from norlex_core.induce import (
    Association,
    Learning,
    SynonymGrowth,
    Walk,
    conflicts,
    expand_by_synonyms,
    merge,
    until,
)
from norlex_core.lexicon import DECIDED, SIDES, Entry, Lexicon, Polarity, lexicon_of
from norlex_core.vectors import Vectors
from norlex_core.workspace import Kind, builtin, downloads, free_name, inducing
from pages.components.shell import edits, jobs, session
from pages.components.shell.notices import notice, plain
from pages.components.shell.uploads import read_once
from pages.components.shell.view import Node
from pages.components.words import chips

SHOWN_WORDS = 18
ITERATIONS = 3
PREVIEW_WORDS = 6000


def learned() -> str:
    shown = _latest("learned")
    if shown is None:
        shown = builtin.lexicon(builtin.NORLEX_NO)
    _result(shown, "learned", f"{shown.name} was made this way: ")
    corpora = session.workspace().names(Kind.CORPUS)
    left, middle, right = st.columns(3, gap="medium")
    options = {
        "corpora": left.multiselect("Learn from", corpora, session.chosen(Kind.CORPUS)),
        "labels": "all" if ":" not in session.labels() else session.labels(),
        "size": middle.number_input("Most entries", 100, 50_000, Learning().size, 500),
        "min_sentiment": right.slider(
            "Guard against topic words",
            *(0.0, 1.0, Learning().min_sentiment, 0.05),
            help="How much a word must resemble the seeds to get in.",
        ),
    }
    _job_form("learned", "Learn a lexicon", options)
    return _example(shown, lambda e: f"weighs {e.weight:+g}, where the median word weighs 1")


def sentprop() -> str:
    picture, (left, middle, right) = st.container(), st.columns(3, gap="medium")
    walk = Walk(
        left.slider("Neighbours", 1, 100, Walk().k, key="walk_k", bind="query-params"),
        middle.slider(
            "Chance of walking on, β", 0.05, 0.99, Walk().beta, key="beta", bind="query-params"
        ),
        right.number_input("Most entries", 10, 50_000, Walk().size, 100),
    )
    _job_form("sentprop", "Run on all words", walk._asdict())
    shown = session.lexicon()
    lead = f"{shown.name}: "
    if not any(source.method == "sentprop" for source in shown.sources):
        shown = _walked(session.seeds(), session.vectors(), walk._replace(max_words=PREVIEW_WORDS))
        lead = f"A preview on the {PREVIEW_WORDS:,} commonest words: "
    with picture:
        _result(shown, "sentprop", lead)
    return _example(shown, lambda e: f"gets the share {e.source.removeprefix('sentprop ')}")


def association() -> str:
    picture, (left, middle, right) = st.container(), st.columns([1, 1, 2], gap="medium")
    settings = Association(
        left.number_input(
            "Sentences shared with a seed",
            *(1, 10_000, Association().min_count),
            key="shared",
            bind="query-params",
        ),
        middle.number_input("Most entries", 10, 50_000, Association().size, 100),
    )
    preview = _associated(session.seeds(), session.corpus(), settings)
    with right:
        _save_form(preview, "so-pmi")
    with picture:
        _result(preview, "so-pmi")
    return _example(preview, lambda e: f"gets {e.source.removeprefix('so-pmi ')}, after smoothing")


def synonyms() -> str:
    picture, (left, right), workspace = st.container(), st.columns(2), session.workspace()
    upload = left.file_uploader("A thesaurus: JSON, LibreOffice's format or a line for each word")
    if upload:
        listed = read_once(upload, read_synonyms)
    elif builtin.SYNONYMS in workspace.names(Kind.TEST_SET):
        listed = _thesaurus(workspace.test_set(builtin.SYNONYMS))
    else:
        with picture:
            notice(
                f"Upload a thesaurus, or download {downloads.DATA_SETS[builtin.SYNONYMS].title}."
            )
            jobs.download_button(
                downloads.DATA_SETS[builtin.SYNONYMS], "Download the synonyms", primary=True
            )
        return ""
    seeds = session.seeds()
    whole = expand_by_synonyms(seeds, listed, SynonymGrowth(ITERATIONS))
    iteration = right.slider("Iteration", 0, ITERATIONS, 1, key="round", bind="query-params")
    preview = lexicon_of(until(whole, iteration), seeds.language)
    with right:
        _save_form(preview, "synonyms")
    with picture:
        _result(preview, "synonyms")
    return _example(preview, lambda e: f"came in by {' → '.join([*e.path, e.spelling])}")


def wordnet() -> str:
    picture, (left, right) = st.container(), st.columns(2)
    upload = left.file_uploader("An archive of DanNet's tables or of Norwegian WordNet's RDF files")
    language = right.text_input("Its language", "no", help="DanNet's is da.", width=240)
    if upload is None:
        with picture:
            notice("A wordnet's synsets with a connotation give seed words. Upload one.")
        return ""
    inducer = inducing.Inducer(session.workspace())
    preview = read_once(upload, lambda path: inducer.wordnet(path, language), language)
    with right:
        _save_form(preview, "wordnet")
    with picture:
        _result(preview, "wordnet")
    return _example(preview, lambda e: f"is in a {e.polarity} synset")


def merging() -> str:
    picture, (left, right), workspace = st.container(), st.columns(2), session.workspace()
    names = workspace.names(Kind.LEXICON)
    usual = list(dict.fromkeys([session.chosen(Kind.LEXICON), builtin.NORLEX_NO, builtin.SEEDS]))[
        :2
    ]
    chosen = left.multiselect("Lexicons", names, usual, key="merged", bind="query-params")
    preview = _merged(tuple(map(workspace.lexicon, chosen)))
    with right:
        _save_form(preview, "merged")
    with picture:
        disputed = conflicts(preview)

        def chip(entry: Entry) -> Node:
            said = {f"{chips.MARKS[e.polarity]}{e.source}": None for e in disputed[entry.term]}
            return chips.chip(entry, " ".join(said))

        _result(preview, "merged", most=SHOWN_WORDS // 2)
        # Those between lexicons come before those that one lexicon brought along.
        listed = sorted(preview.on(Polarity.CONFLICT), key=lambda e: -len(disputed[e.term]))
        if listed:
            st.caption("Conflicts score 0 until you decide on them, on the Curate page.")
            _show(chips.chips(listed, chip, SHOWN_WORDS), "conflicts", preview)
        else:
            st.caption("They put no term on different sides.")
    medians = (f"{source.name} by {source.settings['median']:g}" for source in preview.sources)
    return f"Here the weights are divided: {', '.join(medians)}."


def _example(lexicon: Lexicon, tell: Callable[[Entry], str]) -> str:
    found = [entry for entry in lexicon.on(*SIDES) if entry.source not in ("seed", DECIDED)]
    strongest = max(found, key=lambda entry: entry.magnitude, default=None)
    return f"Here “{strongest.spelling}” {tell(strongest)}." if strongest else ""


def _latest(method: str) -> Lexicon | None:
    """The current lexicon if the method made it, or else the last one that it made."""
    workspace = session.workspace()
    for name in [session.chosen(Kind.LEXICON), *reversed(workspace.names(Kind.LEXICON))]:
        lexicon = workspace.lexicons.get(name)
        if any(source.method == method for source in lexicon.sources):
            return lexicon
    return None


def _result(lexicon: Lexicon, key: str, lead: str = "", most: int = SHOWN_WORDS) -> None:
    facts = ["**" + plain(f"{lead}{len(lexicon):,} entries") + "**"]
    if disputed := lexicon.sizes[Polarity.CONFLICT]:
        facts.append(f"{disputed:,} conflicts")
    if evaluation := session.evaluation_if_any(of=lexicon):
        where = plain(f"{evaluation.corpus.name} {evaluation.documents.split}")
        facts.append(f"balanced accuracy {evaluation.balanced_accuracy:.1%} on {where}")
    st.markdown(" · ".join(facts))
    for remark in (remark for source in lexicon.sources for remark in source.remarks):
        notice(remark)
    for column, side in zip(st.columns(2, gap="medium"), SIDES, strict=True):
        ranked = sorted(lexicon.on(side), key=lambda e: (e.source == "seed", -e.magnitude))
        with column:
            st.caption(f"{len(ranked):,} {side}, the strongest first")
            _show(chips.chips(ranked, _chip, most), f"{key} {side}", lexicon)


def _chip(entry: Entry) -> Node:
    if entry.path:
        return chips.chip(entry, f"← {entry.path[-1]}")
    if entry.source.startswith("sentprop "):
        return chips.chip(entry, entry.source.removeprefix("sentprop "))
    weight = f"{entry.magnitude:.1f}" * (entry.magnitude != 1)
    return chips.chip(entry, f"{weight} {chips.gloss_of(entry)}".strip())


def _show(tree: Node, key: str, preview: Lexicon) -> None:
    chips.show(tree, key, session.chosen(Kind.LEXICON), preview=preview)


def _save_form(preview: Lexicon, name: str) -> None:
    names = session.workspace().names(Kind.LEXICON)
    edits.save_form(preview, f"{name} name", free_name(name, names))


def _job_form(method: str, label: str, options: dict[str, Any]) -> None:
    seeds, vectors = session.seeds().name, session.chosen(Kind.VECTORS)
    suggestion = free_name(method, session.workspace().names(Kind.LEXICON))
    field = f"{method} name {suggestion}"

    def start() -> None:
        name = st.session_state[field].strip()
        named = {"method": method, "name": name}
        jobs.start(
            f"Make {name}",
            "induce",
            named | {"given": options | {"seeds": seeds, "vectors": vectors}},
        )

    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input("Save as", suggestion, key=field, width=240)
        st.button(label, type="primary", icon=":material/play_arrow:", on_click=start)
        st.caption(plain(f"From the words of {seeds} and the vectors {vectors}."))


@lru_cache(maxsize=2)
def _thesaurus(path: Path) -> Synonyms:
    return read_synonyms(path)


@lru_cache(maxsize=4)
def _associated(seeds: Lexicon, corpus: Corpus, settings: Association) -> Lexicon:
    return inducing.Inducer(session.workspace()).so_pmi(corpus, seeds, **settings._asdict())


@lru_cache(maxsize=4)
def _walked(seeds: Lexicon, vectors: Vectors, walk: Walk) -> Lexicon:
    return inducing.Inducer(session.workspace()).sentprop(seeds, vectors, **walk._asdict())


@lru_cache(maxsize=4)
def _merged(lexicons: tuple[Lexicon, ...]) -> Lexicon:
    return merge(lexicons)
