"""What a figure or a table was made from, so that it still says so once it has been saved."""

import re
from dataclasses import dataclass, replace

import streamlit as st

from norlex_core.evaluation import Evaluation
from norlex_core.labels import SCHEMES
from norlex_core.workspace import Kind
from pages.components.shell import session, terms
from pages.components.shell.navigation import OPEN_PAGE

MAX_NAME_BYTES = 40  # So that all the parts fit in the 255 bytes of a file's name.
_NOT_FOR_FILES = re.compile(r"[^\w@+,.~ -]+")


@dataclass(frozen=True, kw_only=True)
class Subject:
    """A part that does not apply is left empty."""

    lexicon: str = ""
    against: str = ""  # The lexicon that it is compared with.
    vectors: str = ""
    corpus: str = ""
    split: str = ""
    rule: str = ""
    labels: str = ""

    @classmethod
    def of(cls, evaluation: Evaluation) -> Subject:
        return cls(
            lexicon=evaluation.scores.lexicon.name,
            corpus=evaluation.corpus.name,
            split=evaluation.documents.split,
            rule=evaluation.scores.rule,
            labels=evaluation.labels_in_force,
        )

    @property
    def parts(self) -> list[str]:
        parts = [
            self.lexicon,
            self.against and f"against {self.against}",
            self.vectors and f"{self.vectors} vectors",
            f"{self.corpus} {self.split}".strip(),
            self.rule and f"{self.rule} rule",
            self.labels and f"{self.labels} labels",
        ]
        return [part for part in parts if part]

    def __str__(self) -> str:
        return " · ".join(self.parts)

    @property
    def caption(self) -> str:
        """In the pages' plain words. File names and CSV files keep those of the commands."""
        split = self.split and f"({terms.split_name(self.split)})"
        parts = replace(self, split=split, labels="").parts
        if self.labels in SCHEMES:
            parts.append(f"ratings {terms.ratings_that_count(self.labels)}")
        elif self.labels:
            parts.append(f"{self.labels} labels")
        return " · ".join(parts)

    def file_name(self, title: str) -> str:
        """Without an ending."""
        parts = [title.replace("'", ""), *map(_shortened, self.parts)]
        return _NOT_FOR_FILES.sub("_", " - ".join(parts))


def page_subject() -> Subject:
    """The default: those of the sidebar's choices that all on the open page is made from."""
    match st.session_state.get(OPEN_PAGE):
        case "Seeds":
            return Subject.of(session.evaluation(of=session.seeds()))
        case "Potts":
            return Subject(corpus=session.counts().name, split="train")
        case "Curate":
            return Subject(lexicon=session.chosen(Kind.LEXICON))
        case "Data":
            return Subject(corpus=session.chosen(Kind.CORPUS), labels=session.labels())
        case _:
            return Subject()


def _shortened(part: str) -> str:
    """From the middle, since a split or a version stands at the end."""
    whole, half = part.encode(), MAX_NAME_BYTES // 2
    if len(whole) <= MAX_NAME_BYTES:
        return part
    return (whole[: half - 1] + b"~" + whole[-half:]).decode(errors="ignore")
