"""What is in view without scrolling, on a small laptop and on a phone."""

from playwright.sync_api import expect

from engine.game.options import Options
from tests.browser.playing import LAPTOP, PHONE, answer, fits_the_screen, press
from tests.browser.positions import positions
from tests.support.client import ME, OPEN, Client, bot
from tests.support.processes import PATIENCE

CUT_OFF = """() => [...document.querySelectorAll(".board, .dock")].map(
    (part) => part.scrollHeight - part.clientHeight + part.scrollWidth - part.clientWidth)"""


def answer_first(player, game, wanted=""):
    """Answer with the first option that has `wanted` in its id, and the first cards that it can take."""
    prompt = player.read(game, wait=PATIENCE)["you"]["prompt"]
    option = next(option for option in prompt["options"] if wanted in option["id"])
    pick = option["pick"]["from"][: option["pick"]["min"]] if option.get("pick") else []
    player.move(game, {"prompt": prompt["id"], "option": option["id"], "pick": pick})


def test_every_tableau_is_whole_on_a_small_laptop(server, ada, bob, visit):
    page = visit(f"{server}/#/sign-in", ada, **LAPTOP)
    for seats, options, number in (
        (2, Options(), 1),
        (2, Options(), 8),
        (2, Options(), 16),
        (4, Options(), 1),
    ):
        position = next(at for at in positions(seats, options, seed=0) if at.prompt.round == number)
        game = position.fork(ada)
        page.goto(f"{server}/#/games/{game['id']}")
        expect(page.locator(".seat")).to_have_count(seats)
        page.locator(f".dock[data-prompt='{position.prompt.id}']").wait_for()
        assert page.evaluate(CUT_OFF) == [0, 0], (seats, options, number)
        expect(page.locator(".seat").last).to_be_in_viewport(ratio=0.99)
        expect(page.locator("[data-zone=hand]")).to_be_in_viewport(ratio=0.99)

    # People have deadlines, and this expansion adds the most to the table.
    people = [ada, bob, *(Client(server).register() for _ in range(4))]
    bob.call("PUT", "/v1/me/holiday", {"days": 9})
    for seats in (6, 4, 2):
        options = {"expansion": "brink-of-war", "advanced": seats == 2}
        game = ada.create(ME, *[OPEN] * (seats - 1), options=options, seed="01" * 32, title="W" * 60)
        for player in people[1:seats]:
            player.join(game)
        bob.call("PUT", f"/v1/games/{game['id']}/pause")
        page.goto(f"{server}/#/games/{game['id']}")
        for option, asked in (("", ".actions"), ("explore-5", "[data-zone=offered]")):
            for player in people[:seats]:
                answer_first(player, game, option)
            page.locator(f".dock {asked}").wait_for()
            expect(page.locator(".seat .when")).to_have_count(seats - 1)
            assert page.evaluate(CUT_OFF) == [0, 0], (seats, asked)
        for part in (".notice", ".away", ".log", ".chat"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)

    exploring = ada.read(game)["seq"]
    bob.act(game, "resign")
    page.goto(f"{server}/#/replays/{game['id']}?at={exploring}")
    expect(page.locator(".replay [data-zone=explored]")).to_have_count(2)
    assert page.evaluate(CUT_OFF) == [0]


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
    caption, hidden = page.locator(".caption"), "(caption) => caption.scrollHeight - caption.clientHeight"
    assert caption.evaluate(hidden) > 0
    expect(caption).to_have_css("-webkit-line-clamp", "3")
    caption.tap()
    assert caption.evaluate(hidden) == 0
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
