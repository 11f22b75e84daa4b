import pytest

from bots.hard.search import EFFORTS


@pytest.fixture(scope="module")
def short_search():
    """For tests of many games, in which `hard` still searches, but only two actions on one deal."""
    with pytest.MonkeyPatch.context() as patch:
        for kind, effort in EFFORTS.items():
            patch.setitem(EFFORTS, kind, effort._replace(moves=2 if kind == "action" else 1, deals=1, heats=1))
        yield
