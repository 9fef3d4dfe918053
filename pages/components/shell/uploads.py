"""A visitor's file, for readers that want a path."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile


@contextmanager
def on_disk(name: str, content: bytes) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, Path(name.replace("\\", "/")).name.strip(".") or "upload")
        path.write_bytes(content)
        yield path


def read_once[T](upload: UploadedFile, read: Callable[[Path], T], variant: str = "") -> T:
    """Once for each upload, and not on every run."""
    key = upload.file_id, variant
    if st.session_state.get("read upload", (None,))[0] != key:
        with on_disk(upload.name, upload.getvalue()) as path, st.spinner("Reading the file"):
            st.session_state["read upload"] = key, read(path)
    return st.session_state["read upload"][1]
