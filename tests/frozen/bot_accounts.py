"""A small server with bot accounts: rated among bots, beside people, deleted, and in an import."""

import rftg
from tests.support.client import ME, OPEN, Client, bot, invite
from tests.support.processes import Rftg, eventually
from tests.support.world import every_answer


def fill(redis):
    with Rftg("api", "--port", 0, REDIS_URL=redis.url, RFTG_API_PROCESSES=1) as api:
        ada = Client(api.url).register("Ada")
        robot, gone = (_bot_account(api.url, name) for name in ("Robot", "Gone"))
        with Rftg("worker", REDIS_URL=redis.url):
            games = {
                "against a level": robot.play(robot.create(ME, bot("easy"), options={"advanced": True})),
                "among bots": robot.act(gone.join(robot.create(ME, OPEN, rated=True)), "resign"),
                "invited by a person": ada.act(robot.join(ada.create(ME, invite(robot))), "resign"),
                "hosted by a bot": ada.act(ada.join(robot.create(ME, OPEN)), "resign"),
                "running": robot.join(ada.create(ME, invite(robot), options={"advanced": True})),
            }
            robot.post(f"/v1/games/{games['running']['id']}/chat", {"text": "Good luck"})
            gone.call("DELETE", "/v1/me")
            games["imported"] = robot.post("/v1/replays", _from_abroad(ada.replay(games["invited by a person"])))
            games["played offline"] = ada.post("/v1/replays", _played_offline())
            eventually(lambda: not redis.client.zcount("rftg:due", 0, redis.client.time()[0] + 1))
            eventually(lambda: robot.get("/v1/me")["rating"]["games"] == 2)
        tokens, ids = {"ada": ada.token, "robot": robot.token}, {name: game["id"] for name, game in games.items()}
        more = ["/v1/leaderboard/bots", "/v1/players/robot", "/v1/careers/robot"]
        more += [f"/v1/stats/cards?played_by={kind}" for kind in ("person", "built_in", "bot_account")]
        answers = every_answer(api.url, tokens, ids, more)
        play = [("ada", "running"), ("robot", "running")]
        return {"tokens": tokens, "games": ids, "more": more, "answers": answers, "play": play}


def _bot_account(url, name):
    client = Client(url)
    client.name, client.token = name, client.post("/v1/players", {"name": name, "bot": True})["token"]
    return client.with_token(client.token)


def _played_offline():
    game, normal = rftg.Game(seed=1, advanced=True), rftg.bot("normal", seed=1)
    while not game.over:
        game.play(game.waiting[0], normal(game.view(game.waiting[0])))
    return game.replay()


def _from_abroad(replay):
    replay["game"]["seats"][1].update(player="Abroad", invited="Abroad")
    return replay
