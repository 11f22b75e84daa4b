from importlib.util import find_spec

import pytest

from tests.support.requiring import require


@pytest.fixture(autouse=True)
def _extra_installed():
    require(find_spec("pettingzoo"), "PettingZoo: run `make .venv/requirements-dev.done`")
