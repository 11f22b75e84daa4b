"""The engine agrees with the recorded expansion games, which reach every new card and power."""

import json

import pytest

from tests.reference.coverage import DESIGNS, shown_by, wanted
from tests.reference.records import EXPANSION_SAMPLE, phases_of, read_games, seat_entries
from tests.reference.replayer import first_difference

GAMES = list(read_games(EXPANSION_SAMPLE))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["id"])
def test_the_engine_agrees_with(game):
    assert first_difference(game) is None


def test_the_sample_is_whole_games_played_by_programs():
    assert {player for game in GAMES for player in game["players"]} == {"random", "expert"}
    assert all(game["result"] for game in GAMES)


def test_the_sample_reaches_every_card_power_goal_action_and_search():
    assert len(DESIGNS) == 179
    assert wanted() - {fact for game in GAMES for fact in shown_by(game)} == set()


def settles(game):
    return seat_entries(game, "settle")


def steps(game):
    return [step for entry in settles(game) for step in entry.get("steps", ())]


def takeovers(game):
    return [takeover for phase in phases_of(game) for takeover in phase.get("takeovers", ())]


def seats_after(game):
    return [seat for phase in phases_of(game) for seat in phase["after"]["seats"]]


@pytest.mark.parametrize(
    ("records", "field", "value", "named"),
    [
        (seats_after, "prestige", 99, "prestige"),
        (seats_after, "saved", [], "saved"),
        (seats_after, "goals", [], "goals"),
        (settles, "targets", [], "targets"),
        (settles, "declined", [], "declined"),
        (steps, "offered", [], "offered"),
        (steps, "options", [], "options"),
        (takeovers, "succeeded", False, "takeover of"),
        (takeovers, "prevented", False, ", settle: "),
    ],
)
def test_a_changed_record_is_caught(records, field, value, named):
    game = next(game for game in GAMES if any(record.get(field) for record in records(game)))
    game = json.loads(json.dumps(game))
    next(record for record in records(game) if record.get(field))[field] = value
    assert named in first_difference(game)
