"""Every route, tried on somebody else's game by a stranger, a spectator and an opponent."""

import re
from itertools import product

import pytest

from tests.contract.cases import CASES, CATALOGUES, NO_TOKEN, ROLES, TOURNAMENT_CASES
from tests.contract.leaks import leaks
from tests.contract.scene import Scene
from tests.contract.sending import check_as_if_missing, check_outcome, send
from tests.contract.writes import settle, watching_writes
from tests.support.client import refusal
from tests.support.contract import OPERATIONS


def test_every_operation_has_a_case():
    assert {name.split()[0] for name in CASES | TOURNAMENT_CASES} == set(OPERATIONS)


def test_the_checks_notice_what_the_owner_can_see_and_do(server, store):
    scene = Scene(server, "private", "playing")

    def found(route):
        text = scene.owner.send("GET", scene.path + route).text
        return leaks(scene, scene.spectator, text, "application/json")

    assert found("") == {"cards", "sealed move", "join link", "watch link"}
    assert found("/events") == {"cards", "sealed move"}
    assert (found("/plans"), found("/chat")) == ({"plan", "cards"}, {"chat"})
    assert set(scene.game["you"]["hand"]) - scene.seen_by_opponent
    with watching_writes(store.client) as written:
        scene.owner.call("PATCH", "/v1/me", {"auto_pass": True})
        assert written() == {f"rftg:player:{scene.owner.id}"}


@pytest.mark.parametrize("status", ["waiting", "playing", "finished"])
@pytest.mark.parametrize("visibility", ["public", "private"])
def test_every_route(server, store, visibility, status):
    scene = Scene(server, visibility, status)
    owned = belongings(scene)
    with watching_writes(store.client) as written:
        for name, case in CASES.items():
            for role, variant in product(ROLES, case.variants):
                print(name, role, variant)
                if try_case(scene, role, name, variant) and OPERATIONS[name][0] != "GET":
                    settle(store.client)
                    check_writes(scene, getattr(scene, role), name, written())
                    scene.game = scene.owner.read(scene.game)
                    assert belongings(scene) == owned
                else:
                    assert not written()


@pytest.mark.parametrize("status", ["waiting", "playing"])
def test_a_watch_link_shows_what_a_public_game_would_and_gives_no_seat(server, store, status):
    scene, shown = Scene(server, "private", status), set()
    with watching_writes(store.client) as written:
        for name, case in CASES.items():
            method, template, operation = OPERATIONS[name]
            if "key" in [parameter["name"] for parameter in operation.get("parameters", ())]:
                path = re.sub(r"{\w+}", case.target(scene), template)
                response = scene.spectator.send(method, path, case.body(scene), params={"key": scene.keys["watch"]})
                assert not leaks(scene, scene.spectator, response.text, "application/json"), name
                assert not written(), name
                shown |= {name} if response.ok else set()
    assert "getGame" in shown
    assert {OPERATIONS[name][0] for name in shown} == {"GET"}


def test_nobody_borrows_the_owners_eyes_during_play(server):
    scene = Scene(server, "public", "playing", round=1)
    for role, route in product(ROLES, ("", "/replay")):
        assert refusal(getattr(scene, role).send("GET", f"{scene.path}{route}?seat=0")) == (409, "not_over")


def try_case(scene, role, name, variant):
    """Send the case's request in this role, check the outcome, and return whether it was accepted."""
    case, reader, (method, template, _) = CASES[name], getattr(scene, role), OPERATIONS[name]
    query, _, accept = variant.format(owner=scene.owner.id, seq=scene.game["seq"]).partition(" ")
    path, body = re.sub(r"{\w+}", case.target(scene), template), case.body(scene)
    expected = getattr(case, role)
    expected = expected[scene.status] if isinstance(expected, dict) else expected
    outsider = scene.visibility == "private" and role != "opponent"
    names_it = scene.id in path or name == "createHook"
    if outsider and names_it and expected != NO_TOKEN:
        expected = "game_not_found"
    if outsider and name == "importReplay" and expected == 200:
        expected = 201  # A copy of their own, as on a server that never had the game.

    response, text = send(reader, method, path, query, body, accept, scene.game["seq"])
    check_outcome(response, text, expected)
    if name not in CATALOGUES and not (name == "importReplay" and response.ok):
        media_type = response.headers.get("Content-Type", "").partition(";")[0]
        assert not leaks(scene, reader, text, text and media_type)
    assert not leaks(scene, reader, str(response.headers), None)
    if outsider and names_it:
        check_as_if_missing(scene.id, response, text, reader, method, path, query, body, accept)
    elif outsider:
        assert scene.id not in text
    elif "player=" in query:
        assert (scene.id in text) == (name == "listGames" or scene.status == "finished")
    return response.ok


def belongings(scene):
    """Return the parts of the game that only its owner may change."""
    game = scene.game
    return game["status"], game["you"], game["seats"][0], game["links"]


def check_writes(scene, sender, name, keys):
    """Check that no key of the owner's was written, nor any of the game's except by its rules.

    Keys are named after what they hold.
    """
    seat = scene.players.index(sender) if sender in scene.players else len(scene.players)
    allowed = {
        "requestAnalysis": {f"analysis:{scene.id}"},
        "sendMessage": {f"chat:{scene.id}"},
        "setPlans": {f"plans:{scene.id}:{seat}"},
    }.get(name, set())
    # The owner's lists of games follow the game, and take in the rematch's invitation and its notice.
    lists = r"(games|private|open|inbox|backlog):" if CASES[name].plays or name == "rematchGame" else "$"
    for key in {key.removeprefix("rftg:") for key in keys} - allowed:
        assert scene.owner.id not in key or re.match(lists, key), key
        assert scene.id not in key or (CASES[name].plays and not re.match("plans:.*:0|links:|chat:", key)), key
    if CASES[name].plays:
        entries = scene.owner.entries(scene.game, after=scene.game["seq"])
        assert {entry.get("giver", entry["seat"]) for entry in entries} <= {seat}
