"""Play over one HTTP connection that is kept alive."""

import secrets
from http.client import HTTPConnection
from random import Random
from typing import Any

import orjson

Json = Any


class Client:
    def __init__(self, port: int) -> None:
        self.connection, self.rng = HTTPConnection("127.0.0.1", port, timeout=60), Random(0)
        self.headers: dict[str, str] = {}

    def registered(self) -> "Client":
        self.headers["Authorization"] = f"Bearer {self.post('/v1/players', {'name': secrets.token_hex(8)})['token']}"
        return self

    def send(self, path: str, body: bytes | None = None) -> tuple[int, bytes]:
        headers = self.headers | {"Content-Type": "application/json"} if body else self.headers
        self.connection.request("POST" if body else "GET", path, body, headers)
        response = self.connection.getresponse()
        return response.status, response.read()

    def fetch(self, path: str, body: bytes | None = None) -> bytes:
        status, answer = self.send(path, body)
        assert status < 300, answer
        return answer

    def post(self, path: str, body: Json) -> Json:
        return orjson.loads(self.fetch(path, orjson.dumps(body)))

    def read(self, game: Json, query: str = "") -> Json:
        return orjson.loads(self.fetch(f"/v1/games/{game['id']}{query}"))

    def create(self, seats: int = 2, seconds_per_move: int = 86400) -> Json:
        """Create a game against `normal` bots, with the clock that games between people have."""
        bots = [{"kind": "bot", "level": "normal"}] * (seats - 1)
        clock = {"seconds_per_move": seconds_per_move}
        return self.post("/v1/games", {"seats": [{"kind": "me"}, *bots], "clock": clock})

    def move(self, game: Json, query: str = "") -> Json:
        """Send a random move, which places a card whenever that is possible."""
        prompt = game["you"]["prompt"]
        option = self.rng.choice([option for option in prompt["options"] if option.get("card")] or prompt["options"])
        pick = option["pick"]
        cards = self.rng.sample(pick["from"], pick["min"]) if pick else []
        body = {"prompt": prompt["id"], "option": option["id"], "pick": cards}
        return self.post(f"/v1/games/{game['id']}/moves{query}", body)
