"""What an organiser can decide."""

from datetime import datetime, timedelta

import pytest

from tests.support.client import refusal
from tests.support.processes import PATIENCE
from tests.support.tournaments import (
    create,
    decide_all,
    decide_round,
    open_tables,
    path,
    read,
    read_when,
    register,
    start,
    try_to,
)


@pytest.fixture
def entrants(server):
    return register(server, 4)


def table_of(tournament, entrants, number=0):
    """Return an open table's game, and its entrants by seat."""
    table, by_id = open_tables(tournament)[number], {entrant.id: entrant for entrant in entrants}
    return {"id": table["game"]}, *(by_id[seat["entrant"]] for seat in table["seats"])


def rulings(reader, tournament, **query):
    return reader.get(path(tournament, "/history"), rulings=True, **query)["items"]


def ended(reader, game):
    return reader.read(game, view="public", wait=PATIENCE, after=10**6)


def test_only_the_organiser_rules_and_a_bad_ruling_changes_nothing(ada, bob, entrants):
    league = start(ada, entrants)
    game, one, _ = table_of(league, entrants)
    _, elsewhere, _ = table_of(league, entrants, 1)
    good = {
        "/removals": {"entrant": one.name},
        "/awards": {"game": game["id"], "winners": [one.name]},
        "/extensions": {"game": game["id"], "entrant": one.name, "seconds": 60},
        "/cancel": {},
    }
    for route, body in good.items():
        assert try_to(one, league, route, body) == (403, "not_organiser")
        assert try_to(ada, league, route, body | {"reason": "two\nlines"}) == (422, "invalid_ruling")
        assert try_to(ada, league, route, body | {"reason": "x" * 201}) == (422, "invalid_request")
    for route, wrong, expected in (
        ("/removals", {"entrant": bob.name}, (404, "entrant_not_found")),
        ("/removals", {"entrant": "\n"}, (404, "entrant_not_found")),
        ("/awards", {"game": "0" * 12}, (422, "invalid_ruling")),
        ("/awards", {"winners": [elsewhere.name]}, (422, "invalid_ruling")),
        ("/extensions", {"game": "0" * 12}, (422, "invalid_ruling")),
        ("/extensions", {"entrant": elsewhere.id}, (422, "invalid_ruling")),
        ("/extensions", {"seconds": 0}, (422, "invalid_request")),
    ):
        assert try_to(ada, league, route, good[route] | wrong) == expected
    mistaken = ada.send("POST", path(league, "/awards"), {"game": game["id"], "winners": [elsewhere.name]})
    assert elsewhere.name in mistaken.json()["detail"]
    assert read(ada, league) == league
    assert "time_given" not in [entry["type"] for entry in ada.entries(game)]


def test_a_player_who_is_removed_before_the_start_cannot_come_back(ada, bob):
    league = create(ada, [bob])
    for _ in range(2):
        assert ada.post(path(league, "/removals"), {"entrant": bob.name, "reason": "Not a member"})["entrants"] == 0
    assert try_to(bob, league, "/join") == (403, "removed_from_tournament")
    (ruling,) = rulings(bob, league)
    assert (ruling["type"], ruling["player"], ruling["reason"]) == ("removed", bob.name, "Not a member")


def test_a_removal_gives_the_rival_a_walkover_and_resigns_for_nobody(ada, entrants):
    league = start(ada, entrants)
    game, removed, rival = table_of(league, entrants)
    league = ada.post(path(league, "/removals"), {"entrant": removed.id})
    table = league["rounds"][0]["tables"][0]
    assert (table["outcome"], [seat["points"] for seat in table["seats"]]) == ("walkover", [0, 1])
    game = ended(rival, game)
    assert (game["cancelled_because"], [seat["left"] for seat in game["seats"]]) == ("organiser", [None, None])
    last = decide_all(ada, league, entrants)["standings"][-1]
    assert (last["player"], last["status"], last["points"]) == (removed.name, "removed", 0)


