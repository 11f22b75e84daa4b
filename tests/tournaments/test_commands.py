"""Terms, entering, results and rulings, one case at a time."""

from datetime import timedelta

import pytest

from engine.game.options import InvalidSetup, Options
from engine.refusal import UnsupportedLog
from service.tournaments import entering, progress, rulings, view
from service.tournaments.terms import Terms
from service.tournaments.tournament import Tournament
from tests.tournaments.helpers import (
    HOST,
    NOW,
    award,
    column,
    end,
    ended,
    game_of,
    play_out,
    play_round,
    refused,
    remove,
    started,
    unchanged,
    waiting,
)


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({"name": ""}, "title"),
        ({"name": "two\nlines"}, "title"),
        ({"format": "ladder"}, "format"),
        ({"format": "round_robin", "table_size": 3}, "table_size"),
        ({"table_size": 1}, "table_size"),
        ({"table_size": 5}, "table_size"),
        ({"format": "knockout", "rounds": 2}, "rounds"),
        ({"rounds": 0}, "rounds"),
        ({"rounds": 51}, "rounds"),
        ({"table_size": 3, "options": Options(advanced=True)}, "advanced_seats"),
        ({"seconds_per_move": None}, "clock"),
        ({"seconds_per_move": 4}, "clock"),
        ({"visibility": "secret"}, "visibility"),
        ({"visibility": "private", "wants_rating": True}, "not_ratable"),
    ],
)
def test_bad_terms_are_refused_with_their_cause(terms, reason):
    with pytest.raises(InvalidSetup) as caught:
        entering.create("cup", HOST, Terms(**{"name": "Cup", "format": "swiss", **terms}), "key", NOW)
    assert caught.value.facts == {"reason": reason}


def test_only_insiders_get_the_key_of_a_private_tournament():
    private = waiting(visibility="private")
    keys = [view.view(private, reader, {})["key"] for reader in (HOST, "p1", "stranger", None)]
    assert keys == ["secret", "secret", None, None]
    assert (private.terms.rated, waiting().terms.rated, waiting().key) == (False, True, None)


def test_entering_has_limits():
    tournament = waiting(entrants=256)
    with unchanged(tournament):
        entering.join(tournament, "p1", NOW)
        entering.leave(tournament, "stranger", NOW)
    with refused(tournament, "tournament_full"):
        entering.join(tournament, "late", NOW)
    for _ in range(entering.JOINS_PER_ENTRANT):
        entering.join(tournament, "p1", NOW)
        entering.leave(tournament, "p1", NOW)
    with refused(tournament, "too_many_seat_changes", "An entrant"):
        entering.join(tournament, "p1", NOW)
    for number in range(entering.JOINS_PER_TOURNAMENT - sum(tournament.joins.values())):
        entering.join(tournament, f"visitor{number}", NOW)
        entering.leave(tournament, f"visitor{number}", NOW)
    with refused(tournament, "too_many_seat_changes", "A tournament"):
        entering.join(tournament, "late", NOW)


def test_bots_need_the_organisers_leave():
    closed, open = waiting(), waiting(entrants=0, allow_bots=True)
    with refused(closed, "bots_not_allowed"):
        entering.join(closed, "robot", NOW, bot_account=True)
    with refused(closed, "bots_not_allowed"):
        entering.enter_level(closed, HOST, "normal", NOW)
    with refused(open, "not_organiser"):
        entering.enter_level(open, "p1", "normal", NOW)
    with refused(open, "invalid_setup", "no level"):
        entering.enter_level(open, HOST, "genius", NOW)
    entering.join(open, "robot", NOW, bot_account=True)
    for _ in range(2):
        entering.enter_level(open, HOST, "normal", NOW)
    assert column(open, "bot") == {"robot": None, "bot:normal": "normal"}
    assert column(open, "bot_account") == {"robot": True, "bot:normal": False}


