"""Endings that the scores alone do not explain."""

from engine.table import resigning
from tests.support.client import refusal
from tests.support.endings import timed_out_together, won_on_a_tie
from tests.support.tables import NOW, finished_table, new_table, replay_of


def told(player, game, language="en"):
    answer = player.send("GET", f"/v1/games/{game['id']}/events", headers={"Accept-Language": language})
    return " ".join(entry["text"] for entry in answer.json()["items"])


def transcript(player, game):
    return player.send("GET", f"/v1/games/{game['id']}/replay?format=text").text


def test_a_tie_on_vp_says_what_decided_it(ada):
    replay = replay_of(won_on_a_tie())
    game = ada.post("/v1/replays", replay)
    seats = sorted(game["seats"], key=lambda seat: game["result"]["ranks"][seat["seat"]])
    counted = [{"seat": s["seat"], "hand_size": s["hand_size"], "goods": len(s["goods"])} for s in game["seats"]]
    assert game["tie_break"] == counted
    totals = ", ".join(f"{seat['hand_size'] + len(seat['goods'])} for {seat['player']}" for seat in seats)
    reason = f"The tie at {seats[0]['score']} VP goes by cards in hand plus goods: {totals}."
    assert reason in told(ada, game)
    assert reason in transcript(ada, game)
    assert "手札と製品の合計枚数" in told(ada, game, "ja")
    replay["game"]["tie_break"][0]["goods"] += 1
    assert refusal(ada.send("POST", "/v1/replays", replay)) == (422, "invalid_replay")
    assert replay_of(finished_table(seed=6))["game"]["tie_break"] is None


def test_when_everybody_times_out_no_bot_takes_over_and_nobody_is_placed(ada):
    game = ada.post("/v1/replays", replay_of(timed_out_together()))
    assert (game["result"]["winners"], game["tie_break"]) == ([], None)
    ending = (
        "forfeits. ボブ runs out of time too often and forfeits. Every player has run out of time, so the game ends."
    )
    assert f"Ada runs out of time too often and {ending} Nobody wins." in told(ada, game)
    assert ", place 1" not in transcript(ada, game)


def test_a_player_who_left_is_said_to_rank_last_for_that(ada):
    table = new_table(3)
    table.change_occupant(2, player=None, bot="easy")
    table.created["seats"][2].update(player_id=None, bot="easy")
    for seat in (0, 1):
        resigning.resign(table, seat, NOW)
    text = told(ada, ada.post("/v1/replays", replay_of(table)))
    assert "Ada resigns. A bot takes over the seat." in text
    assert "Ada left the game, and so ranks last. ボブ left the game, and so ranks last." in text
