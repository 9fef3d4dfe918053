"""Loss and accuracy over a training run's epochs."""

from plotly.graph_objects import Figure

from pages.components.figures.style import ACCENT, GREY, figure


def learning_curves(epochs: list[dict[str, float]], marked: int | None = None) -> Figure:
    """Side by side; or, with an epoch to mark, one above the other."""
    traces = [
        {
            "name": part,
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
            ("Texts that it learns from", "", {"color": "#8a8a8a", "dash": "dot"}),
            ("Held-out texts", "validation_", {"color": ACCENT}),
        )
    ]
    steps = {"title": "Epoch", "dtick": 1 + len(epochs) // 12, "range": [-0.3, len(epochs) + 0.3]}
    chart = figure(
        traces,
        240,
        xaxis={"domain": [0, 0.42], **steps},
        yaxis={"title": "Loss", "rangemode": "tozero"},
        xaxis2={"domain": [0.58, 1], "anchor": "y2", **steps},
        yaxis2={"title": "Accuracy", "anchor": "x2", "tickformat": ".0%"},
    )
    if marked is None:
        return chart
    line = {"color": GREY, "width": 6}
    chart.add_shape(type="line", x0=marked, x1=marked, y0=0, y1=1, yref="paper", line=line)
    return chart.update_layout(
        height=420,
        xaxis={"domain": [0, 1], "visible": False},
        yaxis_domain=[0.54, 1],
        xaxis2_domain=[0, 1],
        yaxis2_domain=[0, 0.46],
    )
