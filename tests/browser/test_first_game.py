"""The first game, which teaches."""

import json
import random
import re

from playwright.sync_api import expect

from engine.game.options import Options
from engine.table import lobby
from engine.table.table import Occupant
from engine.table.view import view
from engine.text.words import ENGLISH
from tests.browser.accessibility import expect_accessible
from tests.browser.locales import words
from tests.browser.playing import ASKED, PHONE, answer, fits_the_screen, game_of, new_name, press
from tests.support.tables import NOW, as_stored, steps

# With this seed, everything that is taught comes up.
SEED = 0
# Shows a coach each position, and reads the tips that it shows there. Nothing is pressed.
READ_TIPS = """async (game) => {
    const [views, entries] = JSON.parse(game);
    const { coachPanel } = await import("/static/js/guide/coach.js");
    const { catalogue } = await import("/static/js/cards/catalogue.js");
    const { element, show } = coachPanel(await catalogue(views[0].options));
    const tips = new Map();
    for (const [index, view] of views.entries()) {
        show(view, entries.slice(0, view.seq));
        for (const tip of element.querySelectorAll("[data-lesson]")) {
            if (!tips.has(tip)) tips.set(tip, [tip.dataset.lesson, index, tip.lastChild.textContent]);
        }
    }
    return [...tips.values()];
}"""


def random_first_game(level, seed):
    """Return the first seat's view at each of its prompts and at the end, and the log.

    The game is played offline, because the server's bots do not follow a seed.
    """
    rng = random.Random(seed)
    setup = lobby.Setup([Occupant("ada"), Occupant(bot=level)], Options(first_game=True), rng.randbytes(32))
    table = lobby.create("game", "ada", setup, NOW)
    views = [as_stored(view(table, 0, {}, ENGLISH)) for _ in steps(table, rng)]
    return [seen for seen in views if seen["you"]["prompt"] or seen["result"]], as_stored(table.unsaved)


def test_one_button_starts_a_game_with_tips_that_can_be_dismissed(server, stranger, visit):
    page = visit(server, **PHONE)
    press(page, "Learn to play")
    game, coach = stranger.read(game_of(page)), page.locator(".coach")
    assert (game["options"]["first_game"], [seat["bot"] for seat in game["seats"]]) == (True, [None, "easy"])
    assert game["seats"][0]["player"].startswith("Cadet ")
    expect(coach).to_contain_text("most victory points")
    expect(coach).to_be_in_viewport(ratio=1)
    expect(page.locator(".action").last).to_be_in_viewport(ratio=1)
    expect_accessible(page, ".coach")

    page.reload()
    expect(coach.locator("p")).to_contain_text(["victory points", "secretly choose an action", "also your money"])
    # Playing on reads the tips.
    page.locator("[data-action=explore-5]").click()
    answer(page)
    expect(coach.locator("p").first).to_contain_text("Explore brings new cards")

    press(page, "No more tips")
    expect(coach).to_be_hidden()
    assert page.evaluate("document.activeElement.closest('.dock') !== null")
    page.reload()
    answer(page)
    page.locator(ASKED).wait_for()
    expect(coach).to_be_hidden()

    page.get_by_role("link", name="Lobby").click()
    press(page, "Learn to play")
    expect(coach).to_contain_text("most victory points")
    assert game_of(page)["id"] != game["id"]


def test_a_learner_keeps_a_typed_name_and_is_taught_in_japanese(server, stranger, visit):
    page = visit(server, locale="ja", **PHONE)
    page.get_by_label("あなたの名前").fill(name := new_name())
    press(page, "遊び方を覚える")
    expect(page.locator(".coach")).to_contain_text("勝利ポイント")
    assert stranger.read(game_of(page))["seats"][0]["player"] == name
    assert fits_the_screen(page)
    press(page, "わかりました")
    page.reload()
    page.locator(ASKED).wait_for()
    expect(page.locator(".coach")).not_to_contain_text("1枚のワールドから始めて")


def test_each_thing_is_told_once_when_it_first_comes_up(server, visit):
    page = visit(f"{server}/#/sign-in")
    assert page.evaluate(READ_TIPS, json.dumps(random_first_game("normal", SEED))) == []

    views, entries = random_first_game("easy", SEED)
    tips = page.evaluate(READ_TIPS, json.dumps([views, entries]))
    told = {name: index for name, index, _ in tips}
    lessons = [key.removeprefix("lesson.") for key in words("en") if key.startswith("lesson.")]
    assert sorted(name for name, _, _ in tips) == sorted(lessons)
    kinds = [seen["you"]["prompt"]["kind"] for seen in views[:-1]]
    for kind in ("action", "explore", "develop", "settle", "hand-limit"):
        assert told[kind.replace("-", "_")] == kinds.index(kind)
    assert told["cards"] == 0
    assert told["goods"] == next(index for index, seen in enumerate(views) if seen["seats"][0]["goods"])
    assert views[told["chips"]]["seats"][0]["chips"] > 0
    assert told["score"] == len(views) - 1
    assert not any(re.search("undefined|[{}]", text) for _, _, text in tips)
