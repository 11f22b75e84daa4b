"""A hint and a take-back, at the table."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility import expect_accessible
from tests.browser.playing import ASKED, game_of, press
from tests.support.client import ME, bot
from tests.support.processes import PATIENCE


def test_a_hint_is_followed_and_taken_back_and_the_replay_says_so(server, ada, visit):
    game = ada.read(ada.create(ME, bot("easy"), seed="05" * 32), wait=PATIENCE)
    page, prompts = visit(f"{server}/#/games/{game['id']}", ada), []
    expect(page.get_by_role("button", name="Take back")).to_be_disabled()
    # The first is a pick of cards, and the second an action.
    for _ in range(2):
        prompts.append(page.locator(ASKED).get_attribute("data-prompt"))
        press(page, "Hint")
        expect(page.locator(".dock .controls")).to_contain_text("Hint (Hard bot): ")
        press(page, "Confirm")
        page.locator(f"{ASKED}:not([data-prompt='{prompts[-1]}'])").wait_for()
    own = [entry for entry in ada.entries(game) if entry.get("seat") == 0 and entry["by"] == "player"]
    assert [entry["type"] for entry in own] == ["hinted", "move"] * 2
    assert [entry["move"] for entry in own[::2]] == [entry["move"] for entry in own[1::2]]

    press(page, "Take back")
    expect(page).not_to_have_url(re.compile(game["id"]))
    expect(page.locator(ASKED)).to_have_attribute("data-prompt", prompts[1])
    expect(page.locator(".log")).to_contain_text("A decision is taken back.")
    expect_accessible(page, "aside")
    fork = ada.act(game_of(page), "take-back")
    page.goto(f"{server}/#/games/{game['id']}")
    page.get_by_role("link", name="Go to the new game").click()
    expect(page).to_have_url(re.compile(fork["id"]))
    ada.act(fork, "resign")
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.locator(".replay .origins")).to_have_text("With help Hints: 2. Take-backs: 2.")


def test_a_game_against_a_person_offers_no_help(server, ada, duel, visit):
    page = visit(f"{server}/#/games/{duel['id']}", ada)
    expect(page.get_by_role("button", name="Resign")).to_be_visible()
    expect(page.get_by_role("button", name=re.compile("^(Hint|Take back)$"))).to_have_count(0)
