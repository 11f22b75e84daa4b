"""Every route of a tournament, tried by a stranger, a spectator and an entrant; and what its organiser can see."""

import re
from itertools import product

import pytest

from tests.contract.cases import CASES, CATALOGUES, NO_TOKEN, ROLES, TOURNAMENT_CASES
from tests.contract.leaks import leaks
from tests.contract.sending import check_as_if_missing, check_outcome, send
from tests.contract.tournament_scenes import OrganisedScene, TournamentScene
from tests.contract.writes import settle, watching_writes
from tests.support.client import refusal
from tests.support.contract import OPERATIONS
from tests.support.tournaments import path, read


@pytest.mark.parametrize("status", ["waiting", "playing", "finished"])
@pytest.mark.parametrize("visibility", ["public", "private"])
def test_every_route_of_a_tournament(server, store, backstage, visibility, status):
    scene = TournamentScene(server, backstage, visibility, status)
    with watching_writes(store.client) as written:
        for name, case in TOURNAMENT_CASES.items():
            for role, variant in product(ROLES, case.variants):
                print(name, role, variant)
                if try_case(scene, role, name, variant) and OPERATIONS[name][0] != "GET":
                    settle(store.client)
                    check_writes(scene, getattr(scene, role), case, written())
                else:
                    assert not written()


@pytest.mark.parametrize("status", ["playing", "finished"])
def test_a_private_tournaments_key_opens_it_and_its_games_for_reading(server, store, backstage, status):
    scene = TournamentScene(server, backstage, "private", status)
    game = f"/v1/games/{scene.game_id}"
    routes = [path(scene.tournament, route) for route in ("", "/history", "/standings.csv")]
    other = TournamentScene(server, backstage, "private", "waiting")
    with watching_writes(store.client) as written:
        for route, reader in product([*routes, game, f"{game}/events"], (scene.stranger, scene.spectator)):
            answer = reader.send("GET", route, params={"key": scene.key})
            assert (answer.status_code, scene.key in answer.text) == (200, False), route
            assert reader.send("GET", route, params={"key": other.key}).status_code == 404, route
        for name, case in TOURNAMENT_CASES.items():
            method, template, _ = OPERATIONS[name.split()[0]]
            if method != "GET" and "{id}" in template:
                route = template.format(id=scene.id)
                assert not scene.spectator.send(method, route, case.body(scene), params={"key": scene.key}).ok, name
        assert not written()


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_the_organiser_sees_nobodys_hand(server, backstage, visibility):
    scene, texts = OrganisedScene(server, backstage, visibility), []
    organiser, around = scene.spectator, scene.around
    assert "cards" in leaks(scene, organiser, scene.owner.send("GET", scene.path).text, "application/json")
    extension = {"game": scene.id, "entrant": scene.opponent.id, "seconds": 60}
    texts.append(str(organiser.post(path(around.tournament, "/extensions"), extension)))
    ids = {"id": around.id, "owner": scene.owner.id, "opponent": scene.opponent.id}
    for cases, aim in ((CASES, scene), (TOURNAMENT_CASES, around)):
        for name, case in cases.items():
            method, template, _ = OPERATIONS[name.split()[0]]
            for variant in case.variants if method == "GET" and name not in CATALOGUES else ():
                query, _, accept = variant.format(seq=scene.game["seq"], **ids).partition(" ")
                route = re.sub(r"{\w+}", case.target(aim), template)
                # Other games' replays rightly hold cards.
                if name != "listReplays" or "limit" not in query:
                    response, text = send(organiser, method, route, query, None, accept, scene.game["seq"])
                    media_type = response.headers["Content-Type"].partition(";")[0]
                    assert not leaks(scene, organiser, text, text and media_type), (name, variant)
                    texts.append(text)
    assert not leaks(scene, organiser, texts[0], None)
    for route in ("", "/replay"):
        assert refusal(organiser.send("GET", f"{scene.path}{route}?seat=0")) == (409, "not_over")
    assert refusal(organiser.send("POST", f"{scene.path}/forks", CASES["forkGame"].body(scene))) == (409, "not_over")
    assert organiser.try_to(scene.game, "analysis") == (409, "not_over")
    assert backstage.games.load(scene.id).created["seed"] not in "".join(texts)


def try_case(scene, role, name, variant):
    """Send the case's request in this role, check the outcome, and return whether it was accepted."""
    case, reader, (method, template, _) = TOURNAMENT_CASES[name], getattr(scene, role), OPERATIONS[name.split()[0]]
    query, _, accept = variant.format(id=scene.id, owner=scene.owner.id, opponent=scene.opponent.id).partition(" ")
    route, body = template.format(id=scene.id), case.body(scene)
    expected = getattr(case, role)
    expected = expected[scene.status] if isinstance(expected, dict) else expected
    outsider = scene.visibility == "private" and role != "opponent"
    names_it = scene.id in f"{route} {query} {body}"
    if outsider and names_it and expected != NO_TOKEN:
        expected = "tournament_not_found"

    response, text = send(reader, method, route, query, body, accept, 0)
    check_outcome(response, text, expected)
    secrets = [scene.owner.token, scene.hook["secret"], scene.hook["url"]]
    secrets += [scene.key, scene.game_id] if outsider else []
    assert not [secret for secret in secrets if secret in f"{text} {response.headers}"]
    if outsider and names_it:
        check_as_if_missing(scene.id, response, text, reader, method, route, query, body, accept)
    elif outsider:
        assert scene.id not in text
    elif name == "listReplays":
        assert (scene.game_id in text) == (scene.status == "finished")
    elif name == "listTournaments":
        assert scene.id in text
    return response.ok


def check_writes(scene, sender, case, keys):
    """Check that the sender changed the tournament only by entering or leaving it."""
    entries = scene.owner.get(path(scene.tournament, "/history"), cursor=scene.tournament["seq"])["items"]
    own = {(type, sender.id) for type in ("joined", "left", "withdrew") if case.plays}
    assert {(entry["type"], entry.get("entrant")) for entry in entries} <= own
    scene.tournament = read(scene.owner, scene.tournament)
    assert scene.tournament["status"] == scene.status
    for key in keys:
        # The organiser's hook is told of a withdrawal.
        assert scene.owner.id not in key or (entries and key.startswith("rftg:backlog:")), key
        assert entries or not (scene.id in key or scene.game_id in key), key
