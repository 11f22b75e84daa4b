"""The commit path, on a real Redis with no workers."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from datetime import timedelta
from pathlib import Path

import orjson
import pytest

from engine.game import flow
from engine.game.options import Options
from engine.refusal import Refusal, UnsupportedLog
from engine.table import lobby, turns
from engine.table.table import Occupant
from service.accounts.admission import admit
from service.archive import packs
from service.service import Service
from service.settings import Settings
from service.store.connection import StoreError
from service.store.due import Work
from tests.support.proxy import lossy_relay
from tests.support.tables import random_move, snapshot
from workers import jobs

PEOPLE = [Occupant("ada"), Occupant("bob")]
BOTS = [Occupant(bot="easy")] * 2


def create(service, seats):
    return service.hosting.create("ada", lobby.Setup(seats, Options(), bytes(32))).id


def move(service, game, seat, seed=0):
    def play(draft):
        table, now = draft.table, draft.now
        turns.play(table, seat, random_move(flow.prompt_for(table.state, seat), random.Random(seed)), "player", now)

    return service.games.change(game, play)


def restore(redis, game, backup):
    redis.client.delete(f"rftg:log:{game}")
    for id, fields in backup:
        redis.client.xadd(f"rftg:log:{game}", fields, id)


def cancel(service, game):
    return service.games.change(game, lambda draft: lobby.cancel(draft.table, "ada", draft.now))


def queued(redis):
    return {queue: redis.client.llen(f"rftg:rq:queue:{queue}") for queue in ("resolve", "bots")}


def due(redis):
    """Return the work that is due, apart from the game's clock, which is always set."""
    return [work for work in redis.client.zrange("rftg:due", 0, -1) if not work.startswith("clock:")]


def test_the_last_answer_leaves_the_resolution_to_a_worker(service, redis):
    game = create(service, PEOPLE)
    move(service, game, 0)
    assert (due(redis), queued(redis)) == ([], {"resolve": 0, "bots": 0})
    assert move(service, game, 1).state.phase == "setup"
    assert (due(redis), queued(redis)) == ([f"resolve:{game}"], {"resolve": 1, "bots": 0})
    service.games.change(game, lambda draft: turns.resolve(draft.table, draft.now))
    assert due(redis) == []


def test_a_bots_turn_goes_on_a_queue_of_its_own_once(service, redis):
    game = create(service, [PEOPLE[0], BOTS[0]])
    move(service, game, 0)
    assert (due(redis), queued(redis)) == ([f"bot:{game}"], {"resolve": 0, "bots": 1})


def test_jobs_are_safe_to_run_twice_late_and_side_by_side(service, redis):
    game = create(service, BOTS)

    def work():
        jobs.current_service.set(own := Service(service.settings))
        while not own.games.load(game).is_over:
            jobs.resolve(game)
            jobs.play_bots(game)
        jobs.resolve(game)
        jobs.play_bots(game)
        jobs.play_next_bot_game("ada")

    with ThreadPoolExecutor(3) as pool:
        for future in [pool.submit(copy_context().run, work) for _ in range(3)]:
            future.result()
    table = service.games.load(game)
    assert sum(entry["type"] == "move" for entry in service.games.entries(table)) == len(table.answers)
    assert [fields for _, fields in redis.client.xrange("rftg:finished")] == [{"game": game}]
    assert redis.client.zrange("rftg:due", 0, -1) == [f"pack:{game}", f"tally:{game}"]


def test_a_decision_runs_again_on_the_new_state_after_a_conflict(service):
    game, rival, seen = create(service, PEOPLE), Service(service.settings), []

    def play(draft):
        table, now = draft.table, draft.now
        seen.append(table.seq)
        if len(seen) == 1:
            move(rival, game, 1)
        turns.play(table, 0, random_move(flow.prompt_for(table.state, 0), random.Random(0)), "player", now)

    assert service.games.change(game, play).seq == 4
    assert seen == [2, 3]


def test_a_commit_whose_reply_is_lost_is_found_and_not_made_again(redis):
    with lossy_relay(redis) as relay:
        service, decisions = Service(Settings(relay.url)), []
        relay.replies_to_lose = 2
        game = create(service, [Occupant(), Occupant()])
        table = service.games.change(game, lambda draft: decisions.append(lobby.join(draft.table, "bob", draft.now)))
        assert (relay.replies_to_lose, len(decisions), table.seq) == (0, 1, 2)
    assert redis.client.xlen(f"rftg:log:{game}") == 2


def test_a_cached_game_is_dropped_when_a_restore_reuses_its_seq(service, redis):
    game = create(service, PEOPLE)
    backup = redis.client.xrange(f"rftg:log:{game}")
    lost = move(service, game, 0)
    restore(redis, game, backup)
    true = move(Service(service.settings), game, 1)
    assert true.seq == lost.seq
    assert snapshot(service.games.load(game)) == snapshot(true) != snapshot(lost)


