"""What is in view without scrolling, on a small laptop and on a phone."""

from playwright.sync_api import expect

from tests.browser.playing import ASKED, LAPTOP, PHONE, answer, fits_the_screen, press
from tests.support.client import ME, bot

SEED = "02" * 32
CUT_OFF = "(board) => board.scrollHeight - board.clientHeight"


def test_every_tableau_is_whole_on_a_small_laptop(server, ada, visit):
    page = visit(f"{server}/#/sign-in", ada, **LAPTOP)
    for bots, options, first_round in (
        (1, {}, 1),
        (1, {}, 8),
        (3, {}, 1),
        (1, {"expansion": "brink-of-war", "goals": True, "advanced": True}, 1),
    ):
        game = ada.create(ME, *[bot("easy")] * bots, options=options, seed=SEED)
        game = ada.play(game, until=lambda game, first_round=first_round: game["round"] == first_round)
        page.goto(f"{server}/#/games/{game['id']}")
        page.locator(f".table[data-seq='{game['seq']}'] {ASKED}").wait_for()
        assert page.locator(".board").evaluate(CUT_OFF) == 0, (bots, options, first_round)
        expect(page.locator(".seat").last).to_be_in_viewport(ratio=0.99)
        expect(page.locator("[data-zone=hand]")).to_be_in_viewport(ratio=0.99)


def test_a_phone_has_the_menu_in_view_and_the_log_one_press_away(server, ada, bob, duel, visit):
    page = visit(f"{server}/#/games/{duel['id']}", ada, **PHONE)
    answer(page)
    expect(page.get_by_role("button", name="Plan ahead")).to_be_in_viewport(ratio=1)
    for name, part in (("Chat", ".chat input"), ("Log", ".log"), ("Table", ".menu")):
        expect(page.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)
        press(page, name)
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)

    bob.act(duel, "resign")
    page.get_by_role("link", name="Watch the replay").click()
    page.locator(".transport").wait_for()
    for name in ("Share", "Download", "Play from here"):
        expect(page.locator(".menu").get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    press(page, "Log")
    expect(page.locator(".log")).to_be_in_viewport(ratio=0.99)
    assert fits_the_screen(page)


def test_a_phone_opens_on_the_games_that_wait(server, ada, visit):
    for _ in range(3):
        ada.create(ME, bot())
    page = visit(server, ada, locale="ja", **PHONE)
    expect(page.locator("[data-shelf=turns] li")).to_have_count(3)
    for part in ("[data-shelf=turns]", ".quick-start", "#header .me"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert fits_the_screen(page)
