from threading import Event

import pytest
from standardwebhooks import Webhook

from tests.support.client import ME, OPEN, Client, bot, invite, refusal
from tests.support.processes import PATIENCE, eventually
from tests.support.receiver import hook_receiver


def hook(client, receiver, **fields):
    return client.post("/v1/hooks", {"url": receiver.url, **fields})


def attempts(client, hook):
    return client.get(f"/v1/hooks/{hook['id']}/deliveries")["items"]


def test_a_players_hook_gets_signed_public_facts(ada, bob, receiver):
    made = hook(bob, receiver)

    def notice():
        request = receiver.take()
        body = Webhook(made["secret"]).verify(request.raw, request.headers)
        return body["type"], body["data"]

    game = ada.create(ME, invite(bob))
    facts = {"game": game["id"], "seat": 1, "player": bob.name, "player_id": bob.id, "title": None, "url": None}
    opponent = {"seat": 0, "player": ada.name, "player_id": ada.id, "bot": None, "bot_account": False}
    facts |= {"bot_account": False, "opponents": [opponent], "result": None, "tournament": None}
    deadline = bob.get("/v1/me/turns")["items"][0]["deadline"]
    assert notice() == ("invited", facts | {"seq": 1, "status": "waiting", "deadline": deadline})
    deadline = bob.join(game)["seats"][1]["deadline"]
    assert notice() == ("turn", facts | {"seq": 3, "status": "playing", "deadline": deadline})
    facts["result"] = ada.act(game, "resign")["result"]
    assert facts["result"]["winners"] == [1]
    assert notice() == ("game_over", facts | {"seq": 4, "status": "finished", "deadline": None})
    eventually(lambda: len(attempts(bob, made)) == 3)
    assert [(attempt["type"], attempt["delivered"]) for attempt in attempts(bob, made)] == [
        ("game_over", True),
        ("turn", True),
        ("invited", True),
    ]
    assert bob.get("/v1/hooks")["items"] == [{name: value for name, value in made.items() if name != "secret"}]


def test_a_games_hook_hears_of_every_seat_from_the_start(server, ada, bob, receiver):
    host = Client(server).register()
    game = host.create(invite(ada), invite(bob), visibility="private")
    assert refusal(ada.send("POST", "/v1/hooks", {"url": receiver.url, "game": game["id"]})) == (403, "not_creator")
    hook(host, receiver, game=game["id"])

    def heard(count):
        return {(body["type"], body["data"]["player"]) for body in (receiver.take().body for _ in range(count))}

    assert heard(2) == {("invited", ada.name), ("invited", bob.name)}
    ada.join(game)
    bob.join(game)
    assert heard(2) == {("turn", ada.name), ("turn", bob.name)}
    host.create(ME, bot())
    bob.act(game, "resign")
    assert heard(1) == {("game_over", None)}


def test_a_deadline_is_announced_when_it_nears_unless_the_turn_is_answered(ada, bob, receiver):
    # A warning is dropped once the deadline has passed, so a busy machine needs more than the shortest clock.
    game = bob.join(ada.create(ME, OPEN, clock={"seconds_per_move": 16}))
    hook(ada, receiver, game=game["id"], events=["deadline_near", "game_over"])
    bob.move(game)
    near = receiver.take().body
    assert (near["type"], near["data"]["player"]) == ("deadline_near", ada.name)
    ada.act(game, "resign")
    assert receiver.take().body["type"] == "game_over"


@pytest.mark.parametrize("status", [500, 307])
def test_a_failed_notice_is_sent_again_until_its_turn_is_answered(ada, duel, receiver, status):
    receiver.answer = lambda: status
    made = hook(ada, receiver, events=["turn", "game_over"])
    assert len({receiver.take().headers["webhook-id"] for _ in range(3)}) == 1
    last, *_ = eventually(lambda: attempts(ada, made))
    assert (last["delivered"], last["status"], bool(last["retry_at"])) == (False, status, True)
    ada.move(duel)
    under_way = len(receiver.received) + 1
    ada.act(duel, "resign")
    eventually(lambda: sum(request.body["type"] == "game_over" for request in receiver.received) >= 5)
    assert sum(request.body["type"] == "turn" for request in receiver.received) <= under_way
    ada.call("DELETE", f"/v1/hooks/{made['id']}")


def test_a_players_name_mentions_nobody_in_chat_formats(server):
    player = Client(server).register("@everyone <!here> <@1> *x*")
    with hook_receiver() as discord, hook_receiver() as slack:
        hook(player, discord, format="discord")
        player.session.headers["Accept-Language"] = "ja"
        hook(player, slack, format="slack")
        game = player.create(ME, bot())
        to_discord, to_slack = discord.take().body, slack.take().body
    assert to_discord["allowed_mentions"] == {"parse": []}
    assert "@\u200beveryone \\<!here\\> \\<@\u200b1\\> \\*x\\*" in to_discord["content"]
    assert "@\u200beveryone &lt;!here&gt; &lt;@\u200b1&gt; *x*" in to_slack["text"]
    assert game["id"] in to_discord["content"]
    assert to_discord["content"].replace("\u200b", "").isascii()
    assert not to_slack["text"].replace("\u200b", "").isascii()


def test_a_receiver_that_hangs_holds_up_nobody_elses_notices(ada, bob, receiver):
    released = Event()
    with hook_receiver() as hanging:
        hanging.answer = lambda: released.wait(PATIENCE) and 200
        hooks = [hook(ada, hanging, url=f"{hanging.url}/{number}", events=["turn"]) for number in range(12)]
        game = ada.create(ME, bot())
        hook(bob, receiver)
        bob.create(ME, bot())
        assert receiver.take().body["data"]["player"] == bob.name
        assert [attempts(ada, made) for made in hooks] == [[]] * 12
        released.set()
        assert {hanging.take().body["data"]["game"] for _ in hooks} == {game["id"]}


def test_a_hook_that_is_gone_is_disabled_until_its_owner_turns_it_on(ada, duel, receiver):
    receiver.answer = lambda: 410
    path = f"/v1/hooks/{hook(ada, receiver)['id']}"
    (shown,) = eventually(lambda: [each for each in ada.get("/v1/hooks")["items"] if not each["enabled"]])
    assert (shown["disabled_reason"], bool(shown["disabled_at"])) == ("gone", True)
    assert [(attempt["status"], attempt["retry_at"]) for attempt in attempts(ada, shown)] == [(410, None)]
    receiver.answer = lambda: 200
    back = ada.call("PATCH", path, {"enabled": True})
    assert back == shown | {"enabled": True, "disabled_reason": None, "disabled_at": None}
    assert [(request.status, request.body["type"]) for request in (receiver.take(), receiver.take())] == [
        (410, "turn"),
        (200, "turn"),
    ]
    assert ada.call("PATCH", path, {"enabled": False})["disabled_reason"] == "by_owner"


def test_a_hook_is_its_owners_alone(ada, bob, receiver):
    path = f"/v1/hooks/{hook(ada, receiver)['id']}"
    assert (
        refusal(bob.send("DELETE", path)) == refusal(bob.send("GET", f"{path}/deliveries")) == (404, "hook_not_found")
    )
    assert ada.send("DELETE", path).status_code == 204
    assert ada.get("/v1/hooks")["items"] == []


@pytest.mark.parametrize(
    "url", ["ftp://localhost/", "localhost", "http://", "http://localhost:99999/", "http://localhost/\n"]
)
def test_a_url_that_cannot_work_is_refused(ada, url):
    assert ada.send("POST", "/v1/hooks", {"url": url}).status_code == 422
