"""A table's terms, how long it waits to fill, and what its summary tells the ratings."""

from datetime import timedelta

import pytest

from engine.game.options import Options
from engine.proof.verify import verify
from engine.table import clocks, lobby, practice, resigning, turns
from engine.table.table import Occupant
from engine.table.terms import RatingRange
from engine.table.view import summary
from tests.support.tables import NOW, new_table, replay_of
from tests.table.helpers import DAY, HOUR, any_move, enforce, refusal_of


def offer(**terms):
    return lobby.Setup([Occupant("ada"), Occupant()], Options(), bytes(32), **terms)


@pytest.mark.parametrize(
    ("seconds", "wait"),
    [(5, timedelta(minutes=10)), (300, timedelta(minutes=10)), (3600, 2 * HOUR), (43200, DAY), (86400, 14 * DAY)],
)
def test_a_table_waits_less_if_its_clock_is_short(seconds, wait):
    table = lobby.create("game", "ada", offer(seconds_per_move=seconds), NOW)
    assert clocks.next_alarm(table) == NOW + wait


def test_an_earlier_version_s_table_keeps_the_time_that_it_was_promised():
    table = lobby.open_table("game", "ada", offer(seconds_per_move=5), NOW, {"rated": True})
    assert (clocks.lapse(table, NOW + DAY), clocks.expires_at(table)) == (False, NOW + 14 * DAY)


def test_an_outage_keeps_no_short_offer_open():
    table = lobby.create("game", "ada", offer(seconds_per_move=3600), NOW)
    assert clocks.expire(table, NOW + HOUR, NOW + HOUR, lambda since: HOUR) == NOW + 2 * HOUR
    clocks.expire(table, NOW + 2 * HOUR, NOW, lambda since: 2 * HOUR)
    assert table.cancelled_because == "unfilled"


def test_a_retry_matches_an_earlier_version_s_table_and_no_table_on_other_terms():
    stored = lobby.create("game", "ada", offer(rating_rules=None), NOW)
    assert ("rating_rules" in summary(stored), offer().is_that_of(stored)) == (False, True)
    assert offer(wants_rating=True).is_that_of(stored)
    for terms in ({"title": "A"}, {"wants_rating": False}, {"rating_range": RatingRange(0)}):
        table = lobby.create("game", "ada", offer(**terms), NOW)
        assert offer(**terms).is_that_of(table)
        assert not offer(**terms).is_that_of(stored)
        assert not offer().is_that_of(table)


def test_a_summary_says_who_moved_and_who_left_when():
    table = new_table(4, seconds_per_move=3600)
    turns.play(table, 0, any_move(table, 0), "player", NOW)
    enforce(table, NOW + HOUR)
    resigning.resign(table, 3, NOW)
    resigning.give_up(table, [1, 2], "timeout", NOW)
    game = summary(table)
    facts = [(seat["moved"], seat["left_order"], seat["left_round"]) for seat in game["seats"]]
    assert (game["rating_rules"], facts) == (2, [(True, None, None), (False, 2, 1), (False, 2, 1), (False, 1, 1)])


def test_a_bot_that_played_from_the_start_must_be_beaten():
    seats = [Occupant("ada"), Occupant("bob"), Occupant(bot="hard")]
    table = lobby.create("game", "ada", lobby.Setup(seats, Options(), bytes(32)), NOW)
    resigning.resign(table, 1, NOW)
    assert refusal_of(resigning.claim, table, 0, NOW)[0] == "nothing_to_claim"


def test_a_take_back_keeps_the_title():
    table = new_table(title="Practice")
    turns.play(table, 0, any_move(table, 0), "player", NOW)
    assert summary(practice.take_back(table, table.unsaved, 0, "fork", bytes(32), NOW))["title"] == "Practice"


@pytest.mark.parametrize(("reason", "version"), [("unfilled", 1), ("operator", 2)])
def test_only_an_operator_s_cancellation_needs_the_later_version(reason, version):
    table = lobby.create("game", "ada", offer(seconds_per_move=5), NOW)
    lobby.call_off(table, reason, NOW)
    assert (replay_of(table)["version"], verify(replay_of(table)).table.cancelled_because) == (version, reason)
