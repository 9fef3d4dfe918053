import streamlit as st

from pages.components import address, answers, navigation, notices, visitor
from pages.components.card import word_card
from pages.components.jobs import job_panel
from pages.components.sidebar import sidebar

st.set_page_config(page_icon="📖", layout="wide", initial_sidebar_state=260)
page = navigation.route()
with notices.explained():
    with st.container(key="hidden"):
        address.mend_back_button()
        answers.outbox()
        visitor.remember_name()
    sidebar()
    job_panel()
    with notices.explained():
        page.run()
    word_card()
