"""The base game's rarer prompts, each answered at a position that is found by trying seeds."""

from engine.game.options import Options
from engine.table.turns import move_json
from tests.browser.playing import press
from tests.browser.positions import careless_move, find
from tests.support.processes import eventually

WANTED = {
    "a second way to settle": lambda at: at.prompt.kind == "settle" and at.option.use and at.move.pick,
    "some of the goods": lambda at: at.option.effect == "goods" and has_choice(at.option),
    "a paid windfall": lambda at: at.option.effect == "paid_windfall",
    "a gamble": lambda at: at.option.effect == "gamble",
    "hand cards for VP": lambda at: at.option.effect == "hand" and at.move.pick,
    "the hand limit": lambda at: at.prompt.kind == "hand-limit",
}


def has_choice(option):
    return option.pick and option.pick.min < len(option.pick.cards)


def click_through(page, prompt, move):
    option = next(option for option in prompt["options"] if option["id"] == move["option"])
    dock = page.locator(f".dock[data-prompt='{prompt['id']}']")
    dock.wait_for()
    if option.get("card"):
        dock.locator(f"[data-card='{option['card']}']").first.click()
    for button in dock.get_by_role("button", name=option["text"], exact=True).all():
        button.click()
    for card in move["pick"]:
        dock.locator(f"[data-card='{card}'][aria-pressed=false]").first.click()
    press(page, "Confirm")


def test_the_page_sends_the_move_that_was_clicked(server, ada, visit):
    page = visit(f"{server}/#/sign-in", ada)
    for name, position in find(WANTED, 4, Options(new_worlds=True), careless_move).items():
        fork, move = position.fork(ada), move_json(position.move)
        page.goto(f"{server}/#/games/{fork['id']}")
        click_through(page, ada.read(fork)["you"]["prompt"], move)

        def sent(fork=fork):
            return [made["move"] for made in ada.entries(fork, after=fork["seq"]) if made["by"] == "player"]

        assert eventually(sent) == [move], name
