"""Storing and advancing tournaments, when something else comes between."""

from dataclasses import replace

import pytest

from engine.refusal import Refusal, UnsupportedLog
from service import keys
from service.operations import bans
from service.operations.stuck_games import end_game
from service.service import Service
from service.store.connection import StoreError
from service.tournaments import entering, progress, rulings
from service.tournaments.terms import Terms
from service.tournaments.tournament import TIME_TO_START
from tests.support.proxy import lossy_relay
from tests.support.tournaments import do_work, entered, finish, resign, started

LEAGUE = Terms("League", "round_robin")


def types(service, id):
    return [entry["type"] for entry in service.store.items(keys.tournament(id))]


def games_in(service):
    return {key.removeprefix("log:") for key in service.store.scan("log:")}


def unpaired(service, **terms):
    tournament = service.tournaments.load(entered(service, **terms))
    return service.organising.start(tournament.organiser, tournament.id)


def refused(call, *arguments):
    with pytest.raises(Refusal) as caught:
        call(*arguments)
    return caught.value.code


@pytest.fixture
def meanwhile(monkeypatch):
    """Return a function that makes something happen once, just after the next call of a module's function."""

    def arrange(module, name, action):
        original = getattr(module, name)

        def interrupted(*arguments, **options):
            monkeypatch.setattr(module, name, original)
            result = original(*arguments, **options)
            action()
            return result

        monkeypatch.setattr(module, name, interrupted)

    return arrange


def test_jobs_that_run_twice_or_side_by_side_pair_and_count_once(service, meanwhile):
    id, rival = unpaired(service).id, Service(service.settings)
    meanwhile(progress, "advance", lambda: rival.advancing.advance(id))
    for _ in range(2):
        service.advancing.advance(id)
    first, second = service.tournaments.load(id).games
    assert games_in(service) == {first, second}
    resign(service, first)
    meanwhile(progress, "record_result", lambda: rival.advancing.count_result(first))
    for game in (first, first, second, "0" * 12):
        service.advancing.count_result(game)
    assert types(service, id)[5:] == ["started", "paired", "result"]
    assert not [work for work in service.store.due.everything() if work.kind in ("tournament", "result")]


def test_a_job_that_dies_in_mid_pairing_leaves_no_game_and_its_work_due(service, meanwhile):
    id = unpaired(service).id

    def die():
        raise StoreError

    meanwhile(service.hosting, "open_for_tournament", die)
    with pytest.raises(StoreError):
        service.advancing.advance(id)
    assert (games_in(service), service.tournaments.load(id).rounds) == (set(), [])
    assert len(finish(service, id).games) == len(games_in(service)) == 6


def test_no_step_is_taken_twice_when_its_reply_is_lost(service, redis):
    organiser, *players = (service.accounts.register(name)["id"] for name in ("org", "ada", "bob", "cy"))
    with lossy_relay(redis) as relay:
        lossy = Service(replace(service.settings, redis_url=relay.url))

        def losing(step, *arguments):
            relay.replies_to_lose = 1
            result = step(*arguments)
            assert not relay.replies_to_lose
            return result

        id = losing(lossy.organising.create, organiser, LEAGUE).id
        for player in players:
            losing(lossy.joining.join, player, id)
        losing(lossy.organising.start, organiser, id)
        losing(lossy.advancing.advance, id)
        (meeting,) = service.tournaments.load(id).undecided()
        losing(lossy.organising.extend, organiser, id, meeting.game, meeting.entrants[0], 60, None, None)
        resign(service, meeting.game)
        losing(lossy.advancing.count_result, meeting.game)
        losing(lossy.organising.award, organiser, id, meeting.game, [])
    expected = ["created", *["joined"] * 3, "started", "paired", "extended", "result", "awarded"]
    assert (types(service, id), games_in(service)) == (expected, {meeting.game})
    assert len(service.games.load(meeting.game).used.gifts) == 1


def test_a_cached_tournament_reads_only_what_is_new_and_is_dropped_when_a_restore_reuses_its_seq(service, redis):
    id = entered(service, 3)
    first, second, _ = service.tournaments.load(id).entrants
    key = f"rftg:{keys.tournament(id)}"
    created = redis.client.lindex(key, 0)
    redis.client.lset(key, 0, "not read again")
    service.joining.leave(first, id)
    assert first not in service.tournaments.load(id).entrants
    redis.client.lset(key, 0, created)
    redis.client.rpop(key)
    Service(service.settings).joining.leave(second, id)
    assert [player in service.tournaments.load(id).entrants for player in (first, second)] == [True, False]
    redis.client.delete(key)
    assert service.tournaments.find(id) is None


def test_a_later_versions_tournament_is_left_alone(service):
    id = unpaired(service).id
    later = {"seq": 7, "at": "2030-01-01T00:00:00.000Z", "type": "reseeded", "commit": "x"}
    service.store.transact(lambda transaction: transaction.push(keys.tournament(id), later))
    with pytest.raises(UnsupportedLog):
        service.advancing.advance(id)
    assert (types(service, id)[-1], ("tournament", id) in service.store.due.everything()) == ("reseeded", True)


def test_a_ruling_that_overtakes_the_job_still_ends_its_game(service, meanwhile):
    tournament = started(service)
    id, organiser, game = tournament.id, tournament.organiser, next(iter(tournament.games))
    meanwhile(progress, "needless_games", lambda: service.organising.award(organiser, id, game, []))
    service.advancing.advance(id)
    do_work(service)
    assert service.games.load(game).cancelled_because == "organiser"


