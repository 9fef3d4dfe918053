"""One way to preview, name and save what any method makes. What is saved is what is shown.

If the current lexicon came from the same method, it is the preview's home: the preview has its
decisions, and saving updates it. Otherwise the first decision on the preview saves it.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import streamlit as st

from norlex_cli.plurals import counted
from norlex_core.lexicon import Lexicon, Source
from norlex_core.workspace import Kind, free_name
from pages.components.shell import session
from pages.components.shell.navigation import next_step, script_of
from pages.components.shell.notices import callback, notice, plain, tell

UNSAVED = "the unsaved\u00a0"  # Starts a preview's name. No stored name has a no-break space.


class Preview(NamedTuple):
    lexicon: Lexicon  # As it is shown.
    result: Lexicon  # What the method made.
    home: Lexicon | None
    suggestion: str  # A name for it, which also tells its widgets from those of other previews.

    @property
    def is_saved(self) -> bool:
        return self.home is not None and _runs(self.home) == _runs(self.lexicon)

    @property
    def name_key(self) -> str:
        return f"save {self.suggestion} as {self.usual_name}"

    @property
    def usual_name(self) -> str:
        return _free(self.suggestion) if self.home is None else self.home.name


def preview_of(result: Lexicon, suggestion: str, method: str = "") -> Preview:
    home = home_of(method or result.sources[0].method, suggestion)
    if home is not None and home.language == result.language:
        return Preview(_updated(home, result), result, home, suggestion)
    preview = Preview(_named(result, UNSAVED + suggestion), result, None, suggestion)
    unsaved()[preview.lexicon.name] = preview
    return preview


def home_of(method: str, suggestion: str) -> Lexicon | None:
    current = session.lexicon()
    is_left = st.session_state.get(f"{suggestion} apart from {current.name}")
    return current if not is_left and any(s.method == method for s in current.sources) else None


def unsaved() -> dict[str, Preview]:
    """This visitor's previews that have no home, by name."""
    return st.session_state.setdefault("previews", {})


def give_a_home(preview: Preview) -> str:
    """Saves it under the name that is typed for it, or the next free one."""
    name = _free(st.session_state.get(preview.name_key, "").strip() or preview.suggestion)
    _save(preview, name, is_replacing=False)
    return name


def save_form(
    preview: Preview,
    label: str = "Save lexicon",
    save: Callable[[Preview, str, bool], None] | None = None,
) -> None:
    """`save` takes the place of saving at once. It is told the name, and whether to replace."""
    action, question = save or _save, f"replace with {preview.suggestion}"
    name_key = preview.name_key  # It changes when another visitor takes the suggested name.

    @callback
    def submit() -> None:
        name = " ".join(st.session_state[name_key].split())
        if name in session.workspace().names(Kind.LEXICON) and not _is_home(preview, name):
            st.session_state[question] = name
            if preview.name_key != name_key:
                tell(f"Someone has just saved {name}, so this is not saved yet.", "info")
        else:
            action(preview, name, False)

    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.text_input("Save as", preview.usual_name, key=name_key, width=200)
        if not save and _is_home(preview, name.strip()):
            label = "Saved" if preview.is_saved else "Update it"
        key = f"save {preview.suggestion}"
        st.button(label, key=key, type="primary", icon=":material/save:", on_click=submit)
        _start_afresh_toggle(preview)
    if st.session_state.get(question) == " ".join(name.split()):
        _ask(preview, question, action)


def on_to_curate(preview: Preview) -> None:
    """Ends a page. Curate works on what is saved, so the way there saves what is shown."""
    why = "Prune the words that do not belong, the most harmful first."
    if preview.is_saved:
        next_step("Curate", why)
        return
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        is_going = st.button("**Next: Curate**", type="tertiary", icon=":material/arrow_forward:")
        st.caption(f"This saves the lexicon first. {why}")
    if is_going:
        if _is_home(preview, name := st.session_state[preview.name_key].strip()):
            _save(preview, name, is_replacing=False)
        else:
            give_a_home(preview)
        st.switch_page(script_of("Curate"))


def _ask(preview: Preview, question: str, action: Callable[[Preview, str, bool], None]) -> None:
    name = st.session_state[question]

    @callback
    def answer(is_replacing: bool) -> None:
        if st.session_state.pop(question, None) and is_replacing:
            action(preview, name, True)

    taken = session.workspace().lexicon(name)
    notice(
        f"{name} exists, with {counted(len(taken), 'entries')} and "
        f"{counted(len(taken.decisions), 'decisions')}. Replace all of it? Undo brings it back."
    )
    with st.container(horizontal=True):
        st.button(plain(f"Replace {name}"), on_click=answer, args=(True,))
        st.button("Keep it", on_click=answer, args=(False,))


def _start_afresh_toggle(preview: Preview) -> None:
    current = session.lexicon()
    key = f"{preview.suggestion} apart from {current.name}"
    methods = {source.method for source in preview.result.sources}
    has_more = current.decisions or any(s.method not in methods for s in current.sources)
    if (preview.home is not None and has_more) or st.session_state.get(key):
        help_text = f"Leaves out the decisions and the other words of {current.name}."
        st.toggle("Start afresh", key=key, help=plain(help_text))


def _save(preview: Preview, name: str, is_replacing: bool) -> None:
    workspace = session.workspace()
    if not _is_home(preview, name):
        saved = workspace.save(preview.lexicon, name, replace=is_replacing)
    elif preview.is_saved:
        return
    else:  # Decisions that a colleague has just made there stay too.
        saved = workspace.save(preview.result, name, update=True)
    session.choose(Kind.LEXICON, saved.name)
    tell(f"Saved {saved.name}: {counted(len(saved), 'entries')}")


def _is_home(preview: Preview, name: str) -> bool:
    return preview.home is not None and preview.home.name == name


def _free(name: str) -> str:
    return free_name(name, session.workspace().names(Kind.LEXICON))


def _runs(lexicon: Lexicon) -> dict[str, tuple[object, ...]]:
    return {source.name: _contents(source) for source in lexicon.sources}


def _contents(source: Source) -> tuple[object, ...]:
    return source.entries, source.links, source.iterations


# Each gives the same object again, since evaluations and figures are kept by identity.
_updated = lru_cache(maxsize=16)(Lexicon.updated)


@lru_cache(maxsize=16)
def _named(lexicon: Lexicon, name: str) -> Lexicon:
    return replace(lexicon, name=name)
