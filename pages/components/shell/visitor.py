"""Who is looking: the owner at this machine, or a visitor to a shared app."""

import json
import secrets
from urllib.parse import quote, unquote

import streamlit as st

NAME = "who"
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
    if "guest" not in st.session_state:
        st.session_state.guest = f"guest-{secrets.token_hex(3)}" if is_shared() else ""
        st.session_state[NAME] = unquote(st.context.cookies.get(_COOKIE, ""))
    return st.session_state.get(NAME, "").strip() or st.session_state.guest


def remember_name() -> None:
    """In a cookie, since a link would pass the name on to whoever opens it."""
    cookie = f"{_COOKIE}={quote(name(), safe='')}; path=/; max-age={_YEAR}; samesite=lax"
    st.html(
        f"<script>document.cookie = {json.dumps(cookie)}</script>", unsafe_allow_javascript=True
    )
