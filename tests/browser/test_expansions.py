"""What the new-game form offers with each expansion, and what the guide tells of it."""

import re

from playwright.sync_api import expect

from tests.browser.playing import game_of, press

BASE_OPTIONS = {"advanced": False, "new_worlds": False, "first_game": False, "revised_cards": True}
# Seats, and the switches as they start.
EXPANSIONS = {
    "brink-of-war": (6, {"goals": True, "takeovers": False}),
    "rebel-vs-imperium": (6, {"goals": True, "takeovers": False}),
    "gathering-storm": (5, {"goals": True}),
    "alien-artifacts": (5, {}),
    "xeno-invasion": (5, {}),
}
# The keys of all that the guide adds for these options, and those of them that have no words.
GUIDE = """async (options) => {
    const { additions, topics } = await import("/static/js/guide/additions.js");
    const { phasesOf } = await import("/static/js/rules/phases.js");
    const { has } = await import("/static/js/lib/words.js");
    const parts = ["aim", "round", ...phasesOf(options), "end"];
    const told = [...parts, ...parts.flatMap((part) => additions(options, part)), ...topics(options).flat(2)];
    return [told, told.filter((name) => !has(`guide.${name}`))];
}"""


def sent_by_the_form(page):
    with page.expect_request("**/v1/games?") as request:
        press(page, "Create game")
    return request.value.post_data_json


def test_the_form_offers_and_sends_what_the_expansion_allows(server, ada, visit, errors):
    page = visit(server, ada)
    press(page, "New game…")
    expansion, first_game = page.get_by_role("combobox", name="Expansion"), page.get_by_label("First-game hands")
    seats = page.get_by_role("combobox", name=re.compile(r"^Seat \d"))
    first_game.check()
    seats.nth(1).select_option("bot:hard")
    # An invitation of nobody is refused, so the form stays open for the next expansion.
    seats.nth(2).select_option("invite")
    page.get_by_role("textbox", name="Player's name").fill("nobody of this name")
    for name, (most, switches) in EXPANSIONS.items():
        expansion.select_option(name)
        expect(seats).to_have_count(most)
        expect(first_game).to_be_hidden()
        seats.last.select_option("bot:casual")
        sent = sent_by_the_form(page)
        assert sent["options"] == BASE_OPTIONS | {"expansion": name} | switches
        assert [seat.get("level") for seat in sent["seats"]] == [None, "hard", None, "casual"]
        expect(page.get_by_role("dialog").get_by_role("alert")).not_to_be_empty()
        assert "status of 4" in errors.pop()

    seats.nth(2).select_option("bot:easy")
    seats.last.select_option("invite")
    expansion.select_option("")
    expect(seats).to_have_count(4)
    assert sent_by_the_form(page)["options"] == BASE_OPTIONS | {"first_game": True}
    assert [seat["bot"] for seat in ada.read(game_of(page))["seats"]] == [None, "hard", "easy"]


def test_the_guide_tells_only_what_a_game_uses(server, visit):
    page = visit(f"{server}/#/sign-in")

    def told(**options):
        names, wordless = page.evaluate(GUIDE, options)
        assert wordless == []
        return set(names)

    press(page, "Rules")
    expect(page.locator(".guide > .line b")).to_have_text(["Explore", "Develop", "Settle", "Consume", "Produce"])
    expect(page.locator(".guide .additions")).to_have_count(0)
    page.keyboard.press("Escape")

    storm, rebel, brink = (told(expansion=name) for name in ("gathering-storm", "rebel-vs-imperium", "brink-of-war"))
    assert told() < storm < rebel < brink
    topics = {"goals", "takeovers", "prestige", "search"}
    assert (rebel & topics, brink & topics) == (set(), {"prestige", "search"})
    assert topics | {"takeovers.prevent"} <= told(expansion="brink-of-war", goals=True, takeovers=True)
    assert "takeovers.prevent" not in told(expansion="rebel-vs-imperium", takeovers=True)
    alien, xeno = told(expansion="alien-artifacts"), told(expansion="xeno-invasion")
    assert "produce.tranship" in alien - xeno - brink
    assert "explore.always_mix" in xeno - alien - brink
