"""A client that checks every answer against the contract."""

import random
import secrets

import requests

from tests.support.contract import check_answer
from tests.support.processes import PATIENCE

ME, OPEN = {"kind": "me"}, {"kind": "open"}


def bot(level="random"):
    return {"kind": "bot", "level": level}


def invite(player):
    return {"kind": "invite", "player": player.name}


def any_move(prompt, rng=random):
    """Choose a random move. It places a card whenever it can, which keeps games short."""
    option = rng.choice([option for option in prompt["options"] if option.get("card")] or prompt["options"])
    pick = option["pick"]
    cards = rng.sample(pick["from"], rng.randint(pick["min"], pick["max"])) if pick else []
    return {"prompt": prompt["id"], "option": option["id"], "pick": sorted(cards)}


def without_text(entry):
    events = [{name: value for name, value in event.items() if name != "text"} for event in entry["events"]]
    return {name: value for name, value in entry.items() if name != "text"} | {"events": events}


def refusal(response):
    return response.status_code, response.json().get("code")


class Client:
    """A client calls the API over HTTP, as a stranger until it registers."""

    def __init__(self, url):
        self.url = url
        self.session = requests.Session()
        self.session.trust_env = False

    def register(self, name=None):
        player = self.post("/v1/players", {"name": name or f"player-{secrets.token_hex(6)}"})
        self.id, self.name, self.token = player["id"], player["name"], player["token"]
        return self.with_token(self.token)

    def with_token(self, token):
        self.session.headers["Authorization"] = token and f"Bearer {token}"
        return self

    def send(self, method, path, body=None, **kwargs):
        response = self.session.request(method, self.url + path, json=body, timeout=PATIENCE + 10, **kwargs)
        check_answer(method, path.partition("?")[0], response)
        return response

    def call(self, method, path, body=None, **query):
        response = self.send(method, path, body, params=query)
        assert response.ok, response.text
        return response.json() if response.content else None

    def get(self, path, **query):
        return self.call("GET", path, **query)

    def post(self, path, body=None, **query):
        return self.call("POST", path, body, **query)

    def create(self, *seats, **fields):
        return self.post("/v1/games", {"seats": seats, **fields})

    def join(self, game):
        return self.act(game, "join")

    def act(self, game, action, **query):
        return self.post(f"/v1/games/{game['id']}/{action}", **query)

    def try_to(self, game, action):
        return refusal(self.send("POST", f"/v1/games/{game['id']}/{action}"))

    def read(self, game, **query):
        return self.get(f"/v1/games/{game['id']}", **query)

    def entries(self, game, **query):
        return self.get(f"/v1/games/{game['id']}/events", **query)["items"]

    def replay(self, game, **query):
        return self.get(f"/v1/games/{game['id']}/replay", **query)

    def move(self, game, move=None, **query):
        return self.post(f"/v1/games/{game['id']}/moves", move or any_move(game["you"]["prompt"]), **query)

    def try_move(self, game, move):
        return self.send("POST", f"/v1/games/{game['id']}/moves", move)

    def play(self, game, until=lambda game: False):
        """Play with one request a move, to the end of the game or until `until` holds."""
        rng = random.Random(0)
        game = self.read(game, wait=PATIENCE)
        while game["status"] != "finished" and not until(game):
            game = self.move(game, any_move(game["you"]["prompt"], rng), wait=PATIENCE)
        return game
