import pytest

from norlex_core.text import fold, spans, split_words
from norlex_core.text.stream import stream_of_texts
from norlex_core.text.tokeniser import is_punctuation


def sentences(text):
    stream = stream_of_texts([text])
    marked = (
        "|" * opens + stream.spellings[number]
        for number, opens in zip(stream.ids, stream.opens_sentence.tolist(), strict=True)
    )
    return " ".join(marked).removeprefix("|")


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("«Flott!», sa hun", "« flott ! » , sa hun"),
        ("80-tallets sci-fi og rock’n’roll", "80-tallets sci-fi og rock'n'roll"),
        ("3,5 av 6, kl. 20.30, 5/6", "3,5 av 6 , kl. 20.30 , 5/6"),
        ("bl.a. U.S.A. osv.", "bl.a. u.s.a. osv."),
        ("se https://nrk.no/a?b=1, eller vg.no.", "se https://nrk.no/a?b=1 , eller vg.no ."),
        ("bra:) trist :-( <3 -_- =)", "bra :) trist :-( <3 -_- =)"),
        ("merk:det", "merk : det"),
        ("topp👍🏽😀 🇳🇴", "topp 👍🏽 😀 🇳🇴"),
        ("vel... nei", "vel ... nei"),
        ("kjempe\xadgod\xa0film", "kjempegod film"),
        ("DA\u030aRLIG", "dårlig"),
        ("halv\ud83d emoji", "halv emoji"),
        (" \u200b\n", ""),
    ],
)
def test_tokens(text, tokens):
    assert split_words(text) == tokens.split()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Jeg kom ikke. Filmen var god.", "Jeg kom ikke . |Filmen var god ."),
        ("ikke bra. god lyd", "ikke bra . |god lyd"),
        ("Tittel\nførste linje", "Tittel |første linje"),
        ("«Bra!» Hva?! Ja", "« Bra ! » |Hva ? ! |Ja"),
        ("«Hjelp!», sa hun", "« Hjelp ! » , sa hun"),
        ("17. mai i 2. Så", "17 . mai i 2 . |Så"),
        ("f.eks. Oslo osv. Men", "f.eks. Oslo osv. |Men"),
        ("J. K. Rowling", "J . K . Rowling"),
    ],
)
def test_sentences(text, expected):
    assert sentences(text) == expected


def test_spans_point_into_the_text_as_given():
    text = "\ufeffkjempe\xadgod ❤\ufe0f!"
    assert [text[start:end] for start, end in spans(text)] == ["kjempe\xadgod", "❤\ufe0f", "!"]


def test_faces_are_not_punctuation():
    assert [is_punctuation(t) for t in (":)", "😀", "-_-", "...", "«")] == [0, 0, 0, 1, 1]


def test_long_text_is_folded_like_short():
    assert fold("A\u030a " * 2000) == "å " * 2000


@pytest.mark.parametrize("standard", ["bokmaal", "nynorsk"])
def test_agrees_with_the_treebank(treebank_folder, standard):
    content = (treebank_folder / f"no_{standard}-ud-test.conllu").read_text(encoding="utf-8")
    found = total = 0
    for block in content.strip().split("\n\n"):
        text, true_spans = "", set()
        for row in (line.split("\t") for line in block.split("\n") if line[0] != "#"):
            true_spans.add((len(text), len(text) + len(row[1])))
            text += row[1] + " " * ("SpaceAfter=No" not in row[9])
        found += len(true_spans.intersection(spans(text)))
        total += len(true_spans)
    assert found / total > 0.99
