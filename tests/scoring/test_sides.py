"""Texts that must get the right side under the default settings."""

from dataclasses import replace
from importlib.resources import files

import numpy as np
import pandas as pd
import pytest

from norlex_core import Decision, NorLexError, Polarity, score, score_texts
from norlex_core.formats.lexicons import lexicon_in
from norlex_core.lexicon.entry import SIDES
from norlex_core.lexicon.lexicon import shifters_source
from norlex_core.lexicon.shifters import Shifters
from norlex_core.text import WordClass
from norlex_core.workspace import Kind, builtin
from tests.making import lexicon

FACES = {"👍": 1, "👎🏿": -3, "👎": -1, "❤": 1, "🤦": -1, ":)": 1, "xD": 1, "D:": -1, "<3": 1}
WORDS = {
    "no": {"god": 2, "bra": 2, "dyr": -1, "dårlig": -2, "aldri": -0.5, "tvil": -0.25, "hat": -1}
    | {"lite spennende": -1, "for lang": -1, "sjarm": 1, ":P": 1, ":p": -1, ":D": 1, **FACES},
    "en": {"good": 2, "god": 1, "cheap": -1, "no": -0.5, "terribly": -1, "doubt": -1, "better": 2},
    "da": {"god": 2},
    "sv": {"bra": 2},
    "de": {"gut": 2},
}
CASES = {
    "no": {
        "Tjenesten er lite spennende.": -1,
        "Tjenesten er ikke lite spennende.": 1,
        "Han var uten noen tvil god.": 2,
        "Ho var utan den minste tvil god.": 2,
        "Det er ingen tvil om at den er dårlig.": -2,
        "Jeg tviler ikke på at den er god.": 2,
        "Den er ikke desto mindre god.": 2,
        "Den er mer eller mindre god.": 2,
        "Den kunne ikke vært bedre.": 2,
        "Den har ikke blitt bedre.": -2,
        "Ikke dyr og veldig god.": 4,
        "Ikkje dyr og han er god.": 3,
        "Ikke dyr og har sjarm.": 2,
        "Ikke dyr mens lyden er god.": 3,
        "Den har ingen feil og lyden er god.": 2,
        "Ikke dyr eller dårlig.": 3,
        "Den er uten liv og sjarm.": -1,
        "Det er ingen ny og god film.": -2,
        "Jeg kan ikke vente 👍": 1,
        "ikke lang :) god": 3,
        "Jeg kan ikke vente xD": 1,
        "Jeg kan ikke komme D:": -1,
        "lite 👍": 1,
        "👍🏽 ❤️ :-))) <333 :DDD": 5,
        "👎🏽 🤦🏽‍♀️": -2,
        "👎🏿": -3,
        ":P": 1,
        ":p": -1,
        ":-P": 1,
        ":d": 1,
        "Filmen er braaaa": 2,
        "kjeeeempebra": 2,
        "DÅÅÅRLIGE filmer": -2,
        "ikkeee veeeldig goood": -1.25,
        "Den er for laaang": -1,
        "en hattt": 0,
        "aldri god": -2,
        "Jeg kommer aldri tilbake": -0.5,
    },
    "en": {
        **{f"{word} is good": -2 for word in ("nobody", "nothing", "none")},
        **{f"it {word} good": -2 for word in ("dont", "ain't", "hadn’t", "is n't", "isnt")},
        "nothing short of good": 2,
        "no good": -2,
        "no doubt good": 2,
        "without a doubt good": 2,
        "terribly good": 3,
        "not cheap and very good": 4,
        "it couldn't be better": 2,
        "gooood": 2,
    },
    "da": {"ikke god": -2, "meget god": 3, "uden tvivl god": 2},
    "sv": {"inte bra": -2, "väldigt bra": 3, "inte ny men bra": 2},
    "de": {"nicht gut": -2, "sehr gut": 3, "nicht nur gut": 2, "ein wenig gut": 2},
}


@pytest.mark.parametrize("language", CASES)
def test_each_text_has_its_score(language):
    words = replace(lexicon(WORDS[language]), language=language)
    scored = score_texts([*CASES[language]], words)
    assert {one.text: one.score for one in scored} == CASES[language]


@pytest.mark.parametrize("negator", ["mangle", "mangler"])
def test_a_users_negator_negates_in_any_inflection(negator):
    words = lexicon({"sjarm": 1})
    own = replace(words, sources=(*words.sources, shifters_source(Shifters.of([negator], {}))))
    texts = ["Filmen mangler sjarm.", "Filmen manglet sjarm.", "Den kan mangle sjarm."]
    assert [one.score for one in score_texts(texts, own)] == [-1, -1, -1]


def test_a_word_class_restricts_nothing_in_a_language_without_classes():
    noun = Decision("Glanz", Polarity.POSITIVE, word_class=WordClass.NOUN)
    assert score("voller Glanz", replace(lexicon({}), language="de").decide(noun)).score == 1


def test_length_is_not_praise():
    short, long = score_texts(["Filmen er dårlig." + " Han går hjem." * n for n in (0, 200)])
    assert short.score == long.score < 0


def entries_that_miss_themselves(words):
    entries = words.on(*SIDES)
    scored = score_texts([entry.spelling for entry in entries], words)
    return [
        entry.spelling
        for entry, one in zip(entries, scored, strict=True)
        if one.label != entry.polarity
        or entry.spelling not in [hit.entry.spelling for hit in one.hits]
    ]


@pytest.mark.parametrize("name", builtin.items(Kind.LEXICON))
def test_every_built_in_entry_hits_itself(name):
    assert entries_that_miss_themselves(builtin.lexicon(name)) == []


@pytest.mark.parametrize(
    ("package", "file", "language"),
    [
        ("vaderSentiment", "vader_lexicon.txt", "en"),
        ("afinn", "data/AFINN-en-165.txt", "en"),
        ("afinn", "data/AFINN-da-32.txt", "da"),
        ("afinn", "data/AFINN-emoticon-8.txt", "en"),
    ],
)
def test_every_installed_entry_hits_itself(package, file, language):
    assert entries_that_miss_themselves(lexicon_in(files(package) / file, language)) == []


@pytest.mark.parametrize(
    "file",
    [
        "norsentlex.tar.gz",
        "other/AFINN-no-165.txt",
        "other/normalized.so-pmi-combined-all.d100.csv",
    ],
)
def test_every_public_entry_hits_itself(shared_data, file):
    assert entries_that_miss_themselves(lexicon_in(shared_data / file)) == []


@pytest.mark.parametrize("dtype", [object, "str", "string"])
def test_a_column_keeps_its_rows(dtype):
    column = pd.Series(["flott", None, np.nan, "elendig"], dtype=dtype)
    labels = ["positive", "neutral", "neutral", "negative"]
    assert [one.label for one in score_texts(column, "norlex-no")] == labels
    assert [one.label for one in column.apply(score)] == labels


def test_one_string_is_one_text():
    assert [one.text for one in score_texts("flott", "seeds")] == ["flott"]


@pytest.mark.parametrize(
    "arguments",
    [
        ([7],),
        ([["flott"]],),
        ([b"flott"],),
        (None,),
        (pd.DataFrame({"flott": ["elendig"]}),),
        ({"flott": "elendig"},),
        (["flott"], None),
        (["flott"], "no such lexicon"),
        (["flott"], "seeds", "heavy"),
    ],
)
def test_mistakes_are_named(arguments):
    with pytest.raises(NorLexError):
        list(score_texts(*arguments))
