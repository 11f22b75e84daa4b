"""The first game, which teaches."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility import expect_accessible
from tests.browser.playing import ASKED, PHONE, answer, fits_the_screen, game_of, new_name, press
from tests.browser.test_files import words
from tests.support.client import ME, bot

# With this seed, everything that is taught comes up.
FIRST_GAME = {"options": {"first_game": True}, "seed": "03" * 32}
# Shows a coach each position, and reads every tip that it gives there.
READ_TIPS = """async ([views, entries]) => {
    const { coachPanel } = await import("/static/js/guide/coach.js");
    const { catalogue } = await import("/static/js/cards/catalogue.js");
    const { element, show } = coachPanel(await catalogue(views[0].options));
    const tips = [];
    for (const [index, view] of views.entries()) {
        show(view, entries.slice(0, view.seq));
        while (!element.hidden) {
            tips.push([element.dataset.lesson, index, element.querySelector("p").lastChild.textContent]);
            element.querySelector("[data-key=next-tip]").click();
            await new Promise(setTimeout);
        }
    }
    return tips;
}"""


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

    press(page, "Next tip")
    page.reload()
    expect(coach).to_contain_text("Cards are also your money")
    press(page, "Next tip")
    expect(coach).to_contain_text("secretly choose an action")
    # Playing on reads the tip too.
    page.locator("[data-action=explore-5]").click()
    answer(page)
    expect(coach).to_contain_text("Explore brings new cards")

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


def test_each_thing_is_told_once_when_it_first_comes_up(server, ada, visit):
    views = []
    game = ada.play(ada.create(ME, bot("easy"), **FIRST_GAME), until=views.append)
    views.append(game)
    page = visit(f"{server}/#/sign-in", ada)
    against_normal = ada.create(ME, bot("normal"), **FIRST_GAME)
    assert page.evaluate(READ_TIPS, [[against_normal], []]) == []

    tips = page.evaluate(READ_TIPS, [views, ada.entries(game, limit=1000)])
    told = {name: index for name, index, _ in tips}
    lessons = [key.removeprefix("lesson.") for key in words("en") if key.startswith("lesson.")]
    assert sorted(name for name, _, _ in tips) == sorted(lessons)
    kinds = [view["you"]["prompt"]["kind"] for view in views[:-1]]
    for kind in ("action", "explore", "develop", "settle", "hand-limit"):
        assert told[kind.replace("-", "_")] == kinds.index(kind)
    assert views[told["chips"]]["seats"][0]["chips"] > 0
    assert told["score"] == len(views) - 1
    assert not any(re.search("undefined|[{}]", text) for _, _, text in tips)
