"""Making plans, and being told what became of them."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import expect_accessible
from tests.browser.playing import press
from tests.support.client import ME, OPEN
from tests.support.planning import GEM_WORLD, answer, plans_of, seed_of_the_first_game
from tests.support.processes import PATIENCE

# Gives the line above a skipped plan that reached the log before its phase did.
PLANS_BEFORE_ENTRIES = """async (entries) => {
    const log = (await import("/static/js/table/log.js")).logList();
    const isEarly = ({ type }) => type !== "phase_started";
    const early = entries.map((entry) => ({ ...entry, events: entry.events.filter(isEarly) }));
    const begun = entries.flatMap((entry) => entry.events).findLast((event) => !isEarly(event));
    log.show(early);
    log.showSkipped([{ round: 1, phase: "develop", repeat: begun.repeat, text: "Skipped" }]);
    log.show([...early, { type: "resolved", events: [begun] }]);
    return log.element.querySelector(".skipped").previousSibling.textContent;
}"""


@pytest.fixture
def game(ada, bob):
    return bob.join(ada.create(ME, OPEN, seed=seed_of_the_first_game(), options={"first_game": True}))


def test_a_plan_is_made_like_a_move_and_the_log_tells_what_it_paid(server, ada, bob, game, visit):
    answer(ada, game, "settle")
    page = visit(f"{server}/#/games/{game['id']}", ada)
    press(page, "Plan ahead")
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("button", name="Place no development").click()
    expect(page.locator("#toast")).to_have_text("Saved. Planned for Develop: Place nothing.")
    toast = page.locator("#toast").bounding_box()
    assert toast["y"] + toast["height"] <= page.locator(".track").bounding_box()["y"]
    dialog.locator("[data-card=gem-world]").click()
    confirm = dialog.get_by_role("button", name="Confirm")
    for paid, card in enumerate(GEM_WORLD["pay"]):
        expect(dialog.locator(".count")).to_have_text(f"Pay {paid} / 2")
        expect(confirm).to_be_disabled()
        dialog.locator(f"[data-card={card}]").click()
    expect_accessible(page, "dialog")
    confirm.click()
    expect(dialog).to_have_count(0)
    page.get_by_role("link", name="Lobby").click()
    page.go_back()
    expect(page.locator(".planned p")).to_have_text(
        [
            "Planned for Develop: Place nothing.",
            "Planned for Settle: Gem World, giving up Colony Ship and Public Works.",
        ]
    )

    page.get_by_role("link", name="Lobby").click()
    ada.call("PATCH", "/v1/me", {"auto_pass": True})
    for client, option in ((bob, "develop"), (bob, "pass"), (bob, "pass"), (ada, "develop"), (bob, "develop")):
        answer(client, game, option)
    bob.read(game, wait=PATIENCE)
    page.go_back()
    expect(page.locator(".log li:visible")).to_contain_text(
        [
            "Develop",
            f"{ada.name} secretly chooses to place nothing. (Planned ahead.)",
            "Settle",
            "Gem World, giving up Colony Ship and Public Works. (Planned ahead.)",
            f"{ada.name} settles Gem World.",
            f"{ada.name} discards Colony Ship and Public Works from their hand.",
            "Develop",
            f"{ada.name} secretly chooses to place nothing. (Played automatically.)",
        ]
    )
    expect(page.locator(".planned")).to_be_hidden()


def test_a_skipped_plan_is_explained_and_one_that_came_too_late_is_not_called_saved(server, ada, bob, game, visit):
    page = visit(f"{server}/#/games/{game['id']}", ada)
    press(page, "Plan ahead")
    for card in ("public-works", "colony-ship"):
        page.locator(f"dialog [data-card={card}]").click()
    page.locator("dialog [data-key=confirm]").click()
    expect(page.locator("#toast")).to_contain_text("Saved.")
    page.keyboard.press("Escape")
    expect(page.locator(".planned")).to_have_text("Planned for Develop: Public Works, giving up Colony Ship.")
    answer(ada, game, "develop")
    reason = "The payment comes to 0 cards, not 1."
    expect(page.locator(".planned b")).to_have_text(f"As things stand, it will not be played. {reason}")
    assert page.locator("#toast").is_hidden()

    def let_the_rival_move_first(route):
        answer(bob, game, "produce")
        ada.read(game, wait=PATIENCE)
        route.continue_()

    press(page, "Plan ahead")
    page.get_by_role("button", name="If Settle comes").click()
    page.route("**/plans?", let_the_rival_move_first, times=1)
    press(page, "Place no world")
    expect(page.locator("#toast")).to_have_text("The game has moved on, so your plan for Settle was not saved.")
    assert plans_of(ada, game)["plans"] == []
    skipped = f"Your plan for Develop was not played (Public Works, giving up Colony Ship). {reason}"
    expect(page.locator(".planned")).to_have_text(skipped)
    expect(page.locator(".log .heading + .skipped")).to_have_text(skipped)
    expect_accessible(page, ".planned")

    entries = ada.entries(game)
    assert page.evaluate(PLANS_BEFORE_ENTRIES, entries) == "IIDevelop"
    bob.act(game, "resign")
    page.get_by_role("link", name="Lobby").click()
    page.go_back()
    expect(page.locator(".result")).to_be_visible()
    expect(page.locator(".log .heading + .skipped")).to_have_text(skipped)
