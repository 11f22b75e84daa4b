import ast
import sys

from tests.support.processes import ROOT

IMPURE = {"os", "io", "pathlib", "socket", "subprocess", "random", "secrets", "time", "logging"}


def test_the_engine_imports_only_the_standard_library_and_nothing_of_it_that_reaches_outside():
    imported = set()
    for file in (ROOT / "engine").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
    assert "engine" in imported
    assert imported <= {"engine", *sys.stdlib_module_names} - IMPURE
