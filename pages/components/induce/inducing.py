"""The tabs of More methods that propose entries. Each returns a worked example."""

from functools import lru_cache
from typing import Any

import streamlit as st

from norlex_core.formats import Synonyms, read_synonyms
from norlex_core.induce import Method, conflicts, merge
from norlex_core.lexicon import DECIDED, SIDES, Entry, Lexicon, Polarity
from norlex_core.settings import Settings
from norlex_core.workspace import Kind, builtin, downloads, inducing
from pages.components.shell import jobs, previews, session
from pages.components.shell.notices import notice
from pages.components.shell.picking import linked_choice
from pages.components.shell.previews import Preview
from pages.components.shell.settings_form import settings_form
from pages.components.shell.uploads import read_once
from pages.components.shell.view import Node
from pages.components.words import chips
from pages.components.words.results import show_result

SHOWN_WORDS = 18


def method_tab(method: Method) -> str:
    """For any row of the table of methods."""
    st.caption(method.summary)
    picture = st.container()
    inputs = _inputs(method)
    if inputs is None:
        return ""
    settings = settings_form(method.defaults, method.name, without=method.preview or ())
    if method.is_slow:
        return _job_tab(method, inputs, settings, picture)
    preview = previews.preview_of(_run(method, inputs, settings), method.name)
    previews.save_form(preview)
    with picture:
        show_result(preview.lexicon, method.name, _chip)
    return _example(preview.lexicon)


def wordnet_tab() -> str:
    picture, (left, right) = st.container(), st.columns(2)
    upload = left.file_uploader("An archive of DanNet's tables or of Norwegian WordNet's RDF files")
    language = right.text_input("Its language", "no", help="DanNet's is da.", width=240)
    if upload is None:
        with picture:
            notice("A wordnet's synsets with a connotation give seed words. Upload one.")
        return ""
    inducer = inducing.Inducer(session.workspace())
    result = read_once(upload, lambda path: inducer.wordnet(path, language), language)
    preview = previews.preview_of(result, "wordnet")
    previews.save_form(preview)
    with picture:
        show_result(preview.lexicon, "wordnet", _chip)
    return _example(preview.lexicon)


