"""`norlex` on its own opens the app. This is the one place that starts Streamlit."""

from typing import Annotated

import typer

from norlex_core.paths import APP

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def launch(
    context: typer.Context,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="Default: the first free from 8501.")
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only start the server.")
    ] = False,
) -> None:
    """Build, curate and evaluate sentiment lexicons. Without a command, open the app.

    LEXICON, CORPUS and VECTORS are names in the workspace, or paths. NORLEX_HOME moves the
    workspace.
    """
    if context.invoked_subcommand:
        return
    from streamlit.web.cli import main as streamlit

    # Streamlit reads the other settings, loopback among them, from beside the script.
    options = [f"--server.port={port}"] * (port is not None) + [
        "--server.headless=true"
    ] * no_browser
    streamlit(["run", str(APP), *options], prog_name="norlex")
