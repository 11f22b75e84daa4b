"""Games of the expansions, with real workers."""

import random
import subprocess
import sys

import orjson
import pytest

from engine.cards.expansions import EXPANSIONS
from engine.proof.verify import verify
from tests.support.client import ME, OPEN, bot, refusal
from tests.support.finding import (
    attacking,
    defending,
    play_on,
    play_on_server,
    send_moves,
    table_at_a_defense,
    table_at_develops_discard,
)
from tests.support.processes import PATIENCE, ROOT, eventually

BRINK = {"expansion": "brink-of-war"}


def try_creating(client, *seats, **options):
    return client.send("POST", "/v1/games", {"seats": seats, "options": options})


@pytest.mark.parametrize("expansion", EXPANSIONS)
def test_the_released_example_finishes_a_game_with_only_its_options_changed(server, tmp_path, expansion):
    options = {"expansion": expansion, "takeovers": EXPANSIONS[expansion].takeovers}
    released, seats = (ROOT / "tests/frozen/play.py.txt").read_text(), '{"seats": '
    assert released.count(seats) == 1
    program = released.replace(seats, f'{{"options": {options}, "seats": ')
    subprocess.run([sys.executable, "-S", "-c", program, server], cwd=tmp_path, check=True)
    (file,) = tmp_path.glob("*.json")
    replay = orjson.loads(file.read_bytes())
    assert replay["game"]["options"].items() >= options.items()
    assert verify(replay).table.status == "finished"
    assert [entry for entry in replay["entries"] if entry.get("via") == "stand_in"] == []


def test_two_people_play_a_defended_takeover_and_the_rest_of_the_game(ada, bob, stranger):
    table, players = table_at_a_defense(), (ada, bob)
    game = play_on_server(table, players)
    declared = next(takeover for takeover in stranger.read(game)["takeovers"] if not takeover["outcome"])
    assert not declared["defended"]
    assert declared["attack"] >= declared["defense"]
    asked = players[declared["owner"]].read(game)
    assert (asked["step"], asked["you"]["prompt"]["kind"]) == ("defend", "defend")
    assert {option["target"]["world"] for option in asked["you"]["prompt"]["options"]} == {declared["world"]}

    at_the_defense = table.seq
    play_on(table, (attacking, defending), random.Random(0), lambda table: table.state.step != "defend")
    play_on(table, [lambda card: True] * 2, random.Random(0))
    send_moves(game, table.unsaved[at_the_defense:], players)
    events = [event for entry in stranger.entries(game, after=asked["seq"]) for event in entry["events"]]
    resolved = next(event for event in events if event["type"] == "takeover_resolved")
    assert (resolved["world"], resolved["outcome"]) == (declared["world"], "repelled")
    assert resolved["defense"] > resolved["attack"] == declared["attack"]

    replay = stranger.replay(game)
    assert verify(replay).table.state.result == table.state.result
    for row, score in zip(replay["breakdown"], replay["result"]["scores"], strict=True):
        cards = sum(card["vp"] + card["bonus"] for card in row["cards"])
        assert row["chips"] + cards + row["goal_vp"] + row["prestige"] == score

    fork = ada.post(f"/v1/games/{game['id']}/forks", {"at": asked["seq"], "seats": [ME, OPEN], "reshuffle": True})
    bob.join(fork)
    again = players[declared["owner"]].read(fork)
    assert (again["you"]["prompt"], again["takeovers"]) == (asked["you"]["prompt"], asked["takeovers"])
    assert verify(ada.replay(ada.act(fork, "resign"))).table.is_over


def test_a_plan_is_played_after_the_discard_that_opens_develop(ada, bob):
    game = ada.read(play_on_server(table_at_develops_discard(), (ada, bob)))
    plans = {"round": game["round"], "plans": [{"phase": "develop", "card": None}]}
    assert len(ada.call("PUT", f"/v1/games/{game['id']}/plans", plans)["plans"]) == 1
    assert ada.move(game)["you"]["sealed"]["move"]["option"] == "pass"


def test_six_bots_play_and_the_last_seat_can_be_looked_at(ada):
    game = ada.create(*[bot("easy"), bot("random")] * 3, options=BRINK | {"takeovers": True})
    game = ada.read(game, wait=PATIENCE)
    assert [len(goal["progress"]) for goal in game["goals"]] == [6] * 6
    assert game["result"]["scores"] == [seat["score"] for seat in game["seats"]]
    assert ada.read(game, seat=5, at=2)["you"]["prompt"]["kind"] == "setup"


