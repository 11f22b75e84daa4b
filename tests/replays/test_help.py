"""Replays of games with hints and take-backs."""

import orjson
import pytest

from engine.game import flow
from engine.proof.reading import MAX_REPLAY_ENTRIES, InvalidReplay, UnsupportedReplay, parse_replay
from engine.proof.verify import verify
from engine.table import forks, lobby, practice, resigning, turns
from engine.table.allowances import MOST_HINTS, TAKE_BACKS
from engine.table.table import Help
from tests.support.dragging import any_answer
from tests.support.imports import resigned_replay
from tests.support.tables import NOW, new_table, replay_of


def answer(table, seat):
    return any_answer(flow.prompt_for(table.state, seat))


def hint(table, seat):
    practice.record_hint(table, seat, answer(table, seat), "hard", NOW)


def taken_back(table):
    turns.play(table, 0, answer(table, 0), "player", NOW)
    return practice.take_back(table, table.unsaved, 0, "fork", bytes(32), NOW)


def ended(table):
    resigning.resign(table, 0, NOW)
    return replay_of(table)


def proven(replay):
    return verify(parse_replay(orjson.dumps(replay))).table


def test_seats_cannot_take_turns_at_hints_for_ever():
    table = new_table()
    turns.play(table, 0, answer(table, 0), "player", NOW)
    for seat in (0, 1, 0, 1):
        hint(table, seat)
    assert table.help.hints == 2
    table.record("hinted", "player", NOW, seat=0, bot="hard", move=turns.move_json(answer(table, 0)))
    with pytest.raises(InvalidReplay, match="has had its hint"):
        proven(ended(table))


def test_a_game_that_inherits_the_highest_count_of_hints_still_verifies():
    parent = new_table()
    setup = lobby.Setup(parent.occupants, parent.state.options, bytes(32))
    table = lobby.create("fork", "player-0", forks.fork_setup(parent.unsaved, 2, setup, reshuffle=True), NOW)
    forks.begin(table, parent.unsaved, NOW, Help(MOST_HINTS, TAKE_BACKS - 1))
    hint(table, 0)
    assert proven(ended(taken_back(table))).help == Help(MOST_HINTS, TAKE_BACKS)


def test_the_entry_that_importing_adds_is_outside_the_limit():
    def file(last):
        return orjson.dumps(resigned_replay() | {"entries": [{}] * MAX_REPLAY_ENTRIES + [{"type": last}]})

    assert len(parse_replay(file("imported"))["entries"]) == MAX_REPLAY_ENTRIES + 1
    with pytest.raises(InvalidReplay, match="30,000 entries"):
        parse_replay(file("move"))


def test_only_a_game_with_help_is_marked_as_a_later_version_s():
    hinted, parent = new_table(), new_table()
    hint(hinted, 0)
    fork = ended(taken_back(parent))
    replays = [resigned_replay(), ended(hinted), replay_of(parent), fork]
    assert [replay["version"] for replay in replays] == [1, 2, 2, 2]
    # An earlier release cannot read a stored log that has this event, so it cannot show the hands.
    marked = [any({"type": "taken_back"} in entry["events"] for entry in replay["entries"]) for replay in replays]
    assert marked == [False, False, True, True]
    for replay in replays:
        assert proven(replay).is_over
        with pytest.raises(UnsupportedReplay):
            proven(replay | {"version": replay["version"] + 1})
