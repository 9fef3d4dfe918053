import streamlit as st

from pages.components.apply.report import report
from pages.components.apply.see import see
from pages.components.data import import_form
from pages.components.shell.navigation import begin
from pages.components.shell.tabs import show_open_tab

begin("Apply", "Measure the tone of your own texts. They need no labels.")

picked = import_form.texts_picker()
with st.container():
    if picked:
        import_form.review(picked)
    else:
        show_open_tab(
            "apply",
            {
                "See": see,
                "Report": report,
            },
        )
