import streamlit as st

from pages.components import session, transfers
from pages.components.navigation import begin
from pages.components.notices import plain

begin("Data", "Bring corpora, vectors and lexicons in, and take lexicons out.")

left, right = st.columns(2, gap="large")
with left:
    st.subheader("Download", anchor=False)
    transfers.downloads()
with right:
    st.subheader("Import", anchor=False)
    transfers.import_form()

st.subheader("In this workspace", anchor=False)
transfers.contents()
st.caption(f"The workspace is the folder {plain(str(session.workspace().home))}.")
