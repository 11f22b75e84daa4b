"""Tournaments, as their organisers, entrants and spectators see them."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.accessibility import expect_accessible
from tests.browser.playing import PHONE, fits_the_screen, game_of, new_name, press
from tests.support.client import Client
from tests.support.tournaments import create, path, read, read_when

NAME = "<b>Friday</b> &amp; 金曜"
REASON = "<img src=x> did not come"


def hostile_name():
    return f"<img src=x>{new_name()}"


def confirm(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def part(page, name):
    return page.locator(f"[data-part={name}]")


def card(page, round, table):
    return page.locator(".table-card").filter(has_text=f"Round {round}, table {table}")


def paired(reader, tournament, round):
    """Wait for a round, and return its tables."""
    return read_when(reader, tournament, lambda found: found["round"] >= round)["rounds"][round - 1]["tables"]


def entered(organiser, count, **terms):
    """Return a new tournament with new players in it, and those players by id."""
    players = [Client(organiser.url).register(hostile_name()) for _ in range(count)]
    return create(organiser, players, name=NAME, **terms), {player.id: player for player in players}


def test_a_private_league_runs_from_its_creation_to_its_winner(server, ada, bob, receiver, visit):
    host = visit(f"{server}/#/sign-in", ada)
    host.get_by_role("link", name="Tournaments").click()
    press(host, "New tournament…")
    host.get_by_label("Tournament's name").fill(NAME)
    host.get_by_role("checkbox", name="Private Only").check()
    expect(host.get_by_label("Table size")).to_be_hidden()
    expect_accessible(host, "dialog")
    press(host, "Create tournament")
    expect(host.get_by_role("heading", level=1)).to_have_text(NAME)
    link = host.get_by_label("Link to this tournament").input_value()
    id, key = re.search(r"#/tournaments/(\w+)\?key=(.+)", link).groups()
    assert host.url == link
    tournament = {"id": id}
    press(host, "Announce by webhook")
    host.get_by_label("Webhook URL").fill(receiver.url)
    press(host, "Add webhook")
    expect(host.locator("#toast")).to_contain_text("The webhook is added")
    press(host, "Close")
    press(host, "Join")
    expect(host.get_by_role("button", name="Start tournament")).to_be_disabled()

    guest = visit(link, **PHONE)
    press(guest, "Join")
    guest.get_by_label("Your name").fill(name := hostile_name())
    confirm(guest, "Continue")
    bob.post(path(tournament, "/join"), key=key)
    expect(part(host, "standings").locator("tbody th bdi")).to_have_text([ada.name, name, bob.name])
    press(host, "Start tournament")
    confirm(host, "Start tournament")

    # Ada beats both, and Bob beats the guest.
    for round in (1, 2, 3):
        [table] = paired(ada, tournament, round)
        if name not in [seat["player"] for seat in table["seats"]]:
            expect(guest.get_by_text(f"You have a bye in round {round}.")).to_be_visible()
            bob.act(decider := {"id": table["game"]}, "resign")
            continue
        expect(guest.get_by_text(f"In round {round} you play")).to_be_in_viewport()
        guest.get_by_role("link", name="Go to your game").click()
        assert game_of(guest)["id"] == table["game"]
        expect(guest.locator(".menu button")).to_have_text(["Plan ahead", "Share", "Resign"])
        press(guest, "Resign")
        confirm(guest, "Resign")
        guest.locator(".result").get_by_role("link", name="Back to the tournament").click()

    expect(host.get_by_role("heading", name="You win!")).to_be_visible()
    expect(guest.get_by_role("heading", name=f"{ada.name} wins")).to_be_in_viewport()
    expect(part(host, "standings").locator("tbody th bdi")).to_have_text([ada.name, bob.name, name])
    expect(host.locator("[data-column=points]")).to_have_text(["2", "1", "0"])
    expect(host.locator("[data-column=byes]")).to_have_text(["1", "1", "1"])
    expect(part(host, "cross-table").locator("td")).to_have_text(["", "1", "1", "0", "", "1", "0", "0", ""])
    host.get_by_text("How points and ties work").click()
    expect(host.locator("details li").first).to_contain_text("Head to head: ")
    expect_accessible(host)
    expect(host.locator("main img, h1 b")).to_have_count(0)
    assert fits_the_screen(guest)

    # The key alone opens the standings, a replay and the way back.
    watcher = visit(link)
    with watcher.expect_download() as download:
        press(watcher, "Download CSV")
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [row["player"] for row in rows] == [ada.name, bob.name, name]
    part(watcher, "cross-table").locator("a.score").first.click()
    expect(watcher.locator(".replay .seat")).to_have_count(2)
    watcher.get_by_role("link", name="Back to the tournament").click()
    expect(watcher.get_by_role("heading", name=f"{ada.name} wins")).to_be_visible()

    host.get_by_role("link", name="Tournaments").click()
    for shelf in ("entered", "organised"):
        expect(host.locator(f"[data-shelf='tournaments.{shelf}'] li")).to_contain_text([f"{NAME}★\u00a0{ada.name}"])
    expect_accessible(host)
    host.get_by_role("link", name=ada.name).first.click()
    expect(host.get_by_role("link", name=f"For the tournament “{NAME}”")).to_have_attribute("href", re.compile(id))
    expect(host.locator("li").filter(has_text=receiver.url)).to_contain_text("Pairings · Results")

    # An award after the finish reaches a page that is still open.
    ada.post(path(tournament, "/awards"), {"game": decider["id"], "winners": [bob.id]})
    expect(guest.get_by_role("heading", name=f"{bob.name} wins")).to_be_visible()
    expect(guest.locator("[data-shelf=rulings]")).to_contain_text(f"awarded to {bob.name}")


def test_a_knockout_is_ruled_from_its_bracket_on_a_phone(server, ada, visit):
    tournament, players = entered(ada, 5, format="knockout", allow_bots=True)
    page = visit(f"{server}/#/tournaments/{tournament['id']}", ada, **PHONE)
    press(page, "Add a bot")
    page.get_by_role("dialog").get_by_label("Bot").select_option(label="Easy bot")
    confirm(page, "Add")
    expect(part(page, "standings").locator("tbody tr").last).to_contain_text("Easy bot")
    press(page, "Remove an entrant")
    page.get_by_role("dialog").get_by_label("Entrant").select_option(label="Easy bot")
    confirm(page, "Remove")
    press(page, "Start tournament")
    confirm(page, "Start tournament")

    [opening] = paired(ada, tournament, 1)
    late, present = (players[seat["entrant"]] for seat in opening["seats"])
    expect(page.locator(".bracket > .branch > .feeders .tag")).to_have_text(["Bye", "Running", "Bye", "Bye"])
    before = ada.read({"id": opening["game"]})["seats"][0]["deadline"]
    rule = page.get_by_role("button", name=f"Ruling: Round 1, table {opening['number']}")
    present.move(present.read({"id": opening["game"]}))
    rule.click()
    expect(page.get_by_role("dialog").get_by_label("Player").locator("option")).to_have_text([late.name])
    expect_accessible(page, "dialog")
    page.get_by_label("Extra time").select_option(label="1 hour")
    confirm(page, "Give time")
    assert ada.read({"id": opening["game"]})["seats"][0]["deadline"] > before
    rule.click()
    press(page, "Award the game")
    expect(page.get_by_role("dialog")).to_contain_text("Choose the winners")
    page.get_by_role("checkbox", name=present.name).check()
    page.get_by_role("checkbox", name="Walkover").check()
    page.get_by_label("Reason").first.fill(REASON)
    confirm(page, "Award the game")

    # The first round is closed, and its winner's table hangs on the one that they went on to.
    upper, lower = paired(ada, tournament, 2)
    expect(card(page, 2, 1)).to_contain_text("Running")
    expect(rule).to_have_count(0)
    assert card(page, 2, 1).evaluate("(card) => card.getBoundingClientRect().right <= innerWidth")
    branch = page.locator(".branch:has(> .table-card:has-text('Round 2, table 1'))")
    expect(branch.locator(".feeders .table-card:has-text('Walkover') .won")).to_contain_text(present.name)
    expect(card(page, 2, 1)).to_contain_text(present.name)
    loser, finalist = (players[seat["entrant"]] for seat in lower["seats"])
    loser.act({"id": lower["game"]}, "resign")
    expect(card(page, 3, 1).get_by_role("listitem")).to_have_text([finalist.name])
    expect(card(page, 2, 2).get_by_role("link", name="Replay")).to_have_attribute("href", f"#/replays/{lower['game']}")
    expect(card(page, 2, 1).get_by_role("link", name="View")).to_have_attribute("href", f"#/games/{upper['game']}")
    expect_accessible(page)
    assert fits_the_screen(page)

    press(page, "Cancel tournament")
    confirm(page, "Cancel tournament")
    expect(page.get_by_text("The organiser cancelled this tournament.")).to_be_visible()
    expect(card(page, 2, 1).locator(".tag")).to_have_text("Not decided")
    expect(page.locator("[data-shelf=rulings] li")).to_contain_text(
        [
            "Easy bot was removed.",
            f"{late.name} got 1 hour more.",
            f"Round 1, table {opening['number']}: a walkover for {present.name}.{REASON}",
            "The tournament was cancelled.",
        ]
    )
    expect(page.locator("main img")).to_have_count(0)
    card(page, 2, 1).get_by_role("link", name="View").click()
    expect(page.get_by_text("A ruling in its tournament ended it.")).to_be_visible()
    expect(page.get_by_role("link", name="Back to the tournament")).to_be_visible()


def test_a_large_swiss_is_searched_in_japanese_and_an_entrant_withdraws(server, ada, visit):
    tournament, players = entered(ada, 20, format="swiss", table_size=4)
    ada.post(path(tournament, "/start"))
    tables = paired(ada, tournament, 1)
    *_, other, last = (players[row["entrant"]] for row in read(ada, tournament)["standings"])
    page = visit(f"{server}/#/tournaments/{tournament['id']}", last, "ja", **PHONE)
    rows = part(page, "standings").locator("tbody tr")
    expect(rows).to_have_count(17)
    expect(rows.last).to_contain_text(last.name)
    part(page, "standings").get_by_role("button", name="もっと見る").click()
    expect(rows).to_have_count(20)
    expect(page.locator(".table-card")).to_have_count(5)
    assert fits_the_screen(page)

    page.get_by_label("参加者を探す").fill(other.name[-12:].upper())
    expect(rows).to_have_count(1)
    expect(page.locator(".table-card")).to_have_count(1)
    [game] = (table["game"] for table in tables if other.id in [seat["entrant"] for seat in table["seats"]])
    expect(part(page, "cross-table").locator("a.score")).to_have_attribute("href", f"#/games/{game}")

    page.get_by_label("参加者を探す").clear()
    press(page, "棄権する")
    expect(page.get_by_role("dialog")).to_contain_text("投了")
    assert {row["status"] for row in read(ada, tournament)["standings"]} == {"in"}
    confirm(page, "棄権する")
    expect(page.get_by_text("あなたは棄権しました。")).to_be_visible()
    expect(rows.filter(has_text=last.name)).to_contain_text("棄権")
    expect(page.locator(".table-card .own")).to_contain_text("棄権")
