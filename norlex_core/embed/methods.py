"""The table of ways to make vectors. A row is all that `train`, the command and the page need."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from norlex_core.embed.encoder import Encoding, encode_corpus
from norlex_core.embed.finetuning import PRESETS, fine_tune
from norlex_core.embed.retrofitting import Retrofitting, retrofit
from norlex_core.embed.specialisation import Specialisation, specialise
from norlex_core.embed.training import Training, train_vectors
from norlex_core.settings import Settings
from norlex_core.vectors import Vectors

# What a method can ask for. NorLex supplies `source`, the name of the synonyms, and `on_epoch`.
Input = Literal[
    "vectors",
    "second",
    "corpus",
    "corpora",
    "lexicon",
    "synonyms",
    "model",
    "join",
    "source",
    "on_epoch",
]


class Method(NamedTuple):
    title: str
    run: Callable[
        ..., Vectors
    ]  # Called with `name`, `settings`, `progress` and its inputs, by name.
    inputs: tuple[Input, ...]
    presets: Mapping[str, Settings]  # The first is the default.
    summary: str


METHODS = {
    "specialise": Method(
        "Specialise",
        specialise,
        ("vectors", "lexicon", "corpora"),
        {"default": Specialisation()},
        "Moves positive and negative words apart, as learned from a lexicon, labelled text and "
        "pairs like heldig and uheldig. It takes seconds, and separates antonyms best.",
    ),
    "cnn": Method(
        "Fine-tune in a CNN",
        fine_tune,
        ("vectors", "corpus", "second", "on_epoch"),
        PRESETS,
        "The thesis's way: the vectors are the first layer of a network that learns to tell "
        "positive texts from negative.",
    ),
    "retrofit": Method(
        "Retrofit",
        lambda settings, **given: retrofit(**given, **settings._asdict()),
        ("vectors", "synonyms", "source"),
        {"default": Retrofitting()},
        "Moves each word towards its listed synonyms.",
    ),
    "word2vec": Method(
        "word2vec",
        lambda settings, **given: train_vectors(**given, training=settings),
        ("corpus",),
        {"default": Training("word2vec")},
        "New vectors from the lemmas of a corpus's training split.",
    ),
    "fasttext": Method(
        "fastText",
        lambda settings, **given: train_vectors(**given, training=settings),
        ("corpus",),
        {"default": Training("fasttext")},
        "As word2vec, but words that share letters share part of their vector.",
    ),
    "encoder": Method(
        "Encoder",
        encode_corpus,
        ("corpus", "model", "join"),
        {"default": Encoding()},
        "Vectors from a multilingual encoder for the words of a corpus, however small. The first "
        "run downloads 470 MB.",
    ),
}
