"""Web Push on the whole stack, against a push service that checks the signature and decrypts the message."""

import pytest

from tests.support.client import ME, Client, bot, invite, refusal
from tests.support.processes import eventually
from tests.support.push_service import push_device


@pytest.fixture
def device(stranger):
    with push_device(stranger.get("/v1/push")["public_key"]) as device:
        yield device


def subscribe(client, device):
    return client.post("/v1/me/push", device.subscription)


def subscriptions(client):
    return client.get("/v1/me/push")["items"]


def test_a_browser_hears_of_an_invitation_a_turn_and_the_result(ada, bob, device):
    made = subscribe(bob, device)
    assert (subscriptions(bob), bob.get("/v1/hooks")["items"]) == ([made], [])
    game = ada.create(ME, invite(bob), visibility="private")
    id, invited = game["id"], device.take()
    body = f"{bob.name}, you are invited to game {id} against {ada.name}."
    assert invited.message == {"title": "Race for the Galaxy", "body": body, "url": f"/#/games/{id}", "tag": id}
    bob.join(game)
    turn = device.take()
    assert f"it is your move in game {id} against {ada.name}." in turn.message["body"]
    assert 2 * 86400 < int(turn.headers["TTL"]) <= 3 * 86400
    ada.act(game, "resign")
    over = device.take()
    assert f"{bob.name} wins. Final scores: " in over.message["body"]
    assert len({each.headers["Topic"] for each in (invited, turn, over)}) == 1
    assert {each.headers["Urgency"] for each in (invited, turn, over)} == {"normal"}


def test_a_busy_push_service_is_tried_again_and_an_ended_subscription_is_dropped(ada, device):
    answers = iter([429, 201, 410])
    device.service.answer, device.service.answer_headers = lambda: next(answers), {"Retry-After": "0.05"}
    subscribe(ada, device)
    game = ada.create(ME, bot(), clock={"seconds_per_move": 600})
    refused, taken = device.take(), device.take()
    assert (refused.status, taken.status, taken.message) == (429, 201, refused.message)
    assert taken.headers["Urgency"] == "high"
    ada.act(game, "resign")
    assert device.take().status == 410
    eventually(lambda: subscriptions(ada) == [])


def test_subscribing_again_changes_the_language_and_the_token(server, ada, device):
    other = ada.post("/v1/me/tokens", {})
    first = subscribe(Client(server).with_token(other["token"]), device)
    ada.session.headers["Accept-Language"] = "ja"
    assert subscribe(ada, device) == first | {"language": "ja"}
    ada.call("DELETE", f"/v1/me/tokens/{other['id']}")
    assert subscriptions(ada) == [first | {"language": "ja"}]
    ada.create(ME, bot())
    assert "あなたの番です" in device.take().message["body"]


def test_a_subscription_ends_with_its_token(server, ada, device):
    phone = ada.post("/v1/me/tokens", {})
    made = subscribe(Client(server).with_token(phone["token"]), device)
    ada.call("DELETE", f"/v1/me/tokens/{phone['id']}")
    assert subscriptions(ada) == []
    assert refusal(ada.send("DELETE", f"/v1/me/push/{made['id']}")) == (404, "hook_not_found")


def test_a_subscription_is_its_owners_alone_and_is_no_webhook(ada, bob, device):
    id = subscribe(ada, device)["id"]
    webhook = ada.post("/v1/hooks", {"url": device.service.url})["id"]
    for client, path in [(bob, f"/v1/me/push/{id}"), (ada, f"/v1/hooks/{id}"), (ada, f"/v1/me/push/{webhook}")]:
        assert refusal(client.send("DELETE", path)) == (404, "hook_not_found")
    assert ada.send("DELETE", f"/v1/me/push/{id}").status_code == 204
    assert (subscriptions(ada), len(ada.get("/v1/hooks")["items"])) == ([], 1)


def test_a_subscription_that_cannot_work_is_refused_with_its_cause(ada, device):
    for change, cause in [
        ({"keys": device.keys | {"auth": "c2hvcnQ"}}, "keys.auth"),
        ({"keys": device.keys | {"auth": "é" * 22}}, "keys.auth"),
        ({"keys": device.keys | {"p256dh": device.keys["auth"]}}, "keys.p256dh"),
        ({"keys": device.keys | {"p256dh": "B" + "A" * 86}}, "not a point"),
        ({"keys": {}}, "p256dh"),
        ({"endpoint": device.service.url.replace("//", "//ada:secret@")}, "password"),
        ({"endpoint": f"https://{'é' * 63}.invalid/"}, "not a valid name"),
        ({"endpoint": "https://a\u200db.invalid/"}, "not a valid name"),
        ({"endpoint": device.service.url.replace("http", "ftp")}, "endpoint"),
    ]:
        response = ada.send("POST", "/v1/me/push", device.subscription | change)
        assert (response.status_code, cause in response.text) == (422, True), response.text
    assert subscriptions(ada) == []
