"""axe-core on the lobby, the table, the replay and their dialogs. Other screens are checked in their own tests."""

from playwright.sync_api import expect

from engine.game.options import Options
from tests.browser.accessibility import expect_accessible, serious_faults
from tests.browser.playing import ASKED, LAPTOP, PHONE, press
from tests.browser.positions import positions
from tests.support.client import ME, OPEN, bot

EVERYTHING = Options(expansion="brink-of-war", goals=True, takeovers=True)


def is_settling(position):
    return position.prompt.kind == "settle" and position.prompt.round > 1


def check_dialog(page, opener):
    press(page, opener)
    page.get_by_role("dialog").wait_for()
    expect_accessible(page, "dialog")
    page.keyboard.press("Escape")


def test_the_screens_before_a_game(server, ada, visit):
    page = visit(server, **PHONE)
    page.locator(".welcome").wait_for()
    expect_accessible(page)
    check_dialog(page, "Rules")
    check_dialog(page, "Open a replay file")
    page.goto(f"{server}/#/sign-in")
    page.locator("main form").wait_for()
    expect_accessible(page)

    ada.create(ME, bot())
    waiting = ada.create(ME, OPEN, visibility="private")
    page = visit(server, ada, **LAPTOP)
    page.locator("[data-shelf=turns] li").wait_for()
    expect_accessible(page)
    check_dialog(page, "New game…")
    check_dialog(page, "Open a replay file")
    for path, label in ((f"games/{waiting['id']}", "Invitation link"), ("account", "Webhook URL")):
        page.goto(f"{server}/#/{path}")
        page.get_by_label(label).wait_for()
        expect_accessible(page)

    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert [fault.partition(":")[0] for fault in serious_faults(page, "main > button")] == ["button-name"]


def test_a_full_table_with_every_rule(server, ada, visit):
    game = next(at for at in positions(5, EVERYTHING, seed=0) if is_settling(at)).fork(ada)
    page = visit(f"{server}/#/games/{game['id']}", ada, **LAPTOP)
    for faint in (f"{ASKED} .dimmed", ".phases .skipped"):
        page.locator(faint).first.wait_for()
    expect_accessible(page)
    for opener in ("Share", "Resign"):
        check_dialog(page, opener)
    page.locator(".seat .card").first.click()
    expect_accessible(page, "dialog")


def test_a_duel_its_result_and_its_replay(server, ada, bob, duel, visit):
    page = visit(f"{server}/#/games/{duel['id']}", ada, **PHONE)
    page.locator(f"{ASKED} .card").first.click()
    expect_accessible(page)
    bob.act(duel, "resign")
    page.locator(".sheets").wait_for()
    expect_accessible(page, ".result")

    page.get_by_role("link", name="Watch the replay").click()
    expect(page.locator(".transport")).to_be_visible()
    expect_accessible(page)
    for opener in ("Download", "Play from here"):
        check_dialog(page, opener)
