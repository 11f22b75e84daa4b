"""The Python examples of the docs run: each page's blocks in order, in one namespace and an empty folder."""

import re
import sys
from textwrap import dedent

import pytest

from tests.support.processes import ROOT

DOCUMENTED_URL = "http://127.0.0.1:8000"
BLOCK = re.compile(r"^ *```python\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)
# Its blocks are lines to insert into the engine's own files.
FRAGMENTS = ROOT / "docs/engine.md"
PAGES = [page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))) if BLOCK.search(page.read_text())]


@pytest.mark.parametrize("page", [page for page in PAGES if page != FRAGMENTS], ids=lambda page: page.name)
def test_a_pages_examples_run(page, request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [str(tmp_path), *sys.path])
    text, namespace = page.read_text(), {"__name__": "__main__"}
    for block in BLOCK.finditer(text):
        code = dedent(block[1])
        if DOCUMENTED_URL in code:
            code = code.replace(DOCUMENTED_URL, request.getfixturevalue("server"))
        # The blank lines give a traceback the page's own line numbers.
        exec(compile("\n" * text.count("\n", 0, block.start(1)) + code, page, "exec"), namespace)


def test_the_packages_page_is_among_them():
    assert ROOT / "docs/python.md" in PAGES
