"""Read the page's words from its source."""

import re

from tests.support.processes import ROOT

SCRIPTS = ROOT / "api/static/js"


def words(language):
    source = "".join(file.read_text("utf-8") for file in (SCRIPTS / "locales" / language).glob("*.js"))
    entries = re.findall(r'^  "?([\w.-]+)"?: (.*),$', source, re.MULTILINE)
    assert len(dict(entries)) == len(entries), "a key is given twice"
    return {key: set(re.findall(r"\{(\w+)\}", text)) for key, text in entries}
