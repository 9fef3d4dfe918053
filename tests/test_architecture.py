"""Imports point down the layers, go round no circle, and use only a folder's public names."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
CORE = sorted(ROOT.glob("norlex_core/**/*.py"))
INTERFACES = [ROOT / "app.py", *ROOT.glob("pages/**/*.py"), *ROOT.glob("norlex_cli/**/*.py")]
LAYERS = [
    "errors progress paths settings",
    "text",
    "lexicon labels",
    "scoring",
    "corpus vectors",
    "evaluation",
    "induce curate embed classify apply formats",
    "workspace",
    "__init__",
]
LEVELS = {part: level for level, parts in enumerate(LAYERS) for part in parts.split()}
NOT_IN_THE_CORE = {"streamlit", "plotly", "typer", "starlette", "pages", "norlex_cli", "assets"}


def imports_of(file):
    """Each is a module and a name in it. Those inside functions count too."""
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from ((alias.name, "") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((node.module, alias.name) for alias in node.names)


def file_of(module):
    place = ROOT / module.replace(".", "/")
    return place / "__init__.py" if place.is_dir() else place.with_suffix(".py")


def part_of(file):
    return file.relative_to(ROOT / "norlex_core").parts[0].removesuffix(".py")


def core_files_used_by(file):
    for module, name in imports_of(file):
        if module.startswith("norlex_core"):
            inside = file_of(f"{module}.{name}")
            yield inside if name and inside.exists() else file_of(module)


@pytest.mark.parametrize("part", sorted(set(map(part_of, CORE))))
def test_imports_point_down(part):
    wrong = []
    for file in (file for file in CORE if part_of(file) == part):
        used = {part_of(other) for other in core_files_used_by(file)}
        outside = {module.split(".")[0] for module, _ in imports_of(file)}
        upward = {other for other in used if LEVELS[other] > LEVELS[part]}
        wrong += [f"{file.name} imports {name}" for name in upward | outside & NOT_IN_THE_CORE]
    assert wrong == []


def test_there_is_no_import_circle():
    graph = {file: set(core_files_used_by(file)) - {file} for file in CORE}
    assert len(list(TopologicalSorter(graph).static_order())) == len(CORE)


def public_names(file):
    names = {name for _, name in imports_of(file)}
    for node in ast.parse(file.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.Assign) and node.targets[0].id == "__all__":
            names |= set(ast.literal_eval(node.value))
    return names


def test_the_pages_and_the_command_use_only_public_names():
    wrong = []
    for file in INTERFACES:
        for module, name in imports_of(file):
            source = file_of(module)
            if not module.startswith("norlex_core.") or source.parent == ROOT / "norlex_core":
                continue  # All that lies at the top of the core is public.
            if source.name != "__init__.py" or name not in public_names(source):
                wrong.append(f"{file.name} imports {name} from {module}")
    assert wrong == []


def test_few_files_lie_at_the_top_of_the_core():
    assert len(list(ROOT.glob("norlex_core/*.py"))) <= 8
