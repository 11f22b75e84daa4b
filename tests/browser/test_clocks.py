"""Pauses, gifts of time, holidays and claimed wins."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.browser.accessibility import expect_accessible
from tests.browser.losing import excuse_failed_requests, lose_reply
from tests.browser.playing import LAPTOP, PHONE, fits_the_screen, press
from tests.support.client import ME, OPEN, Client, invite


def deadline(player, game, seat):
    return datetime.fromisoformat(player.read(game)["seats"][seat]["deadline"])


def test_a_pause_is_asked_for_agreed_and_ended_and_time_is_given_once(server, ada, bob, duel, visit, errors):
    page, pause = visit(f"{server}/#/games/{duel['id']}", ada, **LAPTOP), f"/v1/games/{duel['id']}/pause"
    notices, before = page.locator(".notices"), deadline(ada, duel, 1)
    press(page, "Clock")
    expect_accessible(page, "dialog")
    page.get_by_label("Extra time").select_option("1 hour")
    lose_reply(page, "POST", r"/games/\w+/extensions")
    press(page, "Give time")
    expect(page.get_by_role("dialog")).to_contain_text("cannot be reached")
    excuse_failed_requests(errors)
    press(page, "Give time")
    expect(page.locator("#toast")).to_have_text(f"{bob.name} has 1 hour more.")
    assert deadline(ada, duel, 1) - before == timedelta(hours=1)

    press(page, "Clock")
    press(page, "Ask for a pause")
    expect(notices).to_contain_text(f"The clocks run until it is agreed by {bob.name}")
    press(page, "Withdraw")
    expect(notices).to_be_empty()
    bob.call("PUT", pause)
    expect(notices).to_contain_text(f"{bob.name} asks for a pause")
    press(page, "Agree")
    expect(notices).to_contain_text("Paused")
    expect(page.locator(".deadline, .when")).to_have_count(0)
    assert bob.read(duel)["paused"]
    press(page, "End the pause")
    expect(page.locator(".dock .deadline")).to_be_visible()
    told = [entry["text"] for entry in ada.entries(duel, after=duel["seq"])]
    expect(page.locator(".log .told")).to_contain_text(told)


def test_a_short_clock_starts_again_when_both_have_ended_the_pause(server, ada, bob, visit):
    game = bob.join(ada.create(ME, OPEN, clock={"seconds_per_move": 3600}))
    page, pause = visit(f"{server}/#/games/{game['id']}", ada, **LAPTOP), f"/v1/games/{game['id']}/pause"
    notices = page.locator(".notices")
    for player in (ada, bob):
        player.call("PUT", pause)
    press(page, "End the pause")
    expect(notices).to_contain_text(f"Paused, waiting for {bob.name}")
    bob.call("DELETE", pause)
    expect(notices).to_be_empty()

    for player, method in ((ada, "PUT"), (bob, "PUT"), (bob, "DELETE")):
        player.call(method, pause)
    expect(notices).to_contain_text(f"Ready to go on: {bob.name}")
    press(page, "End the pause")
    expect(page.locator(".dock .deadline")).to_be_visible()


def test_a_holiday_is_declared_seen_and_ended(server, ada, bob, duel, visit, errors):
    page = visit(f"{server}/#/account", ada, **LAPTOP)
    panel = page.locator(".panel").filter(has=page.get_by_role("heading", name="Holiday"))
    page.get_by_label("Days away").fill("31")
    press(page, "Start holiday")
    expect(panel.get_by_role("alert")).to_contain_text("that many days")
    excuse_failed_requests(errors)
    page.get_by_label("Days away").fill("9")
    press(page, "Start holiday")
    expect(panel).to_contain_text("21 of 30")
    until = page.evaluate(
        "(stamp) => new Date(stamp).toLocaleDateString('en', { month: 'short', day: 'numeric' })",
        ada.get("/v1/me/holiday")["away_until"],
    )
    expect(panel).to_contain_text(f"You are on holiday until {until}")

    rival = visit(f"{server}/#/games/{duel['id']}", bob, **PHONE)
    away = rival.get_by_text(f"{ada.name} is away until {until}")
    expect(away).to_be_in_viewport(ratio=0.99)
    expect(rival.locator(".seat[data-seat='0'] .awaited")).to_have_text("Away")
    rival.locator(".seat").get_by_role("link", name=ada.name).click()
    expect(rival.locator(".listing").locator(away)).to_be_visible()
    rival.goto(f"{server}/#/games/{bob.create(ME, invite(ada))['id']}")
    expect(rival.get_by_role("listitem").filter(has_text=ada.name)).to_contain_text(f"Away until {until}")
    rival.goto(f"{server}/#/games/{duel['id']}")
    expect(rival.locator(".table").locator(away)).to_be_visible()
    press(page, "End holiday")
    expect(panel).to_contain_text("29 of 30")
    expect(away).to_have_count(0)


def test_the_last_player_claims_the_win_on_a_phone_in_japanese(server, ada, bob, visit):
    cat = Client(server).register()
    game = cat.join(bob.join(ada.create(ME, OPEN, OPEN, title="長" * 60, clock={"seconds_per_move": 3600})))
    ada.call("PUT", "/v1/me/holiday", {"days": 1})
    bob.act(game, "resign")
    page = visit(f"{server}/#/games/{game['id']}", ada, locale="ja", **PHONE)
    claim = page.get_by_role("button", name="勝利を確定する")
    expect(page.locator(".seat")).to_have_count(3)
    expect(claim).to_have_count(0)
    expect(page.locator(".away").last).to_contain_text("1日未満のため、止まりません")
    cat.act(game, "resign")
    expect(claim).to_be_in_viewport(ratio=1)
    assert fits_the_screen(page)
    expect_accessible(page, ".notices")
    claim.tap()
    expect(page.locator(".result header")).to_contain_text("残った人が勝利を確定しました")
    assert ada.read(game)["result"]["winners"] == [0]
