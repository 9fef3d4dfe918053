"""How the commands speak: results, remarks and progress."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from norlex_core.corpus import Corpus
from norlex_core.lexicon import Lexicon
from norlex_core.progress import Progress
from norlex_core.vectors import Vectors
from norlex_core.workspace import Kind, Workspace


class RemarkingWorkspace(Workspace):
    """Says of each file that a command reads what an import of it would say."""

    def __init__(self, progress: Progress) -> None:
        self._said: set[str] = set()
        super().__init__(progress=progress)

    def remark(self, *remarks: str) -> None:
        """Each is said once."""
        say(*(remark for remark in dict.fromkeys(remarks) if remark not in self._said))
        self._said.update(remarks)

    def lexicon(self, lexicon: str | Path | Lexicon, language: str = "no") -> Lexicon:
        found = super().lexicon(lexicon, language)
        if self.is_file(lexicon, Kind.LEXICON):
            self.remark(*(remark for source in found.sources for remark in source.remarks))
        return found

    def corpus(self, corpus: str | Path | Corpus, language: str = "no") -> Corpus:
        found = super().corpus(corpus, language)
        if self.is_file(corpus, Kind.CORPUS):
            self.remark(*found.remarks)
        return found

    def vectors(self, vectors: str | Path | Vectors, language: str = "no") -> Vectors:
        found = super().vectors(vectors, language)
        if self.is_file(vectors, Kind.VECTORS):
            self.remark(*found.origin["remarks"])
        return found

    def is_file(self, named: object, kind: Kind) -> bool:
        is_there = isinstance(named, str | Path) and os.path.exists(os.path.expanduser(named))  # noqa: PTH110, PTH111
        return is_there and named not in self.names(kind)


def say(*lines: str) -> None:
    """Remarks go to standard error, which leaves standard output to the result."""
    for line in lines:
        print(line, file=sys.stderr)


def show(result: Any, text: str, as_json: bool) -> None:
    print(json.dumps(result, ensure_ascii=False) if as_json else text)


@contextmanager
def opened() -> Iterator[RemarkingWorkspace]:
    """The workspace, with a progress bar on standard error for as long as the block runs."""
    with _progress() as progress:
        yield RemarkingWorkspace(progress)


@contextmanager
def _progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        seen: set[str] = set()

        def log(done: float, step: str) -> None:
            if step not in seen:
                seen.add(step)
                say(f"{step}…")

        yield log
        return

    from rich import progress as bars
    from rich.console import Console

    columns = bars.TextColumn("{task.description}", markup=False), bars.BarColumn()
    bar = bars.Progress(
        *columns,
        bars.TaskProgressColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    )
    task = bar.add_task("", total=1)

    def draw(done: float, step: str) -> None:
        bar.start()
        bar.update(task, completed=done, description=step)

    try:
        yield draw
    finally:
        if bar.live.is_started:
            bar.stop()
