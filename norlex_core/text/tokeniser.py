"""Where tokens and sentences begin and end.

No token holds whitespace, so a text is a row of chunks between spaces, and each distinct chunk
needs splitting only once.
"""

import re
import unicodedata
from enum import IntEnum


class Break(IntEnum):
    """Whether a sentence ends after a token."""

    NO = 0
    BEFORE_CAPITAL = 1  # "osv." and "17." end a sentence only sometimes.
    YES = 2


LINE_BREAK = "\n"

# Soft hyphen, zero-width space, direction marks, word joiner, variation selectors, BOM, and the
# halves of broken emoji, which no file can store.
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff\ud800-\udfff]")
_APOSTROPHES = "'’‘ʼ´`"
_APOSTROPHE = re.compile(f"[{_APOSTROPHES}]")

# Words that are also common without a dot (min, red, sek, el) are left out.
_LEADING_ABBREVIATIONS = (
    "adm. bl.a. ca. dr. dvs. ekskl. evt. f.eks. feat. fhv. fr.o.m. ft. hhv. iflg. ifm. iht. inkl. "
    "jf. jfr. kap. kl. m.a. mht. mr. mrs. mtp. nr. pga. pr. prof. st. t.d. t.o.m. tlf. vol. vs."
)
_TRAILING_ABBREVIATIONS = "e.kr. etc. f.kr. jr. m.fl. mill. mrd. mv. osb. osv. sr."
ABBREVIATIONS = {
    **dict.fromkeys(_LEADING_ABBREVIATIONS.split(), Break.NO),
    **dict.fromkeys(_TRAILING_ABBREVIATIONS.split(), Break.BEFORE_CAPITAL),
}

_MARKS = "".join(c for c in map(chr, range(0x300, 0x3100)) if unicodedata.category(c)[0] == "M")
_LETTER = rf"(?:[^\W_]|[{_MARKS}\u200c])"
_PICTURE = "[\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff‼⁉]"
_TONE_OR_TAG = "[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
_FACE = rf"""
    [\U0001f1e6-\U0001f1ff]{{2}}                    # A flag is two letters.
  | {_PICTURE}{_TONE_OR_TAG}*(?:\u200d{_PICTURE}{_TONE_OR_TAG}*)*
  | [0-9\#*]\u20e3
  | >?[:;=][{_APOSTROPHES}]?[-^]?(?:\)+|\]|(?:\(+|[\[/\\|*@$]|d+|[pos])(?![\w/{_MARKS}]))
  | </?3+(?!\d) | \^[_.-]*\^ | -[_.]+- | >[_.]< | (?:o[_.]o|t_t|\\o/)(?!\w)
"""
_TOKEN = re.compile(
    rf"""(?:
        (?:https?://|www\.)\S*[\w/]
      | {_FACE}
      | (?=[a-z]{{1,5}}\.)(?:{"|".join(map(re.escape, ABBREVIATIONS))}|(?:[a-z]\.){{2,9}}+(?!\w))
      | {_LETTER}++(?:(?:[-‐‑_{_APOSTROPHES}]|(?<=\d)[.,:/](?=\d)|\.(?=(?:no|com|org|net)\b))
                   {_LETTER}++)*+
      | \.+
      | \S
    )[{_MARKS}]*""",
    re.VERBOSE | re.IGNORECASE,
)
_WHOLE_FACE = re.compile(_FACE, re.VERBOSE | re.IGNORECASE)
_CASED_FACE = re.compile(r"[:;=]'?[-^]?[DPOS]|[oO][_.][oO]|T_T")
_CHUNK_OR_LINE_BREAK = re.compile(r"(\S+)|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]")
_LONGEST_NORMALISED = 1000  # Normalising a long run of combining marks takes quadratic time.
_STRETCH = re.compile(rf"\S{{1,{_LONGEST_NORMALISED}}}")
_CLOSERS = frozenset(')]»”"' + _APOSTROPHES)


def fold(text: str) -> str:
    """The spelling under which words are compared. Only emoticons keep their case, as in `:P`."""
    if _is_plain_word(text):
        text = text.lower()
    else:
        text = _APOSTROPHE.sub("'", _INVISIBLE.sub("", text))
        text = _TOKEN.sub(_lower_unless_face, text) if _CASED_FACE.search(text) else text.lower()
    if len(text) <= _LONGEST_NORMALISED:
        return unicodedata.normalize("NFC", text)
    return _STRETCH.sub(lambda stretch: unicodedata.normalize("NFC", stretch[0]), text)


def _is_plain_word(text: str) -> bool:
    return text.isalpha() and "ʼ" not in text  # That apostrophe counts as a letter.


def _lower_unless_face(token: re.Match[str]) -> str:
    return token[0] if is_face(token[0]) else token[0].lower()


def split_words(term: str) -> list[str]:
    """The folded tokens of a lexicon term."""
    if _is_plain_word(term):
        return [fold(term)]
    return [fold(term[start:end]) for start, end in spans(term)]


def spans(text: str) -> list[tuple[int, int]]:
    """Where each token starts and ends in the text as it was given."""
    visible = _INVISIBLE.sub("", text)
    found = [match.span() for match in _TOKEN.finditer(visible)]
    if len(visible) == len(text):
        return found
    places = [place for place, character in enumerate(text) if not _INVISIBLE.match(character)]
    # A variation selector stays with its emoji, which would otherwise be drawn as plain text.
    ends = [place + 1 + text.startswith("\ufe0f", place + 1) for place in places]
    return [(places[start], ends[end - 1]) for start, end in found]


def is_punctuation(token: str) -> bool:
    """True for marks and signs, but not for emoticons and emoji, which carry sentiment."""
    return not any(map(str.isalnum, token)) and not is_face(token)


def is_face(token: str) -> bool:
    """True for an emoticon or an emoji."""
    return _WHOLE_FACE.fullmatch(token) is not None


def split_text(text: str) -> tuple[list[str], list[Break]]:
    """The tokens and line breaks of a text, and the break after each."""
    tokens: list[str] = []
    breaks: list[Break] = []
    for chunk in _CHUNK_OR_LINE_BREAK.findall(text):
        own_tokens, own_breaks = split_chunk(chunk) if chunk else ([LINE_BREAK], [Break.YES])
        tokens += own_tokens
        breaks += own_breaks
    return tokens, breaks


def split_chunk(chunk: str) -> tuple[list[str], list[Break]]:
    """The tokens of a stretch without whitespace, and the break after each."""
    if _is_plain_word(chunk):
        return [chunk], [Break.NO]
    tokens: list[str] = _TOKEN.findall(_INVISIBLE.sub("", chunk))
    breaks: list[Break] = []
    previous = ""
    for token in tokens:
        after = _break_after(token, previous)
        if breaks and breaks[-1] and (token in _CLOSERS or token[0] in ".!?…,"):
            # "Bra!»" and "Hva?!" end at their last mark, and "«Hjelp!», sa hun" goes on.
            after = Break.NO if token == "," else max(after, breaks[-1])
            breaks[-1] = Break.NO
        breaks.append(after)
        previous = token
    return tokens, breaks


def _break_after(token: str, previous: str) -> Break:
    if token == ".":
        if len(previous) == 1 and previous.isupper():  # An initial.
            return Break.NO
        is_ordinal = len(previous) <= 3 and previous.isdigit()
        return Break.BEFORE_CAPITAL if is_ordinal else Break.YES
    if token[0] in ".!?…。।؟":
        return Break.YES
    if token[-1] == ".":
        return ABBREVIATIONS.get(token.lower(), Break.BEFORE_CAPITAL)
    return Break.NO
