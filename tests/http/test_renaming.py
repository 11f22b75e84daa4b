import secrets

import pytest

from engine.refusal import Refusal
from tests.support.client import Client, refusal
from tests.support.processes import eventually


def fresh(start="ada"):
    return f"{start}-{secrets.token_hex(4)}"


def rename(player, name, **preferences):
    return player.send("PATCH", "/v1/me", {"name": name, **preferences})


def test_a_new_name_shows_everywhere_at_once_and_frees_the_old_one(server, ada, bob, duel):
    path, name = f"/v1/games/{duel['id']}", fresh("エイダ")
    ada.post(f"{path}/chat", {"text": "hello"})
    ada.act(duel, "resign")
    eventually(lambda: bob.get("/v1/replays", player=ada.id)["items"])
    reads = [path, f"{path}/events", f"{path}/chat", f"{path}/replay", f"/v1/players/{ada.id}"]
    reads += [f"/v1/games?player={ada.id}", f"/v1/replays?player={ada.id}", f"/v1/careers/{ada.id}"]
    assert all(ada.name in bob.send("GET", read).text for read in reads)
    tag = bob.send("GET", f"{path}/replay").headers["ETag"]

    assert rename(ada, f" {name} ").json()["name"] == name
    for read in reads:
        answer = bob.send("GET", read, headers={"If-None-Match": tag}).content.decode()
        assert name in answer, read
        assert ada.name not in answer, read
    assert bob.get(f"/v1/players/{name}")["id"] == ada.id
    assert Client(server).register(ada.name).id != ada.id
    assert refusal(rename(bob, name)) == (409, "name_taken")


def test_only_changes_count_against_the_daily_limit_and_a_refusal_changes_nothing(ada, bob):
    assert refusal(rename(ada, bob.name.upper(), auto_pass=True)) == (409, "name_taken")
    assert refusal(rename(ada, bob.name.replace("a", "\u0430", 1))) == (409, "name_taken")
    assert refusal(rename(ada, bob.id)) == (409, "name_taken")
    assert refusal(rename(ada, "a\u200bb")) == (422, "invalid_name")
    assert refusal(rename(ada, None)) == (422, "invalid_request")
    for name in (ada.name.upper(), fresh(), fresh()):
        assert rename(ada, name).ok
        assert rename(ada, f"{name} ").ok
    refused = rename(ada, fresh(), auto_pass=True)
    assert refusal(refused) == (429, "rate_limited")
    assert "3 renames a day" in refused.json()["detail"]
    me = ada.get("/v1/me")
    assert (me["name"], me["auto_pass"]) == (name, False)


def test_the_look_of_a_name_moves_with_it(service, players):
    accounts, (ada, bob) = service.accounts, players
    for name in ("\u0430da", "Ada"):
        accounts.rename(ada, name)
        with pytest.raises(Refusal, match=r"taken"):
            accounts.rename(bob, "ad\u0430")
    accounts.rename(ada, "eve")
    assert accounts.rename(bob, "ad\u0430")["former_names"] == ["bob"]
    with pytest.raises(Refusal, match="looks like “eve”"):
        accounts.register("\u0435ve")
    assert accounts.was_called(ada, "ADA")
    assert not accounts.was_called(ada, "bob")
