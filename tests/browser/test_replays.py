import json
import random
import re

import pytest
from playwright.sync_api import expect

from engine.game.options import Options
from tests.browser.accessibility import expect_accessible
from tests.browser.playing import ASKED, PHONE, expect_scores, game_of, press
from tests.support.client import ME, Client, bot
from tests.support.endings import timed_out_together, won_on_a_tie
from tests.support.processes import PATIENCE
from tests.support.tables import finished_table, new_table, replay_of, steps


@pytest.fixture(scope="module")
def finished(browser, server):
    ada = Client(server).register()
    return ada.read(ada.create(bot("normal"), bot("normal"), seed="03" * 32), wait=PATIENCE)


def expect_position(page, seq):
    expect(page.locator(".replay")).to_have_attribute("data-seq", str(seq))


def test_a_replay_is_stepped_to_its_final_score(server, finished, visit):
    page = visit(f"{server}/#/replays/{finished['id']}")
    expect_position(page, 2)
    expect(page.locator("[data-zone=hand]")).to_have_count(2)
    expect(page.locator(".chart polyline")).to_have_count(2)
    expect(page.get_by_role("button", name="Analyse")).to_be_visible()
    press(page, "Step forward (→)")
    expect_position(page, 3)
    for key in ["ArrowRight"] * 3 + ["PageDown"] * (finished["round"] + 1) + ["ArrowLeft"] * 2:
        page.keyboard.press(key)
    expect_position(page, finished["seq"] - 2)
    expect(page.locator(".result")).to_be_hidden()
    press(page, "Play (Space)")
    expect_scores(page, finished)
    expect(page).to_have_url(re.compile(f"at={finished['seq']}$"))


def test_a_link_opens_one_seats_view_and_play_goes_on_from_there(server, ada, finished, visit):
    dealt = ada.read(finished, at=2)["seats"]
    page = visit(f"{server}/#/replays/{finished['id']}?at=2&seat=1", ada)
    hand = page.locator("[data-zone=hand] .card")
    expect(hand).to_have_count(6)
    assert [card.get_attribute("data-card") for card in hand.all()] == dealt[1]["hand"]
    names = {card["id"]: card["name"] for card in ada.get("/v1/cards")["items"]}
    told = page.locator(".log").inner_text()
    assert {card for seat in dealt for card in seat["hand"] if names[card] in told} == set(dealt[1]["hand"])
    press(page, "Play from here")
    press(page, "Start")
    page.locator(ASKED).wait_for()
    fork = ada.read(game_of(page))
    assert (fork["fork"]["seq"], fork["you"]["hand"]) == (2, dealt[1]["hand"])


def test_an_analysis_lists_each_seats_costliest_moves_and_one_is_faced_again(server, ada, visit):
    game = ada.play(ada.create(ME, bot(), seed="03" * 32), until=lambda game: game["round"] == 3)
    ada.act(game, "resign")
    page = visit(f"{server}/#/replays/{game['id']}", ada, **PHONE)
    press(page, "Analyse")
    expect(page.get_by_role("img", name="Chances of winning").locator("polyline")).to_have_count(2)
    decisions = sorted(ada.get(f"/v1/games/{game['id']}/analysis")["decisions"], key=lambda one: -one["cost"])
    costly = [[one for one in decisions if one["seat"] == seat and one["cost"] >= 0.01][:3] for seat in (0, 1)]
    expect(page.locator(".blunder").first).to_have_text("A")
    for seat in (0, 1):
        expect(page.locator(f".costliest[data-seat='{seat}'] [data-at]")).to_have_count(len(costly[seat]))
    # The bot's seat, since "Play from here" would otherwise offer the reader's own.
    worst = costly[1][0]
    page.locator(".costliest[data-seat='1'] button").first.click()
    expect_position(page, worst["seq"] - 1)
    expect(page.locator(".seat[data-seat='1'] [data-zone=hand] h3")).to_be_in_viewport()
    expect(page.locator(".caption")).to_contain_text(re.compile("Played: .*The bot's choice: "))
    expect(page.locator("[aria-current=true]").get_by_text("The bot's choice")).to_be_visible()
    expect_accessible(page, "aside")
    press(page, "Try this decision again")
    expect(page.get_by_label("In place of Random bot")).to_have_value("me")
    page.keyboard.press("Escape")
    press(page, "Play from here")
    press(page, "Start")
    expect(page.locator(ASKED)).to_have_attribute("data-prompt", worst["move"]["prompt"])
    fork = ada.read(game_of(page))
    assert fork["you"]["seat"] == 1
    expect(page.locator("[data-origin=fork]")).to_be_visible()

    ada.act(fork, "resign")
    page.get_by_role("link", name="Watch the replay").click()
    page.locator(".replay").get_by_role("link", name="Open that game").click()
    expect(page).to_have_url(re.compile(f"/replays/{game['id']}"))
    expect_position(page, worst["seq"] - 1)


