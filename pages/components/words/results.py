"""What a method has found: its size, its score, and the first words of each side."""

from collections.abc import Callable

import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.lexicon import SIDES, Entry, Lexicon, Polarity
from pages.components.shell import session, terms
from pages.components.shell.notices import notice, plain
from pages.components.shell.view import Node
from pages.components.words import chips


def show_result(
    lexicon: Lexicon,
    key: str,
    chip: Callable[[Entry], Node] = chips.chip,
    lead: str = "",
    most: int = 18,
) -> None:
    facts = ["**" + plain(f"{lead}{counted(len(lexicon), 'entries')}") + "**"]
    if conflicts := lexicon.sizes[Polarity.CONFLICT]:
        facts.append(counted(conflicts, "conflicts"))
    if evaluation := session.evaluation_if_any(of=lexicon):
        where = terms.documents_of(evaluation)
        facts.append(f"balanced accuracy {evaluation.balanced_accuracy:.1%} on {where}")
        if evaluation.n_learned_from:
            facts.append(f"it learned from {evaluation.n_learned_from:,} of those documents")
    st.markdown(" · ".join(facts))
    for remark in (remark for source in lexicon.sources for remark in source.remarks):
        notice(remark)
    for column, side in zip(st.columns(2, gap="medium"), SIDES, strict=True):
        # Entries of equal weight keep the method's own order.
        ranked = sorted(lexicon.on(side), key=lambda e: (e.source == "seed", -e.magnitude))
        with column:
            st.caption(f"{len(ranked):,} {side}")
            chips.show(
                chips.chips(ranked, chip, most), f"{key} {side}", lexicon.name, preview=lexicon
            )
