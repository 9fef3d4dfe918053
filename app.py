import streamlit as st

from pages.components.curate import table_edits
from pages.components.shell import navigation, notices, view, visitor
from pages.components.shell.jobs import job_panel
from pages.components.shell.sidebar import sidebar
from pages.components.words import answers
from pages.components.words.card import word_card

st.set_page_config(page_icon="📖", layout="wide", initial_sidebar_state=260)
page = navigation.route()
with notices.explained():
    with st.container(key="hidden"):
        view.mend_browser()
        answers.outbox()
        table_edits.courier()
        visitor.remember_name()
    sidebar()
    job_panel()
    with notices.explained():
        page.run()
    word_card()
