"""What is in view without scrolling, on a small laptop and on a phone."""

from playwright.sync_api import expect

from engine.game.options import Options
from tests.browser.playing import LAPTOP, PHONE, answer, fits_the_screen, press
from tests.browser.positions import positions
from tests.support.client import ME, bot

CUT_OFF = "(board) => board.scrollHeight - board.clientHeight"


def test_every_tableau_is_whole_on_a_small_laptop(server, ada, visit):
    page = visit(f"{server}/#/sign-in", ada, **LAPTOP)
    for seats, options, number in (
        (2, Options(), 1),
        (2, Options(), 8),
        (2, Options(), 16),
        (4, Options(), 1),
        (2, Options(expansion="brink-of-war", goals=True, advanced=True), 1),
    ):
        position = next(at for at in positions(seats, options, seed=0) if at.prompt.round == number)
        game = position.fork(ada)
        page.goto(f"{server}/#/games/{game['id']}")
        expect(page.locator(".seat")).to_have_count(seats)
        page.locator(f".dock[data-prompt='{position.prompt.id}']").wait_for()
        assert page.locator(".board").evaluate(CUT_OFF) == 0, (seats, options, number)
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