def test_only_the_organiser_starts_and_only_with_three_entrants():
    tournament = waiting(entrants=2)
    with refused(tournament, "too_few_entrants"):
        entering.start(tournament, HOST, {}, "lots", NOW)
    entering.join(tournament, "p3", NOW)
    with refused(tournament, "not_organiser"):
        entering.start(tournament, "p1", {}, "lots", NOW)
    entering.start(tournament, HOST, {"p1": -1, "p3": 1}, "lots", NOW)
    assert tournament.seeds == {"p3": 1, "p2": 2, "p1": 3}
    with unchanged(tournament):
        entering.start(tournament, HOST, {}, "other lots", NOW)
    with refused(tournament, "already_started"):
        entering.join(tournament, "late", NOW)


def test_a_waiting_tournament_ends_after_90_days_or_with_its_organiser():
    late, orphan, running = waiting(), waiting(), started()
    with unchanged(late):
        entering.lapse(late, NOW + timedelta(days=89))
    for tournament in (late, running):
        entering.lapse(tournament, NOW + timedelta(days=90))
    for tournament in (orphan, running):
        entering.part_with(tournament, HOST, NOW)
    assert [one.cancelled_because for one in (late, orphan, running)] == ["unstarted", "organiser", None]
    with refused(late, "not_playing"):
        entering.start(late, HOST, {}, "lots", NOW)


def test_a_table_of_four_scores_the_share_of_rivals_beaten_once():
    tournament = started(table_size=4)
    end(tournament, p1=40, p2=30, p3=30, p4=50, left=["p4"])
    with unchanged(tournament):
        end(tournament, p1=1, p2=2, p3=3, p4=4)
    assert column(tournament, "points") == {"p1": 1, "p2": 0.5, "p3": 0.5, "p4": 0}
    assert column(tournament, "vp_margin") == {"p1": 0, "p2": -20, "p3": -20, "p4": 0}
    (table,) = view.view(tournament, None, {"p1": "Ada"})["rounds"][0]["tables"]
    assert [seat["place"] for seat in table["seats"]] == [1, 2, 2, 4]
    assert table["seats"][0] == {"entrant": "p1", "player": "Ada", "place": 1, "points": 1, "vp": 40, "advances": False}


def test_a_running_game_does_not_count_and_a_cancelled_one_is_a_draw_for_the_better_seed():
    tournament = started("knockout", 3)
    (meeting,) = tournament.undecided()
    with unchanged(tournament):
        progress.record_result(tournament, ended(meeting) | {"status": "playing"}, NOW)
        assert progress.advance(tournament, NOW) == []
    progress.record_result(tournament, ended(meeting), NOW)
    assert tournament.meeting_of(meeting.game).outcome == "void"
    assert column(tournament, "status") == {"p1": "in", "p2": "in", "p3": "eliminated"}
    assert column(tournament, "points") == {"p1": 1, "p2": 0.5, "p3": 0.5}


def test_a_withdrawal_resigns_the_game_but_keeps_a_result_that_came_first():
    tournament = started("round_robin")
    (meeting,) = (meeting for meeting in tournament.undecided() if "p1" in meeting.entrants)
    entering.leave(tournament, "p1", NOW)
    assert progress.resignations(tournament) == [(meeting.game, meeting.entrants.index("p1"))]
    play_out(tournament)
    assert (column(tournament, "wins")["p1"], column(tournament, "losses")["p1"]) == (1, 2)
    assert len(tournament.games) == 4


def test_a_removal_is_a_walkover_once_one_entrant_is_left_at_the_table():
    tournament = started(entrants=3, table_size=3)
    game = game_of(tournament, "p1")
    remove(tournament, "p1")
    assert progress.needless_games(tournament) == progress.resignations(tournament) == []
    remove(tournament, "p2")
    assert progress.needless_games(tournament) == [game]
    with unchanged(tournament):
        remove(tournament, "p2")
    progress.advance(tournament, NOW)
    assert (tournament.meeting_of(game).outcome, tournament.winners) == ("walkover", ("p3",))


def test_a_removed_player_cannot_come_back():
    tournament = waiting()
    remove(tournament, "p1")
    with unchanged(tournament):
        remove(tournament, "p1")
    with refused(tournament, "removed_from_tournament"):
        entering.join(tournament, "p1", NOW)
    with refused(tournament, "entrant_not_found"):
        remove(tournament, "stranger")
    assert list(tournament.entrants) == ["p2", "p3", "p4"]


