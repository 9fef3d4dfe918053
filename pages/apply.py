import streamlit as st

from pages.components.apply.adapt import adapt
from pages.components.apply.check import check
from pages.components.apply.label import label
from pages.components.apply.report import report
from pages.components.apply.see import see
from pages.components.data import import_form
from pages.components.shell.navigation import begin
from pages.components.shell.redrawing import on_its_own
from pages.components.shell.tabs import show_open_tab

TABS = {"See": see, "Adapt": adapt, "Label": label, "Check": check, "Report": report}

begin("Apply", "Measure the tone of your own texts. They need no labels.")

picked = import_form.texts_picker()
with st.container():
    if picked:
        import_form.review(picked)
    else:
        on_its_own(lambda: show_open_tab("apply", TABS))
