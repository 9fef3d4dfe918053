"""NorLex: build, curate and evaluate sentiment lexicons. Start with `Workspace()`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from norlex_core.classify.bayes import SparseGaussianNB
    from norlex_core.classify.features import SentimentStatistics, SentimentVector, Tfidf
    from norlex_core.classify.network import SparseMLP
    from norlex_core.corpus import Corpus, Document
    from norlex_core.errors import NorLexError
    from norlex_core.formats.exports import write_lexicon
    from norlex_core.lexicon.decision import Decision
    from norlex_core.lexicon.entry import Entry, Polarity
    from norlex_core.lexicon.lexicon import Lexicon
    from norlex_core.vectors import Vectors
    from norlex_core.workspace import Workspace
    from norlex_core.workspace.downloads import download
    from norlex_core.workspace.imports import import_file
    from norlex_core.workspace.inducing import Inducer
    from norlex_core.workspace.text_scores import score, score_table, score_texts

__all__ = [
    "Corpus",
    "Decision",
    "Document",
    "Entry",
    "Inducer",
    "Lexicon",
    "NorLexError",
    "Polarity",
    "SentimentStatistics",
    "SentimentVector",
    "SparseGaussianNB",
    "SparseMLP",
    "Tfidf",
    "Vectors",
    "Workspace",
    "download",
    "import_file",
    "score",
    "score_table",
    "score_texts",
    "write_lexicon",
]

# Names load on first use, so that `norlex --help` does not wait for numpy.
_MODULES = {
    "classify.bayes": "SparseGaussianNB",
    "classify.features": "SentimentStatistics SentimentVector Tfidf",
    "classify.network": "SparseMLP",
    "corpus": "Corpus Document",
    "lexicon.decision": "Decision",
    "lexicon.entry": "Entry Polarity",
    "errors": "NorLexError",
    "formats.exports": "write_lexicon",
    "lexicon": "Lexicon",
    "vectors": "Vectors",
    "workspace": "Workspace",
    "workspace.downloads": "download",
    "workspace.imports": "import_file",
    "workspace.inducing": "Inducer",
    "workspace.text_scores": "score score_table score_texts",
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names.split():
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
