import streamlit as st

from pages.components import import_form, session, transfers
from pages.components.export_form import export_form
from pages.components.navigation import begin
from pages.components.notices import plain

begin("Data", "Bring corpora, vectors and lexicons in, and take lexicons out.")

left, right = st.columns(2, gap="large")
with left:
    st.subheader("Import", anchor=False)
    picked = import_form.picker()
with right:
    st.subheader("Download", anchor=False)
    transfers.downloads()
with st.container():  # Always there, so that what follows keeps its place.
    if picked:
        import_form.review(picked)

left, right = st.columns(2, gap="large")
with left:
    st.subheader("In this workspace", anchor=False)
    transfers.contents()
    st.caption(f"The workspace is the folder {plain(str(session.workspace().home))}.")
with right:
    st.subheader("Export", anchor=False)
    export_form()
