"""The figures and the table of a corpus's tone, which the Apply page and the report share."""

import textwrap
from html import escape
from typing import Any, NamedTuple

from norlex_cli.plurals import counted
from norlex_cli.report.page import ACCENT, FAINT, GREY
from norlex_core.apply import Difference, Group, Tone

POSITIVE, NEGATIVE = "#1f7fd1", "#e06c00"
ROW_HEIGHT, LABEL_LETTERS = 26, 32
SHOWN_WORDS, MOST_TICKS = 15, 10
TONE = "Tone: score per 100 words"
COVERAGE = "Texts with a hit"


class Plot(NamedTuple):
    """Without a look, which the page and the report each have their own of."""

    traces: list[dict[str, Any]]
    height: int
    layout: dict[str, Any]
    title: str


def tone_plot(tone: Tone, marked: str = "") -> Plot:
    """Each point's custom data is its group's place in the grouping's names."""
    grouping = tone.grouping
    starts = dict(zip(grouping.names, grouping.starts, strict=False))
    groups = [group for name, group in tone.groups.items() if not starts or name in starts]
    places: list[Any] = [starts.get(group.name, at) for at, group in enumerate(groups)]
    along, across = "xy" if starts else "yx"
    shared = {
        along: places,
        "customdata": [[str(grouping.names.index(group.name))] for group in groups],
        "hovertext": list(map(_described, groups)),
        "hoverinfo": "text",
    }
    margins = [group.interval[1] - group.tone if group.interval else 0 for group in groups]
    points = shared | {
        across: [group.tone for group in groups],
        f"error_{across}": {"array": margins, "color": GREY, "thickness": 1.5, "width": 0},
        "mode": "lines+markers" if starts else "markers",
        "line": {"color": FAINT},
        "marker": {
            "color": [POSITIVE if group.tone >= 0 else NEGATIVE for group in groups],
            "size": [16 if group.name == marked else 10 for group in groups],
            "symbol": ["circle" if group.interval else "circle-open" for group in groups],
            "opacity": 1,
        },
    }
    bars = shared | {
        "type": "bar",
        across: [group.coverage for group in groups],
        f"{across}axis": f"{across}2",
        "orientation": "v" if starts else "h",
        "marker": {"color": ACCENT, "opacity": 0.45},
    }
    tones = {"title": TONE, "zeroline": True, "zerolinecolor": GREY, "rangemode": "tozero"}
    shares = {"title": COVERAGE, "range": [0, 1], "tickformat": ".0%", "tickvals": [0, 0.5, 1]}
    if starts:
        step = len(groups) // MOST_TICKS + 1  # A point stands for a period, and not for a day.
        ticks = {"tickvals": places[::step], "ticktext": [group.name for group in groups[::step]]}
        layout = {
            "xaxis": ticks | {"type": "date", "anchor": "y2"},
            "yaxis": tones | {"domain": [0.27, 1]},
            "yaxis2": shares | {"domain": [0, 0.17], "title": "With a hit"},
        }
    else:
        layout = {
            "yaxis": _rows([f"{_label(group.name)} ({group.texts:,})" for group in groups]),
            "xaxis": tones | {"domain": [0, 0.76]},
            "xaxis2": shares | {"domain": [0.82, 0.98]},
        }
    height = 380 if starts else 90 + ROW_HEIGHT * len(groups)
    return Plot([points, bars], height, layout | {"showlegend": False}, f"Tone by {grouping.about}")


def shift_plot(difference: Difference) -> Plot:
    names, parts = zip(*parts_of(difference), strict=True)
    bars = {
        "type": "bar",
        "orientation": "h",
        "y": list(range(len(parts))),
        "x": parts,
        "marker": {"color": [POSITIVE if part > 0 else NEGATIVE for part in parts]},
        "hovertemplate": "%{x:+.2f}<extra></extra>",
    }
    first, second = _label(difference.first.name), _label(difference.second.name)
    axis = {"title": f"← {second} more positive · {first} more positive →"}
    layout = {"yaxis": _rows(list(map(_label, names))), "xaxis": axis}
    title = f"Words that part {difference.first.name} from {difference.second.name}"
    return Plot([bars], 70 + ROW_HEIGHT * len(parts), layout, title)


def parts_of(difference: Difference, shown: int = SHOWN_WORDS) -> list[tuple[str, float]]:
    """The first words, and then the rest, so that they add up to the difference."""
    words, others = difference.shifts[:shown], difference.shifts[shown:]
    parts = [(shift.entry.spelling, shift.part) for shift in words]
    if others or not words:
        parts.append((f"{len(others):,} other words", sum(shift.part for shift in others)))
    if difference.baseline:
        parts.append(("the baseline", difference.baseline))
    return parts


def group_rows(tone: Tone) -> list[dict[str, Any]]:
    return [
        {
            "group": group.name,
            "texts": group.texts,
            "words": group.words,
            "tone": group.tone,
            "low": group.interval and group.interval[0],
            "high": group.interval and group.interval[1],
            "with a hit": group.coverage,
            "positive": group.positive,
            "negative": group.negative,
        }
        for group in tone.groups.values()
    ]


def signed(number: float) -> str:
    return f"{number:+.2f}".replace("-", "−")


def with_interval(number: float, interval: tuple[float, float] | None) -> str:
    if interval is None:
        return f"{signed(number)} (too few texts for an interval)"
    return f"{signed(number)} (95% interval {signed(interval[0])} to {signed(interval[1])})"


def difference_in_words(tone: Tone, difference: Difference) -> str:
    first, second, interval = difference.first, difference.second, difference.interval
    said = f"{first.name} minus {second.name} is {with_interval(difference.size, interval)}."
    if interval and interval[0] <= 0 <= interval[1]:
        said += " The interval holds 0, so chance alone may explain it."
    elif len(tone.groups) > 2 and {first.name, second.name} == set(tone.extremes):
        said += (
            f" They are the extremes of {len(tone.groups):,} groups, so chance plays a larger part."
        )
    return said


def group_in_words(group: Group) -> str:
    return (
        f"Tone {with_interval(group.tone, group.interval)}. {group.positive:.0%} score as positive "
        f"and {group.negative:.0%} as negative, and {group.coverage:.0%} have a hit."
    )


def _described(group: Group) -> str:
    lines = textwrap.wrap(group_in_words(group), 45)
    return "<br>".join([f"<b>{_label(group.name)}</b>: {counted(group.texts, 'texts')}", *lines])


def _rows(labels: list[str]) -> dict[str, Any]:
    """By place, since two shortened labels may be the same."""
    places = list(range(len(labels)))
    return {
        "tickvals": places,
        "ticktext": labels,
        "range": [len(labels) - 0.5, -0.5],
        "zeroline": False,
    }


def _label(name: str) -> str:
    """Plotly reads tags in any label."""
    short = name if len(name) <= LABEL_LETTERS else f"{name[: LABEL_LETTERS - 1]}…"
    return escape(" ".join(short.split()), quote=False)
