"""Playing by what the page shows."""

import re
import secrets

from playwright.sync_api import expect

from engine.cards.goals import GOALS
from engine.game.options import Options
from tests.support.processes import eventually

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
ASKED = ".dock[data-prompt^='r']:not([hidden])"
# What to press next, and where: Confirm if it can be pressed, or else something more to choose, or else Pass.
# It waits until nothing covers that control. A locator's click would too, but takes many more round trips.
NEXT = """([asked, rounds]) => {
    if (document.querySelector(".result .sheets")) return { control: null };
    const dock = document.querySelector(asked);
    if (!dock) return false;
    const { prompt } = dock.dataset;
    const control = [
        "[data-key=confirm]:enabled",
        ...rounds[parseInt(prompt.slice(1)) % rounds.length].map(
            (phase) => `.action[data-phase=${phase}][aria-pressed=false]`),
        // Explored cards that are mixed with the hand start as discards.
        ".dock:has(.count.over) [data-zone=offered] [aria-pressed=true]",
        "[data-zone=start]:not(:has([data-mark])) .card",
        ":is([data-zone=hand], [data-zone=offered]) .choosable[aria-pressed=false]",
        ".option[aria-pressed=false]",
        "[data-key=pass]",
    ].map((selector) => dock.querySelector(selector)).find(Boolean);
    control.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    const isReached = control.contains(document.elementFromPoint(x, y));
    return isReached && { control: { prompt, key: control.dataset.key, x, y } };
}"""
CHANGE = """new Promise((resolve) => {
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(document.body, { subtree: true, childList: true });
    setTimeout(resolve, 250);
})"""
# Producing and consuming every round drains the pool, and takes few clicks.
ROUNDS = [("consume", "settle"), ("produce", "explore")]


def new_name():
    return f"player-{secrets.token_hex(6)}"


def game_of(page):
    page.wait_for_url(re.compile("#/(games|replays)/"))
    return {"id": re.search(r"#/\w+/(\w+)", page.url)[1]}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def next_control(page):
    def look():
        if not (found := page.evaluate(NEXT, [ASKED, ROUNDS])):
            page.evaluate(CHANGE)
        return found

    return eventually(look)["control"]


def click(page, control):
    page.mouse.click(control["x"], control["y"])


def tap(page, control):
    page.locator(f".dock [data-key='{control['key']}']").tap()


def answer(page, push=click):
    """Answers the next prompt, and gives its id; or None if the game is over."""
    while control := next_control(page):
        push(page, control)
        if control["key"] in ("confirm", "pass"):
            return control["prompt"]
    return None


def expect_scores(page, game):
    """Check that the score sheets show the server's result, and that each adds up."""
    result = game["result"]
    by_rank = sorted(range(len(result["scores"])), key=result["ranks"].__getitem__)
    expect(page.locator(".result")).to_be_visible()
    expect(page.locator(".sheet tfoot td")).to_have_text([str(result["scores"][seat]) for seat in by_rank])
    for sheet, seat in zip(page.locator(".sheet").all(), by_rank, strict=True):
        lines = [int(text) for text in sheet.locator("tbody td").all_inner_texts()]
        assert (sum(lines), len(lines)) == (result["scores"][seat], _line_count(game, game["seats"][seat]))


def _line_count(game, seat):
    """Count a score sheet's lines: one for each card, the chips, any prestige, each goal, and shared leads."""
    shares_a_lead = seat["goal_vp"] > sum(GOALS[goal].vp for goal in seat["goals"])
    return len(seat["tableau"]) + 1 + Options(**game["options"]).box.prestige + len(seat["goals"]) + shares_a_lead


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
