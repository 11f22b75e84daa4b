"""Games that end in the rarer ways, played with no server."""

import random
from datetime import timedelta
from functools import cache
from itertools import count

from engine.game import flow
from engine.table import clocks, turns
from tests.support.tables import finished_table, new_table, random_move


@cache
def won_on_a_tie():
    results = ((table, table.state.result) for table in (finished_table(seed=seed) for seed in count()))
    return next(table for table, result in results if len(set(result.scores)) == len(result.winners) == 1)


def timed_out_together():
    """Return a game in which both players miss their third deadline at once."""
    table, rng = new_table(seconds_per_move=60), random.Random(0)
    while not table.is_over:
        late = clocks.next_alarm(table)
        clocks.enforce(
            table,
            late,
            late,
            lambda since: timedelta(),
            lambda seat: random_move(flow.prompt_for(table.state, seat), rng),
        )
        turns.resolve(table, late)
    return table