def test_the_job_resigns_for_entrants_whose_requests_died_after_they_withdrew(service):
    tournament = started(service)
    meeting = tournament.undecided()[0]
    for player in meeting.entrants:
        service.tournaments.change(tournament.id, lambda draft, who=player: entering.leave(draft[0], who, draft.now))
    assert finish(service, tournament.id).meeting_of(meeting.game).outcome == "played"
    assert service.games.load(meeting.game).state.result.reason == "resigned"


def test_a_request_to_leave_touches_only_the_leaver_s_game(service):
    tournament = started(service)
    tables = tournament.undecided()
    service.tournaments.change(tournament.id, lambda it: entering.leave(it.tournament, tables[0].entrants[0], it.now))
    service.joining.leave(tables[1].entrants[0], tournament.id)
    assert [service.games.load(table.game).status for table in tables] == ["playing", "finished"]


def test_a_game_that_the_operator_ends_is_a_draw(service):
    tournament = started(service)
    game = end_game(service.games, next(iter(tournament.games))).id
    meeting = finish(service, tournament.id).meeting_of(game)
    assert (meeting.outcome, meeting.places) == ("void", (1, 1))


@pytest.mark.parametrize("how", ["ban", "delete"])
def test_a_player_who_goes_during_a_join_or_a_pairing_gets_no_place_and_no_game(service, players, meanwhile, how):
    def go(player):
        return bans.ban(service, player) if how == "ban" else service.closing.close_account(player)

    id = entered(service)
    meanwhile(entering, "join", lambda: go(players[0]))
    assert refused(service.joining.join, players[0], id) == "unknown_player"
    assert refused(service.organising.create, players[0], LEAGUE) == "unknown_player"
    tournament = service.organising.start(service.tournaments.load(id).organiser, id)
    leaver = next(iter(tournament.entrants))
    meanwhile(progress, "advance", lambda: go(leaver))
    tournament = finish(service, id)
    assert (len(tournament.entrants), tournament.entrants[leaver].status) == (4, "withdrawn")
    assert [service.games.load(game).seat_of(leaver) for game in games_in(service)] == [None] * 3


def test_a_player_whose_ban_was_cut_short_is_not_paired(service):
    tournament = unpaired(service, format="swiss")
    banned = next(iter(tournament.entrants))
    service.store.transact(lambda transaction: transaction.put(keys.banned(banned), {"reason": None}))
    assert finish(service, tournament.id).entrants[banned].status == "withdrawn"
    assert service.listing.page(None, None, banned, None, None, 10) == ([], None)


def test_a_tournament_that_nobody_starts_lapses(service, monkeypatch):
    id = entered(service, 1)
    do_work(service)
    expiry = service.tournaments.load(id).expires_at.timestamp()
    assert [service.store.due.claim(expiry + shift) for shift in (-1, 1)] == [[], [("tournament", id)]]
    monkeypatch.setattr("service.tournaments.tournament.TIME_TO_START", -TIME_TO_START)
    do_work(service)
    assert (service.tournaments.load(id).cancelled_because, service.store.due.everything()) == ("unstarted", [])


def test_the_limit_on_games_stops_no_round_and_an_ended_tournament_frees_its_places(service):
    strict = Service(replace(service.settings, max_tournaments=1, max_open_games=1, max_games_per_day=1))
    tournament, other = started(strict), entered(strict, 0)
    leaver, stayer, *_ = tournament.entrants
    assert refused(strict.organising.create, tournament.organiser, LEAGUE) == "too_many_tournaments"
    assert refused(strict.joining.join, stayer, other) == "too_many_tournaments"
    strict.joining.leave(leaver, tournament.id)
    strict.joining.join(leaver, other)
    finish(strict, tournament.id)
    assert len(strict.joining.join(stayer, other).entrants) == 2
    assert strict.organising.create(tournament.organiser, LEAGUE).status == "waiting"


def test_a_full_store_takes_no_new_tournament_and_lets_a_running_one_finish(service, players, monkeypatch):
    running, waiting = started(service), service.tournaments.load(entered(service))
    earlier = service.organising.create(players[0], LEAGUE, "key")
    monkeypatch.setattr("service.operations.memory.FULL", -1)
    assert refused(service.organising.create, players[0], LEAGUE) == "store_full"
    assert refused(service.organising.start, waiting.organiser, waiting.id) == "store_full"
    assert service.organising.create(players[0], LEAGUE, "key").id == earlier.id
    assert finish(service, running.id).status == "finished"


def test_the_entrants_and_the_rulings_are_bounded(service, players, monkeypatch):
    monkeypatch.setattr(entering, "MAX_ENTRANTS", 3)
    monkeypatch.setattr(rulings, "MAX_RULINGS", 1)
    tournament = service.tournaments.load(entered(service, 3))
    id, organiser, (first, second, _) = tournament.id, tournament.organiser, tournament.entrants
    assert refused(service.joining.join, players[0], id) == "tournament_full"
    service.organising.remove(organiser, id, first)
    assert refused(service.organising.remove, organiser, id, second) == "too_many_rulings"


def test_entrants_are_seeded_by_rating(service):
    tournament = service.tournaments.load(entered(service))

    def rate(transaction):
        for skill, player in enumerate(tournament.entrants):
            transaction.put(keys.rating(player), {"mu": 25 + skill, "sigma": 5})

    service.store.transact(rate)
    assert [*service.organising.start(tournament.organiser, tournament.id).seeds] == [*tournament.entrants][::-1]
