"""Games and a tournament are played under every kind of fault. `python -m tests.faults` runs this test with more."""

import os
import re
import time
from collections import Counter

import orjson

from engine.proof.reading import parse_replay
from engine.proof.verify import verify
from service import keys
from service.operations.reindexing import game_ids, reindex
from tests.faults.harness import played_under_faults
from tests.faults.league import ENTRANTS, TABLES
from tests.support.progress import quietly

GAMES = int(os.environ.get("FAULT_GAMES", 12))
ROUNDS = int(os.environ.get("FAULT_ROUNDS", 1))
SEED = int(os.environ.get("FAULT_SEED", 1))
# Otherwise the tournament's games are resigned after a move each.
WHOLE_LEAGUE_GAMES = "FAULT_WHOLE_LEAGUE_GAMES" in os.environ
# Every key is one of a few, a game's, a player's, a tournament's, or expires.
LASTING = re.compile(
    r"(finished|tally|cards(:[\w-]+)?|leaderboard|heartbeats|outages|metrics|games:finished|rq:queues|rq:workers(:[\w-]+)?"
    r"|replays:\w+(=[\w-]+)?|pack:\w+|(player|rating|tokens|token|games:finished):\w+|(name|look):.+"
    r"|rating:\w+:opponents|vapid|cards-by-player|looks-indexed|careers|career:\w+:\w+"
    r"|tournament(-summary)?:\w+|tournaments:finished(:organiser)?(:\w+)?)"
)


def test_nothing_is_lost_under_every_kind_of_fault():
    with played_under_faults(GAMES, ROUNDS, SEED, whole_league_games=WHOLE_LEAGUE_GAMES) as run:
        # The faults did happen.
        assert run.faults == run.league.faults == run.planned_faults
        assert run.farm.relay.lost_commits > run.lost_at_the_start > 0
        assert run.answers["none"]

        assert len(run.replays) == GAMES + TABLES * len(run.league.seen_rounds)
        check_that_each_round_is_paired_once_and_each_result_counted_once(run.league, run.replays)
        check_that_each_acknowledged_move_is_logged_once(run.replays, run.acknowledged)
        check_that_no_stream_has_a_gap_or_a_repeat(run.replays, run.streamed)
        check_that_every_game_is_finished_and_verifies(run.farm, run.replays)
        check_that_every_game_is_counted_once(run.caller, run.players, run.finished)
        check_that_no_stray_key_lasts(run.farm)
        check_that_the_indexes_equal_a_rebuild(run.farm)
        check_that_the_output_has_no_secret_or_traceback(run.farm, run.players, run.replays)

    games, moves = len(run.replays), len(run.acknowledged)
    print(f"{games} games finished and verify, with each of {moves:,} acknowledged moves logged once.")
    print(f"A tournament of {ENTRANTS} finished, with each round paired once and each result counted once.")
    print("Ratings, statistics and indexes equal a rebuild.")
    print("Faults:", dict(run.faults + run.league.faults))
    print("Answers:", dict(run.answers))
    print("Commits whose reply was lost:", run.farm.relay.lost_commits)


def check_that_each_acknowledged_move_is_logged_once(replays, acknowledged):
    logged = Counter(
        (game, entry["seat"], orjson.dumps(entry["move"]))
        for game, replay in replays.items()
        for entry in replay["entries"]
        if entry["type"] == "move" and entry["by"] == "player"
    )
    assert logged == Counter((game, seat, orjson.dumps(move)) for game, seat, move in acknowledged)
    assert set(logged.values()) == {1}


def check_that_each_round_is_paired_once_and_each_result_counted_once(league, replays):
    rounds = league.seen_rounds
    assert [round["games"] for round in league.end["rounds"]] == rounds
    steps = ["created", *["joined"] * ENTRANTS, "started", *["paired", *["result"] * TABLES] * len(rounds), "finished"]
    assert [entry["type"] for entry in league.history] == steps
    games = {id: replay["game"] for id, replay in replays.items() if replay["game"]["tournament"] == league.id}
    counted = [entry["game"] for entry in league.history if entry["type"] == "result"]
    assert sorted(counted) == sorted(games) == sorted(game for round in rounds for game in round)
    for round in rounds:
        assert sorted(seat["player_id"] for game in round for seat in games[game]["seats"]) == sorted(league.entrants)
    points = dict.fromkeys(league.entrants, 0)
    for game in games.values():
        for seat in (winners := game["result"]["winners"]):
            points[game["seats"][seat]["player_id"]] += 1 / len(winners)
    assert {row["player_id"]: row["points"] for row in league.end["standings"]} == points


def check_that_no_stream_has_a_gap_or_a_repeat(replays, streamed):
    for game, seqs in streamed.items():
        assert seqs == [entry["seq"] for entry in replays[game]["entries"]]


def check_that_every_game_is_finished_and_verifies(farm, replays):
    store = farm.service.store
    assert game_ids(store) == sorted(game for _, game in store.logs.all_finished()) == sorted(replays)
    for replay in replays.values():
        assert verify(parse_replay(orjson.dumps(replay)))[0].status == "finished"


def check_that_every_game_is_counted_once(caller, players, games):
    rated = Counter(seat["player_id"] for game in games if game["rated"] for seat in game["seats"])
    assert rated
    for player in players:
        assert caller.ask(player, f"/v1/players/{player['id']}")["rating"]["games"] == rated[player["id"]]
    assert caller.ask(players[0], "/v1/stats/cards")["games"] == len(games)


def check_that_the_indexes_equal_a_rebuild(farm):
    redis = farm.redis.client
    live = _derived(redis)
    redis.delete(*live)
    reindex(farm.service, quietly)
    assert _derived(redis) == live


def check_that_no_stray_key_lasts(farm):
    redis = farm.redis.client
    _let_rq_tidy_up(farm)
    lasting = [key.removeprefix("rftg:") for key in redis.scan_iter() if redis.ttl(key) == -1]
    assert [key for key in lasting if not LASTING.fullmatch(key)] == []


def check_that_the_output_has_no_secret_or_traceback(farm, players, replays):
    output = "".join(part.output for part in farm.started)
    secrets = [*(player["token"] for player in players), *(replay["seed"] for replay in replays.values())]
    cards = {
        card for one in replays.values() for entry in one["entries"] for card in entry.get("move", {}).get("pick", ())
    }
    assert cards
    assert [secret for secret in (*secrets, *cards) if secret in output] == []
    assert "Traceback" not in output, output[output.index("Traceback") - 500 :][:4000]


def _let_rq_tidy_up(farm):
    """Clear the jobs of killed workers from RQ's registries. RQ's workers would do this within the hour."""
    later = time.time() + 3600
    for queue in farm.service.store.queues.queues.values():
        queue.started_job_registry.cleanup(later)
        queue.failed_job_registry.cleanup(later)


def _derived(redis):
    starts = (*keys.INDEXES, keys.rating(""), keys.LEADERBOARD, keys.card_counts(None), keys.TALLY_CURSOR)
    starts += (keys.TOURNAMENT_INDEXES, keys.tournament_summary(""))
    readers = {
        "zset": lambda key: dict(redis.zrange(key, 0, -1, withscores=True)),
        "hash": lambda key: {name: int(count) for name, count in redis.hgetall(key).items()},
        "string": lambda key: orjson.loads(redis.get(key)),
    }
    return {key: readers[redis.type(key)](key) for start in starts for key in redis.scan_iter(f"rftg:{start}*")}
