"""A server with players and games of the usual kinds, and its answers to reads of them."""

import json
import secrets

from tests.support.client import ME, OPEN, Client, bot, invite
from tests.support.processes import PATIENCE, eventually
from tests.support.tables import finished_table, replay_of


def unreachable_browser():
    """Return a push subscription with the example keys of RFC 8291, at a host that cannot exist."""
    point = "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"
    keys = {"p256dh": point, "auth": "BTBZMqHH6r4Tts7J_aSIgg"}
    return {"endpoint": f"https://push.invalid/{secrets.token_hex(8)}", "keys": keys}


def populate(url):
    """Returns the players' tokens and the games' ids, each by name. Afterwards the server has nothing left to do."""
    ada, bob, gone = (Client(url).register(name) for name in ("Ada", "ボブ", "Gone"))
    ada.post("/v1/me/tokens", {"label": "phone"})
    bob.call("PATCH", "/v1/me", {"auto_pass": True})
    ada.post("/v1/hooks", {"url": "https://hook.invalid/", "events": ["invited"]})
    games = {"finished": ada.play(ada.create(ME, bot("normal"), options={"advanced": True, "new_worlds": True}))}
    games["of bots"] = ada.read(ada.create(bot("normal"), bot("easy"), bot("normal")), wait=PATIENCE)
    games["private"] = bob.act(bob.join(ada.create(ME, invite(bob), visibility="private")), "resign")
    games["imported"] = ada.post("/v1/replays", replay_of(finished_table()))
    games["cancelled"] = ada.act(ada.create(ME, OPEN), "cancel")
    games["waiting"] = ada.create(ME, invite(bob), OPEN)
    games["in round 5"] = ada.play(ada.create(ME, bot("normal"), bot("easy")), until=lambda game: game["round"] == 5)
    fork = {"at": 60, "seats": [ME, bot("normal")], "reshuffle": True}
    games["fork"] = ada.read(ada.post(f"/v1/games/{games['finished']['id']}/forks", fork), wait=PATIENCE)
    games["sealed"] = sealed = bob.move(bob.join(ada.create(ME, OPEN, options={"first_game": True}, clock=None)))
    ada.call("PUT", f"/v1/games/{sealed['id']}/plans", {"round": 1, "plans": [{"phase": "develop", "card": None}]})
    bob.post(f"/v1/games/{sealed['id']}/chat", {"text": "よろしく"})
    games["of a deleted player"] = gone.join(ada.create(ME, OPEN))
    gone.call("DELETE", "/v1/me")
    games["rated"] = ada.act(bob.join(ada.create(ME, OPEN)), "resign")
    eventually(lambda: bob.get("/v1/me")["rating"]["games"])
    for game in (games["in round 5"], games["fork"]):
        eventually(lambda game=game: [seat["seat"] for seat in ada.read(game)["seats"] if seat["waiting"]] == [0])
    return {"ada": ada.token, "bob": bob.token}, {name: game["id"] for name, game in games.items()}


def every_answer(url, tokens, games, more=()):
    paths = [
        *more,
        "/v1/me",
        "/v1/me/turns",
        "/v1/me/tokens",
        "/v1/hooks",
        "/v1/leaderboard",
        "/v1/stats/cards",
        "/v1/players/ada",
    ]
    for query in ("", "?player=ada", "?status=finished", "?open_seats=true", "?limit=2"):
        paths.append(f"/v1/games{query}")
    for query in ("", "?player=ada", "?bot=normal&seats=3", "?advanced=true", "?limit=2"):
        paths.append(f"/v1/replays{query}")
    for game in games.values():
        paths += [f"/v1/games/{game}{route}" for route in ("", "?at=2", "/events", "/replay", "/plans", "/chat")]
    answers = {}
    for reader, token in [("stranger", None), *tokens.items()]:
        session = Client(url).with_token(token).session
        for path in paths:
            answers[f"{reader} {path}"] = session.get(url + path).json()
        export = session.get(f"{url}/v1/replays", headers={"Accept": "application/x-ndjson"})
        answers[f"{reader} export"] = [json.loads(line) for line in export.content.splitlines()]
    return answers
