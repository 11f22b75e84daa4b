"""Replays that cost almost nothing to make and to import."""

import secrets

from engine.table import resigning
from tests.support.tables import NOW, new_table, replay_of


def resigned_replay(visibility="public"):
    """Return a replay that no server has yet, of a game that was resigned at its deal."""
    table = new_table(seed=secrets.randbits(64), visibility=visibility)
    resigning.resign(table, 1, NOW)
    return replay_of(table)
