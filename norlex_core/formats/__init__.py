"""Readers and writers. Nothing here touches a workspace."""

from norlex_core.formats import files
from norlex_core.formats.cells import number_in, side_in
from norlex_core.formats.corpora import open_texts, read_corpus
from norlex_core.formats.dates import AmbiguousDates, Order
from norlex_core.formats.decoding import ENCODINGS, Decoder, decode
from norlex_core.formats.documents import texts_alone
from norlex_core.formats.exports import Export, export_of
from norlex_core.formats.files import ending, replacing, stem
from norlex_core.formats.lexicons import read_decisions
from norlex_core.formats.previews import Preview, preview_corpus, preview_lexicon
from norlex_core.formats.registry import BUNDLE, FORMATS, format_of
from norlex_core.formats.relations import Synonyms, read_synonyms
from norlex_core.formats.table_writers import (
    EXCEL_CHARACTERS,
    EXCEL_ROWS,
    table_bytes,
    write_table,
    writer_for,
)
from norlex_core.formats.tables import Choices
from norlex_core.formats.tsv import Cell, as_csv, as_tsv, class_name
from norlex_core.formats.word2vec import write_vectors