@pytest.mark.parametrize(
    ("expansion", "goals"),
    [(None, False), ("gathering-storm", True), ("brink-of-war", True), ("alien-artifacts", False)],
)
def test_goals_are_on_where_they_exist_and_a_games_options_can_be_sent_back(ada, expansion, goals):
    game = ada.create(ME, bot(), options={"expansion": expansion})
    assert (game["options"]["goals"], game["options"]["takeovers"], len(game["goals"])) == (goals, False, 6 * goals)
    assert ada.create(ME, OPEN, options=game["options"])["options"] == game["options"]


def test_a_rematch_keeps_the_options(ada):
    game = ada.act(ada.create(ME, bot(), options=BRINK | {"goals": False, "takeovers": True}), "resign")
    rematch = ada.act(game, "rematch")
    assert (rematch["options"], rematch["goals"]) == (game["options"], [])


@pytest.mark.parametrize(
    ("seats", "options", "code", "cause"),
    [
        (2, {"goals": True}, "invalid_setup", "no goals in the base game"),
        (2, {"expansion": "xeno-invasion", "goals": True}, "invalid_setup", "no goals in Xeno Invasion"),
        (2, {"expansion": "gathering-storm", "takeovers": True}, "invalid_setup", "no takeovers in The Gathering"),
        (2, BRINK | {"first_game": True}, "invalid_setup", "first_game cannot be combined with an expansion"),
        (5, {}, "invalid_request", "In the base game, a game has 2 to 4 seats, not 5"),
        (6, {"expansion": "alien-artifacts"}, "invalid_request", "In Alien Artifacts, a game has 2 to 5 seats, not 6"),
        (7, BRINK, "invalid_request", "none has more than 6"),
        (2, {"expansion": "orb"}, "invalid_request", "options.expansion: Must be one of: gathering-storm"),
    ],
)
def test_what_an_expansion_lacks_is_refused_with_the_cause(ada, seats, options, code, cause):
    answer = try_creating(ada, *[OPEN] * seats, **options)
    assert refusal(answer) == (422, code)
    assert cause in answer.json()["detail"]


def test_cards_are_refused_for_options_that_make_no_game(stranger):
    assert refusal(stranger.send("GET", "/v1/cards?takeovers=true")) == (422, "invalid_setup")
    assert refusal(stranger.send("GET", "/v1/cards?expansion=orb")) == (422, "invalid_request")


def test_every_level_plays_an_expansion_and_its_fork_and_the_game_is_analysed(ada):
    levels = {level["level"]: level["expansions"] for level in ada.get("/v1/bots")["items"]}
    assert levels == dict.fromkeys(("easy", "casual", "normal", "hard", "random"), True)
    game = ada.create(ME, *map(bot, levels), options=BRINK)
    eventually(lambda: not any(seat["waiting"] for seat in ada.read(game)["seats"][1:]))
    ada.act(game, "resign")
    moves = [entry for entry in ada.replay(game)["entries"] if entry["type"] == "move"]
    assert sorted((move["seat"], move["via"]) for move in moves) == [(seat, None) for seat in range(1, 6)]

    fork = ada.post(f"/v1/games/{game['id']}/forks", {"at": moves[-2]["seq"], "seats": [ME, *[bot("hard")] * 5]})
    eventually(lambda: not any(seat["waiting"] for seat in ada.read(fork)["seats"][1:]))
    ada.act(fork, "resign")
    ada.act(fork, "analysis")
    path = f"/v1/games/{fork['id']}/analysis"
    eventually(lambda: ada.get(path, wait=PATIENCE)["status"] != "queued")
    analysis = ada.get(path)
    assert analysis["status"] == "done"
    assert [(one["seat"], one["kind"]) for one in analysis["decisions"]] == [(moves[-1]["seat"], "setup")]
    assert len(analysis["chances"][-1]["chances"]) == 6


def test_a_retry_finds_its_base_game_whether_or_not_it_names_the_new_options(ada):
    def create(**options):
        return ada.send(
            "POST", "/v1/games", {"seats": [ME, OPEN], "options": options}, headers={"Idempotency-Key": "k"}
        )

    game = create().json()
    # As the first release stored them.
    assert list(ada.entries(game)[0]["options"]) == ["advanced", "revised_cards", "new_worlds", "first_game"]
    assert create(**game["options"]).json()["id"] == game["id"]
    assert refusal(create(**BRINK)) == (422, "idempotency_key_reused")
