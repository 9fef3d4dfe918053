"""Importing on the Data page: pick files, see how they are read, change that, and start the job."""

import io
from pathlib import Path
from typing import Any, NamedTuple

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from norlex_core.errors import NorLexError
from norlex_core.formats import (
    BUNDLE,
    Choices,
    Preview,
    files,
    format_of,
    preview_corpus,
    preview_lexicon,
    texts_alone,
)
from norlex_core.text import check_language
from norlex_core.workspace import Kind, builtin, check_new_name, free_name
from pages.components.data import import_choices
from pages.components.shell import jobs, session, visitor
from pages.components.shell.notices import explained, notice, plain
from pages.components.shell.uploads import on_disk

ACCEPTED = {
    Kind.CORPUS: "A table in CSV, TSV, Excel, JSON or Parquet, with or without ratings; a sheet of "
    "pros and cons; one text per line; CoNLL-U; or a folder or archive, such as NoReC or `pos` "
    "and `neg` folders.",
    Kind.LEXICON: "A table of terms and sides or scores; a word list for each side; a published "
    "lexicon, such as NorSentLex, AFINN, VADER, LIWC, NRC, SentiWordNet or ANEW; "
    "or a colleague's `.norlex` bundle.",
    Kind.VECTORS: "word2vec text or binary, GloVe, an NLPL zip or a fastText `.bin`.",
}


class Picked(NamedTuple):
    kind: Kind
    path: Path  # Of uploads, only a name.
    uploads: list[UploadedFile]
    key: str  # Changes when the files do, and so starts the choices afresh.
    is_to_score: bool = False  # Then only its texts matter, and nothing is asked about labels.

    def uploaded(self) -> bytes:
        if len(self.uploads) == 1:
            return self.uploads[0].getvalue()
        return files.as_one([(upload.name, upload.getvalue()) for upload in self.uploads])


def picker() -> Picked | None:
    kind = st.segmented_control(
        "What to import",
        list(ACCEPTED),
        default=Kind.CORPUS,
        format_func=str.capitalize,
        required=True,
        label_visibility="collapsed",
    )
    st.caption(ACCEPTED[kind])
    turn = st.session_state.get("imports", 0)
    uploads = st.file_uploader(
        "Upload a file, or one for each side or split",
        accept_multiple_files=True,
        key=f"uploads {turn}",
    )
    typed = ""
    if not visitor.is_shared():  # The server's files are not the visitors' to read.
        typed = st.text_input("Or give the path of a file or folder", key=f"path {turn}")
        typed = typed.strip().strip("\"'")
    if uploads and typed:
        notice("Upload files or give a path, but not both.", "error")
    elif uploads:
        return _uploaded(kind, uploads)
    elif typed:
        with explained():
            path = files.existing(typed)
            return Picked(kind, path, [], f"{kind} {path} {path.stat().st_mtime_ns}")
    return None


def texts_picker() -> Picked | None:
    upload = st.file_uploader(
        "Bring your own texts: a table in CSV, Excel, JSON or Parquet, or one text per line",
        key=f"texts {st.session_state.get('imports', 0)}",
    )
    return _uploaded(Kind.CORPUS, [upload])._replace(is_to_score=True) if upload else None


def _uploaded(kind: Kind, uploads: list[UploadedFile]) -> Picked:
    name = Path(uploads[0].name).name if len(uploads) == 1 else f"{kind}.zip"
    return Picked(kind, Path(name), uploads, f"{kind} {[u.file_id for u in uploads]}")


def review(picked: Picked) -> None:
    """The file as it will be read, and the button that imports it."""
    with st.container(border=True, key="preview"), explained():
        options: dict[str, Any] = {}
        preview = Preview()
        is_bundle = picked.kind == Kind.LEXICON and format_of(picked.path) == BUNDLE
        if picked.kind != Kind.VECTORS and not is_bundle:
            preview, options = _read_as(picked)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            taken = session.workspace().names(picked.kind)
            name = free_name(files.stem(picked.path), taken)
            name = st.text_input("Name", name, key=f"name {picked.key}", width=260)
            if not is_bundle:
                language = preview.language or session.corpus().language
                key = f"language {picked.key} {language}"
                options["language"] = st.text_input("Language", language, key=key, width=90)
            if picked.kind == Kind.VECTORS:
                options["max_words"] = st.number_input(
                    "Keep the most frequent words",
                    2,
                    None,
                    None,
                    50_000,
                    placeholder="All",
                    width=240,
                )
            if picked.kind == Kind.CORPUS and not picked.is_to_score:
                options["keep_together"] = import_choices.kept_together(preview, picked.key)
            label = "Score these texts" if picked.is_to_score else "Import"
            is_sent = st.button(label, type="primary", disabled=bool(preview.error))
        if is_sent:
            _start(picked, check_new_name(name, picked.kind, taken), options)


def _read_as(picked: Picked) -> tuple[Preview, dict[str, Any]]:
    title, table, choosing = st.container(), st.container(), st.container(horizontal=True)
    with choosing:
        choices = Choices(encoding=import_choices.encoding(picked.key))
        proposal = _preview(picked.key, choices, picked)
        if len(proposal.sheets) > 1:
            sheet = st.selectbox("Sheet", proposal.sheets, key=f"sheet {picked.key}", width=112)
            choices = choices._replace(sheet=sheet)
            proposal = _preview(picked.key, choices, picked)
        roles = ["text"] if picked.is_to_score else import_choices.ROLES[picked.kind]
        columns = import_choices.columns(roles, proposal, f"{picked.key} {choices}")
        choices = choices._replace(columns=columns)
        if picked.kind == Kind.LEXICON:
            choices = import_choices.with_scale(choices, picked.key)
    preview = _preview(picked.key, choices, picked)
    if preview.error and picked.is_to_score:  # A column called "label" may hold anything.
        choices = texts_alone(choices)
        preview = _preview(picked.key, choices, picked)
    title.markdown(f"**{plain(picked.path.name)}** :gray[{plain(preview.summary)}]")
    with table:
        import_choices.first_rows(preview)
    for remark in preview.remarks:
        st.caption(f":material/info: {plain(remark)}")
    options = choices._asdict()
    try:
        if preview.ratings and not picked.is_to_score:
            options["cuts"] = import_choices.cut_points(preview.ratings, f"{picked.key} {columns}")
    except NorLexError as error:
        preview = Preview(error=str(error), language=preview.language)
    if preview.error:
        notice(preview.error, "error")
    return preview, options


@st.cache_resource(max_entries=16, show_spinner="Reading the file")
def _preview(key: str, choices: Choices, _picked: Picked) -> Preview:
    read = preview_corpus if _picked.kind == Kind.CORPUS else preview_lexicon
    if not _picked.uploads:
        return read(_picked.path, choices)
    with on_disk(_picked.path.name, _picked.uploaded()) as path:
        return read(path, choices)


def _start(picked: Picked, name: str, options: dict[str, Any]) -> None:
    if "language" in options:
        check_language(options["language"])
    arguments = {"kind": picked.kind, "path": str(picked.path), "name": name, **options}
    upload = (picked.path.name, io.BytesIO(picked.uploaded())) if picked.uploads else None
    jobs.start(f"Import {name}", "import", arguments, upload)
    lexicon = session.lexicon()
    if picked.is_to_score and lexicon.name == builtin.SEEDS and not lexicon.decisions:
        session.choose(Kind.LEXICON, builtin.NORLEX_NO)  # The seeds are for building from.
    st.session_state["imports"] = st.session_state.get("imports", 0) + 1  # Empties the form.
    st.rerun()
