"""A server that holds the rare things too, and that stopped with work still to do."""

import random
import time
from itertools import count, cycle

from engine.game import flow
from engine.game.options import Options
from engine.table import lobby, turns
from service.service import Service
from service.settings import Settings
from service.store.heartbeats import LONGEST_GAP_SECONDS
from tests.frozen.rarities import rare_tables
from tests.support.client import ME, OPEN, Client, bot, invite
from tests.support.finding import play_on_server, table_at_a_defense
from tests.support.imports import resigned_replay
from tests.support.processes import PATIENCE, Rftg, eventually
from tests.support.tables import NOW, eventful_table, finished_table, new_table, random_move, replay_of, waiting_seats
from tests.support.world import every_answer, populate


def fill(redis):
    with Rftg("api", "--port", 0, REDIS_URL=redis.url, RFTG_API_PROCESSES=1) as api:
        with Rftg("worker", REDIS_URL=redis.url):
            tokens, games = populate(api.url)
            ada, bob = (Client(api.url).with_token(tokens[name]) for name in ("ada", "bob"))
            ada.name = "Ada"
            games |= {name: game["id"] for name, game in _rare_games(redis, ada, bob, games).items()}
            games |= {name: game["id"] for name, game in _expansion_games(ada, bob).items()}
            games |= {name: game["id"] for name, game in _games_with_help(ada, bob).items()}
            _share_and_delete_imports(ada, bob)
            rare = [ada.post("/v1/replays", replay_of(table))["id"] for table in rare_tables().values()]
            ada.post(f"/v1/games/{games['finished']}/analysis")
            assert ada.get(f"/v1/games/{games['finished']}/analysis", wait=PATIENCE)["status"] == "done"
            ada.post("/v1/hooks", {"url": "https://hook.invalid/game", "game": games["in round 5"]})
            eventually(lambda: len(redis.client.keys("rftg:attempts:*")) == 2)
            eventually(lambda: not redis.client.exists(f"rftg:log:{games['idle']}"))
        games["of bots, unplayed"] = ada.create(bot("easy"), bot("random"))["id"]
        ada.post(f"/v1/games/{games['rated']}/analysis")
        time.sleep(LONGEST_GAP_SECONDS)
        with Rftg("worker", "sweeper", REDIS_URL=redis.url):
            eventually(lambda: redis.client.exists("rftg:outages", "rftg:due:claims") == 2)
        more = [f"/v1/games/{games[name]}/analysis" for name in ("finished", "rated")]
        more += [f"/v1/hooks/{hook['id']}/deliveries" for hook in ada.get("/v1/hooks")["items"]]
        more += ["/v1/stats/cards?expansion=xeno-invasion", "/v1/replays?expansion=none&limit=2"]
        more += ["/v1/replays?takeovers=true&limit=2", *(f"/v1/games/{game}" for game in rare)]
        more += ["/v1/me/games", "/v1/me/imports", "/v1/careers/ada"]
        return {"tokens": tokens, "games": games, "more": more, "answers": every_answer(api.url, tokens, games, more)}


def _rare_games(redis, ada, bob, usual):
    tables = {"eventful": eventful_table(), "with a gamble": _with_a_gamble(), "by every via": _by_every_via()}
    games = {name: ada.post("/v1/replays", replay_of(table)) for name, table in tables.items()}
    games["rematch"] = ada.act({"id": usual["private"]}, "rematch")
    games["against hard"] = ada.act(ada.move(ada.create(ME, bot("hard")), wait=PATIENCE), "resign")
    games["invitation"] = bob.create(ME, invite(ada))
    games["declined"] = ada.act(bob.create(ME, invite(ada)), "decline")
    games["unfilled"], games["idle"] = ada.create(ME, OPEN), bob.join(ada.create(ME, OPEN, clock=None))
    for reason in ("unfilled", "idle"):
        Service(Settings(redis.url)).games.change(
            games[reason]["id"], lambda draft, reason=reason: lobby.call_off(draft.table, reason, draft.now)
        )
    return games


def _expansion_games(ada, bob):
    # It would play some of the moves that were found.
    bob.call("PATCH", "/v1/me", {"auto_pass": False})
    games = {"mid-takeover": play_on_server(table_at_a_defense(), (ada, bob))}
    bob.call("PATCH", "/v1/me", {"auto_pass": True})
    games["expansion"] = ada.play(ada.create(ME, bot("normal"), options={"expansion": "xeno-invasion"}))
    return games


def _games_with_help(ada, bob):
    game = ada.play(ada.create(ME, bot("normal")), until=lambda game: game["round"] == 2)
    ada.post(f"/v1/games/{game['id']}/hints", {"prompt": game["you"]["prompt"]["id"]}, wait=PATIENCE)
    games = {"taken back": game, "after a take-back": ada.act(ada.act(game, "take-back"), "resign")}

    games["with a skipped plan"] = game = bob.join(ada.create(ME, OPEN, options={"first_game": True}, clock=None))
    ada.call("PUT", f"/v1/games/{game['id']}/plans", {"round": 1, "plans": [{"phase": "develop", "card": None}]})
    for player in (ada, bob):
        player.move(game, {"prompt": player.read(game)["you"]["prompt"]["id"], "option": "produce"})
    eventually(lambda: ada.get(f"/v1/games/{game['id']}/plans")["skipped"])
    ada.send("POST", f"/v1/games/{game['id']}/chat", {"text": "Once"}, headers={"Idempotency-Key": "once"})
    return games


def _share_and_delete_imports(ada, bob):
    shared = resigned_replay()
    for player in (ada, bob):
        player.post("/v1/replays", shared)
    ada.call("DELETE", f"/v1/me/imports/{ada.post('/v1/replays', resigned_replay())['id']}")


def _with_a_gamble():
    tables = (finished_table(4, Options(revised_cards=False), seed) for seed in count())
    return next(table for table in tables if "'gambled'" in repr(table.unsaved))


def _by_every_via():
    table, rng, vias = new_table(seed=1), random.Random(1), cycle(turns.VIAS)
    while not table.is_over:
        for seat in waiting_seats(table):
            turns.play(table, seat, random_move(flow.prompt_for(table.state, seat), rng), "player", NOW, via=next(vias))
        turns.resolve(table, NOW)
    return table
