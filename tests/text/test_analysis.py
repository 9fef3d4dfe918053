import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

import pytest
import simplemma
from hypothesis import given
from hypothesis import strategies as st

from norlex_core.errors import NorLexError
from norlex_core.paths import ASSETS
from norlex_core.text import (
    WordClass,
    analyse,
    analyse_split,
    check_language,
    fold,
    has_word_classes,
    lemmas_of,
    spans,
    stop_words,
)

FRAGMENTS = (
    "filmen Filmen er ikkje eg dyr DÅRLIGE Cruise Spielbergs xx osv bl.a ca J 17 sci-fi www "
    ". , ! ? : - ( ) « » \" ' :) 😀 Σ İ ÿ ß \u030a \xad \u200b \ufe0f \ud800"
)
SPACES = [" "] * 12 + ["\n", "\r\n", "\t", "\xa0", "\u2028", "\x1c"]
texts = st.one_of(
    st.lists(st.sampled_from(FRAGMENTS.split() + SPACES), max_size=30).map("".join), st.text()
)
batches = st.lists(texts, min_size=1, max_size=5)


def unpack(tokens):
    """For each text, each token's form, lemma, class and whether it opens a sentence."""
    readings = tokens.readings
    rows = [
        (readings.forms[n], readings.lemmas[n], WordClass(readings.classes[n]), opens)
        for n, opens in zip(tokens.ids, tokens.opens_sentence.tolist(), strict=True)
    ]
    return [rows[start:end] for start, end in pairwise(tokens.bounds)]


def reading(sentence):
    """The lemma and class of the word that is marked with a star."""
    place = len(spans(sentence.partition("*")[0]))
    return unpack(analyse([sentence.replace("*", "")]))[0][place][1:3]


@pytest.mark.parametrize(
    ("sentence", "lemma", "word_class"),
    [
        ("En *dyr bil.", "dyr", "ADJECTIVE"),
        ("Maten er *dyr.", "dyr", "ADJECTIVE"),
        ("Hunden er et *dyr.", "dyr", "NOUN"),
        ("Det er et *lyst album.", "lys", "ADJECTIVE"),
        ("Man får *lyst til å danse.", "lyst", "NOUN"),
        ("Det er *enkelt.", "enkel", "ADJECTIVE"),
        ("En *super film.", "super", "ADJECTIVE"),
        ("Et *superbt album.", "superb", "ADJECTIVE"),
        ("*DÅRLIGE skuespillere.", "dårlig", "ADJECTIVE"),
        ("Filmen er *verre enn boka.", "dårlig", "ADJECTIVE"),
        ("Filmen er *bedre enn boka.", "god", "ADJECTIVE"),
        ("Han er ikkje *betre enn boka.", "god", "ADJECTIVE"),
        ("En *skuffende film.", "skuffende", "ADJECTIVE"),
        ("Mange *skuffede fans.", "skuffet", "ADJECTIVE"),
        ("Den har *skuffet mange.", "skuffe", "VERB"),
        ("En *rotete film.", "rotete", "ADJECTIVE"),
        ("De *kjempekjedelige scenene.", "kjempekjedelig", "ADJECTIVE"),
        ("Vi så *zombiefilmens slutt.", "zombiefilm", "NOUN"),
        ("Vi så *NRK-serien.", "nrk-serie", "NOUN"),
        ("Her spiller Tom *Cruise godt.", "cruise", "NAME"),
        ("Vi så *Spielbergs nye film.", "spielberg", "NAME"),
        ("Den er *aldri god.", "aldri", "ADVERB"),
        ("Bra *:)", ":)", "OTHER"),
        ("Bra *!", "!", "PUNCTUATION"),
    ],
)
def test_readings(sentence, lemma, word_class):
    assert reading(sentence) == (lemma, WordClass[word_class])


def test_seeds_meet_themselves_and_their_inflections():
    lines = (ASSETS / "seeds.tsv").read_text(encoding="utf-8").splitlines()[1:]
    seeds = [line.partition("\t")[0] for line in lines]
    assert lemmas_of(seeds) == seeds
    frames = {"t": "Et *{} album.", "e": "De *{} sangene.", "este": "Den *{} filmen."}
    missed = {
        seed + ending
        for seed in seeds
        for ending, frame in frames.items()
        if simplemma.is_known(seed + ending, "nb")
        and simplemma.lemmatize(seed + ending, "nb") == seed
        and reading(frame.format(seed + ending))[0] != seed
    }
    assert not missed


