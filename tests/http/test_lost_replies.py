"""Requests that are sent again because their reply was lost."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from engine.refusal import Refusal
from service.accounts.limits import Limits
from service.accounts.players import Accounts
from tests.support.client import Client, refusal


@pytest.fixture
def asked():
    return {"name": f"player-{secrets.token_hex(6)}", "retry_secret": secrets.token_hex(16)}


def register(server, body):
    return Client(server).send("POST", "/v1/players", body)


def test_registering_again_gives_the_same_account_even_at_the_same_moment(server, asked):
    with ThreadPoolExecutor(4) as pool:
        first, *others = (response.json() for response in pool.map(register, [server] * 4, [asked] * 4))
    assert others == [first] * 3
    assert register(server, asked | {"name": asked["name"].upper()}).json() == first
    assert len(Client(server).with_token(first["token"]).get("/v1/me/tokens")["items"]) == 1


def test_only_the_same_secret_gets_the_account(server, ada, asked):
    first = register(server, asked).json()
    for body in (asked | {"retry_secret": secrets.token_hex(16)}, {"name": asked["name"]}, asked | {"name": ada.name}):
        assert refusal(register(server, body)) == (409, "name_taken")
    assert refusal(register(server, asked | {"retry_secret": "x" * 31})) == (422, "invalid_request")
    assert refusal(register(server, asked | {"name": " "})) == (422, "invalid_name")
    assert register(server, asked | {"name": asked["name"] + "2"}).json()["token"] != first["token"]


def test_a_secret_ends_with_its_token(server, asked):
    first = Client(server).with_token(register(server, asked).json()["token"])
    second = Client(server).with_token(first.post("/v1/me/tokens")["token"])
    second.call("DELETE", f"/v1/me/tokens/{first.get('/v1/me/tokens')['items'][0]['id']}")
    assert refusal(register(server, asked)) == (409, "name_taken")
    second.call("DELETE", "/v1/me")
    assert register(server, asked).status_code == 201
    assert refusal(first.send("GET", "/v1/me")) == (401, "unauthenticated")


def test_a_retry_passes_the_limit_and_neither_secret_nor_token_is_stored(service, redis, asked):
    settings = replace(service.accounts.settings, max_registrations_per_day=1, registration_key="open sesame")
    accounts = Accounts(service.store, Limits(service.store, settings), settings)
    name, secret = asked.values()
    first = accounts.sign_up("here", name, "open sesame", secret)
    assert accounts.sign_up("here", name, None, secret) == first
    with pytest.raises(Refusal, match="limit is 1"):
        accounts.sign_up("here", name, "open sesame", secret[::-1])
    stored = "".join(key + (redis.client.get(key) or "") for key in redis.client.scan_iter(_type="string"))
    assert (name in stored, secret in stored, first["token"].removeprefix("rftg_") in stored) == (True, False, False)


def test_a_token_asked_for_again_is_made_once(ada, bob):
    body = {"label": "phone", "retry_secret": secrets.token_hex(16)}
    first = ada.post("/v1/me/tokens", body)
    assert ada.post("/v1/me/tokens", body) == first
    assert len(ada.get("/v1/me/tokens")["items"]) == 2
    assert bob.post("/v1/me/tokens", body)["token"] != first["token"]
    ada.call("DELETE", f"/v1/me/tokens/{first['id']}")
    assert ada.post("/v1/me/tokens", body)["token"] != first["token"]


def test_a_hook_asked_for_again_is_made_once(ada, bob, receiver):
    def add(player, key):
        return player.send("POST", "/v1/hooks", {"url": receiver.url}, headers={"Idempotency-Key": key}).json()

    first = add(ada, "one")
    assert add(ada, "one") == first
    assert len(ada.get("/v1/hooks")["items"]) == 1
    assert len({hook["secret"] for hook in (first, add(ada, "two"), add(bob, "one"))}) == 3
