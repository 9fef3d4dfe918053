import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.making import norec_files, tar_of

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "assets" / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)
    assert found
    return found


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for example in examples(page, "python"):
        exec(example, {})


@pytest.mark.skipif(os.name != "posix", reason="they are for a POSIX shell")
@pytest.mark.parametrize("page", ["README.md", "docs/tutorial.md"])
def test_the_commands_run(page, tmp_path, monkeypatch, sample, write):
    write("mirror/norec.tar.gz", tar_of(norec_files(d for d in sample if d.rating)))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    script = "".join(block for block in examples(page, "sh") if block.startswith("norlex"))
    subprocess.run(["sh", "-ec", script], cwd=tmp_path, check=True)
    assert "\tpositive\t" in (tmp_path / "mine.tsv").read_text("utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
