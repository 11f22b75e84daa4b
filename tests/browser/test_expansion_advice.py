"""A hint at an expansion's prompt, and that decision among the analysis's costliest moves."""

import pytest
from playwright.sync_api import expect

from engine.game.options import Options
from tests.browser.playing import PHONE, press
from tests.browser.positions import find
from tests.support.processes import PATIENCE, eventually


@pytest.fixture(scope="module")
def mixing(browser):
    wanted = {"mix": lambda position: position.prompt.kind == "mix"}
    return find(wanted, 2, Options(expansion="xeno-invasion"))["mix"]


def test_a_hint_is_followed_and_the_analysis_puts_the_move_into_words(server, ada, visit, mixing):
    fork = mixing.fork(ada)
    page, path = visit(f"{server}/#/games/{fork['id']}", ada), f"/v1/games/{fork['id']}"
    press(page, "Hint")
    expect(page.locator(".dock .controls")).to_contain_text("Hint (Hard bot): Discard ")
    press(page, "Confirm")
    (move,) = eventually(lambda: [one for one in ada.entries(fork, after=fork["seq"]) if is_played(one)])
    ada.act(fork, "resign")
    page.get_by_role("link", name="Watch the replay").click()
    press(page, "Analyse")
    expect(page.get_by_role("img", name="Chances of winning").locator("polyline")).to_have_count(2)

    analysis = ada.get(f"{path}/analysis", wait=PATIENCE)
    (decision,) = (one for one in analysis["decisions"] if one["seq"] == move["seq"])
    assert decision["kind"] == "mix"
    # The page lists only costly moves, and the bot's own is not one.
    costly = analysis | {"decisions": [decision | {"cost": 0.2}]}
    for locale, words in (("en-US", "Played: Discard "), ("ja", "捨て")):
        page = visit(f"{server}/#/sign-in", ada, locale, **PHONE)
        page.route(f"**{path}/analysis*", lambda route: route.fulfill(json=costly))
        page.goto(f"{server}/#/replays/{fork['id']}")
        expect(page.locator(".blunders")).to_contain_text(words)


def is_played(entry):
    return entry["type"] == "move" and entry["by"] == "player"
