"""The Train page's form, which follows from the method's row in the table."""

from io import BytesIO
from typing import NamedTuple

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from norlex_core.embed import METHODS, FineTuning
from norlex_core.settings import Settings
from norlex_core.workspace import Kind, builtin, check_new_name, downloads, free_name, training
from norlex_core.workspace.jobs import Jobs, State
from pages.components.shell import jobs, session
from pages.components.shell.notices import explained
from pages.components.shell.picking import pick
from pages.components.shell.settings_form import settings_form

IN_SIGHT = "strength", "frozen_epochs", "epochs", "iterations", "dimensions", "skip_gram"
PRESET_NAMES = {
    "best": "The thesis's best",
    "baseline": "The thesis's baseline",
    "built-in": f"Those of {builtin.CNN}",
}


class Recipe(NamedTuple):
    """The arguments of `training.train`."""

    method: str
    parent: str = builtin.NOREC
    corpora: tuple[str, ...] = ()
    lexicon: str = builtin.SEEDS
    second: str = ""
    join: str = ""
    upload: UploadedFile | None = None
    settings: Settings | None = None  # None while the form has a mistake.


def form(method: str) -> Recipe:
    row, presets = st.container(horizontal=True), METHODS[method].presets
    with row:
        recipe = _inputs(method)
        preset = _preset(list(presets)) if len(presets) > 1 else ""
    if "synonyms" in METHODS[method].inputs:
        recipe = recipe._replace(upload=_thesaurus())
    defaults = training.defaults_of(method, preset, "" if recipe.upload else builtin.SYNONYMS)
    without = ["algorithm"]
    if isinstance(defaults, FineTuning):
        defaults, without = defaults._replace(labels=session.labels()), ["labels"]
    # A widget outlasts a change of its default, so each set of defaults has widgets of its own.
    key = "-".join(filter(None, [method, preset, "upload" if recipe.upload else ""]))
    with explained():
        recipe = recipe._replace(settings=settings_form(defaults, key, without, IN_SIGHT))
    if isinstance(recipe.settings, FineTuning) and recipe.settings.mode == "two-channel":
        with row:
            recipe = recipe._replace(second=pick("Second vectors, kept still", Kind.VECTORS))
    return recipe


def start_button(recipe: Recipe) -> None:
    workspace = session.workspace()
    names = workspace.names(Kind.VECTORS)
    source = recipe.parent if "vectors" in METHODS[recipe.method].inputs else recipe.corpora[0]
    suggestion = free_name(f"{source}-{recipe.method}", names)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        typed = st.text_input("Name", key="train_name", placeholder=suggestion, width=320)
        name = typed.strip() or suggestion
        title = f"Train {name}"
        is_running = any(
            j.title == title and j.state == State.RUNNING for j in Jobs(workspace).all()
        )
        is_pressed = st.button(
            "Start training",
            key="start_training",
            type="primary",
            icon=":material/play_arrow:",
            disabled=is_running or recipe.settings is None,
        )
    if is_running:
        st.caption("A model of this name is being trained. Type another name to start a second.")
    elif is_pressed and recipe.settings is not None:
        with explained():
            _start(title, check_new_name(name, Kind.VECTORS, names), recipe, recipe.settings)


def _start(title: str, name: str, recipe: Recipe, settings: Settings) -> None:
    if isinstance(settings, FineTuning):
        settings.check()  # So that settings which contradict each other show before the job.
    arguments = recipe._asdict() | {"name": name, "settings": settings._asdict()}
    del arguments["upload"]
    file = (recipe.upload.name, BytesIO(recipe.upload.getvalue())) if recipe.upload else None
    jobs.start(title, "train", arguments, file)
    st.rerun()


def _preset(names: list[str]) -> str:
    return st.selectbox(
        "Settings",
        names,
        format_func=lambda name: PRESET_NAMES.get(name, name),
        key="preset",
        bind="query-params",
        help=f"The thesis's move the vectors little. Those of {builtin.CNN} move them more.",
    )


def _inputs(method: str) -> Recipe:
    recipe, inputs = Recipe(method), METHODS[method].inputs
    if "vectors" in inputs:
        recipe = recipe._replace(parent=pick("Start from", Kind.VECTORS, "parent"))
    if "lexicon" in inputs:
        recipe = recipe._replace(lexicon=pick("Words to learn from", Kind.LEXICON))
    if "corpus" in inputs:
        recipe = recipe._replace(corpora=(pick("Corpus", Kind.CORPUS, "train_on"),))
    if "join" in inputs:
        names = session.names_in(
            Kind.VECTORS, session.workspace().corpus(recipe.corpora[0]).language
        )
        join = st.selectbox("Join with", names, None, placeholder="Nothing")
        recipe = recipe._replace(join=join or "")
    if "corpora" in inputs:
        names, current = session.workspace().names(Kind.CORPUS), session.chosen(Kind.CORPUS)
        usual = [] if current == builtin.SAMPLE else [current]
        chosen = st.multiselect("Labelled text", names, usual, placeholder="None")
        recipe = recipe._replace(corpora=tuple(chosen))
    return recipe


def _thesaurus() -> UploadedFile | None:
    upload = st.file_uploader(
        f"A thesaurus, in place of {builtin.SYNONYMS}",
        help="The synonym JSON, a LibreOffice thesaurus, or `head neighbour neighbour…` lines.",
    )
    if not upload and builtin.SYNONYMS not in session.workspace().names(Kind.TEST_SET):
        jobs.download_button(downloads.DATA_SETS[builtin.SYNONYMS], "Download the synonyms")
    return upload
