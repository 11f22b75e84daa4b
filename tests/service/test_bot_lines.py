"""Accounts take turns at the bots' time, and people's games go first."""

from random import Random

import pytest

from bots.levels import BOTS
from engine.game import flow
from engine.game.options import Options
from engine.table import lobby
from engine.table.table import Occupant
from service.operations.reindexing import reindex
from service.store.crowding import MOST_GAMES, WINDOW_SECONDS, Crowding
from service.store.due import Work
from tests.support.progress import quietly
from tests.support.tables import random_move
from workers import jobs
from workers.roles import QUEUES

HARD, EASY = Occupant(bot="hard"), Occupant(bot="easy")


@pytest.fixture(autouse=True)
def stepped(service, monkeypatch):
    """Give the list of games in which a step was begun. `hard` plays as `easy`, since only the order matters."""
    jobs.current_service.set(service)
    monkeypatch.setitem(BOTS, "hard", BOTS["easy"])
    games, play_bots = [], jobs.play_bots
    monkeypatch.setattr(jobs, "play_bots", lambda game: (games.append(game), play_bots(game)))
    return games


def create(service, creator, *seats):
    return service.hosting.create(creator, lobby.Setup(list(seats), Options(), bytes(32))).id


def work(service, role, most=1000):
    """Do a role's jobs in the order in which its worker would."""
    queues = [service.store.queues.queues[name] for name in QUEUES[role]]
    for _ in range(most):
        if not (queue := next((queue for queue in queues if queue.count), None)):
            return
        job = queue.fetch_job(queue.pop_job_id())
        job.func(*job.args)


def steps_due(service):
    return [work for work in service.store.due.everything() if work.kind not in ("clock", "tally")]


@pytest.mark.parametrize("bot", [HARD, EASY])
def test_an_account_with_many_games_of_bots_gets_no_more_turns_than_one_with_one(service, stepped, bot):
    many = [create(service, "greedy", *[bot] * 4) for _ in range(10)]
    one = create(service, "modest", bot, bot)
    assert {queue: depth for queue, depth in service.store.queues.depths().items() if depth} == {"bot-games": 2}
    work(service, "bots", 22)
    assert stepped[1::2] == [one] * 11
    assert stepped[::2] == [*many, many[0]]


def test_people_go_before_games_of_bots_and_take_turns_by_account(service, stepped):
    unattended = create(service, "ada", HARD, HARD)
    many = [create(service, "greedy", Occupant("greedy"), HARD) for _ in range(3)]
    one = create(service, "ada", Occupant("ada"), HARD)
    work(service, "bots", 5)
    assert stepped == [many[0], one, many[1], many[2], unattended]


def test_a_step_is_one_slow_decision_and_all_the_quick_ones(service):
    game = create(service, "ada", HARD, EASY, HARD, EASY)
    work(service, "bots", 1)
    assert service.games.load(game).awaited_bots() == [(2, "hard")]


def test_the_resolve_worker_serves_quick_bots_and_never_a_line(service, stepped):
    create(service, "ada", EASY, EASY)
    create(service, "ada", Occupant("ada"), HARD)
    quick = create(service, "ada", Occupant("ada"), EASY)
    work(service, "resolve")
    assert stepped == [quick]


def test_the_steps_of_an_account_with_many_busy_games_wait_behind_anothers(service, stepped):
    owners = ["greedy"] * 3 * MOST_GAMES + ["modest"]
    games = [create(service, owner, Occupant(owner), EASY) for owner in owners]
    work(service, "resolve")
    assert (stepped.index(games[-1]), len(stepped)) == (MOST_GAMES, len(games))
    for owner, game in zip(owners, games, strict=True):
        move = random_move(flow.prompt_for(service.games.load(game).state, 0), Random(0))
        service.playing.send_move(owner, game, move)
    work(service, "resolve", 1)
    assert [service.games.load(game).state.phase for game in games].index("action") == len(games) - 1
    work(service, "resolve")
    assert steps_due(service) == []


def test_quick_play_in_one_game_is_no_crowding_and_a_crowd_is_soon_forgotten():
    crowding = Crowding()
    assert not any(crowding.is_crowding("ada", "one", 1) for _ in range(100))
    assert [crowding.is_crowding("bob", str(game), 1) for game in range(MOST_GAMES + 1)][-2:] == [False, True]
    assert not crowding.is_crowding("bob", "0", 2 + WINDOW_SECONDS)


def test_games_in_a_line_finish_and_leave_nothing_behind(service, redis):
    games = [create(service, "ada", HARD, EASY) for _ in range(2)]
    left = create(service, "ada", Occupant("ada"), HARD)
    service.playing.resign("ada", left)
    work(service, "bots")
    assert [service.games.load(game).status for game in (*games, left)] == ["finished"] * 3
    assert (steps_due(service), redis.client.keys("rftg:line:*")) == ([], [])


def test_a_game_whose_step_fails_is_left_to_the_sweeper_and_holds_up_no_other(service, monkeypatch):
    broken, sound = create(service, "ada", Occupant(bot="normal"), EASY), create(service, "ada", EASY, EASY)
    with monkeypatch.context() as patch:
        patch.setitem(BOTS, "normal", lambda seen, rng: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            work(service, "bots")
        work(service, "bots")
    assert (service.games.load(sound).status, steps_due(service)) == ("finished", [("bot", broken)])
    service.store.queues.enqueue_unless_waiting([Work("bot", broken)])
    work(service, "bots")
    assert (service.games.load(broken).status, steps_due(service)) == ("finished", [])


@pytest.mark.parametrize("kind", ["bot", "resolve"])
def test_work_that_the_first_release_scheduled_puts_its_game_in_line(service, redis, kind):
    game = create(service, "ada", EASY, EASY)
    redis.client.delete("rftg:due", *redis.client.keys("rftg:line:*"), *redis.client.keys("rftg:rq:queue:*"))
    service.store.transact(lambda transaction: transaction.schedule(kind, game))
    work(service, "resolve")
    assert steps_due(service) == [("bot_games", "ada")]


@pytest.mark.parametrize("lost", ["rftg:due", "rftg:line:bot_games:ada"])
def test_a_reindex_makes_a_line_and_its_work_again(service, redis, lost):
    game = create(service, "ada", EASY, EASY)
    redis.client.delete(lost, "rftg:rq:queue:bot-games")
    reindex(service, quietly)
    work(service, "bots", 1)
    assert service.games.load(game).state.phase == "action"
