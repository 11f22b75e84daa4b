"""Every card of every expansion, drawn by the page."""

from collections import defaultdict
from dataclasses import asdict

import pytest

from engine.cards import bonuses, powers
from engine.cards.expansions import EXPANSIONS
from engine.cards.parts import Count, Gain, Match, Parts, Price

GAMES = [{"expansion": name, "new_worlds": True} for name in (None, *EXPANSIONS)] + [{"revised_cards": False}]
# For each design: the markup of its powers and bonuses, and whether any symbol is cut off.
DRAW = """async (games) => {
    const { catalogue } = await import("/static/js/cards/catalogue.js");
    const { face } = await import("/static/js/cards/face.js");
    const { bonusShorthand } = await import("/static/js/cards/shorthand.js");
    const { h } = await import("/static/js/lib/dom.js");
    const all = (await Promise.all(games.map((options) => catalogue(options)))).flatMap(Object.values);
    const cards = [...new Map(all.map((card) => [JSON.stringify(card), card])).values()];
    const sheet = document.body.appendChild(h("div.cards", cards.map(face)));
    const drawn = cards.map((card, index) => {
        const element = sheet.children[index];
        const { right, bottom } = element.getBoundingClientRect();
        const symbols = [...element.querySelectorAll(".says > * > *, .bonus > *")];
        const boxes = symbols.map((symbol) => symbol.getBoundingClientRect());
        return {
            card,
            powers: [...element.querySelectorAll(".says")].map((says) => says.innerHTML),
            bonuses: card.end_bonus.map((line) => h("span", bonusShorthand(line)).innerHTML),
            isCut: boxes.some((box) => box.right > right + 1 || box.bottom > bottom + 1),
        };
    });
    sheet.remove();
    return drawn;
}"""
SHORTHAND = """async (all) => {
    const { powerShorthand } = await import("/static/js/cards/shorthand.js");
    const { h } = await import("/static/js/lib/dom.js");
    return all.map((parts) => h("span", powerShorthand({ type: "new", text: "In words.", parts })).innerHTML);
}"""
# The symbols on a game's cards that its legend lacks, the legend's texts, and how many cards have the prestige symbol.
LEGEND = """async (options) => {
    const { catalogue } = await import("/static/js/cards/catalogue.js");
    const { face } = await import("/static/js/cards/face.js");
    const { legend } = await import("/static/js/guide/legend.js");
    const { h } = await import("/static/js/lib/dom.js");
    const cards = await catalogue(options);
    const faces = h("div", Object.values(cards).map(face));
    const lines = legend(options, cards);
    const symbols = (root) => new Set([...root.querySelectorAll(".icon, .keyword, .prestige, .never, .owner")].map(
        (one) => one.dataset.keyword ?? one.getAttribute("class")));
    const lacking = symbols(faces).difference(symbols(h("div", lines.map(([symbol]) => symbol))));
    return [[...lacking], lines.map(([, text]) => text), faces.querySelectorAll(".corner .prestige").length];
}"""


def types_in(module):
    return {cls.type for cls in vars(module).values() if isinstance(cls, type) and hasattr(cls, "type")}


@pytest.mark.parametrize("locale", ["en-US", "ja"])
def test_every_power_and_bonus_has_symbols_of_its_own_that_fit(server, visit, locale):
    drawn = visit(f"{server}/#/sign-in", locale=locale).evaluate(DRAW, GAMES)
    meanings, types = defaultdict(set), set()
    for one in drawn:
        card = one["card"]
        for line, markup in zip(card["powers"] + card["end_bonus"], one["powers"] + one["bonuses"], strict=True):
            assert markup, (card["id"], line["type"])
            assert not any(word in markup for word in ("unknown", "undefined", "null", "NaN")), (card["id"], markup)
            types.add(line["type"])
            if "parts" in line:
                meanings[line["phase"], markup].add(str(line["parts"]))
    by_id = {one["card"]["id"]: one for one in drawn}
    other = {"en-US": ("other", "not counted above"), "ja": ("他", "上で数えたものを除く")}[locale]
    for id in ("galactic-federation", "galactic-imperium", "alien-tech-institute", "galactic-survey-seti"):
        lines = zip(by_id[id]["bonuses"], by_id[id]["card"]["end_bonus"], strict=True)
        *first, last = ((other[0] in markup, other[1] in line["text"]) for markup, line in lines)
        assert (set(first), last) == ({(False, False)}, (True, True)), id
    assert types == types_in(powers) | types_in(bonuses)
    assert [parts for parts in meanings.values() if len(parts) > 1] == []
    assert [one["card"]["id"] for one in drawn if one["isCut"]] == []


def test_a_new_type_of_power_has_symbols_unless_they_would_leave_something_out(server, visit):
    sayable = [
        Parts("see", Gain(2), per=Count(Match(keyword="uplift")), price=Price(prestige=1)),
        Parts("a_new_moment", Gain(vp=1), price=Price(hand=2)),
    ]
    others = [Parts("a_new_moment", Gain(2)), Parts("a_new_moment", Gain(vp=1), Match("world")), Parts("a_new_moment")]
    drawn = visit(f"{server}/#/sign-in").evaluate(SHORTHAND, [asdict(parts) for parts in sayable + others])
    assert ["In words." in markup for markup in drawn] == [False, False, True, True, True]
    assert all(symbol in drawn[0] for symbol in ("prestige", "icon-eye", "+2", "uplift"))
    assert all(symbol in drawn[1] for symbol in ("icon-hand", "points"))


def test_the_legend_has_the_symbols_of_the_game_in_hand(server, visit):
    page = visit(f"{server}/#/sign-in")
    for name in (None, *EXPANSIONS):
        lacking, texts, with_prestige = page.evaluate(LEGEND, {"expansion": name})
        assert lacking == [], name
        assert (with_prestige > 0) == ("The prestige leader" in texts) == (name == "brink-of-war")
        assert ("Keyword: Xeno" in texts) == (name == "xeno-invasion")
