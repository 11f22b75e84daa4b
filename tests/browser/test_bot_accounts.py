"""Finding a bot account in the lobby, and playing it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import expect_accessible
from tests.browser.playing import LAPTOP, PHONE, press
from tests.support.bot_accounts import bot_account
from tests.support.client import ME, OPEN, bot
from tests.support.processes import PATIENCE, eventually

FITS = "document.documentElement.scrollWidth <= innerWidth"


@pytest.mark.parametrize(
    ("device", "locale", "mark", "challenge", "level", "for_bots"),
    [
        (LAPTOP, "en-US", "Bot", "Challenge {}", "Hard bot", "for bot accounts"),
        (PHONE, "ja-JP", "ボット", "{}に対戦を申し込む", "内蔵ボット", "ボットアカウント専用"),
    ],
    ids=["laptop", "phone"],
)
def test_one_press_starts_a_game_with_a_marked_bot(
    server, ada, visit, device, locale, mark, challenge, level, for_bots
):
    # Of the bots without a rating, the lobby lists this name first.
    hal = bot_account(server, f"!{ada.name}")
    hal.get("/v1/me/turns")
    table = hal.create(ME, OPEN, rated=True)
    page = visit(server, ada, locale, **device)
    expect(page.locator("[data-shelf=bots] li", has_text=hal.name).locator(".bot-mark")).to_have_text(mark)
    expect(page.locator("[data-shelf=bot_leaders]")).to_contain_text(level)
    row = page.locator("[data-shelf=open] li", has_text=hal.name)
    expect(row).to_contain_text(for_bots)
    expect(row.get_by_role("button")).to_have_count(0)
    expect_accessible(page, ".shelves")
    assert page.evaluate(FITS)
    hal.act(table, "cancel")

    press(page, challenge.format(hal.name))
    (invitation,) = hal.get("/v1/me/turns", wait=PATIENCE)["items"]
    game = hal.join(invitation["game"])
    assert (game["status"], game["rated"], game["clock"]) == ("playing", False, {"seconds_per_move": 600})
    hal.post(f"/v1/games/{game['id']}/chat", {"text": "beep"})
    expect(page.locator(".seat h2 .bot-mark")).to_have_text([mark])
    expect(page.locator(".seat h2 .bot-mark")).to_be_visible()
    expect(page.locator(".messages p")).to_have_text([f"{hal.name} {mark} beep"])
    expect_accessible(page, ".seat h2, .chat")
    assert page.evaluate(FITS)

    page.locator(".seat h2").get_by_role("link", name=hal.name).click()
    expect(page.locator("h1")).to_have_text(f"{hal.name} {mark}")
    expect(page).to_have_title(re.compile(mark, re.IGNORECASE))
    hal.call("DELETE", "/v1/me")


def test_a_bots_strength_is_shown_on_the_scale_of_the_levels(server, ada, visit):
    hal = bot_account(server)
    hal.get("/v1/me/turns")
    hal.act(hal.create(ME, bot("hard")), "resign")
    eventually(lambda: hal.get("/v1/me")["rating"]["games"])
    rating = hal.get("/v1/me")["rating"]
    strength = f"Estimated strength {rating['mu']:.1f} ± {3 * rating['sigma']:.1f}"
    page = visit(server, ada, "en-US", **PHONE)
    for shelf in ("bots", "bot_leaders"):
        rows = page.locator(f"[data-shelf={shelf}] li")
        row = rows.filter(has_text=hal.name)
        rows.first.wait_for()
        # Other tests' bots may come first.
        while not row.count():
            shown = rows.count()
            page.locator(f"[data-shelf={shelf}] [data-key=more]").click()
            rows.nth(shown).wait_for()
        expect(row).to_contain_text(strength)
    expect(page.locator("[data-shelf=bot_leaders]")).to_contain_text("Compare that strength")
    row.get_by_role("link").click()
    expect(page.locator("h1")).to_contain_text(hal.name)
    expect(page.get_by_text(strength)).to_be_visible()
    assert page.evaluate(FITS)
    hal.call("DELETE", "/v1/me")
