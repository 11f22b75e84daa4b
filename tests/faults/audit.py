"""What must hold afterwards."""

import re
import time
from collections import Counter

import orjson

from engine.proof.reading import parse_replay
from engine.proof.verify import verify
from service import keys
from service.operations.reindexing import game_ids, reindex
from tests.support.progress import quietly

# Every key is one of a few, a game's, a player's, or expires.
LASTING = re.compile(
    r"(finished|tally|cards(:[\w-]+)?|leaderboard|heartbeats|outages|metrics|games:finished|rq:queues|rq:workers(:\w+)?"
    r"|replays:\w+(=[\w-]+)?|pack:\w+|(player|rating|tokens|token|games:finished):\w+|name:.+)"
)


def check_moves(replays, acknowledged):
    logged = Counter(
        (game, entry["seat"], orjson.dumps(entry["move"]))
        for game, replay in replays.items()
        for entry in replay["entries"]
        if entry["type"] == "move" and entry["by"] == "player"
    )
    assert logged == Counter((game, seat, orjson.dumps(move)) for game, seat, move in acknowledged)
    assert set(logged.values()) == {1}


def check_games(farm, replays):
    store = farm.service.store
    assert game_ids(store) == sorted(game for _, game in store.logs.all_finished()) == sorted(replays)
    for replay in replays.values():
        assert verify(parse_replay(orjson.dumps(replay)))[0].status == "finished"


def check_counts(caller, players, games):
    rated = Counter(seat["player_id"] for game in games if game["rated"] for seat in game["seats"])
    assert rated
    for player in players:
        assert caller.ask(player, f"/v1/players/{player['id']}")["rating"]["games"] == rated[player["id"]]
    assert caller.ask(players[0], "/v1/stats/cards")["games"] == len(games)


def check_indexes(farm):
    redis = farm.redis.client
    live = _derived(redis)
    redis.delete(*live)
    reindex(farm.service, quietly)
    assert _derived(redis) == live


def check_keys(farm):
    redis = farm.redis.client
    _let_rq_tidy_up(farm)
    lasting = [key.removeprefix("rftg:") for key in redis.scan_iter() if redis.ttl(key) == -1]
    assert [key for key in lasting if not LASTING.fullmatch(key)] == []


def check_logs(farm, players, replays):
    output = "".join(part.output for part in farm.started)
    secrets = [*(player["token"] for player in players), *(replay["seed"] for replay in replays.values())]
    cards = {
        card for one in replays.values() for entry in one["entries"] for card in entry.get("move", {}).get("pick", ())
    }
    assert cards
    assert [secret for secret in (*secrets, *cards) if secret in output] == []
    assert "Traceback" not in output, output[output.index("Traceback") - 500 :][:4000]


def _let_rq_tidy_up(farm):
    """RQ's workers would do this within the hour, for the jobs of those that were killed."""
    later = time.time() + 3600
    for queue in farm.service.store.queues.queues.values():
        for job_id in queue.intermediate_queue.get_job_ids():
            queue.intermediate_queue.remove(job_id)
        queue.started_job_registry.cleanup(later)
        queue.failed_job_registry.cleanup(later)


def _derived(redis):
    starts = (*keys.INDEXES, keys.rating(""), keys.LEADERBOARD, keys.card_counts(None), keys.TALLY_CURSOR)
    readers = {
        "zset": lambda key: dict(redis.zrange(key, 0, -1, withscores=True)),
        "hash": lambda key: {name: int(count) for name, count in redis.hgetall(key).items()},
        "string": lambda key: orjson.loads(redis.get(key)),
    }
    return {key: readers[redis.type(key)](key) for start in starts for key in redis.scan_iter(f"rftg:{start}*")}
