"""What the spec and the manual promise to clients, beyond any one route."""

import pytest
from jsonschema_rs import ValidationError

from api.schemas.forward_compatibility import ENUMERATIONS
from tests.support.client import ME, OPEN, Client, invite, refusal
from tests.support.contract import SPEC, check_shape, documents_in

ORIGIN = {"Origin": "https://client.example"}
ANSWERS = {
    name: schema for name, schema in SPEC["components"]["schemas"].items() if "additionalProperties" not in schema
}


def test_only_status_and_visibility_are_closed_in_answers():
    fields = [
        (name, field.get("items", field))
        for schema in ANSWERS.values()
        for name, field in schema.get("properties", {}).items()
    ]
    assert {name for name, field in fields if len(field.get("enum", ())) > 1} == {"status", "visibility"}
    opened = [field["anyOf"][0]["$ref"] for _, field in fields if {"type": "string"} in field.get("anyOf", ())]
    assert {reference.rpartition("/")[2] for reference in opened} == set(ENUMERATIONS)


def test_every_union_in_answers_ends_in_a_fallback():
    last = {name: schema["oneOf"][-1]["$ref"] for name, schema in ANSWERS.items() if "oneOf" in schema}
    assert [name for name, variant in last.items() if "/Unknown" not in variant] == ["NewSeat"]


@pytest.mark.parametrize(
    ("name", "known", "later"),
    [
        ("Event", {"type": "shuffled"}, {"type": "takeover"}),
        ("Result", {"reason": "pool", "scores": [], "winners": [], "ranks": []}, {"reason": "goals"}),
    ],
)
def test_this_server_is_held_to_the_values_that_the_spec_names(name, known, later):
    check_shape(name, known)
    with pytest.raises(ValidationError):
        check_shape(name, known | later)


def test_each_message_and_line_of_a_stream_has_its_type(ada, bob, duel):
    last = ada.act(duel, "resign")["seq"]
    events = ada.send("GET", f"/v1/games/{duel['id']}/events", headers={"Accept": "text/event-stream"})
    ids = [message.get("id") for message in documents_in(events.text, "text/event-stream")]
    assert ids == [None, *map(str, range(1, last + 1))]
    export = ada.send("GET", f"/v1/replays?player={ada.id}", headers={"Accept": "application/x-ndjson"})
    assert [line["game"]["id"] for line in documents_in(export.text, "application/x-ndjson")] == [duel["id"]]
    with pytest.raises(ValidationError):
        check_shape("EntryMessage", {"id": "1", "data": '{"type": "resolved"}'})


@pytest.mark.parametrize(
    ("path", "refused"),
    [
        ("/v1/nothing", (404, "not_found")),
        ("/v1/games//plans", (404, "not_found")),
        ("/v1/me", (405, "method_not_allowed")),
    ],
)
def test_a_page_can_read_why_there_is_no_such_route(stranger, path, refused):
    asked = {"Access-Control-Request-Method": "PUT", "Access-Control-Request-Headers": "authorization"}
    preflight = stranger.session.options(stranger.url + path, headers=ORIGIN | asked)
    assert (preflight.status_code, preflight.headers["Access-Control-Allow-Headers"]) == (200, "authorization")
    answer = stranger.send("PUT", path, headers=ORIGIN)
    assert (refusal(answer), answer.headers["Access-Control-Allow-Origin"]) == (refused, "*")


def test_a_page_can_read_that_its_request_was_too_long(stranger):
    answer = stranger.send("GET", f"/v1/games?player={'a' * 5000}", headers=ORIGIN)
    assert (refusal(answer), answer.headers["Access-Control-Allow-Origin"]) == ((414, "url_too_long"), "*")


@pytest.mark.parametrize("name_taken_again", [False, True])
@pytest.mark.parametrize("fork", [False, True])
def test_a_retry_finds_its_game_after_a_guest_has_gone(ada, bob, duel, fork, name_taken_again):
    ada.act(duel, "resign")
    path, fields = (f"/v1/games/{duel['id']}/forks", {"at": 1}) if fork else ("/v1/games", {})

    def create(*seats, key="once"):
        return ada.send("POST", path, {"seats": seats, **fields}, headers={"Idempotency-Key": key})

    game = create(ME, invite(bob)).json()
    assert refusal(create(ME, {"kind": "invite", "player": "nobody at all"})) == (422, "unknown_player")
    bob.call("DELETE", "/v1/me")
    assert refusal(create(ME, invite(bob), key="another")) == (422, "unknown_player")
    if name_taken_again:
        Client(ada.url).register(bob.name)
    again = create(ME, invite(bob))
    assert (again.status_code, again.json()["id"], again.json()["status"]) == (201, game["id"], "cancelled")
    assert refusal(create(ME, OPEN)) == (422, "idempotency_key_reused")
