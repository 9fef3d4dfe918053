import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
METHODS = dict.fromkeys(["induce", "curate", "embed", "classify", "formats"], 3)
# Every layer may raise, report progress and find the assets.
LAYERS = {"errors": 0, "progress": 0, "paths": 0, "text": 1, **METHODS, "workspace": 4, "cli": 5}
NOUN = 2
MAY_START_STREAMLIT = "norlex_core/cli/launcher.py"


def imports_of(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("part", sorted(p.name for p in ROOT.glob("norlex_core/[!_]*")))
def test_imports_point_down(part):
    own, place = LAYERS.get(part.removesuffix(".py"), NOUN), ROOT / "norlex_core" / part
    wrong = []
    for file in place.rglob("*.py") if place.is_dir() else [place]:
        for top, below, *_ in (f"{name}.".split(".") for name in imports_of(file)):
            is_upward = top == "norlex_core" and LAYERS.get(below, NOUN) > own
            is_interface = top in ("streamlit", "plotly", "pages")
            if is_upward or (is_interface and file != ROOT / MAY_START_STREAMLIT):
                wrong.append(f"{file.name} imports {top}.{below}")
    assert wrong == []
