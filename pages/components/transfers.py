"""The parts of the Data page."""

from functools import partial
from pathlib import Path

import streamlit as st

from norlex_core.entries import SIDES
from norlex_core.errors import NorLexError
from norlex_core.formats.files import stem
from norlex_core.formats.tsv import to_tsv
from norlex_core.workspace import builtin
from norlex_core.workspace.catalogue import UNITS, Item, Kind
from norlex_core.workspace.downloads import DATA_SETS
from norlex_core.workspace.lexicons import Removed
from norlex_core.workspace.names import check_new_name, free_name
from pages.components import jobs, session
from pages.components.notices import callback, explained, plain, tell

ACCEPTED = {
    Kind.CORPUS: "NoReC's or NoReC_sentence's folder or archive, or a CSV, TSV or JSON Lines "
    "table, gzipped or not. It needs a `text` column, and may have `rating` or `label`, `split`, "
    "`category` and `id`.",
    Kind.LEXICON: "A table of `term` and `polarity` or `weight`, an AFINN-style list, a plain word "
    "list, or NorSentLex's folder or archive.",
    Kind.VECTORS: "word2vec text or binary, or GloVe text, gzipped or not.",
}


def downloads() -> None:
    for data_set in DATA_SETS.values():
        with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
            about = f"Licence: {data_set.licence} · about {data_set.megabytes:g} MB"
            st.markdown(f"{plain(data_set.title)}  \n:gray[:small[{about}]]", width="stretch")
            jobs.download_button(data_set, "Download")


def import_form() -> None:
    kind = st.segmented_control(
        "What to import",
        list(ACCEPTED),
        default=Kind.CORPUS,
        format_func=str.capitalize,
        required=True,
        label_visibility="collapsed",
    )
    st.caption(ACCEPTED[kind])
    with st.form("import", clear_on_submit=True, border=False):
        upload = st.file_uploader("Upload a file")
        typed = st.text_input("Or give the path of a file or folder").strip().strip("\"'")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = st.text_input("Name", placeholder="As the file").strip()
            language = st.text_input("Language", "no", width=80)
            side = None
            if kind == Kind.LEXICON:
                side = st.selectbox("Side of a plain list", SIDES, None, placeholder="By its name")
            is_sent = st.form_submit_button("Import", type="primary")
    if is_sent:
        with explained():
            if bool(upload) == bool(typed):
                raise NorLexError("Choose a file to upload, or give a path, but not both.")
            path = Path(upload.name if upload else typed).expanduser()
            taken = session.workspace().names(kind)
            name = check_new_name(name or free_name(stem(path), taken), kind, taken)
            arguments = {"kind": kind, "path": str(path), "name": name, "language": language}
            file = (upload.name, upload) if upload else None
            jobs.start(f"Import {name}", "import", arguments | {"side": side}, file)
            st.rerun()


def contents() -> None:
    workspace = session.workspace()
    for kind in Kind:
        for item in workspace.items(kind).values():
            _row(item)
    for removed in workspace.lexicons.removed():
        with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
            st.markdown(f":gray[~~{plain(removed.name)}~~ removed lexicon]", width="stretch")
            st.button("Restore", key=f"restore {removed.id}", on_click=_restore, args=(removed,))


def _row(item: Item) -> None:
    kind, name, details, _ = item
    workspace = session.workspace()
    facts = (
        f"{kind} · {details['size']:,} {UNITS[kind]} · {details['language']} · {details['about']}"
    )
    with st.container(
        horizontal=True, wrap=False, vertical_alignment="center", key=f"item {kind} {name}"
    ):
        st.markdown(f"**{plain(name)}** :gray[{plain(facts)}]", width="stretch")
        if kind == Kind.LEXICON:
            st.download_button(
                "Export TSV",
                partial(_export, name),
                f"{name}.tsv",
                "text/tab-separated-values",
                key=f"export {name}",
                icon=":material/upload:",
                on_click="ignore",
            )
        if name not in builtin.items(kind):
            with st.popover("Remove", key=f"remove {kind} {name}"):
                st.write(
                    "It can be restored here."
                    if kind == Kind.LEXICON
                    else "This deletes the workspace's copy. Lexicons keep their words."
                )
                remove = callback(workspace.remove)
                st.button(
                    "Yes, remove", key=f"yes {kind} {name}", on_click=remove, args=(kind, name)
                )


def _export(name: str) -> str:
    """Runs on the click, so the file has every edit up to then."""
    return to_tsv(session.shared_workspace().lexicon(name))


@callback
def _restore(removed: Removed) -> None:
    tell(f"Restored {session.workspace().lexicons.restore(removed)}")
