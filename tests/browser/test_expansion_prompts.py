"""The expansions' prompts, each answered by clicking at a position that a search has found."""

import re

import pytest
from playwright.sync_api import expect

from engine.game.actions import STRENGTHENED
from engine.game.options import Options
from engine.table.turns import move_json
from tests.browser.clicking import choose, press_pick
from tests.browser.playing import PHONE, fits_the_screen
from tests.browser.positions import eager_move, find, hoarding_move
from tests.support.processes import eventually

BRINK = Options(expansion="brink-of-war", takeovers=True)
ADVANCED_BRINK = Options(advanced=True, expansion="brink-of-war", takeovers=True)


def kind(name, fits=lambda option: True):
    return lambda position: position.prompt.kind == name and fits(position.option)


def has_choice(option):
    return option.pick and option.pick.min < len(set(option.pick.cards))


def purpose(name):
    return lambda option: has_choice(option) and option.pick.purpose == name


# The tables to search, each with its likely seeds and the positions wanted from it.
SEARCHES = {
    "six seats": (
        (6, BRINK, eager_move, [28, 12]),
        {
            "a strengthened action": kind("action", lambda option: option.actions[0] in STRENGTHENED),
            "a late action": kind("late-action"),
            "a search": kind("search"),
            "keeping a find": kind("found", lambda option: option.card),
            "before Explore": kind("before-explore", has_choice),
            "mixing": kind("mix", has_choice),
            "a way that uses a card": kind("settle", lambda option: option.use),
            "hand cards for military": kind("settle", purpose("military")),
            "discarding after a draw": kind("discard", has_choice),
            "saving": kind("save", lambda option: has_choice(option) and option.pick.zone == "paid"),
            "spending a good": kind("spend", has_choice),
            "replacing a world": kind("further", purpose("replace")),
            "a second world": kind("further", lambda option: option.effect == "second" and option.card),
            "a target": kind("takeover", lambda option: option.target),
            "an attack": kind("attack", has_choice),
            "preventing": kind("prevent", lambda option: option.target),
            "an ante": kind("consume", purpose("ante")),
            "winnings": kind("winnings", has_choice),
        },
    ),
    "the advanced game": (
        (2, ADVANCED_BRINK, eager_move, [2, 3, 18, 23]),
        {
            "the first of two": kind("action", lambda option: option.actions == ("prestige-develop", "develop")),
            "the second of two": kind("action", lambda option: option.actions == ("settle", "prestige-settle")),
            "a search and an action": kind("action", lambda option: "search" in option.actions),
            "a late second action": kind("late-action"),
            "refusing a find": kind("found", lambda option: not option.card),
        },
    ),
    "Alien Artifacts": (
        (5, Options(expansion="alien-artifacts"), eager_move, [6]),
        {
            "stocking": kind("stock", has_choice),
            "turning up a card": kind("further", lambda option: option.effect == "flip"),
        },
    ),
    "a wide prompt": (
        (2, Options(expansion="brink-of-war"), hoarding_move, [103]),
        {
            "a heading": kind("narrow", lambda option: option.card),
            "a way under it": lambda position: position.seen.you.narrowed and position.option.card,
        },
    ),
}


def first_move(player, fork):
    def made():
        return [entry["move"] for entry in player.entries(fork, after=fork["seq"]) if entry["by"] == "player"]

    return eventually(made)[0]


@pytest.mark.parametrize("search", SEARCHES)
def test_the_page_sends_the_move_that_was_clicked(server, ada, visit, search):
    table, wanted = SEARCHES[search]
    page = visit(f"{server}/#/sign-in", ada, **PHONE)
    for name, position in find(wanted, *table).items():
        fork = position.fork(ada)
        page.goto(f"{server}/#/games/{fork['id']}")
        last = choose(page, position)
        assert fits_the_screen(page), name
        last.click()
        assert first_move(ada, fork) == move_json(position.move), name
        # A move of the last round may have ended the game already.
        assert ada.try_to(fork, "resign") in [(200, None), (409, "not_playing")]


def test_an_unknown_kind_of_prompt_is_answered_by_its_texts(server, ada, visit):
    position = find({"settling": kind("settle", purpose("pay"))}, 2, BRINK)["settling"]
    fork = position.fork(ada)
    page = visit(f"{server}/#/sign-in", ada)

    def rename(route):
        game = route.fetch().json()
        game["you"]["prompt"]["kind"] = "from-a-newer-server"
        route.fulfill(json=game)

    page.route(re.compile(rf"/v1/games/{fork['id']}\?"), rename, times=1)
    page.goto(f"{server}/#/games/{fork['id']}")
    dock = page.locator(".dock")
    expect(dock.locator(".option")).to_have_count(len(position.prompt.options) - 1)
    dock.locator(f"[data-key='option-{position.option.id}']").click()
    press_pick(dock, position.move.pick, "pay")
    dock.locator("[data-key=confirm]").click()
    assert first_move(ada, fork) == move_json(position.move)
