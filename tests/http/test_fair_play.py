"""Ratings that cannot be gamed, limits on invitations, and blocks."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import ME, OPEN, Client, bot, invite, refusal
from tests.support.processes import PATIENCE, eventually

BLOCKED, TOO_MANY = (403, "blocked"), (422, "too_many_invitations")


@pytest.fixture
def cat(server):
    return Client(server).register()


def rating(player, games):
    eventually(lambda: player.get("/v1/me")["rating"]["games"] == games)
    return player.get("/v1/me")["rating"]


def start(*players, movers=()):
    game = players[0].create(ME, *[OPEN] * (len(players) - 1))
    for player in players[1:]:
        player.join(game)
    for player in movers:
        player.move(player.read(game))
    return game


def try_create(host, *seats):
    return refusal(host.send("POST", "/v1/games", {"seats": seats}))


def try_fork(host, game, *seats):
    return refusal(host.send("POST", f"/v1/games/{game['id']}/forks", {"at": 3, "seats": seats}))


def block(player, other, method="PUT"):
    player.call(method, f"/v1/me/blocks/{other.name}")


def test_a_newcomer_who_resigns_first_gains_nothing_when_a_stronger_player_resigns_too(server, ada, bob, cat):
    for _ in range(3):
        rival = Client(server).register()
        rival.act(start(bob, rival, movers=[rival]), "resign")
    strong = rating(bob, 3)
    game = start(ada, bob, cat, movers=[ada, bob])
    for player in (ada, bob):
        player.act(game, "resign")
    cat.act(game, "claim")
    assert rating(ada, 1)["rating"] < 0 < rating(cat, 1)["rating"]
    assert rating(bob, 4)["rating"] <= strong["rating"]


def test_a_partner_who_resigns_twenty_games_before_any_move_gives_nothing(ada, bob, cat):
    newcomer = rating(ada, 0)
    for _ in range(20):
        bob.act(start(ada, bob), "resign")
    game = start(ada, bob, cat, movers=[ada])
    for player in (bob, cat):
        player.act(game, "resign")
    ada.act(game, "claim")
    assert rating(ada, 21) == newcomer | {"games": 21, "wins": 21}
    assert (newcomer["provisional"], rating(bob, 21)["rating"] < 0) == (True, True)


def test_a_provisional_rating_is_listed_after_a_lower_one_that_rests_on_five_opponents(server, ada, stranger):
    rivals = [Client(server).register() for _ in range(5)]
    for games, rival in enumerate(rivals):
        assert [rating(ada, games)[name] for name in ("opponents", "provisional")] == [games, True]
        ada.act(start(ada, rival, movers=[ada, rival]), "resign")
    assert rating(ada, 5)["rating"] < rating(rivals[0], 1)["rating"]
    pages = [stranger.get("/v1/leaderboard", limit=100)]
    while pages[-1]["next"]:
        pages.append(stranger.get("/v1/leaderboard", limit=100, cursor=pages[-1]["next"]))
    board = [(row["id"], row["rating"]["provisional"]) for page in pages for row in page["items"]]
    assert board.index((ada.id, False)) < board.index((rivals[0].id, True))


def test_invitations_sent_at_once_stop_at_the_cap_and_come_after_turns(server, ada, bob, cat):
    over = ada.act(start(ada, bob), "resign")
    turn = ada.create(ME, bot())
    with ThreadPoolExecutor(8) as pool:
        sent = pool.map(lambda _: try_create(Client(server).with_token(bob.token), ME, invite(ada)), range(24))
        assert Counter(sent) == {(201, None): 5, TOO_MANY: 19}
    assert bob.try_to(over, "rematch") == try_fork(bob, over, ME, invite(ada)) == TOO_MANY
    assert try_create(bob, ME, invite(cat)) == try_create(cat, ME, invite(ada)) == (201, None)

    first = ada.get("/v1/me/turns", limit=2)
    items = first["items"] + ada.get("/v1/me/turns", cursor=first["next"])["items"]
    assert ([item["type"] for item in items], items[0]["game"]["id"]) == (["turn", *["invitation"] * 6], turn["id"])
    ada.act(items[1]["game"], "decline")
    assert bob.try_to(over, "rematch") == bob.try_to(over, "rematch") == (201, None)


def test_cancelling_and_inviting_again_stops_until_the_guest_accepts_one(ada, bob):
    kept = bob.create(ME, invite(ada))
    for _ in range(9):
        bob.act(bob.create(ME, invite(ada)), "cancel")
    refused = bob.send("POST", "/v1/games", {"seats": [ME, invite(ada)]})
    assert (refusal(refused), int(refused.headers["Retry-After"]) > 86000) == ((429, "rate_limited"), True)
    ada.join(kept)
    assert try_create(bob, ME, invite(ada)) == (201, None)


def test_a_block_keeps_two_players_from_any_one_table_until_it_is_lifted(ada, bob, cat):
    over = ada.act(start(ada, bob), "resign")
    block(ada, bob)
    assert ada.get("/v1/me/blocks")["items"] == [{"id": bob.id, "name": bob.name, "bot_account": False}]
    assert bob.get("/v1/me/blocks")["items"] == []
    for one, other in ((ada, bob), (bob, ada)):
        assert try_create(one, ME, invite(other)) == try_fork(one, over, ME, invite(other)) == BLOCKED
        assert one.try_to(over, "rematch") == BLOCKED
        shared = one.join(cat.create(ME, OPEN, OPEN))
        for table in (one.create(ME, OPEN), one.create(OPEN, OPEN), shared, cat.create(ME, invite(one), OPEN)):
            refused = other.send("POST", f"/v1/games/{table['id']}/join")
            assert (refusal(refused), refused.json().get("reason")) == (BLOCKED, "by_you" if other is ada else None)
    assert try_create(cat, ME, invite(ada), invite(bob)) == BLOCKED
    assert refusal(ada.send("PUT", f"/v1/me/blocks/{ada.id}")) == (422, "invalid_request")
    assert refusal(ada.send("PUT", "/v1/me/blocks/nobody at all")) == (404, "player_not_found")
    block(ada, bob, "DELETE")
    assert (ada.get("/v1/me/blocks")["items"], ada.join(shared)["status"]) == ([], "playing")


def test_a_new_block_parts_the_players_wherever_they_have_not_started(ada, bob, cat):
    running, unrelated = start(ada, bob), cat.create(ME, invite(ada))
    invitations = [
        bob.create(ME, invite(ada), visibility="private"),
        ada.create(ME, invite(bob)),
        cat.create(ME, invite(ada), invite(bob)),
    ]
    hers, his = bob.join(ada.create(ME, OPEN, OPEN)), ada.join(bob.create(ME, OPEN, OPEN))
    block(ada, bob)
    assert [ada.read(game)["cancelled_because"] for game in invitations] == ["declined", "creator", "declined"]
    seated = [[seat["player_id"] for seat in ada.read(game)["seats"]] for game in (hers, his)]
    assert seated == [[ada.id, None, None], [bob.id, None, None]]
    assert [item["game"]["id"] for item in ada.get("/v1/me/turns")["items"]] == [running["id"], unrelated["id"]]


def test_a_blocked_player_s_chat_is_not_shown_and_ends_no_wait(ada, bob, cat):
    path = f"/v1/games/{start(ada, bob, cat)['id']}/chat"
    for player in (bob, cat, bob, cat):
        player.post(path, {"text": "hello"})
    block(ada, bob)
    page = ada.get(path, limit=1)
    rest = ada.get(path, after=page["next"])
    assert ([message["number"] for message in page["items"] + rest["items"]], rest["next"]) == ([2, 4], None)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(ada.get, path, after=4, wait=PATIENCE)
        bob.post(path, {"text": "unheard"})
        assert len(cat.get(path)["items"]) == 5
        heard = cat.post(path, {"text": "heard"})
        assert waiting.result()["items"] == [heard]
    block(ada, bob, "DELETE")
    assert len(ada.get(path)["items"]) == 6
