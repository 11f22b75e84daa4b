"""A table's title, its range of ratings, whether it is rated, and when it lapses."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility import expect_accessible
from tests.browser.losing import excuse_failed_requests
from tests.browser.playing import LAPTOP, game_of, press
from tests.support.client import ME, OPEN

TITLE = "<b>Friday</b> &amp; 金曜"


def test_a_tables_terms_are_chosen_and_shown_wherever_it_is(server, ada, bob, visit, errors):
    page = visit(server, ada, **LAPTOP)
    press(page, "New game…")
    low, high = page.get_by_label("Lowest rating"), page.get_by_label("Highest rating")
    page.get_by_label("Seat 2").select_option("bot:easy")
    expect(low).to_be_hidden()
    page.get_by_label("Seat 2").select_option("open")
    page.get_by_label("Title").fill(TITLE)
    page.get_by_role("checkbox", name="Unrated").check()
    page.get_by_label("Time for each move").select_option("600")
    low.fill("-2.5")
    high.fill("-3")
    press(page, "Create game")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("cannot be above its highest")
    excuse_failed_requests(errors)
    high.fill("0")
    press(page, "Create game")

    game = ada.read(game_of(page))
    assert (game["title"], game["rated"], game["rating_range"]) == (TITLE, False, {"min": -2.5, "max": 0})
    title, terms = page.locator(".game-title"), re.compile("Unrated · Rating -2.5 to 0.*Lapses in 1[0-9] minutes")
    expect(title).to_have_text(TITLE)
    expect(page.get_by_role("main")).to_contain_text(terms)
    page.get_by_role("link", name="My games").click()
    expect(page.locator("[data-shelf='home.games'] li").filter(has_text=TITLE)).to_contain_text(terms)

    bob.join(game)
    page.get_by_role("link", name="View").click()
    expect(page.locator(".table .game-heading")).to_have_text(f"{TITLE} Unrated")
    expect(page).to_have_title(f"● Your turn · {TITLE} · {ada.name}, {bob.name} · rftg")
    bob.act(game, "resign")
    bob.act(game, "rematch")
    expect(page.locator(".rematch")).to_contain_text(re.compile("offers a rematch.*Lapses in 1[0-9] minutes"))
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.locator(".replay .game-heading")).to_have_text(f"{TITLE} Unrated")
    expect(page).to_have_title(re.compile(f"^Replay · {re.escape(TITLE)}"))


def test_a_table_outside_my_range_says_so_and_offers_no_seat(server, ada, bob, visit):
    for title, bounds in (("strong", {"min": 15}), ("new", {"max": 0})):
        bob.create(ME, OPEN, title=f"{title} {bob.id}", rating_range=bounds)
    page = visit(server, ada, **LAPTOP)
    strong, new = (page.locator("[data-shelf=open] li").filter(has_text=f"{who} {bob.id}") for who in ("strong", "new"))
    refusal = "Your rating, 0.0, is outside this table's range."
    expect(strong).to_contain_text(re.compile(f"Rating 15 or more.*Lapses in 13 days.*{refusal}"))
    expect(new.get_by_role("button", name="Join")).to_be_visible()
    expect(strong.get_by_role("button", name="Join")).to_have_count(0)
    expect_accessible(page, "[data-shelf=open]")
    strong.get_by_role("link", name="View").click()
    expect(page.locator(".narrow .problem")).to_have_text(refusal)
    expect(page.get_by_role("button", name="Join")).to_have_count(0)
