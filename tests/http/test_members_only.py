import re

import pytest

from tests.support.client import ME, OPEN, Client, refusal
from tests.support.contract import SPEC
from tests.support.processes import Rftg, redis_server

OPEN_TO_ALL = {"createPlayer", "listCards", "listStartWorlds", "listGoals", "listBots", "getHealth", "getReadiness"}


@pytest.fixture(scope="module")
def club():
    """Run an API for members. No test here needs a worker."""
    settings = {"RFTG_MEMBERS_ONLY": "true", "RFTG_API_PROCESSES": 1}
    with redis_server() as redis, Rftg("api", "--port", 0, REDIS_URL=redis.url, **settings) as club:
        yield club
        assert "Traceback" not in club.output


@pytest.fixture(scope="module")
def server(club):
    return club.url


def test_every_operation_but_the_open_ones_needs_a_token(stranger, ada, duel):
    ada.act(duel, "resign")
    ticket = ada.act(duel, "tickets")["ticket"]
    answered = set()
    for template, operations in SPEC["paths"].items():
        path = re.sub(r"{\w+}", duel["id"], template.replace("{name}", ada.name))
        for method, operation in operations.items():
            answer = stranger.send(method.upper(), path)
            if answer.status_code != 401:
                answered.add(operation["operationId"])
                continue
            assert answer.json()["reason"] == "members_only"
            with_ticket = stranger.send(method.upper(), path, params={"ticket": ticket})
            assert with_ticket.status_code == (200 if operation["operationId"] == "listEvents" else 401), path
            if method == "get":
                assert stranger.session.head(stranger.url + path).status_code == 401
                answer = ada.send("GET", path)
                assert answer.status_code != 401
                assert not answer.ok or re.search("no-store|private", answer.headers["Cache-Control"]), path
    assert answered == OPEN_TO_ALL
    for page in ("/", "/static/js/main.js", "/docs/", "/replay.schema.json"):
        assert stranger.session.get(stranger.url + page).ok


def test_a_stream_needs_a_members_ticket_to_that_game(stranger, ada, duel):
    ada.act(duel, "resign")
    stream = {"Accept": "text/event-stream"}
    url, other = ada.act(duel, "tickets")["url"], ada.create(ME, OPEN)
    assert "resigned" in stranger.session.get(stranger.url + url, headers=stream).text
    for wrong in (url.partition("?")[0], f"{url}0", url.replace(duel["id"], other["id"])):
        assert refusal(stranger.send("GET", wrong, headers=stream)) == (401, "unauthenticated")


def test_a_watch_link_works_only_for_a_member(stranger, ada, bob):
    link = ada.create(ME, OPEN, visibility="private")["links"]["watch"]
    assert stranger.send("GET", link).json()["reason"] == "members_only"
    assert bob.send("GET", link).ok
    assert "reason" not in Client(bob.url).with_token("rftg_unknown").send("GET", link).json()


def test_open_registration_is_warned_of(club, server):
    assert [line["level"] for line in club.lines if "RFTG_REGISTRATION_KEY" in line["message"]] == ["warning"]