def test_each_text_has_its_own_written_standard():
    bokmaal, nynorsk = unpack(analyse(["Jeg er ikke her.", "Eg er ikkje her."]))
    assert (bokmaal[1][1], nynorsk[1][1]) == ("være", "vere")


def test_lemmas_of_keeps_dictionary_forms():
    words = [
        "super",
        "strålende",
        "imponerende",
        "skuffet",
        "slapp",
        "lyst",
        "rotete",
        "qwerty",
        "nan",
        ":)",
        "😀",
    ]
    assert lemmas_of([*words, ""]) == [*words, ""]


def test_lemmas_of_undoes_inflection():
    words = ["dårlige", "enkle", "supert", "verst", "betre", "filmens", "svakheter", "kjempegode"]
    assert lemmas_of(words) == [
        "dårlig",
        "enkel",
        "super",
        "dårlig",
        "god",
        "film",
        "svakhet",
        "kjempegod",
    ]


def test_other_languages_get_lemmas_but_no_classes():
    assert unpack(analyse(["Mice ran!"], "en")) == [
        [
            ("mice", "mouse", WordClass.OTHER, True),
            ("ran", "run", WordClass.OTHER, False),
            ("!", "!", WordClass.PUNCTUATION, False),
        ]
    ]
    assert has_word_classes("nn")
    assert not has_word_classes("en")


def test_language_codes():
    assert {check_language(code) for code in ("no", "NB", "nn_NO")} == {"no"}
    with pytest.raises(NorLexError, match="klingon"):
        analyse([], "klingon")


def test_stop_words_are_snowballs():
    assert len(stop_words()) == 172  # NLTK's 176 lines hold four words twice.
    assert {"ikke", "ikkje", "korleis"} <= stop_words()


@pytest.mark.parametrize("language", ["no", "en"])
def test_nothing_to_analyse(language):
    assert unpack(analyse([], language)) == []
    assert unpack(analyse(["", " \n"], language)) == [[], []]
    assert lemmas_of([], language) == []


def test_given_tokens_are_kept_whole():
    (text,) = unpack(analyse_split([[["New York", "osv."], [], ["Filmene"]]]))
    assert [(form, opens) for form, _, _, opens in text] == [
        ("new york", True),
        ("osv.", False),
        ("filmene", True),
    ]


@given(texts)
def test_tokens_are_the_spans(text):
    (tokens,) = unpack(analyse([text]))
    assert [token[0] for token in tokens] == [fold(text[start:end]) for start, end in spans(text)]
    assert all(lemma and fold(lemma) == lemma for _, lemma, _, _ in tokens)
    assert not tokens or tokens[0][3]


@given(batches, st.sampled_from([30, 10_000]))
def test_a_text_is_read_the_same_alone_and_in_a_corpus(batch, size):
    alone = [unpack(analyse([text]))[0] for text in batch]
    assert unpack(analyse(batch)) == alone
    with (
        patch("norlex_core.text.analysis._BULK_CHARACTERS", 0),
        patch("norlex_core.text.analysis._BATCH_BYTES", size),
        patch("norlex_core.text.bulk._BYTES_PER_RUN", 20),
        patch("norlex_core.text.stream._TOKENS_PER_BLOCK", 8),
        patch("norlex_core.text.norwegian.tagger._KINDS_PER_BLOCK", 8),
    ):
        tokens = analyse(batch)
    assert unpack(tokens) == alone
    readings = tokens.readings
    distinct = set(zip(readings.forms, readings.lemmas, readings.classes, strict=True))
    assert len(distinct) == len(readings) == len(set(tokens.ids))


@pytest.mark.parametrize(
    "text",
    ["a" * 1_000_000, "!" * 100_000, "a." * 50_000 + "ab", "a" + "\u0301\u0323" * 100_000],
    ids=["letters", "marks", "initials", "accents"],
)
def test_endless_words_finish(text):
    assert len(analyse([text]).ids) == len(spans(text))


def test_threads_agree():
    batch = [f"Film {number} er verre enn Spielbergs." for number in range(20)]
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda text: unpack(analyse([text]))[0], batch))
    assert results == unpack(analyse(batch))


def test_a_sentence_needs_no_heavy_library():
    script = (
        "import sys; from norlex_core.text import analyse; analyse(['Bra film.']); "
        "assert not {'pandas', 'pyarrow', 'scipy', 'simplemma', 'sklearn'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[2])
