"""The Data page's lists: the public data sets, and what the workspace holds."""

import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.workspace import UNITS, Item, Kind, Removed, downloads
from pages.components.shell import jobs, session
from pages.components.shell.notices import callback, plain, tell


def public_data_sets() -> None:
    for data_set in downloads.DATA_SETS.values():
        with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
            about = f"Licence: {data_set.licence} · about {data_set.megabytes:g} MB"
            st.markdown(f"{plain(data_set.title)}  \n:gray[:small[{about}]]", width="stretch")
            jobs.download_button(data_set, "Download")


def contents() -> None:
    workspace = session.workspace()
    for kind in Kind:
        for item in workspace.items(kind).values():
            _row(item)
    for removed in workspace.lexicons.removed():
        with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
            st.markdown(f":gray[~~{plain(removed.name)}~~ removed lexicon]", width="stretch")
            st.button("Restore", key=f"restore {removed.id}", on_click=_restore, args=(removed,))


def _row(item: Item) -> None:
    kind, name, details, _ = item
    workspace = session.workspace()
    size = counted(details["size"], UNITS[kind])
    facts = f"{kind} · {size} · {details['language']} · {details['about']}"
    with st.container(
        horizontal=True, wrap=False, vertical_alignment="center", key=f"item {kind} {name}"
    ):
        st.markdown(f"**{plain(name)}** :gray[{plain(facts)}]", width="stretch")
        if item.folder or (kind == Kind.LEXICON and workspace.lexicons.history(name).events):
            with st.popover("Remove", key=f"remove {kind} {name}"):
                st.write(
                    "It can be restored here."
                    if kind == Kind.LEXICON
                    else "This deletes the workspace's copy. Lexicons keep their words."
                )
                st.button(
                    "Yes, remove", key=f"yes {kind} {name}", on_click=_remove, args=(kind, name)
                )


@callback
def _remove(kind: Kind, name: str) -> None:
    session.workspace().remove(kind, name)
    tell(f"Removed {name}", "delete")


@callback
def _restore(removed: Removed) -> None:
    tell(f"Restored {session.workspace().lexicons.restore(removed)}")
