import re
from pathlib import Path

IMPORTS_A_TEST_FILE = re.compile(r"^\s*(from|import) .*\btest_\w+", re.MULTILINE)


def test_nothing_imports_from_a_test_file():
    files = list(Path(__file__).parent.rglob("*.py"))
    assert files
    assert [file for file in files if IMPORTS_A_TEST_FILE.search(file.read_text(encoding="utf-8"))] == []
