"""Loss and accuracy over a training run's epochs."""

from plotly.graph_objects import Figure

from pages.components.figures.style import ACCENT, figure


def learning_curves(epochs: list[dict[str, float]]) -> Figure:
    traces = [
        {
            "name": part.capitalize(),
            "legendgroup": part,
            "showlegend": not axis,
            "x": [epoch["epoch"] for epoch in epochs],
            "y": [epoch[prefix + measure] for epoch in epochs],
            "xaxis": f"x{axis}",
            "yaxis": f"y{axis}",
            "mode": "lines+markers",
            "line": line,
        }
        for measure, axis in (("loss", ""), ("accuracy", "2"))
        for part, prefix, line in (
            ("training", "", {"color": "#8a8a8a", "dash": "dot"}),
            ("validation", "validation_", {"color": ACCENT}),
        )
    ]
    steps = {"title": "Epoch", "dtick": 1 + len(epochs) // 8}
    return figure(
        traces,
        240,
        xaxis={"domain": [0, 0.45], **steps},
        yaxis={"title": "Loss", "rangemode": "tozero"},
        xaxis2={"domain": [0.55, 1], "anchor": "y2", **steps},
        yaxis2={"title": "Accuracy", "anchor": "x2", "tickformat": ".0%"},
    )
