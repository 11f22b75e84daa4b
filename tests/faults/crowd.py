"""Players who keep many games going, and send a request again until some API acknowledges it."""

import time
from collections import Counter
from contextlib import suppress
from random import Random

import requests

from tests.support.client import ME, OPEN, any_move, bot
from tests.support.processes import PATIENCE
from tests.support.streams import entries_of

CUT_OFF = (requests.ConnectionError, requests.exceptions.ChunkedEncodingError)
TABLES = [(ME, OPEN), (ME, bot("easy")), (ME, OPEN), (ME, OPEN, bot("normal"))]


class Caller:
    """A caller sends one thread's requests to the APIs."""

    def __init__(self, urls, seed):
        self.urls, self.rng, self.session = urls, Random(seed), requests.Session()
        self.session.trust_env = False
        self.answers, self.acknowledged, self.playing, self.finished = Counter(), [], {}, []
        self.has_given_up = False

    def ask(self, player, path, body=None, **headers):
        headers |= {"Authorization": f"Bearer {player['token']}"}
        method, deadline = "GET" if body is None else "POST", time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                response = self.session.request(
                    method, self.rng.choice(self.urls) + path, json=body, headers=headers, timeout=PATIENCE
                )
            except CUT_OFF:
                self.answers["none"] += 1
            else:
                self.answers[response.status_code] += 1
                if response.ok:
                    return response.json()
                assert (response.status_code, "Retry-After" in response.headers) == (503, True), response.text
            time.sleep(0.1)
        raise AssertionError(f"{path} was never answered")

    def follow(self, game):
        """Follow a spectator's stream, reconnecting as a browser would, and return the `seq` of each entry."""
        heard = []
        while not self.has_given_up:
            headers = {"Accept": "text/event-stream", "Last-Event-ID": str(heard[-1] if heard else 0)}
            url = f"{self.rng.choice(self.urls)}/v1/games/{game}/events"
            with suppress(*CUT_OFF), self.session.get(url, headers=headers, stream=True, timeout=PATIENCE) as response:
                if response.status_code == 204:
                    break
                if response.status_code != 503:
                    for entry in entries_of(response):
                        heard.append(entry["seq"])
            time.sleep(0.1)
        return heard

    def start(self, number, players):
        seats = TABLES[number % len(TABLES)]
        people = self.rng.sample(players, 1 + seats.count(OPEN))
        game = self.ask(people[0], "/v1/games", {"seats": seats}, **{"Idempotency-Key": str(number)})["id"]
        for guest in people[1:]:
            self.ask(guest, f"/v1/games/{game}/join", {})
        self.playing[game] = people

    def play_all(self):
        """Make a move in each game in turn, so that all of them run at once."""
        moved_at = time.monotonic()
        while self.playing:
            if sum(self.visit(game, player) for game, people in [*self.playing.items()] for player in people):
                moved_at = time.monotonic()
            else:
                assert time.monotonic() < moved_at + PATIENCE, f"{list(self.playing)} are stuck"
                time.sleep(0.05)

    def visit(self, game, player):
        seen = self.ask(player, f"/v1/games/{game}")
        if seen["status"] == "finished" and self.playing.pop(game, None):
            self.finished.append(seen)
        if prompt := seen["you"]["prompt"]:
            move = any_move(prompt, self.rng)
            self.ask(player, f"/v1/games/{game}/moves", move)
            self.acknowledged.append((game, seen["you"]["seat"], move))
        return bool(prompt)
