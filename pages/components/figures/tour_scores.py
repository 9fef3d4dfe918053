"""The tour's score after each step."""

from textwrap import wrap

from plotly.graph_objects import Figure

from norlex_core.evaluation import Evaluation
from pages.components.figures.style import ACCENT, GREY, figure

STEP_LETTERS = 8  # Six such labels fit across a phone.


def step_by_step(evaluations: dict[str, Evaluation | None]) -> Figure:
    """Later steps keep their places, empty. The bars start where a coin would end."""
    reached = [one.balanced_accuracy for one in evaluations.values() if one]
    steps = ["<br>".join(wrap(name, STEP_LETTERS)) for name in evaluations]
    bars = {
        "type": "bar",
        "x": steps[: len(reached)],
        "y": [accuracy - 0.5 for accuracy in reached],
        "base": 0.5,
        "text": [f"{accuracy:.1%}" for accuracy in reached],
        "textposition": "outside",
        "cliponaxis": False,
        "marker": {"color": [GREY] * (len(reached) - 1) + [ACCENT]},
        "hoverinfo": "skip",
    }
    order = {
        "categoryarray": steps,
        "range": [-0.5, len(steps) - 0.5],
        "tickangle": 0,
        "tickfont": {"size": 11},
    }
    scale = {"tickformat": ".0%", "range": [min(0.5, *reached), 1.05], "dtick": 0.25}
    return figure([bars], 190, xaxis=order, yaxis=scale)
