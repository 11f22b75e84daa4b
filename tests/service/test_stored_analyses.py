"""Analyses that an earlier release stored."""

from api.routes.analysis import _without_inherited
from engine.game.options import Options
from engine.table import lobby, resigning
from engine.table.table import Occupant


def test_a_stored_analysis_of_a_fork_is_served_without_the_moves_before_it(service, players):
    setup = lobby.Setup([Occupant(id) for id in players], Options(), bytes(32))
    parent = service.hosting.create(players[0], setup)
    parent = service.games.change(parent.id, lambda draft: resigning.resign(draft.table, 1, draft.now))
    fork = service.hosting.fork(players[0], parent, 2, setup, None, reshuffle=False)
    decisions = [{"seq": fork.branched_at + offset} for offset in (-1, 1)]
    stored = {"status": "done", "chances": [], "decisions": decisions}
    assert _without_inherited(stored, fork) == stored | {"decisions": decisions[1:]}
    assert _without_inherited(stored, parent) == stored
