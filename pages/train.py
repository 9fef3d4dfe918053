import streamlit as st

from norlex_core.workspace import training
from norlex_core.workspace.catalogue import Kind
from norlex_core.workspace.names import free_name
from pages.components import jobs, recipes, runs, session
from pages.components.navigation import begin, script_of
from pages.components.notices import explained

begin(
    "Train", "Make new vectors, or teach those that you have the difference between good and bad."
)
workspace = session.workspace()
models = workspace.items(Kind.VECTORS)

with st.container(border=True):
    with st.container(horizontal=True, vertical_alignment="bottom"):
        shown = st.selectbox("How a model was made", list(models), len(models) - 1, width=320)
        st.page_link(script_of("Compare"), label="Compare models", icon=":material/compare_arrows:")
    runs.record(models[shown])

st.subheader("Make another", anchor=False)
method = st.segmented_control(
    "Method",
    training.METHODS,
    default=training.METHODS[0],
    format_func=lambda name: recipes.FORMS[name][1],
    required=True,
    key="method",
    persist_state="session",
    label_visibility="collapsed",
)
form, _, purpose = recipes.FORMS[method]
st.caption(purpose)
with explained():
    recipe = {"method": method, **form()}
    suggestion = free_name(f"{recipe.get('parent') or recipe['corpora'][0]}-{method}", models)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        recipe["name"] = st.text_input("Name", suggestion, width=320)
        is_started = st.button("Start training", type="primary", icon=":material/play_arrow:")
    if is_started:
        training.prepare(workspace, training.Recipe(**recipe))  # Mistakes show before the job.
        jobs.start(f"Train {recipe['name']}", "train", recipe)
        st.rerun()

with st.expander("How this works"):
    st.markdown(
        "Training is a job in another process: it goes on if you reload or leave the page, and its "
        "result appears whole or not at all. Only a corpus's training split is used, and the CNN "
        "validates on a tenth of that. Retrofitting repeats this for each word, with $d$ synonyms "
        "and the first vector $\\hat q$:"
    )
    st.latex(r"q = \frac{d\,\hat q + \sum q_{synonym}}{2d}")
