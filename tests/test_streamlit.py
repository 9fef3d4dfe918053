"""The parts of Streamlit that the app relies on, and that are not public."""

import tomllib
from pkgutil import resolve_name

import pytest
import streamlit as st

from norlex_cli.launcher import SHARED_SETTINGS
from norlex_core.paths import APP


def names_in(table, section=""):
    for name, value in table.items():
        yield from (
            names_in(value, f"{section}{name}.") if isinstance(value, dict) else [section + name]
        )


CONFIG = tomllib.loads((APP.parent / ".streamlit" / "config.toml").read_text("utf-8"))


@pytest.mark.parametrize("option", sorted({*names_in(CONFIG), *SHARED_SETTINGS}))
def test_streamlit_still_has_the_option(option):
    """It would only log a line about one that is gone."""
    assert option in st.config.get_config_options()


@pytest.mark.parametrize(
    "name",
    [
        "streamlit.web.cli:main",
        "streamlit.runtime:exists",
        "streamlit.runtime:get_instance",
        "streamlit.runtime:RuntimeState",
        "streamlit.runtime.uploaded_file_manager:UploadedFile",
        "streamlit:secrets.load_if_toml_exists",
    ],
)
def test_streamlit_still_has_the_name(name):
    assert callable(resolve_name(name))
