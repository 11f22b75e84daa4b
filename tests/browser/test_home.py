"""A player's home, and profiles."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility import expect_accessible
from tests.browser.playing import PHONE, fits_the_screen, press
from tests.support.client import ME, OPEN, bot, invite
from tests.support.imports import resigned_replay
from tests.support.processes import eventually


def test_the_home_reaches_my_oldest_game_filters_and_deletes_an_import(server, ada, bob, visit, errors):
    oldest = bob.act(bob.join(ada.create(ME, OPEN, options={"expansion": "gathering-storm"})), "resign")
    for _ in range(20):
        ada.act(ada.create(ME, bot()), "resign")
    running = bob.join(ada.create(ME, OPEN))
    ada.post("/v1/replays", resigned_replay())
    page = visit(f"{server}/#/account", ada)
    page.get_by_role("link", name="My games").click()
    games, imports = (page.locator(f"[data-shelf='home.{name}'] li") for name in ("games", "imports"))
    expect(games).to_have_count(20)
    press(page, "Show more")
    expect(games).to_have_count(22)
    expect(games.first).to_contain_text(re.compile(f"Your turn.*#{running['id'][:4]}"))

    page.get_by_label("Opponent's name").fill("nobody at all")
    press(page, "Search")
    expect(page.locator("[data-shelf='home.games']").get_by_role("alert")).to_be_visible()
    assert "404" in errors.pop()
    page.get_by_label("Opponent's name").fill(bob.name)
    press(page, "Search")
    expect(games).to_have_count(2)
    page.get_by_text("More filters").click()
    page.get_by_label("To", exact=True).fill(page.evaluate("new Date().toLocaleDateString('sv')"))
    expect(page.get_by_label("Any seat's start world")).to_be_visible()
    page.get_by_label("Goals").select_option("With")
    expect(games).to_have_text([re.compile(f"#{oldest['id'][:4]}")])
    expect_accessible(page)
    games.get_by_role("link", name="Replay").click()
    expect(page).to_have_url(re.compile(f"/replays/{oldest['id']}"))
    page.go_back()
    expect(page.get_by_label("Goals")).to_have_value("true")
    expect(games).to_have_count(1)
    press(page, "Clear")
    expect(games).to_have_count(20)

    imports.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(imports).to_have_count(0)
    assert ada.get("/v1/me/imports")["items"] == []


def rank_of(player, **query):
    page = player.get("/v1/leaderboard", limit=100, **query)
    ranks = [leader["rank"] for leader in page["items"] if leader["id"] == player.id]
    return ranks[0] if ranks else rank_of(player, cursor=page["next"])


def test_a_name_leads_to_a_profile_with_our_record(server, ada, bob, visit):
    secret = ada.act(bob.join(ada.create(ME, invite(bob), visibility="private")), "resign")
    rated = [loser.act(bob.join(ada.create(ME, OPEN)), "resign") for loser in (ada, bob)]
    eventually(lambda: bob.get("/v1/me")["rating"]["games"] == 2)
    page = visit(f"{server}/#/games/{secret['id']}", ada, **PHONE)
    page.get_by_role("link", name=bob.name).first.tap()
    expect(page.get_by_role("heading", level=1)).to_have_text(bob.name)
    rating = f"{bob.get('/v1/me')['rating']['rating']:.1f}"
    expect(page.locator(".totals dd")).to_have_text(["1", "2", "0", rating, "2", "1"])
    expect(page.get_by_role("img", name=re.compile(f"Rating over time.* {rating}")).locator("circle")).to_have_count(2)
    expect(page.get_by_role("row", name="Base game").get_by_role("cell")).to_have_text(["2", "1", "50%"])
    expect(page.get_by_text("It counts in the results, but not here.")).to_be_visible()
    names = {card["id"]: card["name"] for card in ada.get("/v1/cards")["items"]}
    expect(page.get_by_role("rowheader", name=names[rated[0]["seats"][1]["tableau"][0]])).to_be_visible()
    assert fits_the_screen(page)
    expect_accessible(page)
    page.get_by_role("link", name="Our games").tap()
    expect(page.locator("[data-shelf='home.games'] li")).to_have_count(3)
    press(page, "My imports")
    expect(page.locator(".panel:has([data-shelf='home.imports'])")).to_be_focused()
    expect(page.locator("[data-shelf='home.imports']")).to_be_in_viewport(ratio=0.99)

    stranger = visit(f"{server}/#/players/{bob.id}")
    expect(stranger.locator("[data-shelf] li")).to_have_count(2)
    expect(stranger.locator(".totals dd")).to_have_text([rating, "2", "1"])
    stranger.get_by_role("link", name=ada.name).first.click()
    expect(stranger.get_by_role("heading", level=1)).to_have_text(ada.name)
    explained = "A rating is provisional until it rests on 5 different opponents"
    expect(stranger.locator(".panel:has(.totals)")).to_contain_text(re.compile(f"Provisional.*{explained}.*so far: 0"))

    # Other tests' players come first, so the leaderboard is opened a little above ada.
    start = max(rank_of(ada) - 4, 0)
    stranger.route("**/v1/leaderboard?*", lambda route: route.continue_(url=f"{route.request.url}&cursor={start}"))
    stranger.get_by_role("link", name="Lobby").click()
    leaders = stranger.locator("[data-shelf=leaders]")
    expect(leaders.get_by_role("listitem").filter(has_text=ada.name)).to_contain_text("Provisional")
    expect(leaders).to_contain_text(explained)
    expect_accessible(stranger, "[data-shelf=leaders]")
    stranger.unroute_all()