def merge_tab() -> str:
    st.caption("Join lexicons into one, and see where they disagree.")
    picture, workspace = st.container(), session.workspace()
    if "merged" not in st.session_state and "merged" not in st.query_params:
        # Set once, so that saving the merge does not make it one of its own parts.
        usual = dict.fromkeys([session.chosen(Kind.LEXICON), builtin.NORLEX_NO, builtin.SEEDS])
        st.session_state.merged = list(usual)[:2]
    names = workspace.names(Kind.LEXICON)
    chosen = st.multiselect("Lexicons", names, key="merged", bind="query-params")
    result = _merged(tuple(map(workspace.lexicon, chosen)))
    preview = previews.preview_of(result, "merged")
    previews.save_form(preview)
    with picture:
        show_result(preview.lexicon, "merged", _chip, most=SHOWN_WORDS // 2)
        _conflicts(preview.lexicon)
    medians = (f"{source.name} by {source.settings['median']:g}" for source in result.sources)
    return f"Here the weights are divided: {', '.join(medians)}."


def _inputs(method: Method) -> dict[str, Any] | None:
    """What the method asks for, from the sidebar or a widget. None while one is missing."""
    inputs: dict[str, Any] = {}
    if "model" in method.inputs:  # The encoder reads any language, so the sidebar's need not rule.
        names = session.workspace().names(Kind.LEXICON)
        source = linked_choice("From", names, builtin.NORLEX_NO, "source", width=320)
        inputs["seeds"] = session.workspace().lexicon(source)
    elif "seeds" in method.inputs:
        inputs["seeds"] = session.seeds()
    if "vectors" in method.inputs:
        inputs["vectors"] = session.vectors()
    if "corpus" in method.inputs:
        inputs["corpus"] = session.corpus()
    if "corpora" in method.inputs:
        names, usual = session.workspace().names(Kind.CORPUS), session.chosen(Kind.CORPUS)
        inputs["corpora"] = tuple(st.multiselect("Learn from", names, usual))
    if "thesaurus" in method.inputs:
        inputs["thesaurus"] = _thesaurus()
    return None if None in inputs.values() else inputs


def _thesaurus() -> Synonyms | None:
    workspace, data_set = session.workspace(), downloads.DATA_SETS[builtin.SYNONYMS]
    if upload := st.file_uploader("A thesaurus: JSON, LibreOffice's, or a line for each word"):
        return read_once(upload, read_synonyms)
    if data_set.name in workspace.names(Kind.TEST_SET):
        return _read_thesaurus(workspace.test_set(data_set.name))
    notice(f"Upload a thesaurus, or download {data_set.title}.")
    jobs.download_button(data_set, "Download the synonyms", primary=True)
    return None


def _run(method: Method, inputs: dict[str, Any], settings: Settings) -> Lexicon:
    """Each method's last result is kept, since most reruns of the page change nothing in it."""
    asked, key = (inputs, settings), f"result of {method.name}"
    if st.session_state.get(key, (None,))[0] != asked:
        inducer = inducing.Inducer(session.workspace())
        st.session_state[key] = asked, inducer.run(method.name, **inputs, **settings._asdict())
    return st.session_state[key][1]


def _job_tab(method: Method, inputs: dict[str, Any], settings: Settings, picture: Any) -> str:
    """Shows what the method last made, or else a rough preview or the built-in example."""
    named = {name: getattr(one, "name", one) for name, one in inputs.items()}

    def start(preview: Preview, name: str, is_replacing: bool) -> None:
        arguments = {"method": method.name, "name": name, "given": named | settings._asdict()}
        is_update = preview.home is not None and preview.home.name == name
        jobs.start(
            f"Make {name}", "induce", arguments | {"update": is_update, "replace": is_replacing}
        )

    home = previews.home_of(method.name, method.name)
    if home is not None and home.language == inputs.get("corpus", home).language:
        preview, lead = Preview(home, home, home, method.name), f"{home.name}, as it was saved"
    elif method.preview:
        rough = _run(method, inputs, settings._replace(**method.preview))
        preview, lead = previews.preview_of(rough, method.name), "A rough preview"
    elif "model" in method.inputs:
        source, corpus = inputs["seeds"], inputs["corpus"]
        preview = Preview(source, source, None, method.name)
        lead = f"To transfer to the words of {corpus.name}, {source.name}"
    else:
        example = session.workspace().lexicon(builtin.NORLEX_REVIEWS)
        preview, lead = Preview(example, example, None, method.name), f"An example, {example.name}"
    previews.save_form(preview, "Run in full and save", start)
    with picture:
        show_result(preview.lexicon, method.name, _chip, f"{lead}: ")
    return _example(preview.lexicon)


def _conflicts(merged: Lexicon) -> None:
    disputed = conflicts(merged)

    def chip(entry: Entry) -> Node:
        said = {f"{chips.MARKS[e.polarity]}{e.source}": None for e in disputed[entry.term]}
        return chips.chip(entry, " ".join(said))

    # Those between lexicons come before those that one lexicon brought along.
    if listed := sorted(merged.on(Polarity.CONFLICT), key=lambda e: -len(disputed[e.term])):
        st.caption("Conflicts score 0 until you decide on them.")
        chips.show(chips.chips(listed, chip, SHOWN_WORDS), "conflicts", merged.name, preview=merged)
    else:
        st.caption("They put no term on different sides.")


def _example(lexicon: Lexicon) -> str:
    found = [entry for entry in lexicon.on(*SIDES) if entry.source not in ("seed", DECIDED)]
    if not (best := max(found, key=lambda entry: entry.magnitude, default=None)):
        return ""
    way = " → ".join([*best.path, best.spelling]) if best.path else best.source
    return f"Here “{best.spelling}” weighs {best.weight:+g}, from {way}."


def _chip(entry: Entry) -> Node:
    if entry.path:
        return chips.chip(entry, f"← {entry.path[-1]}")
    weight = "" if entry.magnitude == 1 else f"{entry.magnitude:.1f}"
    return chips.chip(entry, f"{weight} {chips.gloss_of(entry)}".strip())


_read_thesaurus = lru_cache(maxsize=2)(read_synonyms)
_merged = lru_cache(maxsize=4)(merge)
