"""A tournament's games, through the routes of games and replays."""

import json

import pytest

from cli.replay_rows import rows_of
from tests.support.client import ME, bot, refusal
from tests.support.tournaments import decide_all, register, start


class League:
    """A round robin of three, whose organiser does not play. `idle` has the first round's bye."""

    def __init__(self, server, **terms):
        self.organiser, *self.entrants = register(server, 4)
        players = {player.id: player for player in self.entrants}
        self.begun = seen = start(self.organiser, self.entrants, **terms)
        self.id, self.key, (round,) = seen["id"], seen["key"], seen["rounds"]
        self.game = self.organiser.read({"id": round["games"][0]})
        self.first, self.second = (players[seat["player_id"]] for seat in self.game["seats"])
        self.idle = players[round["byes"][0]]

    def finish(self):
        """Return the ids of all the games, in the order in which they ended."""
        end = decide_all(self.organiser, self.begun, self.entrants)
        return [game for round in end["rounds"] for game in round["games"]]


def ids(page):
    return [game["id"] for game in page["items"]]


def exported(reader, **query):
    answer = reader.send("GET", "/v1/replays", params=query, headers={"Accept": "application/x-ndjson"})
    return [json.loads(line) for line in answer.content.splitlines()]


@pytest.fixture(scope="module")
def public(server):
    league = League(server)
    league.games = league.finish()
    return league


def test_players_get_no_pause_gift_hint_or_take_back(server):
    league = League(server)
    path, prompt = f"/v1/games/{league.game['id']}", league.first.read(league.game)["you"]["prompt"]["id"]
    assert (league.game["tournament"], league.game["title"], league.game["rated"]) == (league.id, "League", True)
    for request in [
        ("PUT", f"{path}/pause"),
        ("POST", f"{path}/extensions", {"seat": 1, "seconds": 60}),
        ("POST", f"{path}/hints", {"prompt": prompt}),
        ("POST", f"{path}/take-back"),
    ]:
        assert refusal(league.first.send(*request)) == (409, "tournament_game")
    assert league.organiser.try_to(league.game, "cancel") == (409, "already_started")


def test_a_private_game_is_shown_to_all_who_may_see_its_tournament_but_no_hand_is(server, ada, stranger, public):
    league = League(server, visibility="private")
    path = f"/v1/games/{league.game['id']}"
    for reader, query in [(league.organiser, {}), (league.idle, {}), (stranger, {"key": league.key})]:
        game = reader.read(league.game, **query)
        assert (game["you"], [seat["hand"] for seat in game["seats"]]) == (None, [None, None])
        assert (
            reader.replay(league.game, **query)["entries"] == league.first.replay(league.game, view="public")["entries"]
        )
        assert refusal(reader.send("GET", path, params=query | {"seat": 0})) == (409, "not_over")
    for route in ("", "/events", "/replay"):
        for query in ({}, {"key": "guess"}):
            assert refusal(ada.send("GET", path + route, params=query)) == (404, "game_not_found")
    assert refusal(public.organiser.send("GET", path)) == (404, "game_not_found")
    assert league.idle.try_to(league.game, "resign") == (403, "not_seated")
    assert ada.try_to(league.game, "resign") == (404, "game_not_found")
    assert refusal(league.idle.send("GET", f"{path}/chat")) == (403, "not_seated")
    assert ids(league.organiser.get("/v1/me/games")) == []


def test_the_search_and_the_export_give_a_public_tournament_s_games(public, stranger):
    assert ids(stranger.get("/v1/replays", tournament=public.id)) == public.games[::-1]
    assert len(ids(stranger.get("/v1/replays", tournament=public.id, player=public.idle.id))) == 2
    assert len(ids(public.idle.get("/v1/me/games", tournament=public.id))) == 2
    assert ids(public.organiser.get("/v1/me/games")) == []
    rows = [rows_of(replay).games[0] for replay in exported(stranger, tournament=public.id)]
    assert [(row.game_id, row.tournament) for row in rows] == [(game, public.id) for game in public.games]
    for unknown in ("0" * 12, "../all", ""):
        answer = stranger.send("GET", "/v1/replays", params={"tournament": unknown})
        assert refusal(answer) == (404, "tournament_not_found")


def test_a_private_tournament_s_replays_are_found_only_by_those_who_may_see_it(server, ada, stranger):
    league = League(server, visibility="private")
    games = league.finish()
    for reader, query in [(league.organiser, {}), (league.idle, {}), (stranger, {"key": league.key})]:
        assert [replay["game"]["id"] for replay in exported(reader, tournament=league.id, **query)] == games
        page = reader.get("/v1/replays", tournament=league.id, limit=2, **query)
        rest = reader.get("/v1/replays", tournament=league.id, cursor=page["next"], **query)
        assert ids(page) + ids(rest) == games[::-1]
    for query in ({}, {"key": "guess"}):
        answer = ada.send("GET", "/v1/replays", params={"tournament": league.id, **query})
        assert refusal(answer) == (404, "tournament_not_found")
    assert ids(stranger.get("/v1/replays", player=league.idle.id, key=league.key)) == []
    assert ids(league.idle.get("/v1/me/games", tournament=league.id)) == games[:0:-1]
    fork = league.idle.post(f"/v1/games/{games[0]}/forks", {"at": 2, "seats": [ME, bot()]})
    assert refusal(league.organiser.send("GET", f"/v1/games/{fork['id']}")) == (404, "game_not_found")


def test_a_rematch_and_a_fork_leave_the_tournament_and_its_organiser_behind(public):
    assert public.organiser.try_to(public.game, "rematch") == (403, "not_seated")
    rematch = public.second.act(public.game, "rematch")
    fork = public.second.post(f"/v1/games/{public.game['id']}/forks", {"at": 2, "seats": [ME, bot()]})
    for game in (rematch, fork):
        assert (game["tournament"], game["title"], game["creator_id"]) == (None, None, public.second.id)
    assert fork["you"]["practice"]
    assert public.first.act(public.game, "rematch")["status"] == "playing"
    public.first.call("PUT", f"/v1/games/{rematch['id']}/pause")


def test_an_import_belongs_to_no_tournament_even_if_it_names_one_of_this_server(public, ada):
    replay = ada.replay(public.game)
    replay["game"]["seats"][0]["player"] = "Abroad"
    imported = ada.post("/v1/replays", replay)
    assert (imported["imported"], imported["tournament"], imported["title"]) == (True, None, "League")
    again = ada.replay(imported)
    assert (again["entries"][0]["tournament"], rows_of(again).games[0].tournament) == (public.id, None)
    assert ada.post("/v1/replays", again)["id"] == imported["id"]
    assert ids(ada.get("/v1/replays", tournament=public.id)) == public.games[::-1]
