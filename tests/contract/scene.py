"""A game whose owner has one of every secret, and the people around it."""

import random
import secrets

from tests.support.client import ME, OPEN, Client, any_move, invite
from tests.support.imports import resigned_replay
from tests.support.processes import PATIENCE
from tests.support.world import unreachable_browser

SEED = "c0ffee00" * 8
# With a seat to spare, no one request starts the game, resolves a phase or ends it, and so rightly reveals something.
OPEN_SEATS = {"waiting": 2, "playing": 2, "finished": 1}


class Scene:
    def __init__(self, url, visibility, status, round=2, options=None):
        self.visibility, self.status = visibility, status
        self.stranger = Client(url)
        self.owner, self.opponent, self.spectator, self.guest = (Client(url).register() for _ in range(4))
        self._take_seats(options or {})
        self.id, self.path = self.game["id"], f"/v1/games/{self.game['id']}"
        self.seen_by_opponent = set()
        if status != "waiting":
            self._play_into_round(round)
            self._seal_and_plan(round)
        self.message = self.owner.post(f"{self.path}/chat", {"text": secrets.token_hex(8)})["text"]
        self.add_hook()
        self.add_import()
        self.add_token()
        self.add_subscription()
        self.blocked = Client(url).register()
        self.owner.call("PUT", f"/v1/me/blocks/{self.blocked.name}")
        self.ticket = self.owner.act(self.game, "tickets")["ticket"]
        if status == "finished":
            self.owner.act(self.game, "resign")
        self.game = self.owner.read(self.game)
        assert self.game["status"] == status

    def _take_seats(self, options):
        seats = [ME, *[OPEN] * OPEN_SEATS[self.status], *([invite(self.guest)] if self.status == "waiting" else [])]
        self.game = self.owner.create(*seats, visibility=self.visibility, seed=SEED, options=options)
        self.keys = {use: link.partition("?key=")[2] for use, link in (self.game["links"] or {}).items()}
        self.players = [self.owner, self.opponent, *([self.guest] if self.status == "playing" else [])]
        for player in self.players[1:]:
            player.act(self.game, "join", key=self.keys.get("join"))

    def add_hook(self):
        self.hook = self.owner.post("/v1/hooks", {"url": f"http://{secrets.token_hex(8)}.invalid/", "game": self.id})

    def add_import(self):
        self.imported = self.owner.post("/v1/replays", resigned_replay("private"))["id"]

    def add_subscription(self):
        self.subscription = self.owner.post("/v1/me/push", unreachable_browser())

    def add_token(self):
        self.token = self.owner.post("/v1/me/tokens", {"label": secrets.token_hex(8)})

    def _play_into_round(self, number):
        rng = random.Random(1)
        while (game := self.owner.read(self.game))["round"] < number:
            waiting = [seat["seat"] for seat in game["seats"] if seat["waiting"]]
            for seat in waiting:
                you = self.players[seat].read(game)["you"]
                if seat == 1:
                    self._remember(you)
                self.players[seat].move(game, any_move(you["prompt"], rng))
            if not waiting:
                self.owner.read(game, after=game["seq"], wait=PATIENCE)
        self._remember(self.opponent.read(game)["you"])

    def _remember(self, you):
        picks = [option["pick"] for option in you["prompt"]["options"] if option["pick"]]
        self.seen_by_opponent |= {*you["hand"], *(card for pick in picks for card in pick["from"])}

    def _seal_and_plan(self, round):
        self.owner.move(self.owner.read(self.game))
        plan = {"phase": "develop", "card": None, "regardless": True}
        self.owner.call("PUT", f"{self.path}/plans", {"round": round, "plans": [plan]})
