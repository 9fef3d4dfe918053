import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.corpus import SPLITS
from pages.components.data import import_form, transfers
from pages.components.data.export_form import export_form
from pages.components.figures.contents import sides_by_split
from pages.components.figures.style import draw
from pages.components.shell import session, terms, visitor
from pages.components.shell.navigation import begin
from pages.components.shell.notices import explained, plain
from pages.components.shell.redrawing import on_its_own
from pages.components.shell.tabs import if_opened


def in_and_out() -> None:
    corpus, picture = session.corpus(), st.container()
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader("Import", anchor=False)
        picked = import_form.picker()
    with right:
        st.subheader("Download", anchor=False)
        transfers.public_data_sets()
    with st.container():  # Always there, so that what follows keeps its place.
        if picked:
            import_form.review(picked)
    if not picked:  # A file's preview needs the room.
        with picture, explained():
            judged, tokens = int(corpus.is_judged.sum()), len(corpus.index.tokens.ids)
            st.markdown(
                f"**{plain(corpus.name)}** has {counted(len(corpus), 'documents')} and "
                f"{tokens:,} tokens. With a rating or a label: {judged:,}."
            )
            if judged:
                title, chart = sides_by_split(corpus, session.labels())
                alt = "Documents by split and side"
                draw(chart, "contents", alt, title=title, help=terms.SPLITS)

    left, right = st.columns(2, gap="large")
    with left:
        st.subheader("In this workspace", anchor=False)
        transfers.contents()
        if not visitor.is_shared():
            st.caption(f"The workspace is the folder {plain(str(session.workspace().home))}.")
    with right:
        st.subheader("Export", anchor=False)
        export_form()

    if how := if_opened("How this works"):
        sizes = ", ".join(f"{len(corpus.rows_in(split)):,}" for split in SPLITS)
        how.markdown(
            "An import analyses each text once, into lemmas and word classes, and keeps a copy: "
            "your file is not changed, and an import that fails leaves nothing behind.\n\n"
            f"{terms.SPLITS} Here they number {sizes}. A corpus that comes undivided is split at "
            "random, into 80, 10 and 10%."
        )


begin("Data", "Bring corpora, vectors and lexicons in, and take lexicons out.")
on_its_own(in_and_out)
