import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import ASKED, expect_scores, game_of, press
from tests.support.client import ME, Client, bot
from tests.support.processes import PATIENCE
from tests.support.tables import finished_table, replay_of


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


def test_an_analysis_is_charted_and_leads_to_the_costliest_move(server, ada, visit):
    game = ada.play(ada.create(ME, bot(), seed="03" * 32), until=lambda game: game["round"] == 2)
    ada.act(game, "resign")
    page = visit(f"{server}/#/replays/{game['id']}", ada)
    press(page, "Analyse")
    expect(page.get_by_role("img", name="Chances of winning").locator("polyline")).to_have_count(2)
    worst = max(ada.get(f"/v1/games/{game['id']}/analysis")["decisions"], key=lambda decision: decision["cost"])
    expect(page.locator(".blunder").first).to_have_text("A")
    page.get_by_role("button", name=re.compile("^A · ")).click()
    expect_position(page, worst["seq"])
    expect(page.get_by_text("The bot's choice").first).to_be_visible()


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