@pytest.mark.parametrize("is_restored", [False, True])
def test_a_move_on_a_log_that_changed_after_it_was_cached_is_decided_on_the_true_one(service, redis, is_restored):
    game, rival = create(service, PEOPLE), Service(service.settings)
    if is_restored:
        backup = redis.client.xrange(f"rftg:log:{game}")
        move(service, game, 1, seed=1)
        restore(redis, game, backup)
    move(rival, game, 1)
    table = move(service, game, 0)
    assert (table.seq, due(redis)) == (4, [f"resolve:{game}"])
    assert snapshot(table) == snapshot(Service(service.settings).games.load(game))


def test_a_retry_makes_its_move_again_if_a_failover_lost_it_after_it_was_read(service, redis):
    game = create(service, PEOPLE)
    backup, first = redis.client.xrange(f"rftg:log:{game}"), service.games.load(game)
    chosen, tries = random_move(flow.prompt_for(first.state, 0), random.Random(0)), []
    service.games.change(game, lambda draft: turns.play(draft.table, 0, chosen, "player", draft.now))

    def retry(draft):
        turns.play(draft.table, 0, chosen, "player", draft.now)
        tries.append(len(draft.table.unsaved))
        if len(tries) == 1:
            restore(redis, game, backup)

    with pytest.raises(StoreError, match="0 of 1 replicas"):
        Service(Settings(redis.url, redis_replicas=1)).games.change(game, retry)
    assert tries == [0, 1]
    assert redis.client.xlen(f"rftg:log:{game}") == len(backup) + 1


def test_a_game_that_was_packed_after_it_was_read_gets_no_second_log(service, redis):
    game, rival = create(service, [PEOPLE[0], Occupant()]), Service(service.settings)

    def join(draft):
        lobby.join(draft.table, "bob", draft.now)
        packs.pack(rival.games, cancel(rival, game).id)

    with pytest.raises(Refusal, match="cancelled"):
        service.games.change(game, join)
    assert not redis.client.exists(f"rftg:log:{game}")


@pytest.mark.parametrize("is_restored", [False, True])
def test_a_cached_game_catches_up_with_its_packed_log(service, redis, is_restored):
    game, rival = create(service, [PEOPLE[0], Occupant(), Occupant()]), Service(service.settings)
    backup = redis.client.xrange(f"rftg:log:{game}")
    known = service.games.change(game, lambda draft: lobby.join(draft.table, "bob", draft.now))
    if is_restored:
        restore(redis, game, backup)
        rival.games.change(game, lambda draft: lobby.join(draft.table, "eve", draft.now + timedelta(seconds=1)))
    true = cancel(rival, game)
    packs.pack(rival.games, game)
    table = service.games.load(game)
    assert snapshot(table) == snapshot(true)
    assert (table.created is known.created) != is_restored  # Only then is the whole log followed again.
    assert service.games.load(game) is table


def test_a_process_that_meets_an_unknown_event_writes_nothing(service, redis):
    game = create(service, PEOPLE)
    entry = {
        "seq": 3,
        "at": "2030-01-01T00:00:00.000Z",
        "type": "resolved",
        "by": "rules",
        "events": [{"type": "warped"}],
    }
    redis.client.xadd(f"rftg:log:{game}", {"commit": "later", "entry": orjson.dumps(entry)}, "3-0")
    with pytest.raises(UnsupportedLog, match="warped"):
        move(service, game, 0)
    assert redis.client.xlen(f"rftg:log:{game}") == 3


def test_overdue_work_is_claimed_once_every_three_seconds_and_queued_once(service, redis):
    game, now = create(service, [PEOPLE[0], BOTS[0]]), time.time()
    claim = service.store.due.claim
    assert claim(now) == []
    claimed_at = [seconds for seconds in range(100, 110) if claim(now + seconds + seconds / 1000) == [("bot", game)]]
    assert claimed_at == [100, 103, 106, 109]
    service.store.queues.enqueue_unless_waiting([Work("bot", game)])
    assert queued(redis)["bots"] == 1


def test_rq_itself_can_read_a_queued_job(service):
    game = create(service, [PEOPLE[0], BOTS[0]])
    (job,) = service.store.queues.queues["bots"].jobs
    assert (job.func, list(job.args), job.get_status()) == (jobs.play_bots, [game], "queued")


def test_a_running_game_is_never_packed(service):
    game = create(service, PEOPLE)
    packs.pack(service.games, game)
    assert move(service, game, 0).seq == Service(service.settings).games.load(game).seq == 3


def test_only_a_tokens_hash_is_stored(service, redis):
    player = service.accounts.register("ada")
    assert admit(service.limits, player["token"]).credential.player == player["id"]
    redis.stop()
    stored = b"".join(file.read_bytes() for file in Path(redis.folder).rglob("*.aof"))
    assert player["id"].encode() in stored
    assert player["token"].encode() not in stored
