"""The manual's links lead somewhere, and its programs run."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

PAGES = [Path("README.md"), *sorted(Path("docs").glob("*.md"))]
# The other pages' blocks are parts of a file, or have tests of their own.
WITH_PROGRAMS = ["README.md", "docs/python.md", "docs/records.md", "docs/own-games.md"]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text("utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page for page in PAGES[1:] if page.as_posix() not in readme] == []


@pytest.mark.parametrize("page", WITH_PROGRAMS)
def test_its_programs_run(page, tmp_path):
    programs = re.findall(r"```python\n(.*?)```", Path(page).read_text("utf-8"), re.DOTALL)
    assert programs
    for program in programs:
        subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True)
