"""`norlex` on its own opens the app. This is the one place that starts Streamlit."""

import gc
import os
import secrets
import socket
import sys
import time
from importlib import metadata
from threading import Thread
from typing import Annotated

import typer

from norlex_core.errors import NorLexError
from norlex_core.paths import APP

SHARED_PORT = 8501
SHORTEST_TOKEN = 12
SHARED_SETTINGS = {
    "server.allowedHosts": ["*"],
    "server.headless": True,
    "client.showErrorDetails": "none",
    "logger.hideWelcomeMessage": True,  # It would look up this machine's outer address.
}


def launch(
    context: typer.Context,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Default: the first free from 8501.")
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only start the server.")
    ] = False,
    share: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS",
            help="Listen there, such as on 0.0.0.0, for visitors who have the access token: "
            "NORLEX_TOKEN, or else a new one.",
        ),
    ] = "",
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Build, curate and evaluate sentiment lexicons. Without a command, open the app.

    LEXICON, CORPUS and VECTORS are names in the workspace, or paths. NORLEX_HOME moves the
    workspace.
    """
    if version:
        print(f"NorLex {metadata.version('norlex')}")
        raise typer.Exit
    if context.invoked_subcommand:
        return
    gc.set_threshold(100_000)  # All that is loaded now stays, so collecting would find nothing.
    _warm_up()
    if share:
        _serve_shared(share, port or SHARED_PORT)
        return
    from streamlit.web.cli import main as streamlit

    # Streamlit reads the other settings, loopback among them, from beside the script.
    options = [f"--server.port={port}"] if port else []
    if no_browser:
        options.append("--server.headless=true")
    streamlit(["run", str(APP), *options], "norlex")


def _warm_up() -> None:
    """What the first page needs loads while the browser opens and fetches its scripts."""
    # Imported here, since two threads that import one package can catch it half made.
    from streamlit import runtime

    from norlex_core.scoring import score_texts
    from norlex_core.workspace import builtin

    def load() -> None:
        # Until the server listens, this would only hold it up.
        while not runtime.exists() or runtime.get_instance().state == runtime.RuntimeState.INITIAL:
            time.sleep(0.01)
        next(score_texts(["god"], builtin.lexicon(builtin.NORLEX_NO)))
        builtin.corpus(builtin.SAMPLE)
        builtin.glosses()

    Thread(target=load, daemon=True).start()


def _serve_shared(address: str, port: int) -> None:
    token = os.environ.get("NORLEX_TOKEN", "").strip() or secrets.token_urlsafe(16)
    if len(token) < SHORTEST_TOKEN:
        raise NorLexError(
            f"NORLEX_TOKEN has {len(token)} characters, and needs at least {SHORTEST_TOKEN}."
        )
    from urllib.parse import urlencode

    import streamlit as st
    from starlette.middleware import Middleware

    from norlex_cli.gate import PARAMETER, Gate

    host = socket.gethostname() if address in ("0.0.0.0", "::") else address
    host = f"[{host}]" if ":" in host else host
    print(f"Visitors open http://{host}:{port}/?{urlencode({PARAMETER: token})}", flush=True)
    sys.argv = [str(APP)]  # Streamlit reads its settings from beside this.
    # Browsers keep one set of cookies for all of a host's ports.
    gate = Middleware(Gate, token=token, cookie=f"norlex_token_{port}")
    settings = {"server.address": address, "server.port": port, **SHARED_SETTINGS}
    try:
        st.App(APP, middleware=[gate], secrets={"is_shared": True}).run(config=settings)
    except OSError as error:
        raise NorLexError(f"Cannot listen on {address!r}: {error.strerror}.") from error
