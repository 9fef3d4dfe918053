"""Who is looking: the owner at this machine, or a visitor to a shared app."""

import json
import secrets
from urllib.parse import quote, unquote

import streamlit as st

_FIELD = "who"
_COOKIE = "norlex_name"
_LOOPBACK = ("127.0.0.1", "localhost", "::1")
_YEAR = 365 * 24 * 3600


def is_shared() -> bool:
    """Set by `norlex --share`, which also asks for the access token."""
    return st.secrets.load_if_toml_exists() and "is_shared" in st.secrets


def refuse_if_exposed() -> None:
    if st.get_option("server.address") not in _LOOPBACK and not is_shared():
        st.error(
            "This server listens beyond its own machine without an access token, so NorLex will "
            "not open. To share it, start it with `norlex --share ADDRESS`."
        )
        st.stop()


def name() -> str:
    """Empty for the login name. Guests each get their own, since undo goes by name."""
    state = st.session_state
    if "typed name" not in state:
        state.guest = f"guest-{secrets.token_hex(3)}" if is_shared() else ""
        state["typed name"] = _in_cookie()
    return state.get(_FIELD, state["typed name"]).strip() or state.guest


def name_field(placeholder: str) -> None:
    """The name is kept outside the widget, whose state Streamlit drops while it is out of sight."""
    st.session_state["typed name"] = st.text_input(
        "Your name, for the log",
        st.session_state["typed name"],
        key=_FIELD,
        max_chars=80,
        placeholder=placeholder,
    )


def remember_name() -> None:
    """In a cookie, since a link would pass the name on to whoever opens it."""
    script = ""  # A tab that has no news of the name must not write over that of another tab.
    if name() != _in_cookie():
        st.session_state["has new name"] = True
    if st.session_state.get("has new name"):
        cookie = f"{_COOKIE}={quote(name(), safe='')}; path=/; max-age={_YEAR}; samesite=lax"
        script = f"document.cookie = {json.dumps(cookie)}"
    st.html(f"<script>{script}</script>", unsafe_allow_javascript=True)


def _in_cookie() -> str:
    return unquote(st.context.cookies.get(_COOKIE, ""))
