"""Playing by what the page shows."""

import re
import secrets

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
ASKED = ".dock[data-prompt^='r']:not([hidden])"
# What to press next: Confirm if it can be pressed, or else something more to choose, or else Pass.
NEXT = """(dock, preferred) => [
    "[data-key=confirm]:enabled",
    ...preferred.map((phase) => `.action[data-phase=${phase}][aria-pressed=false]`),
    "[data-zone=start]:not(:has([data-mark])) .card",
    ":is([data-zone=hand], [data-zone=offered]) .choosable[aria-pressed=false]",
    ".option[aria-pressed=false]",
    "[data-key=pass]",
].map((selector) => dock.querySelector(selector)).find(Boolean).dataset.key"""
# Producing and consuming every round drains the pool, and takes few clicks.
ROUNDS = [("consume", "settle"), ("produce", "explore")]


def new_name():
    return f"player-{secrets.token_hex(6)}"


def game_of(page):
    page.wait_for_url(re.compile("#/(games|replays)/"))
    return {"id": re.search(r"#/\w+/(\w+)", page.url)[1]}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def answer(page, push=lambda control: control.click()):
    """Answers the next prompt, and gives its id; or None if the game is over."""
    page.locator(f"{ASKED}, .result .sheets").wait_for()
    if page.locator(".result").is_visible():
        return None
    dock = page.locator(".dock")
    prompt = dock.get_attribute("data-prompt")
    preferred = ROUNDS[int(re.match(r"r(\d+)", prompt)[1]) % len(ROUNDS)]
    key = None
    while key not in ("confirm", "pass"):
        key = dock.evaluate(NEXT, preferred)
        push(dock.locator(f"[data-key='{key}']"))
    return prompt


def expect_scores(page, game):
    """The sheets show the server's result, and each adds up."""
    result = game["result"]
    by_rank = sorted(range(len(result["scores"])), key=result["ranks"].__getitem__)
    expect(page.locator(".result")).to_be_visible()
    expect(page.locator(".sheet tfoot td")).to_have_text([str(result["scores"][seat]) for seat in by_rank])
    for sheet, seat in zip(page.locator(".sheet").all(), by_rank, strict=True):
        lines = [int(text) for text in sheet.locator("tbody td").all_inner_texts()]
        assert (sum(lines), len(lines)) == (result["scores"][seat], len(game["seats"][seat]["tableau"]) + 1)


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
