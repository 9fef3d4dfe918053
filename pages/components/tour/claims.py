"""The tour's verdicts, as Markdown. Each is worded from its figures, and says if they are noise."""

from collections.abc import Sequence
from math import comb

from norlex_core.evaluation import Evaluation, p_value

SIGNIFICANT = 0.05


def against_a_coin(score: Evaluation) -> str:
    low, high = score.interval
    verdict = (
        "beats a coin's 50%"
        if low > 0.5
        else "is worse than a coin's 50%"
        if high < 0.5
        else "is within the noise of a coin's 50%"
    )
    return (
        f"The score is **{score.balanced_accuracy:.1%}**. With {score.n:,} documents, it could as "
        f"well be anything from {low:.1%} to {high:.1%}, so it {verdict}."
    )


def change_of_score(before: Evaluation, after: Evaluation) -> str:
    start, end = (f"{score.balanced_accuracy:.1%}" for score in (before, after))
    if start == end:
        return f"The score stays at **{end}**."
    way = "rises" if after.balanced_accuracy > before.balanced_accuracy else "falls"
    return f"The score {way} from {start} to **{end}**, {_noise(p_value(before, after))}."


def change_of_count(before: Sequence[int], after: Sequence[int]) -> str:
    """Ends a sentence about a total, given each word's part of it. The test is the sign test."""
    start, end = sum(before), sum(after)
    if start == end:
        return f"stays at **{end:,}**"
    falls = [now < then for then, now in zip(before, after, strict=True) if now != then]
    agreeing = falls.count(end < start)
    chance = sum(comb(len(falls), n) for n in range(agreeing, len(falls) + 1)) / 2 ** len(falls)
    way = "rises" if end > start else "falls"
    return f"{way} from {start:,} to **{end:,}**, {_noise(min(1, 2 * chance))}"


def _noise(p: float) -> str:
    shown = "p < 0.001" if p < 0.001 else f"p = {p:.3f}"
    return f"which is {'more than' if p < SIGNIFICANT else 'within the'} noise ({shown})"
