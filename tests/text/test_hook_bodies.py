"""Whole notices, in each format."""

import json
from datetime import timedelta

import pytest

from engine.game.options import Options
from engine.table import lobby, resigning
from engine.table.table import Occupant
from engine.text.notices import result_text
from engine.text.words import ENGLISH
from service.notices.news import Notice
from tests.support.tables import NOW, finished_table, new_table
from workers.hook_bodies import Told, hook_body

NAMES = {"player-0": "Ada", "player-1": "Bob"}
SERVER, PAGE = "https://race.example", "https://race.example/#/games/game"
TURN = Notice("turn", 0, "player-0")


def body(format, notice, table, language="en", names=NAMES, server=SERVER):
    return json.loads(hook_body({"format": format, "language": language}, Told(notice, table, names, server), 1, "now"))


def test_a_turn_names_the_opponent_the_title_and_the_page():
    table = new_table(title="Final", seconds_per_move=3600, visibility="private")
    deadline = int((NOW + timedelta(hours=1)).timestamp())
    assert body("discord", TURN, table)["content"] == (
        f"Ada, it is your move in game “Final” against Bob. You have until <t:{deadline}:f>. <{PAGE}>"
    )
    assert body("slack", TURN, table, "ja")["text"] == (
        f"Ada さん、ゲーム 「Final」（対戦相手：Bob） であなたの番です。期限は 2026-03-14 10:26 UTC です。 <{PAGE}>"  # noqa: RUF001
    )
    data = body("json", TURN, table)["data"]
    assert (data["title"], data["url"], data["opponents"][0]["player"]) == ("Final", PAGE, "Bob")


def test_without_the_servers_address_a_line_has_no_link():
    assert body("slack", TURN, new_table(), server=None)["text"] == "Ada, it is your move in game game against Bob."


def test_a_result_has_the_winner_and_the_scores():
    table = finished_table()
    result = table.state.result
    (winner,) = result.winners
    first, second = (("Ada", "Bob")[seat] for seat in (winner, 1 - winner))
    scores = f"{max(result.scores)} VP for {first}, {min(result.scores)} VP for {second}"
    line = f"Game game with Ada and Bob is over. {first} wins. Final scores: {scores}. <{PAGE}>"
    assert body("discord", Notice("game_over"), table)["content"] == line
    data = body("json", Notice("game_over"), table)["data"]
    assert (data["result"]["scores"], data["opponents"][data["result"]["winners"][0]]["player"]) == (
        list(result.scores),
        first,
    )


def test_a_result_says_who_left_and_names_no_deleted_player():
    table = new_table()
    resigning.resign(table, 1, NOW)
    text = body("push", Notice("game_over", 0, "player-0"), table, names={"player-0": "Ada"})["body"]
    assert text.startswith("Ada, your game game against Seat 2 is over. Ada wins. ")
    assert text.endswith(" Seat 2 left the game, and so ranks last.")


@pytest.mark.parametrize(("winners", "outcome"), [([0, 1], "Ada and Bob share the win."), ([], "Nobody wins.")])
def test_a_result_without_one_winner(winners, outcome):
    result = {"winners": winners, "scores": [9, 9], "ranks": [1, 1]}
    assert result_text(result, ["Ada", "Bob"], [], ENGLISH) == f"{outcome} Final scores: 9 VP for Ada, 9 VP for Bob."


def test_an_invitation_names_bots_and_other_guests_but_no_open_seat():
    seats = [Occupant(invited="player-0"), Occupant(invited="player-1"), Occupant(), Occupant(bot="easy")]
    table = lobby.create("game", "host", lobby.Setup(seats, Options(), bytes(32)), NOW)
    invited = Notice("invited", 0, "player-0")
    assert body("push", invited, table)["body"].endswith("game game against Bob and Easy bot (seat 4).")
    assert [each["seat"] for each in body("json", invited, table)["data"]["opponents"]] == [1, 3]


@pytest.mark.parametrize(
    ("text", "discord", "slack"),
    [
        ("@here <@1>", r"@·here \<@·1\>", "@·here &lt;@·1&gt;"),
        ("[a](http://b.example)", r"\[a\]\(http\:·//b\.·example\)", "[a](http:·//b.·example)"),
        ("<b.example|a> :x:", r"\<b\.·example\|a\> \:·x\:", "&lt;b.·example|a&gt; :·x:"),
        ("1. **a** {game}", r"1\. \*\*a\*\* {game}", "1. **a** {game}"),
    ],
)
def test_names_and_titles_stay_text(text, discord, slack):
    """A dot in the middle stands for the space of no width."""
    table = new_table(title=text)
    resigning.resign(table, 0, NOW)
    for format, field, escaped in [("discord", "content", discord), ("slack", "text", slack)]:
        line = body(format, Notice("game_over"), table, names=NAMES | {"player-1": text})[field]
        # It is the title, a player, the winner, and the owner of a score.
        assert line.replace("\u200b", "·").count(escaped) == 4
