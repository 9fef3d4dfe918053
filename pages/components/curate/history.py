"""A lexicon's past: its curve, its versions, its log, and the curators who made it."""

from functools import lru_cache

import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.curate import agreements, disagreements
from norlex_core.evaluation import Evaluation
from norlex_core.formats import decode
from norlex_core.lexicon import Lexicon
from norlex_core.workspace import bundles, versions
from pages.components.figures.scores import over_decisions
from pages.components.figures.style import draw
from pages.components.shell import session
from pages.components.shell.notices import callback, notice, plain, tell
from pages.components.shell.subject import Subject
from pages.components.shell.tables import show_table


def history(lexicon: Lexicon) -> None:
    evaluation = session.evaluation_if_any()
    log = session.workspace().lexicons.history(lexicon.name)
    if evaluation and lexicon.decisions:
        curve = _curve(evaluation)
        (_, first), (_, last) = curve[0], curve[-1]
        draw(
            over_decisions(curve),
            "progress",
            "Balanced accuracy over the decisions",
            of=Subject.of(evaluation),
            title=f"The decisions have taken balanced accuracy from {first:.1%} to {last:.1%}",
        )
    left, right = st.columns([2, 3], gap="large")
    with left:
        with (
            st.form("version", clear_on_submit=True, border=False),
            st.container(horizontal=True, vertical_alignment="bottom"),
        ):
            st.text_input("Name this version", placeholder="before pruning", key="version name")
            st.form_submit_button("Keep", on_click=_save, args=(lexicon.name,))
        for name, event in reversed(log.versions.items()):
            with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
                st.markdown(
                    f"**{plain(name)}** :gray[{plain(event.who)} · {event.at[:10]}]",
                    width="stretch",
                )
                st.button(
                    "Restore",
                    key=f"restore {name}",
                    help="Sets aside every later decision, whoever made it. It can be undone.",
                    on_click=_restore,
                    args=(lexicon.name, name),
                )
        st.caption("Evaluate's *Compare* tab shows what differs between versions.")
    rows = [
        {
            "when (UTC)": e.at[:19].replace("T", " "),
            "who": e.who,
            "action": e.action,
            "what": e.summary,
        }
        for e in reversed(log.events)
    ]
    with right:
        if rows:
            show_table(rows, "The lexicon's log")
        else:
            notice(
                "No edits yet. Each will be listed here, with a curve of the accuracy over them."
            )


def team(lexicon: Lexicon) -> None:
    pairs = [
        {"verdicts": kind, **pair._asdict()}
        for kind in ("blind", "all")
        for pair in agreements(lexicon, only_blind=kind == "blind")
    ]
    if pairs:
        config = {
            "share": st.column_config.NumberColumn("agree on", format="percent"),
            "kappa": st.column_config.NumberColumn("Cohen's kappa", format="%.2f"),
        }
        show_table(pairs, "Agreement between curators", column_config=config)
        st.caption(
            "*Kappa* is agreement beyond chance: 0 is none, and 1 is full. "
            "Report it on the *blind* verdicts: those given without sight of a colleague's, as "
            "under Review's *Second opinion*. *All* also counts those given with it in sight."
        )
        notice(f"Disagreements to settle under Review: {len(disagreements(lexicon)):,}.")
    else:
        notice(
            "No two curators have judged the same word yet. Each sets their name in the sidebar, "
            "and the second answers Review's Second opinion. They can share this server, or swap "
            "bundles."
        )
    left, right = st.columns(2, gap="large")
    shared = session.shared_workspace()
    left.download_button(
        "Export a bundle, with the signed decisions",
        lambda: bundles.export_bundle(shared, lexicon.name),
        lexicon.name + bundles.ENDING,
        on_click="ignore",
    )
    with right.form("merge", clear_on_submit=True, border=False):
        st.file_uploader("A colleague's bundle", key="bundle")
        st.form_submit_button("Merge its decisions", on_click=_merge, args=(lexicon.name,))


@lru_cache(maxsize=4)
def _curve(evaluation: Evaluation) -> list[tuple[int, float]]:
    return list(versions.over_decisions(evaluation))


@callback
def _save(name: str) -> None:
    kept = versions.save_version(session.workspace(), name, st.session_state["version name"])
    tell(f"Kept {kept}")


@callback
def _restore(name: str, version: str) -> None:
    versions.restore_version(session.workspace(), name, version)
    tell(f"Restored {version}. Undo takes that back.", "history")


@callback
def _merge(name: str) -> None:
    if upload := st.session_state["bundle"]:
        bundle = bundles.parse_bundle(decode(upload.getvalue(), upload.name), upload.name)
        merged = bundles.merge_bundle(session.workspace(), name, bundle)
        tell(f"Merged {counted(merged, 'new decisions')}")