def test_an_award_overrides_a_later_result_and_must_fit_its_table():
    tournament = started()
    game = game_of(tournament, "p1")
    with refused(tournament, "invalid_ruling", "no seat"):
        award(tournament, game, "p2")
    with refused(tournament, "invalid_ruling", "no game"):
        award(tournament, "elsewhere", "p1")
    award(tournament, game, "p3")
    assert progress.needless_games(tournament) == [game]
    end(tournament, p1=50, p3=10)
    with unchanged(tournament):
        award(tournament, game, "p3")
    assert (column(tournament, "points")["p3"], progress.needless_games(tournament)) == (1, [])


def test_a_knockout_takes_awards_only_in_its_latest_round():
    tournament = started("knockout")
    semifinal = game_of(tournament, "p1")
    play_round(tournament)
    with refused(tournament, "round_closed"):
        award(tournament, semifinal, "p4")
    award(play_out(tournament), game_of(tournament, "p1"), "p2")
    assert tournament.winners == ("p2",)


def test_a_knockout_that_ended_early_stays_as_it_ended():
    tournament = started("knockout")
    game = game_of(tournament, "p1")
    award(tournament, game)
    assert play_out(tournament).winners == ("p2",)
    with refused(tournament, "round_closed"):
        award(tournament, game, "p1")


def test_an_extension_is_noted_once_for_its_key():
    tournament = started()
    game = game_of(tournament, "p3")

    def extend(seconds, key):
        return rulings.extend(tournament, HOST, game, "p3", seconds, None, key, NOW)

    assert [extend(60, "a"), extend(60, "a"), extend(60, None)] == [1, None, 1]
    with refused(tournament, "idempotency_key_reused"):
        extend(61, "a")
    with refused(tournament, "invalid_ruling"):
        extend(0, None)
    award(tournament, game)
    with refused(tournament, "not_playing"):
        extend(60, None)


def test_rulings_are_the_organisers_and_are_bounded(monkeypatch):
    tournament = started()
    game = game_of(tournament, "p1")
    for command, *facts in [(rulings.remove, "p1"), (rulings.award, game, []), (rulings.extend, game, "p1", 9, None)]:
        with refused(tournament, "not_organiser"):
            command(tournament, "p2", *facts, None, NOW)
    with refused(tournament, "not_organiser"):
        rulings.cancel(tournament, "p2", None, NOW)
    for reason in ("x" * 201, "two\nlines", "\u202eevil"):
        with refused(tournament, "invalid_ruling", "A reason"):
            remove(tournament, "p1", reason)
    monkeypatch.setattr(rulings, "MAX_RULINGS", 1)
    remove(tournament, "p2", " absent ")
    assert tournament.unsaved[-1]["reason"] == "absent"
    with refused(tournament, "too_many_rulings"):
        remove(tournament, "p3")
    rulings.cancel(tournament, HOST, None, NOW)
    assert set(progress.needless_games(tournament)) == set(tournament.games)
    with unchanged(tournament):
        rulings.cancel(tournament, HOST, None, NOW)
        play_round(tournament)


def test_the_operator_takes_down_a_name_and_leaves_a_finished_result():
    running, finished = started(), play_out(started())
    for tournament in (running, finished):
        rulings.take_down(tournament, NOW)
        with unchanged(tournament):
            rulings.take_down(tournament, NOW)
        assert view.summary(tournament, {})["name"] == "Tournament cup"
    assert (running.cancelled_because, finished.status) == ("operator", "finished")


def test_changing_a_copy_leaves_the_original_alone():
    for original in (waiting(entrants=5), started(entrants=5)):
        twin = original.copy()
        remove(twin, "p1")
        if twin.status == "waiting":
            entering.join(twin, "p6", NOW)
            entering.start(twin, HOST, {}, "lots", NOW)
        play_round(twin)
        rulings.extend(twin, HOST, twin.undecided()[0].game, twin.undecided()[0].entrants[0], 9, None, "key", NOW)
        play_out(twin)
        assert vars(original) | {"unsaved": []} == vars(Tournament.from_history(original.unsaved))


def test_a_later_versions_history_is_refused():
    created, joined = waiting(entrants=1).unsaved
    for history in ([created | {"history_format": 2}], [created, joined | {"type": "bribed"}]):
        with pytest.raises(UnsupportedLog):
            Tournament.from_history(history)
