"""The tab of More methods that edits the weighted rule: shifters and the baseline."""

import streamlit as st

from norlex_core.errors import NorLexError
from norlex_core.lexicon import Shifters, usual_shifters
from norlex_core.scoring import TOKENS_PER_PAIR, score_texts
from norlex_core.workspace import Kind, inducing
from pages.components.shell import session, undo
from pages.components.shell.notices import callback, plain, tell
from pages.components.words import chips

EXAMPLE = "Ikke særlig god: veldig vakker, litt kjedelig og lite morsom."


def rule() -> str:
    lexicon = session.lexicon()
    text = st.text_input("Try a sentence", EXAMPLE, live=True)
    verdict = chips.scored_box(next(score_texts([text], lexicon)), lexicon)

    own = lexicon.shifters
    groups: dict[float, list[str]] = {}
    for word, factor in own.intensifiers:
        groups.setdefault(factor, []).append(word)
    lines = (f"{factor:g}: {' '.join(groups[factor])}" for factor in sorted(groups, reverse=True))
    # The keys follow the stored lists, so that undo refills the fields.
    keys = [f"{kind} {lexicon.name} {hash(own)}" for kind in ("negators", "intensifiers")]
    with st.form("shifters", border=False):
        left, right = st.columns([1, 2], gap="medium")
        left.text_area("Negators, which turn a word", " ".join(own.negators), 170, key=keys[0])
        label = "Intensifiers and diminishers: on each line a factor, a colon and its words"
        right.text_area(label, "\n".join(lines), 170, key=keys[1])
        with st.container(horizontal=True):
            st.form_submit_button(
                "Save the lists", type="primary", on_click=_save, args=(lexicon.name, *keys)
            )
            st.form_submit_button(
                "Back to the language's lists",
                on_click=_store,
                args=(lexicon.name, usual_shifters(lexicon.language)),
                disabled=own == usual_shifters(lexicon.language),
            )
    with st.container(horizontal=True, vertical_alignment="center"):
        about = "Reviewers praise more than they blame. The baseline makes up for that."
        st.button("Fit the baseline", help=about, on_click=_fit, args=(lexicon.name,))
        st.caption(
            plain(
                f"The baseline of {lexicon.name} is {lexicon.baseline:g}, so each pair of a "
                "positive and a negative hit, after the first, adds "
                f"{-TOKENS_PER_PAIR * lexicon.baseline:+zg}. It is fitted on the training "
                f"documents of {session.chosen(Kind.CORPUS)}."
            )
        )
    return f"Here: {verdict}."


@callback
def _save(name: str, negators: str, intensifiers: str) -> None:
    factors: dict[str, float] = {}
    for line in filter(str.strip, st.session_state[intensifiers].splitlines()):
        typed, _, listed = line.partition(":")
        try:
            factor = float(typed.replace(",", ".").replace("−", "-"))
        except ValueError:
            raise NorLexError(
                f"{line[:40]!r} must start with a factor, as in 1.5: veldig"
            ) from None
        factors |= dict.fromkeys(listed.replace(",", " ").split(), factor)
    _store(name, Shifters.of(st.session_state[negators].replace(",", " ").split(), factors))


@callback
def _store(name: str, shifters: Shifters) -> None:
    inducing.Inducer(session.workspace()).set_shifters(name, shifters)
    undo.note_edit(name)
    tell(f"Saved the negators and intensifiers of {name}")


@callback
def _fit(name: str) -> None:
    labels = session.labels() if ":" in session.labels() else "all"
    baseline = inducing.Inducer(session.workspace()).fit_baseline(name, session.corpus(), labels)
    undo.note_edit(name)
    tell(f"The baseline of {name} is now {baseline:g}")
