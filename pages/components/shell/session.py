"""What one visitor has chosen in the sidebar, and the objects that it stands for."""

import gc
import os
from copy import copy
from functools import cache, partial

import streamlit as st

from norlex_core.corpus import Corpus
from norlex_core.errors import NorLexError
from norlex_core.evaluation import Evaluation, evaluate
from norlex_core.induce import WordCounts
from norlex_core.labels import DEFAULT_SCHEME, SCHEMES
from norlex_core.lexicon import Lexicon
from norlex_core.scoring import Rule
from norlex_core.vectors import Vectors
from norlex_core.workspace import Kind, Workspace, builtin, versions
from pages.components.shell import address, terms, visitor
from pages.components.shell.notices import tell

KEPT_EVALUATIONS = 6
KEPT_STATES = 3  # Of each: the lexicon as it is, before its last edit, and as a preview.
MAX_SEEDS = 1000


@cache
def _shared(home: str | None) -> Workspace:
    gc.set_threshold(100_000)  # Each full collection walks every word of the open corpora.
    return Workspace(home, names_only=True)


def shared_workspace() -> Workspace:
    return _shared(os.environ.get("NORLEX_HOME"))


def workspace() -> Workspace:
    """The server's one workspace, with this visitor's name on the decisions."""
    own = copy(shared_workspace())
    own.who = visitor.name() or own.who
    return own


def chosen(kind: Kind) -> str:
    return st.session_state.current[kind]


def choose(kind: Kind, name: str) -> None:
    """Takes effect on the next run, since a drawn widget cannot be set."""
    st.session_state.setdefault("choices", {})[kind] = name


def select(kind: Kind, language: str = "") -> None:
    """Draws the choice, and makes sure that it is one that exists. It follows `language`."""
    names, current = workspace().names(kind), st.session_state.setdefault("current", {})
    asked = address.asked(kind.value) or current.get(kind)
    wanted = given = st.session_state.get("choices", {}).pop(kind, asked)
    is_given = wanted in names
    if not is_given:
        if wanted:
            tell(f"The workspace has no {kind} {wanted!r}, so another is chosen.", "error")
        wanted = _usual(kind, names)
    if language:
        wanted = _following(kind, wanted, language, is_given)
    if kind == Kind.LEXICON and kind in current and wanted != given:
        st.session_state.curate = "Table"  # Or Review's next key would land in that one.
    forget_edits = partial(st.session_state.pop, "edited", None)
    about = terms.VECTORS if kind == Kind.VECTORS else None
    current[kind] = address.select(
        kind.capitalize(), names, kind.value, wanted, help=about, on_change=forget_edits
    )


def language_of(kind: Kind, name: str) -> str:
    stored = workspace()
    return (
        stored.lexicons.get(name).language
        if kind == Kind.LEXICON
        else stored.language_of(name, kind)
    )


def names_in(kind: Kind, language: str) -> list[str]:
    return [name for name in workspace().names(kind) if language_of(kind, name) == language]


def _usual(kind: Kind, names: list[str]) -> str:
    match kind:
        case Kind.LEXICON:
            usual, otherwise = workspace().lexicons.last_edited(workspace().who), names[0]
        case Kind.CORPUS:
            usual, otherwise = "norec", names[-1]
        case _:
            usual, otherwise = builtin.DEFAULT_VECTORS, names[-1]
    return usual if usual and usual in names else otherwise


def _following(kind: Kind, wanted: str, language: str, is_given: bool) -> str:
    """A change of language brings back its last choice, or the first that is made for it later."""
    last = st.session_state.setdefault(f"last {kind} by language", {})
    waiting = st.session_state.setdefault("waiting for a language", set())
    if address.has_changed(f"language of {kind}", language) or not is_given:
        waiting.add(kind)
    if language_of(kind, wanted) != language:
        if kind not in waiting or not (fitting := names_in(kind, language)):
            return wanted
        wanted = last[language] if last.get(language) in fitting else _usual(kind, fitting)
    waiting.discard(kind)
    last[language] = wanted
    return wanted


def lexicon() -> Lexicon:
    return workspace().lexicon(chosen(Kind.LEXICON))


def other_lexicons() -> list[str]:
    """Those in the current one's language."""
    current = lexicon()
    return [name for name in names_in(Kind.LEXICON, current.language) if name != current.name]


def seeds() -> Lexicon:
    """The lexicon that the current one grows from: itself if it is a short list of words."""
    current, names = lexicon(), workspace().names(Kind.LEXICON)
    for source in current.sources:
        if source.seeds in names:
            return workspace().lexicon(source.seeds)
    is_list = all(source.method in ("built-in", "import") for source in current.sources)
    usual = builtin.SEEDS_BY_LANGUAGE.get(current.language)
    if usual is None or (is_list and len(current) <= MAX_SEEDS):
        return current
    return workspace().lexicon(usual)


def corpus() -> Corpus:
    return workspace().corpus(chosen(Kind.CORPUS))


def vectors() -> Vectors:
    return workspace().vectors(chosen(Kind.VECTORS))


def counts(corpus: str = "") -> WordCounts:
    """The sample is too small for curves, so NoReC's built-in counts stand in for it."""
    name = corpus or chosen(Kind.CORPUS)
    return workspace().counts(builtin.COUNTS if name == builtin.SAMPLE else name)


def labels() -> str:
    """The scheme in force. A corpus's own cut points hold until others are typed."""
    scheme, own = st.session_state.get("labels") or DEFAULT_SCHEME, corpus().own_cuts
    return str(own) if own and scheme in SCHEMES else scheme


def rule() -> Rule:
    return Rule(st.session_state.get("rule") or Rule.WEIGHTED)


def settings() -> tuple[str, ...]:
    """All that the sidebar holds."""
    names = (chosen(kind) for kind in (Kind.LEXICON, Kind.CORPUS, Kind.VECTORS))
    return *names, labels(), rule(), workspace().who


def evaluation(
    split: str = "dev", of: Lexicon | None = None, on: Corpus | None = None
) -> Evaluation:
    """Worked out from the last one of a lexicon with that name, at the cost of the difference."""
    of, on = lexicon() if of is None else of, corpus() if on is None else on
    key = of.name, on, split, labels(), rule()
    kept = st.session_state.setdefault("evaluations", {})
    recent: list[Evaluation] = kept.pop(key, None) or [evaluate(of, on, split, labels(), rule())]
    found = next((one for one in recent if one.scores.lexicon is of), recent[-1]).after(of)
    kept[key] = [*(one for one in recent if one is not found), found][-KEPT_STATES:]
    if len(kept) > KEPT_EVALUATIONS:
        del kept[next(iter(kept))]
    return found


def with_previous(
    split: str = "dev", of: Lexicon | None = None, on: Corpus | None = None
) -> tuple[Evaluation, Evaluation | None]:
    """The live evaluation, and the one before the last edit in the log. A preview has none."""
    now, stored = evaluation(split, of, on), workspace()
    shown, before = now.scores.lexicon, None
    if shown.name in stored.names(Kind.LEXICON) and shown is stored.lexicon(shown.name):
        before = versions.before_last_edit(stored, shown.name)
    return now, None if before is None else evaluation(split, before, on)


def evaluation_if_any(split: str = "dev", of: Lexicon | None = None) -> Evaluation | None:
    """None where the corpus cannot judge the lexicon. The sidebar says why."""
    try:
        return evaluation(split, of)
    except NorLexError:
        return None
