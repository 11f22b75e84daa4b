"""A Swiss tournament of 16, with faults at the moments when a result is to be counted and a round paired."""

import time
from collections import Counter

from tests.support.processes import PATIENCE

ENTRANTS, ROUNDS = 16, 4
TABLES = ENTRANTS // 2
FAULTS_AT_A_ROUND_S_END = 2


class League:
    def __init__(self, farm, caller, organiser, entrants, *, whole_games):
        self.farm, self.caller, self.organiser, self.whole_games = farm, caller, organiser, whole_games
        self.entrants = {player["id"]: player for player in entrants}
        self.faults, self.seen_rounds = Counter(), []  # each round's games, as they were first shown
        terms = {"name": "League", "format": "swiss", "rounds": ROUNDS}
        self.id = caller.ask(organiser, "/v1/tournaments", terms, **{"Idempotency-Key": "league"})["id"]
        self.path = f"/v1/tournaments/{self.id}"
        farm.tournaments.append(self.id)

    def play(self, faults, rng):
        self.farm.lose_replies(rng, list)
        for player in self.entrants.values():
            self.caller.ask(player, f"{self.path}/join", {})
        self.farm.lose_replies(rng, list)
        self.caller.ask(self.organiser, f"{self.path}/start", {})
        for number in range(ROUNDS):
            games = self._once(lambda seen, number=number: seen["rounds"][number:])["rounds"][number]["games"]
            self.seen_rounds.append(games)
            self._play_round(games, faults[number::ROUNDS], rng)
        self.end = self._once(lambda seen: seen["status"] == "finished")
        self.history = self.caller.ask(self.organiser, f"{self.path}/history?limit=100")["items"]

    def _play_round(self, games, faults, rng):
        *others, last = games
        at_the_end, earlier = faults[:FAULTS_AT_A_ROUND_S_END], faults[FAULTS_AT_A_ROUND_S_END:]
        for number, game in enumerate(others):
            people = self._begin(game)
            if self.whole_games:
                self.caller.playing[game] = people
                self.caller.play_all()
            else:
                self._resign(game, rng.choice(people))
            self._strike(earlier[number :: len(others)], rng)
        # The last game ends by resignation, which needs no worker. So the faults surely find the work undone.
        people = self._begin(last)
        with self.farm.workers_suspended():
            self._resign(last, rng.choice(people))
            assert self.farm.redis.client.zscore("rftg:due", f"result:{last}")
            self._strike(at_the_end, rng)

    def _begin(self, game):
        """Let each player make a move, and return the players."""
        seats = self.caller.ask(self.organiser, f"/v1/games/{game}")["seats"]
        people = [self.entrants[seat["player_id"]] for seat in seats]
        assert all(self.caller.visit(game, player) for player in people)
        return people

    def _resign(self, game, player):
        self.caller.finished.append(self.caller.ask(player, f"/v1/games/{game}/resign", {}))

    def _strike(self, faults, rng):
        for fault in faults:
            getattr(self.farm, fault)(rng, list)
            self.faults[fault] += 1

    def _once(self, holds):
        """Return the tournament once something holds of it."""

        seen, deadline = self.caller.ask(self.organiser, self.path), time.monotonic() + PATIENCE
        while not holds(seen):
            assert time.monotonic() < deadline, f"the tournament is stuck in round {seen['round']}"
            self.farm.revive()
            seen = self.caller.ask(self.organiser, f"{self.path}?wait=1&after={seen['seq']}")
        return seen