def test_open_hands_show_every_secret_and_an_import_is_marked_with_no_deadline(server, ada, visit):
    *_, table = steps(new_table(options=Options(new_worlds=True), seconds_per_move=3600), random.Random(0))
    game = ada.post("/v1/replays", replay_of(table))
    page = visit(f"{server}/#/replays/{game['id']}")

    def expect_open(entry, zone):
        drawn = [event for event in entry["events"] if event["type"] == "drew" and event["zone"] == zone]
        expect_position(page, entry["seq"])
        for seat in (0, 1):
            shown = page.locator(f".seat[data-seat='{seat}'] [data-zone={zone}] .card").all()
            cards = sorted(card for event in drawn if event["seat"] == seat for card in event["cards"])
            assert [card.get_attribute("data-card") for card in shown] == cards != []

    expect_open(table.unsaved[1], "start_worlds")
    expect(page.locator("[data-origin=import]")).to_contain_text("names and times come from the file, unchecked")
    expect(page.locator(".seat .tags")).to_have_text(["Choosing…"] * 2, use_inner_text=True)
    explore = next(entry for entry in table.unsaved if any(e.get("phase") == "explore" for e in entry["events"]))
    page.get_by_label("Position", exact=True).fill(str(explore["seq"]))
    expect_open(explore, "explored")
    assert [seat["explored"] for seat in ada.read(game, at=explore["seq"], seat=0)["seats"]] == [None, None]


def test_a_result_explains_a_tie_and_a_game_that_everybody_forfeited(server, ada, visit):
    game = ada.post("/v1/replays", replay_of(won_on_a_tie()))
    page = visit(f"{server}/#/games/{game['id']}")
    winner = game["seats"][game["result"]["winners"][0]]
    hand, goods = winner["hand_size"], len(winner["goods"])
    reason = f"goes by cards in hand plus goods: {hand} + {goods} = {hand + goods} for {winner['player']} and"
    expect(page.locator(".result .tie")).to_contain_text(reason)
    expect(page.locator(".log")).to_contain_text("goes by cards in hand plus goods")

    page.goto(f"{server}/#/games/{ada.post('/v1/replays', replay_of(timed_out_together()))['id']}")
    expect(page.locator(".result header")).to_contain_text("Every player ran out of time.")
    expect(page.locator(".sheet .tag")).to_have_text(["Forfeited"] * 2)
    expect(page.locator(".log")).to_contain_text("Nobody wins")
    expect(page.locator(".log")).not_to_contain_text("takes over")


def test_a_file_is_opened_or_refused_with_the_cause(server, ada, visit, errors):
    replay = replay_of(finished_table(seed=6))
    page = visit(server, ada)
    press(page, "Open a replay file")

    def open_file(text):
        file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode("utf-8-sig")}
        page.get_by_label("Replay file (.json)").set_input_files(file)
        press(page, "Open")

    open_file(json.dumps(replay)[:-500])
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(re.compile("not a valid replay.*JSON"))
    open_file(json.dumps(replay, indent=2))
    expect(page.locator(".seat h2 bdi")).to_have_text(["Ada", "ボブ"])
    assert "Failed to load resource" in errors.pop()
    press(page, "Download")
    with page.expect_download() as download:
        press(page, "Replay file")
    assert json.loads(download.value.path().read_bytes())["result"] == replay["result"]
