"""Hints and take-backs."""

import random

import pytest

from engine.game import flow
from engine.game.options import Options
from engine.proof.verify import verify
from engine.refusal import Refusal
from engine.table import lobby, practice, resigning, turns
from engine.table.allowances import TAKE_BACKS
from engine.table.table import Occupant
from tests.support.client import ME, OPEN, any_move, bot, refusal
from tests.support.processes import PATIENCE
from tests.support.tables import NOW, random_move, replay_of, waiting_seats

SEED = "05" * 32


def ask(player, game, prompt=None, wait=PATIENCE):
    body = {"prompt": prompt or game["you"]["prompt"]["id"]}
    return player.send("POST", f"/v1/games/{game['id']}/hints", body, params={"wait": wait})


def in_round(number):
    return lambda game: game["round"] == number


def test_a_hint_is_legal_is_logged_once_and_is_secret(ada, bob, stranger):
    game = ada.play(ada.create(ME, bot("easy"), seed=SEED), until=in_round(1))
    assert (game["help"], game["you"]["practice"]) == (None, {"may_take_back": True})
    queued = ask(ada, game, wait=0)
    assert (queued.status_code, queued.json()) == (202, {"bot": None, "move": None})
    hint = ask(ada, game).json()
    assert hint["bot"] == "hard"
    assert ask(ada, game, wait=0).json() == hint
    (own,), (public,) = ([e for e in who.entries(game) if e["type"] == "hinted"] for who in (ada, stranger))
    assert (own["move"], public["move"], public["text"]) == (hint["move"], None, f"{ada.name} gets a hint (Hard bot).")
    assert refusal(ask(bob, game)) == (403, "not_seated")
    assert ada.move(game, hint["move"], wait=PATIENCE)["help"] == {"hints": 1, "take_backs": 0}
    assert refusal(ask(ada, game)) == (422, "unknown_prompt")

    ada.act(game, "resign")
    assert refusal(ask(ada, game)) == ada.try_to(game, "take-back") == (409, "not_playing")
    replay = ada.replay(game)
    assert "Hints: 1. Take-backs: 0." in ada.send("GET", f"/v1/games/{game['id']}/replay?format=text").text
    replay["game"]["seats"][0]["player"] = replay["game"]["creator"] = "Elsewhere"
    imported = bob.post("/v1/replays", replay)
    assert (imported["imported"], imported["help"]) == (True, {"hints": 1, "take_backs": 0})
    del replay["game"]["help"]
    assert refusal(bob.send("POST", "/v1/replays", replay)) == (422, "invalid_replay")


def test_hard_advises_in_an_expansion(ada):
    game = ada.read(ada.create(ME, bot("easy"), options={"expansion": "brink-of-war"}), wait=PATIENCE)
    hint = ask(ada, game).json()
    assert hint["bot"] == "hard"
    assert ada.try_move(game, hint["move"]).ok


def test_there_is_no_help_while_another_player_has_a_stake(ada, bob):
    game = ada.create(ME, OPEN, bot("easy"))
    bob.join(game)
    bob.act(game, "resign")
    game = ada.read(game)
    assert game["you"]["practice"] is None
    assert refusal(ask(ada, game)) == ada.try_to(game, "take-back") == (409, "not_practice")


