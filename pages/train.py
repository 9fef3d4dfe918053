import streamlit as st

from norlex_core.embed import METHODS
from norlex_core.workspace import Kind
from pages.components.compare.comparing import usual_model
from pages.components.compare.origins import parent_of
from pages.components.shell import address, session
from pages.components.shell.navigation import begin, script_of
from pages.components.shell.notices import explained
from pages.components.shell.picking import linked_choice
from pages.components.shell.redrawing import on_its_own
from pages.components.shell.tabs import if_opened
from pages.components.train import recipes, runs, sweeping, workings


def vectors() -> None:
    models = session.workspace().items(Kind.VECTORS)
    with st.container(border=True):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            names = list(models)
            shown = linked_choice(
                "How a model was made", names, usual_model(names), "model", width=320
            )
            st.page_link(
                script_of("Compare"),
                label="Compare it with others",
                icon=":material/compare_arrows:",
                query_params={"before": parent_of(shown) or names[0], "after": shown},
            )
        runs.record(models[shown])

    st.subheader("Make another", anchor=False)
    on_its_own(another)
    st.button(
        "Sweeps: try many settings in one go",
        type="tertiary",
        icon=":material/tune:",
        on_click=lambda: address.put(train="Sweeps"),
    )


def another() -> None:
    method = st.segmented_control(
        "Method",
        list(METHODS),
        default="specialise",
        format_func=lambda name: METHODS[name].title,
        required=True,
        key="recipe",
        bind="query-params",
        label_visibility="collapsed",
    )
    st.caption(METHODS[method].summary)
    # Each in a container, so that what follows keeps its place, and with it its state.
    with st.container():
        recipe = recipes.form(method)
    with st.container():
        recipes.start_button(recipe)

    if how := if_opened("How this works"):
        with how, explained():
            workings.show(recipe)
            st.caption(
                "Training is a job: it goes on if you leave the page, and its result appears whole "
                "or not at all. Only a corpus's training split is learned from."
            )


begin(
    "Train", "Make new vectors, or teach those that you have the difference between good and bad."
)
if st.query_params.get("train") == "Sweeps":
    st.button(
        "Back to single models",
        type="tertiary",
        icon=":material/arrow_back:",
        on_click=lambda: address.put(train=None),
    )
    sweeping.show()
else:
    vectors()
