"""Tournaments of one table of three, and the people around them."""

import secrets

from tests.contract.scene import Scene
from tests.support.client import Client
from tests.support.tournaments import create, do_work, path, read, register

TERMS = {"format": "swiss", "table_size": 3, "rounds": 1, "allow_bots": True}


class TournamentScene:
    """The owner organises it, and has a hook for it. `service` does the work that no worker does here."""

    def __init__(self, url, service, visibility, status):
        self.visibility, self.status, self.stranger = visibility, status, Client(url)
        self.owner, self.spectator, *self.players = register(url, 5)
        self.opponent, self.guest, _ = self.players
        self.tournament = create(self.owner, self.players, visibility=visibility, **TERMS)
        self.id, self.key, self.game_id = self.tournament["id"], self.tournament["key"], "0" * 11 + "1"
        self.hook = self.owner.post(
            "/v1/hooks", {"url": f"http://{secrets.token_hex(8)}.invalid/", "tournament": self.id}
        )
        if status != "waiting":
            self.owner.post(path(self.tournament, "/start"))
            do_work(service)
            (self.game_id,) = read(self.owner, self.tournament)["rounds"][0]["games"]
        if status == "finished":
            for player in self.players[1:]:
                player.act({"id": self.game_id}, "resign")
            self.opponent.act({"id": self.game_id}, "claim")
            do_work(service)
        self.tournament = read(self.owner, self.tournament)
        assert self.tournament["status"] == status


class OrganisedScene(Scene):
    """A running game of a tournament. Its spectator is the organiser, and its owner is the entrant in seat 0."""

    def __init__(self, url, service, visibility):
        self.around = TournamentScene(url, service, visibility, "playing")
        super().__init__(url, visibility, "playing")

    def _take_seats(self, options):
        self.spectator, self.keys = self.around.owner, {}
        self.game = self.spectator.read({"id": self.around.game_id})
        entrants = {player.id: player for player in self.around.players}
        self.players = [entrants[seat["player_id"]] for seat in self.game["seats"]]
        self.owner, self.opponent, self.guest = self.players

    def add_hook(self):
        self.hook = self.owner.post("/v1/hooks", {"url": f"http://{secrets.token_hex(8)}.invalid/"})