def test_take_backs_go_back_a_decision_each_and_leave_the_logs_whole(ada, bob):
    first = ada.read(ada.create(ME, bot("easy"), seed=SEED), wait=PATIENCE)
    assert ada.try_to(first, "take-back") == (409, "nothing_to_take_back")
    second = ada.move(first, wait=PATIENCE)
    ask(ada, second)
    ada.move(second, wait=PATIENCE)
    before = ada.entries(first)
    assert bob.try_to(first, "take-back") == (403, "not_seated")

    fork = ada.act(first, "take-back")
    assert (fork["you"]["prompt"], fork["you"]["hand"]) == (second["you"]["prompt"], second["you"]["hand"])
    assert (fork["fork"]["game"], fork["fork"]["reshuffled"], fork["branched_at"]) == (first["id"], True, None)
    assert (fork["help"], fork["commitment"] == first["commitment"]) == ({"hints": 1, "take_backs": 1}, False)
    assert ada.act(first, "take-back")["id"] == fork["id"]
    assert bob.try_to(first, "take-back") == (403, "not_seated")
    left = ada.read(first)
    assert (left["status"], left["cancelled_because"], left["continued_in"]) == ("cancelled", "taken_back", fork["id"])
    assert ada.entries(first)[:-1] == before

    last = ada.act(fork, "take-back")
    assert (last["you"]["prompt"], last["you"]["practice"]) == (first["you"]["prompt"], {"may_take_back": False})
    assert [turn["game"]["id"] for turn in ada.get("/v1/me/turns")["items"]] == [last["id"]]
    # The bot holds the same cards in the fork, so the games before it give nothing away.
    for game in (first, fork):
        replay = ada.replay(game)
        assert [ada.read(game, at=3)["seats"][1]["hand"], replay["seed"], bob.replay(game)["seed"]] == [None] * 3
        assert SEED not in str([replay, ada.entries(game)])
        assert refusal(ada.send("GET", f"/v1/games/{game['id']}?seat=1")) == (409, "not_over")

    ada.act(ada.play(last, until=in_round(2)), "resign")
    assert ada.replay(first)["seed"] == SEED
    helps = [verify(ada.replay(game)).table.help.take_backs for game in (first, fork, last)]
    assert helps == [0, 1, 2]


def test_a_take_back_stops_at_a_fork_and_keeps_a_private_game_private(ada, bob):
    parent = ada.play(ada.create(ME, bot("easy"), visibility="private"), until=in_round(2))
    ada.act(parent, "resign")
    game = ada.post(f"/v1/games/{parent['id']}/forks", {"at": parent["seq"], "seats": [ME, bot("easy")]})
    assert ada.try_to(game, "take-back") == (409, "nothing_to_take_back")
    ada.move(game, any_move(game["you"]["prompt"]), wait=PATIENCE)
    fork = ada.act(game, "take-back")
    assert (fork["you"]["prompt"], fork["branched_at"]) == (game["you"]["prompt"], game["branched_at"])
    assert ada.try_to(fork, "take-back") == (409, "nothing_to_take_back")
    assert refusal(bob.send("GET", f"/v1/games/{fork['id']}")) == (404, "game_not_found")
    assert bob.read(fork, key=game["links"]["watch"].partition("key=")[2])["id"] == fork["id"]


@pytest.mark.parametrize("options", [Options(advanced=True), Options(expansion="brink-of-war", takeovers=True)])
def test_any_decision_can_be_taken_back_up_to_the_limit(options):
    rng, seats = random.Random(1), [Occupant("player-0"), Occupant(bot="random")]
    table = lobby.create("game", "player-0", lobby.Setup(seats, options, bytes(32)), NOW)
    while not table.is_over:
        if not (waiting := waiting_seats(table)):
            turns.resolve(table, NOW)
            continue
        seat = rng.choice(waiting)
        prompt, is_whole = flow.prompt_for(table.state, seat), not table.state.seats[seat].narrowed
        turns.play(table, seat, random_move(prompt, rng), "bot" if seat else "player", NOW)
        if seat == 0 and is_whole and practice.may_take_back(table) and rng.random() < 0.7:
            turns.resolve(table, NOW)
            table = practice.take_back(table, table.unsaved, 0, "fork", rng.randbytes(32), NOW)
            assert (flow.prompt_for(table.state, 0).id, table.state.seats[0].waiting) == (prompt.id, True)
        elif table.help.take_backs == TAKE_BACKS:
            with pytest.raises(Refusal, match="limit of 50"):
                practice.take_back(table, table.unsaved, 0, "fork", bytes(32), NOW)
            resigning.resign(table, 0, NOW)
    assert verify(replay_of(table)).table.help.take_backs == TAKE_BACKS
