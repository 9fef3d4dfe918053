"""What a mistyped word or name might have been."""

from collections.abc import Sequence


def near_spellings(word: str, known: Sequence[str], limit: int = 3) -> list[str]:
    """The known words within a typo or two; among equals, the earlier first."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    typos = 1 if len(word) < 5 else 2
    found = process.extract(word, known, scorer=OSA.distance, score_cutoff=typos, limit=limit)
    return [spelling for spelling, _, _ in found]
