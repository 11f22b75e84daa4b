"""A small server with what hosting strangers adds: fair ratings, holidays, push, blocks and the operator's work."""

from tests.support.client import ME, OPEN, Client, invite
from tests.support.imports import resigned_replay
from tests.support.processes import Rftg, eventually, run_rftg
from tests.support.world import every_answer, unreachable_browser


def fill(redis):
    def admin(*arguments):
        result = run_rftg("admin", *arguments, REDIS_URL=redis.url)
        result.check_returncode()
        return result.stdout

    with Rftg("api", "--port", 0, REDIS_URL=redis.url, RFTG_API_PROCESSES=1) as api:
        ada, bob, pest, *others = (Client(api.url).register(name) for name in ("Ada", "Bob", "Pest", "Cy", "Di", "Ed"))
        with Rftg("worker", REDIS_URL=redis.url):
            games = _rated_games(ada, bob, pest, others) | _clock_games(ada, bob, others[0])
            games["with hidden chat"] = chatty = pest.join(bob.join(ada.create(ME, OPEN, OPEN, rated=False)))
            for player, text in ((bob, "Hello"), (pest, "Boo"), (bob, "Removed")):
                player.post(f"/v1/games/{chatty['id']}/chat", {"text": text})
            ada.call("PUT", "/v1/me/blocks/Pest")
            admin("remove-message", chatty["id"], 3)
            admin("end-game", chatty["id"])
            admin("remove-import", ada.post("/v1/replays", resigned_replay())["id"])
            admin("ban", "Pest", "--reason", "insults")
            bob.call("PATCH", "/v1/me", {"name": "ボブ"})
            games["with a range"] = ada.create(ME, OPEN, title="=1+1 @everyone", rating_range={"min": 1, "max": 20})
            games["invitation"] = bob.create(ME, invite(ada))
            eventually(lambda: not redis.client.zcount("rftg:due", 0, redis.client.time()[0] + 1))
            eventually(lambda: not redis.client.exists(f"rftg:log:{chatty['id']}"))
        # With no worker, its notices stay queued.
        ada.post("/v1/me/push", unreachable_browser())
        recovered = admin("sign-in-link", "ボブ").splitlines()[0].partition("token=")[2]
        tokens, ids = {"ada": ada.token, "bob": recovered}, {name: game["id"] for name, game in games.items()}
        more = ["/v1/push", "/v1/me/push", "/v1/me/blocks", "/v1/players/pest", "/v1/players/bob", "/v1/careers/ada"]
        answers = every_answer(api.url, tokens, ids, more)
        return {
            "tokens": tokens,
            "games": ids,
            "more": more,
            "answers": answers,
            "play": [("ada", "paused"), ("bob", "paused")],
        }


def _rated_games(ada, bob, pest, others):
    """Give ada five opponents, and rate the ways of leaving."""
    for rival in (bob, pest, *others, bob):
        game = _begun(ada, rival)
        rival.act(game, "resign")
    games = {"left early again": game, "never moved": ada.act(bob.join(ada.create(ME, OPEN)), "resign")}
    games["left by all"] = game = _begun(ada, bob, others[0])
    for player in (bob, others[0], ada):
        player.act(game, "resign")
    eventually(lambda: ada.get("/v1/me")["rating"]["games"] == 8)
    return games


def _clock_games(ada, bob, third):
    # Nothing here may depend on today's date, so no holiday is left running.
    claimed = _begun(ada, bob, third, title="Friday league")
    path = f"/v1/games/{claimed['id']}"
    bob.call("PUT", "/v1/me/holiday", {"days": 9})
    bob.call("DELETE", "/v1/me/holiday")
    eventually(lambda: ada.read(claimed)["round"] == 1)
    ada.send("POST", f"{path}/extensions", {"seat": 1, "seconds": 3600}, headers={"Idempotency-Key": "once"})
    for method, players in (("PUT", [bob]), ("DELETE", [bob]), ("PUT", [ada, bob, third]), ("DELETE", [ada])):
        for player in players:
            player.call(method, f"{path}/pause")
    for player in (bob, third):
        player.act(claimed, "resign")
    ada.act(claimed, "claim")
    paused = bob.join(ada.create(ME, OPEN, options={"advanced": True}))
    for player in (ada, bob):
        player.call("PUT", f"/v1/games/{paused['id']}/pause")
    return {"claimed": claimed, "paused": paused}


def _begun(host, *guests, **terms):
    """Return a game in which everybody has made one move."""
    game = host.create(ME, *[OPEN] * len(guests), **terms)
    for guest in guests:
        guest.join(game)
    for player in (host, *guests):
        player.move(player.read(game))
    return game
