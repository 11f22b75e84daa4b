"""What the tests of clocks and allowances share."""

import random
from datetime import timedelta

import pytest

from engine.game import flow
from engine.refusal import Refusal
from engine.table import clocks, turns
from tests.support.tables import random_move

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


def any_move(table, seat):
    return random_move(flow.prompt_for(table.state, seat), random.Random(table.seq))


def enforce(table, now, down=timedelta(), up_until=None):
    clocks.enforce(table, now, up_until or now, lambda since: down, lambda seat: any_move(table, seat))
    turns.resolve(table, now)


def refusal_of(action, *arguments):
    with pytest.raises(Refusal) as refused:
        action(*arguments)
    return refused.value.code, str(refused.value)
