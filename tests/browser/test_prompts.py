"""The rarer prompts, each answered at a position that is forked from a recorded game."""

from engine.game.options import Options
from tests.browser.playing import press
from tests.support.client import ME, bot
from tests.support.processes import eventually
from tests.support.tables import finished_table, replay_of

SEED = 145  # Its game has them all.
WANTED = {
    "a second way to settle": lambda kind, option, move: kind == "settle" and option["use"] and move["pick"],
    "some of the goods": lambda kind, option, move: option.get("effect") == "goods" and has_choice(option),
    "a paid windfall": lambda kind, option, move: option.get("effect") == "paid_windfall",
    "a gamble": lambda kind, option, move: option.get("effect") == "gamble",
    "hand cards for VP": lambda kind, option, move: option.get("effect") == "hand" and move["pick"],
    "the hand limit": lambda kind, option, move: kind == "hand-limit",
}


def has_choice(option):
    return option["pick"] and option["pick"]["min"] < len(option["pick"]["from"])


def chosen(entry):
    return next(option for option in entry["prompt"]["options"] if option["id"] == entry["move"]["option"])


def click_through(page, entry):
    option, dock = chosen(entry), page.locator(f".dock[data-prompt='{entry['prompt']['id']}']")
    dock.wait_for()
    if option.get("card"):
        dock.locator(f"[data-card='{option['card']}']").first.click()
    for button in dock.get_by_role("button", name=option["text"], exact=True).all():
        button.click()
    for card in entry["move"]["pick"]:
        dock.locator(f"[data-card='{card}'][aria-pressed=false]").first.click()
    press(page, "Confirm")


def test_the_page_sends_the_move_that_was_clicked(server, ada, visit):
    game = ada.post("/v1/replays", replay_of(finished_table(4, Options(new_worlds=True), SEED)))
    moves = [entry for entry in ada.replay(game, include="prompts")["entries"] if entry["type"] == "move"]
    page = visit(f"{server}/#/sign-in", ada)
    for name, fits in WANTED.items():
        entry = next(entry for entry in moves if fits(entry["prompt"]["kind"], chosen(entry), entry["move"]))
        seats = [ME if seat == entry["seat"] else bot() for seat in range(4)]
        fork = ada.post(f"/v1/games/{game['id']}/forks", {"at": entry["seq"] - 1, "seats": seats})
        page.goto(f"{server}/#/games/{fork['id']}")
        click_through(page, entry)

        def sent(fork=fork):
            return [made["move"] for made in ada.entries(fork, after=fork["seq"]) if made["by"] == "player"]

        assert eventually(sent) == [entry["move"]], name
