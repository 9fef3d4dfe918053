"""Exporting on the Data page: the current lexicon in any format, and what that loses."""

from functools import partial

import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.formats import BUNDLE, FORMATS, Export, export_of
from norlex_core.lexicon import Lexicon
from norlex_core.workspace import bundles
from pages.components.shell import session
from pages.components.shell.notices import plain

SHOWN_LINES = 5


def export_form() -> None:
    lexicon = session.lexicon()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.selectbox("Format", FORMATS, format_func=lambda n: FORMATS[n].title, width=200)
        to = FORMATS[name]
        all_forms = st.checkbox(
            "All inflected forms",
            help="For tools that do not lemmatise.",
            disabled=to == BUNDLE,
        )
    export = _export(id(lexicon), name, all_forms, lexicon)
    file = lexicon.name + to.endings[0]
    st.download_button(
        plain(f"Export {file}"),
        partial(export.data, partial(bundles.export_bundle, session.workspace(), lexicon.name)),
        file,
        type="primary",
        icon=":material/upload:",
        on_click="ignore",
    )
    st.caption(f"{counted(len(export.entries), 'entries')}, from the lexicon in the sidebar.")
    if to.is_text:
        start = export._replace(entries=export.entries[:SHOWN_LINES]).data()
        st.code(start.decode("utf-8-sig"), None)
    for loss in export.losses or ["Nothing is lost: it has the sources and the signed decisions."]:
        st.caption(f":material/info: {plain(loss)}")


@st.cache_resource(max_entries=4, show_spinner="Listing the entries")
def _export(identity: int, name: str, all_forms: bool, _lexicon: Lexicon) -> Export:
    """The result holds on to the lexicon, so no other can get its identity."""
    return export_of(_lexicon, FORMATS[name], all_forms)
