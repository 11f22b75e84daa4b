from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta

import pytest

from tests.support.client import ME, OPEN, Client, bot, invite, refusal
from tests.support.processes import PATIENCE
from tests.support.streams import entries_of, open_stream


def test_the_inbox_puts_the_most_urgent_first_and_drops_what_is_answered(ada, bob):
    unclocked = [ada.create(ME, bot()) for _ in range(2)]
    invitation = bob.create(ME, invite(ada))
    slow, quick = (ada.create(ME, bot(), clock={"seconds_per_move": seconds}) for seconds in (9000, 600))
    turns = ada.get("/v1/me/turns")["items"]
    assert [turn["game"]["id"] for turn in turns] == [game["id"] for game in (quick, slow, *unclocked, invitation)]
    assert [turn["type"] for turn in turns] == ["turn", "turn", "turn", "turn", "invitation"]
    assert (turns[0]["deadline"], turns[-2]["deadline"]) == (quick["seats"][0]["deadline"], None)
    page = ada.get("/v1/me/turns", limit=3)
    ada.act(quick, "resign")
    assert [turn["game"]["id"] for turn in ada.get("/v1/me/turns", cursor=page["next"])["items"]] == [
        g["id"] for g in (unclocked[1], invitation)
    ]
    ada.move(ada.join(invitation))
    assert len(ada.get("/v1/me/turns")["items"]) == 3


def test_the_inbox_waits_for_something_or_for_a_change(ada, bob):
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(bob.get, "/v1/me/turns", wait=PATIENCE)
        assert ada.get("/v1/me/turns", wait=0.2)["items"] == []
        game = ada.create(ME, invite(bob))
        first = waiting.result()
        assert [turn["game"]["id"] for turn in first["items"]] == [game["id"]]
        waiting = pool.submit(bob.get, "/v1/me/turns", wait=PATIENCE, after=first["version"])
        ada.get("/v1/me/turns", wait=0.2)
        assert not waiting.done()
        ada.act(game, "cancel")
        assert waiting.result()["items"] == []


def test_a_stream_gives_what_the_list_gives_and_closes_with_the_game(ada, bob, stranger, duel):
    path = f"/v1/games/{duel['id']}/events"
    for reader in (ada, stranger):
        with open_stream(reader, f"{path}?after=1") as response:
            entries = entries_of(response)
            assert [next(entries), next(entries)] == reader.entries(duel, after=1)
    with open_stream(stranger, f"{path}?after=1", last_id=duel["seq"]) as response:
        bob.act(duel, "resign")
        assert [entry["type"] for entry in entries_of(response)] == ["resigned"]
    assert open_stream(stranger, path, last_id=duel["seq"] + 1).status_code == 204
    assert refusal(open_stream(stranger, path, last_id="x")) == (422, "invalid_request")


def test_a_ticket_opens_one_games_log_and_nothing_else(ada, stranger, duel):
    ticket = ada.act(duel, "tickets")
    assert ada.token not in ticket["url"]
    assert stranger.get(ticket["url"])["items"] == ada.entries(duel)
    other = ada.create(ME, bot())
    assert refusal(stranger.send("GET", f"/v1/games/{other['id']}/events?ticket={ticket['ticket']}"))[0] == 401
    assert stranger.send("GET", "/v1/me", headers={"Authorization": f"Bearer {ticket['ticket']}"}).status_code == 401


def test_revoking_a_token_ends_its_tickets_and_its_streams(server, ada, bob, stranger, duel):
    token = ada.post("/v1/me/tokens")
    phone = Client(server).with_token(token["token"])
    url = phone.act(duel, "tickets")["url"]
    with open_stream(stranger, url, last_id=duel["seq"] - 1) as response:
        entries = entries_of(response)
        assert next(entries)["seq"] == duel["seq"]
        ada.call("DELETE", f"/v1/me/tokens/{token['id']}")
        ada.move(duel)
        assert list(entries) == []
    assert refusal(open_stream(stranger, url)) == (401, "unauthenticated")


@pytest.mark.parametrize(
    ("seats", "fields", "seconds"),
    [((ME, OPEN), {}, 3 * 86400), ((ME, OPEN), {"clock": None}, None), ((ME, bot()), {}, None)],
)
def test_the_clock_is_three_days_where_people_meet(ada, bob, seats, fields, seconds):
    game = ada.create(*seats, **fields)
    game = bob.join(game) if OPEN in seats else game
    assert game["clock"] == (seconds and {"seconds_per_move": seconds})
    deadline, started = game["seats"][0]["deadline"], datetime.fromisoformat(game["updated_at"])
    assert (deadline and datetime.fromisoformat(deadline) - started) == (seconds and timedelta(seconds=seconds))


@pytest.mark.parametrize("seconds", [4, 14 * 86400 + 1, 5.5, "60"])
def test_a_clock_is_from_five_seconds_to_fourteen_days(ada, seconds):
    response = ada.send("POST", "/v1/games", {"seats": [ME, OPEN], "clock": {"seconds_per_move": seconds}})
    assert response.json()["errors"][0]["field"] == "clock.seconds_per_move"
