"""What is different in a tournament's game, and what its replay says of that."""

from datetime import timedelta

import pytest

from engine.game.options import Options
from engine.proof.verify import verify
from engine.table import absences, clocks, gifts, lobby, pausing, practice, resigning, tournament_games, turns
from engine.table.allowances import GIFTS_PER_SEAT
from engine.table.table import Occupant
from engine.table.times import stamp
from engine.table.timing import Gift
from engine.table.view import summary, view
from engine.text.words import ENGLISH
from tests.support.tables import NOW, forked_table, new_table, replay_of
from tests.table.helpers import DAY, HOUR, any_move, refusal_of


def paired(seats=2, seconds_per_move=86400, **terms):
    return new_table(seats, seconds_per_move=seconds_per_move, tournament="league", **terms)


def setup(*seats, seconds_per_move=3600):
    return lobby.Setup(seats, Options(), bytes(32), seconds_per_move=seconds_per_move, tournament="league")


def test_only_a_tournament_s_game_names_one_and_needs_the_later_version():
    ordinary, game = replay_of(new_table()), replay_of(paired())
    assert (ordinary["version"], ordinary["game"]["tournament"]) == (1, None)
    assert "tournament" not in ordinary["entries"][0]
    assert (game["version"], game["game"]["tournament"], game["entries"][0]["tournament"]) == (2, "league", "league")


def test_a_tournament_s_game_has_a_clock_and_no_empty_seat():
    for wrong in (setup(Occupant("a"), Occupant()), setup(Occupant("a"), Occupant("b"), seconds_per_move=None)):
        assert refusal_of(wrong.check)[0] == "invalid_setup"


def test_players_can_neither_pause_nor_give_time_but_can_go_on_holiday():
    table = paired()
    assert refusal_of(pausing.ask, table, 0, NOW)[0] == "tournament_game"
    assert refusal_of(gifts.give_time, table, Gift(0, 1, 60, None), NOW)[0] == "tournament_game"
    absences.note(table, 1, stamp(NOW + 2 * DAY), NOW)
    assert [clocks.deadline(table, seat) for seat in (0, 1)] == [NOW + DAY, NOW + 3 * DAY]


def test_a_game_against_a_level_is_no_practice():
    table = lobby.create("game", "organiser", setup(Occupant("ada"), Occupant(bot="easy")), NOW)
    assert refusal_of(practice.practising_seat, table, "ada")[0] == "tournament_game"
    assert (table.created["rated"], view(table, 0, {}, ENGLISH)["you"]["practice"]) == (False, None)


def test_the_organiser_gives_time_once_for_a_key_and_beyond_what_a_third_player_must_put_up_with():
    table = paired(3, seconds_per_move=60, wants_rating=False)
    for _ in range(2):
        gifts.give_time(table, Gift(None, 1, 3600, "once"), NOW)
    assert [clocks.deadline(table, seat) - NOW - timedelta(minutes=1) for seat in (0, 1)] == [timedelta(), HOUR]
    assert refusal_of(gifts.give_time, table, Gift(None, 2, 3600, "once"), NOW)[0] == "idempotency_key_reused"


def test_the_organiser_cannot_outwait_a_player_for_a_rated_win_on_a_short_clock():
    table = paired(seconds_per_move=60)
    gifts.give_time(table, Gift(None, 1, 600, None), NOW)
    code, detail = refusal_of(gifts.give_time, table, Gift(None, 1, 1, None), NOW)
    assert (code, "ratings at stake" in detail) == ("too_many_clock_changes", True)


@pytest.mark.parametrize(("seconds", "times"), [(1, GIFTS_PER_SEAT), (10 * 86400, 3)])
def test_the_organiser_s_extensions_are_bounded(seconds, times):
    table, gift = paired(), Gift(None, 1, seconds, None)
    for _ in range(times):
        gifts.give_time(table, gift, NOW)
    assert refusal_of(gifts.give_time, table, gift, NOW)[0] == "too_many_clock_changes"


@pytest.mark.parametrize(
    ("wants_rating", "movers", "status"),
    [(None, (), "cancelled"), (None, (0,), "cancelled"), (None, (0, 1), "playing"), (False, (0, 1), "cancelled")],
)
def test_a_ruling_calls_a_game_off_unless_it_is_rated_and_under_way(wants_rating, movers, status):
    table = paired(wants_rating=wants_rating)
    for seat in movers:
        turns.play(table, seat, any_move(table, seat), "player", NOW)
    tournament_games.call_off(table, NOW)
    assert table.status == status


def test_a_seat_that_left_without_a_move_does_not_let_a_ruling_undo_the_others_game():
    table = paired(3)
    resigning.resign(table, 2, NOW)
    turns.play(table, 0, any_move(table, 0), "player", NOW)
    assert tournament_games.may_call_off(table)
    turns.play(table, 1, any_move(table, 1), "player", NOW)
    assert not tournament_games.may_call_off(table)


def test_a_ruling_does_not_save_a_bot_account_from_a_level():
    terms = lobby.Setup(
        [Occupant("robot"), Occupant(bot="hard")],
        Options(),
        bytes(32),
        seconds_per_move=60,
        bot_accounts=frozenset({"robot"}),
        tournament="league",
    )
    table = lobby.create("game", "organiser", terms, NOW)
    assert tournament_games.may_call_off(table)
    turns.play(table, 0, any_move(table, 0), "player", NOW)
    assert not tournament_games.may_call_off(table)


def test_a_ruling_leaves_a_game_that_is_over_as_it_is():
    table = paired()
    resigning.resign(table, 0, NOW)
    tournament_games.call_off(table, NOW)
    assert (table.status, table.unsaved[-1]["type"]) == ("finished", "resigned")


def ruled_on():
    table = paired()
    gifts.give_time(table, Gift(None, 1, 60, None), NOW)
    tournament_games.call_off(table, NOW)
    return replay_of(table)


def test_a_replay_with_rulings_is_proven():
    table = verify(ruled_on()).table
    assert (table.tournament, table.cancelled_because, table.used.gifts[0].giver) == ("league", "organiser", None)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda replay: replay["game"].update(tournament="another"), "`game.tournament`"),
        (lambda replay: replay["entries"][0].update(tournament="../x"), "`tournament` must be an id"),
        (lambda replay: replay["entries"][0].pop("tournament"), "`giver` must be"),
        (lambda replay: replay["entries"][2].pop("giver"), "`giver` is missing"),
    ],
)
def test_an_edited_replay_is_refused(edit, cause):
    edit(replay := ruled_on())
    assert cause in refusal_of(verify, replay)[1]


def test_a_game_outside_a_tournament_has_no_organiser_to_call_it_off():
    table = new_table()
    lobby.call_off(table, "organiser", NOW)
    assert "no organiser" in refusal_of(verify, replay_of(table))[1]


def test_a_fork_is_no_part_of_the_tournament():
    parent = paired()
    gifts.give_time(parent, Gift(None, 1, 60, None), NOW)
    resigning.resign(parent, 0, NOW)
    fork = forked_table(parent, parent.seq - 1, reshuffle=True)
    assert (summary(fork)["tournament"], verify(replay_of(fork)).table.used.gifts) == (None, ())