def test_an_award_overrides_the_result_but_cannot_save_a_player_from_a_rated_loss(ada, entrants):
    league = start(ada, entrants, format="swiss", rounds=1)
    game, loser, winner = table_of(league, entrants)
    unplayed, *sharing = table_of(league, entrants, 1)
    for player in (loser, winner):
        player.move(player.read(game))
    ada.post(path(league, "/awards"), {"game": game["id"], "winners": [loser.name], "walkover": True})
    ada.post(path(league, "/awards"), {"game": unplayed["id"], "winners": [player.id for player in sharing]})
    league = read(ada, league, wait=PATIENCE)
    assert [row["points"] for row in league["standings"]] == [1, 0.5, 0.5, 0]
    assert [table["outcome"] for table in league["rounds"][0]["tables"]] == ["walkover", "awarded"]
    assert (ended(ada, unplayed)["cancelled_because"], ada.read(game)["status"]) == ("organiser", "playing")
    assert loser.act(game, "resign")["result"]["winners"] == [1]
    assert league["winners"][0]["player"] == loser.name

    log, appeal = ada.entries(game), {"game": game["id"], "winners": [winner.name], "reason": "On appeal"}
    league = ada.post(path(league, "/awards"), appeal)
    assert (ada.post(path(league, "/awards"), appeal), ada.entries(game)) == (league, log)
    assert [who["player"] for who in league["winners"]] == [winner.name]
    assert ada.get("/v1/tournaments", organiser=ada.id)["items"][0]["winners"] == league["winners"]
    first = ada.get(path(league, "/history"), rulings=True, limit=2)
    assert [ruling["reason"] for ruling in rulings(ada, league, cursor=first["next"])] == ["On appeal"]


def test_a_knockouts_earlier_round_is_closed(ada, entrants):
    cup = start(ada, entrants, format="knockout")
    game, one, _ = table_of(cup, entrants)
    decide_round(ada, cup, entrants)
    assert try_to(ada, cup, "/awards", {"game": game["id"], "winners": [one.id]}) == (409, "round_closed")


def test_an_extension_is_in_the_history_and_on_the_clock_or_in_neither(ada, entrants):
    league = start(ada, entrants)
    game, slow, quick = table_of(league, entrants)

    def extend(entrant, seconds=3600, key="once"):
        body = {"game": game["id"], "entrant": entrant.name, "seconds": seconds}
        return ada.send("POST", path(league, "/extensions"), body, headers={"Idempotency-Key": key})

    def deadline():
        return datetime.fromisoformat(ada.read(game)["seats"][0]["deadline"])

    before = deadline()
    quick.move(quick.read(game))
    assert extend(slow).json() == extend(slow).json()
    assert deadline() - before == timedelta(hours=1)
    assert refusal(extend(slow, 60)) == (422, "idempotency_key_reused")
    assert refusal(extend(quick, key=None)) == (409, "no_clock")
    assert extend(slow, 14 * 86400, None).ok
    assert extend(slow, 14 * 86400, None).ok
    assert refusal(extend(slow, 14 * 86400, None)) == (409, "too_many_clock_changes")
    slow.act(game, "resign")
    assert refusal(extend(slow, key=None)) == (409, "not_playing")
    given = [3600, 14 * 86400, 14 * 86400]
    assert [ruling["seconds"] for ruling in rulings(ada, league)] == given
    assert [entry["seconds"] for entry in ada.entries(game) if entry["type"] == "time_given"] == given


def test_cancelling_ends_the_running_games_and_keeps_the_results(ada, bob, entrants):
    league = start(ada, entrants)
    game, loser, _ = table_of(league, entrants)
    running, *_ = table_of(league, entrants, 1)
    loser.act(game, "resign")
    read_when(ada, league, lambda found: len(open_tables(found)) == 1)
    league = ada.post(path(league, "/cancel"), {"reason": "Snow"})
    assert (league["status"], league["cancelled_because"], league["winners"]) == ("cancelled", "organiser", [])
    assert ended(ada, running)["cancelled_because"] == "organiser"
    assert ada.post(path(league, "/cancel")) == league
    assert [row["points"] for row in league["standings"]] == [1, 0, 0, 0]
    assert [(ruling["type"], ruling["reason"]) for ruling in rulings(bob, league)] == [("cancelled", "Snow")]
    assert try_to(bob, league, "/join") == try_to(ada, league, "/start") == (409, "not_playing")
    assert try_to(ada, league, "/removals", {"entrant": loser.id}) == (409, "not_playing")
