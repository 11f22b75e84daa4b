"""Players who keep many games going, and send a request again until some API acknowledges it."""

import time
from collections import Counter
from random import Random

import requests

from tests.support.client import ME, OPEN, any_move, bot
from tests.support.processes import PATIENCE

TABLES = [(ME, OPEN), (ME, bot("easy")), (ME, OPEN), (ME, OPEN, bot("normal"))]


class Caller:
    """For one thread."""

    def __init__(self, urls, seed):
        self.urls, self.rng, self.session = urls, Random(seed), requests.Session()
        self.session.trust_env = False
        self.answers, self.acknowledged, self.playing, self.finished = Counter(), [], {}, []

    def ask(self, player, path, body=None, **headers):
        headers |= {"Authorization": f"Bearer {player['token']}"}
        method, deadline = "GET" if body is None else "POST", time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            try:
                response = self.session.request(
                    method, self.rng.choice(self.urls) + path, json=body, headers=headers, timeout=PATIENCE
                )
            except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
                self.answers["none"] += 1
            else:
                self.answers[response.status_code] += 1
                if response.ok:
                    return response.json()
                assert (response.status_code, "Retry-After" in response.headers) == (503, True), response.text
            time.sleep(0.1)
        raise AssertionError(f"{path} was never answered")

    def start(self, number, players):
        seats = TABLES[number % len(TABLES)]
        people = self.rng.sample(players, 1 + seats.count(OPEN))
        game = self.ask(people[0], "/v1/games", {"seats": seats}, **{"Idempotency-Key": str(number)})["id"]
        for guest in people[1:]:
            self.ask(guest, f"/v1/games/{game}/join", {})
        self.playing[game] = people

    def play_all(self):
        """A move in each game in turn, so that all of them run at once."""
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
