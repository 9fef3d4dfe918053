"""A lexicon cut to what a format can hold, with an account of what that loses."""

import io
import math
import zipfile
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from norlex_core.errors import NorLexError
from norlex_core.formats import files
from norlex_core.formats.inflections import with_all_forms
from norlex_core.formats.registry import BUNDLE, Format, Holds, format_of
from norlex_core.formats.words import listed
from norlex_core.lexicon.entry import SIDES, Entry, Polarity
from norlex_core.lexicon.lexicon import Lexicon
from norlex_core.lexicon.term import Fit, patterns_of

_NEEDS = {
    Holds.PHRASES: "Phrases left out",
    Holds.PREFIXES: "prefix* terms left out",
    Holds.SUFFIXES: "*suffix terms left out",
}


class Export(NamedTuple):
    lexicon: Lexicon
    format: Format
    entries: list[Entry]
    losses: list[str]

    def data(self, bundle: Callable[[], bytes] | None = None) -> bytes:
        """`bundle` makes the one format that needs the workspace."""
        if self.format.write:
            return self.format.write(self.entries, self.lexicon)
        if bundle is None:
            raise NorLexError("A bundle is made from a lexicon in the workspace. Save it first.")
        return bundle()

    def save(self, path: Path, bundle: Callable[[], bytes] | None = None) -> list[str]:
        """A format with several files goes into a folder, if the path is one or has no ending.

        Returns a remark on those that were there already.
        """
        contents = {path: self.data(bundle)}
        if self.format.endings[0] == ".zip" and (path.is_dir() or not path.suffix):
            with zipfile.ZipFile(io.BytesIO(contents[path])) as archive:
                contents = {path / name: archive.read(name) for name in archive.namelist()}
        replaced = [file.name for file in contents if file != path and file.exists()]
        with ExitStack() as drafts:  # None takes its place until all are written.
            for file, data in contents.items():
                draft = drafts.enter_context(files.replacing(file))
                if file != path:
                    file.parent.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(data)
        return listed(f"Replaced in {path}", replaced)


def export_of(lexicon: Lexicon, to: Format, all_forms: bool = False) -> Export:
    """With `all_forms`, every inflection of a word is listed beside its lemma."""
    entries = [entry for polarity in Polarity for entry in lexicon.on(polarity)]
    losses: list[str] = []
    if to == BUNDLE:
        return Export(lexicon, to, entries, [])
    if all_forms:
        entries = with_all_forms(entries, lexicon)
        phrases = [entry.spelling for entry in entries if " " in entry.spelling]
        if to.holds & (Holds.PHRASES | Holds.ALL):
            losses += listed("Phrases that are not inflected", phrases)
    lost = ["the log of decisions", "the sources' settings"]
    if any(source.shifters for source in lexicon.sources):
        lost.append("its own negators and intensifiers")
    if Holds.ALL not in to.holds:
        entries = _plain(entries, to, all_forms, losses)
        entries = _rescaled(entries, to, losses)
        lost.append("notes, glosses and origins")
        if lexicon.baseline:
            lost.append("the baseline")
        if not all_forms and to.name != "norsentlex":
            losses.append("Lemmas only. For a tool that does not lemmatise, export all forms.")
    losses.append(f"Not kept: {'; '.join(lost)}. A bundle keeps everything.")
    return Export(lexicon, to, entries, losses)


def write_lexicon(
    lexicon: Lexicon, path: Path | str, file_format: str = "", all_forms: bool = False
) -> list[str]:
    """In the named format, or else the one that the ending says. Returns what it loses."""
    export = export_of(lexicon, format_of(path, file_format), all_forms)
    return export.losses + export.save(Path(path))


def _plain(entries: list[Entry], to: Format, all_forms: bool, losses: list[str]) -> list[Entry]:
    """One entry for each spelling, in lower case, on one side."""
    spelled: dict[str, list[Entry]] = defaultdict(list)
    left_out: dict[str, list[str]] = defaultdict(list)
    for entry in entries:
        text = entry.term.text
        fits = {fit for fit, _ in patterns_of(text)}
        text = text[1:-1].strip() if Fit.EXACT in fits else text
        has = Holds.PHRASES if " " in text else Holds.WORDS
        has |= Holds.PREFIXES if Fit.PREFIX in fits else Holds.WORDS
        has |= Holds.SUFFIXES if Fit.SUFFIX in fits else Holds.WORDS
        # Where a star is a wildcard, one that is not would match too much.
        is_misread = Holds.PREFIXES in to.holds and "*" in text and has in Holds.PHRASES
        if entry.polarity == Polarity.CONFLICT:
            left_out["Undecided conflicts left out"].append(text)
        elif entry.polarity not in SIDES:
            left_out[f"{entry.polarity.capitalize()} words left out"].append(text)
        elif lacking := list(has & ~to.holds):
            is_spelled_out = all_forms and " " not in text
            what = "Wildcards replaced by the dictionary's words" if is_spelled_out else ""
            left_out[what or _NEEDS[lacking[0]]].append(text)
        elif is_misread or (to.name == "liwc" and ("$" in text or text == "%")):
            left_out["Terms left out for a mark that the format reserves"].append(text)
        else:
            spelled[text].append(entry._replace(spelling=text))
    kept = []
    for text, same in spelled.items():
        if len({entry.polarity for entry in same}) > 1:
            left_out["Left out for having a side in each word class or form"].append(text)
            continue
        kept.append(same[0]._replace(magnitude=fmean(entry.magnitude for entry in same)))
        if same[0].word_class is not None and to.name != "norsentlex":
            left_out["No longer limited to one word class"].append(text)
    losses += [remark for what, terms in left_out.items() for remark in listed(what, terms)]
    return kept


def _rescaled(entries: list[Entry], to: Format, losses: list[str]) -> list[Entry]:
    sizes = {entry.magnitude for entry in entries}
    if not to.top_weight:
        if len(sizes) > 1:
            losses.append("Weights are not kept: every word counts the same.")
        return entries
    factor = min(1, to.top_weight / max(sizes, default=1))
    if factor < 1:
        losses.append(f"Weights are multiplied by {factor:.3g}, to fit ±{to.top_weight:g}.")
    new = {size: size * factor for size in sizes}
    if Holds.FRACTIONS not in to.holds:
        whole = {size: max(1, math.floor(scaled + 0.5)) for size, scaled in new.items()}
        if whole != new:
            losses.append("Weights are rounded to whole numbers, but never to 0.")
        new = dict(whole)
    return [entry._replace(magnitude=new[entry.magnitude]) for entry in entries]
