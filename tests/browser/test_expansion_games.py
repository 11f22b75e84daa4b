"""Games of the expansions, played by clicking, and what the table shows of them."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from engine.cards.card import parts_of
from engine.cards.expansions import EXPANSIONS
from engine.cards.goals import GOALS
from engine.game.options import Options
from tests.browser.clicking import choose, press_pick
from tests.browser.playing import PHONE, answer, expect_scores, fits_the_screen, press
from tests.browser.positions import MOST_GAMES, find, positions
from tests.support.client import ME, OPEN, bot
from tests.support.finding import WAR
from tests.support.processes import eventually


def expect_goals(page, game):
    tiles = page.locator(".goal")
    expect(tiles.locator(".goal-name")).to_have_text([GOALS[goal["id"]].name for goal in game["goals"]])
    for tile, goal in zip(tiles.all(), game["goals"], strict=True):
        holders = tile.locator(".holds, .seat-mark").evaluate_all("all => all.map((one) => Number(one.dataset.seat))")
        assert holders == goal["holders"]
        if GOALS[goal["id"]].type == "most" or not holders:
            assert tile.locator("b").all_inner_texts() == [str(seat["count"]) for seat in goal["progress"]]


@pytest.mark.parametrize("expansion", EXPANSIONS)
def test_a_game_is_played_to_its_end(server, ada, visit, expansion):
    box = EXPANSIONS[expansion]
    # One full table is enough, since it takes much longer.
    bots = [bot("normal")] * (box.max_seats - 1 if box.prestige else 1)
    game = ada.create(ME, *bots, seed="05" * 32, options={"expansion": expansion, "takeovers": box.takeovers})
    page = visit(f"{server}/#/games/{game['id']}", ada)
    while answer(page):
        pass
    game = ada.read(game)
    assert game["result"]["reason"] in ("tableau", "pool", "prestige")
    expect_scores(page, game)
    expect_goals(page, game)
    assert len(game["goals"]) == (6 if box.goals else 0)
    told = "\n".join(page.locator(".log .told").all_inner_texts())
    events = [event for entry in ada.entries(game) for event in entry["events"]]
    assert [event for event in events if event["type"] == "goal_claimed" and event["text"] not in told] == []
    bookkeeping = ("step_started", "prompted", "prestige_faded")
    assert [event for event in events if event["type"] in bookkeeping and event["text"] in told] == []


def a_defended_takeover():
    """Return the moves from choosing a target to defending it with hand cards, in a game of two."""
    for seed in range(MOST_GAMES):
        played = positions(2, WAR, seed)
        for index in range(len(played) - 2):
            aim, attack, defend = moves = played[index : index + 3]
            kinds = [position.prompt.kind for position in moves]
            if kinds == ["takeover", "attack", "defend"] and defend.move.pick and aim.prompt.seat == attack.prompt.seat:
                return moves
    raise AssertionError("no game has a defended takeover")


def strengths(within):
    return [int(text) for text in within.locator(".strength b").all_inner_texts()]


def test_one_person_attacks_a_world_and_another_defends_it(server, ada, bob, visit):
    aim, attack, defend = a_defended_takeover()
    game = aim.fork(ada, OPEN)
    bob.join(game)
    attacker = visit(f"{server}/#/games/{game['id']}", ada)
    owner = visit(f"{server}/#/games/{game['id']}", bob, locale="ja", **PHONE)
    choose(attacker, aim).click()
    confirm, target = choose(attacker, attack), attack.option.target
    force = target.attack + len(attack.move.pick)
    assert strengths(attacker.locator(".duel")) == [force, target.defense]
    confirm.click()

    for page in (attacker, owner):
        expect(page.locator(".takeovers .strength b")).to_have_text([str(force), str(target.defense)])
        expect(page.locator(".seat [data-mark=attacked]")).to_have_attribute("data-card", target.world)
    expect(owner.locator(".duel .strength b")).to_have_text([str(force), str(target.defense)])
    confirm = choose(owner, defend)
    assert strengths(owner.locator(".duel")) == [force, force + 1]
    assert fits_the_screen(owner)
    confirm.click()

    expect(attacker.locator(".seat [data-mark=attacked]")).to_have_count(0)
    entries = ada.entries(game, after=game["seq"])
    outcome = next(event for entry in entries for event in entry["events"] if event["type"] == "takeover_resolved")
    assert (outcome["outcome"], outcome["attack"], outcome["defense"]) == ("repelled", force, force + 1)
    expect(attacker.locator(".log")).to_contain_text(outcome["text"])
    expect(attacker.locator(f".seat[data-seat='{target.owner}'] [data-card='{target.world}']")).to_have_count(1)

    ada.act(game, "resign")
    declared = next(entry for entry in entries for event in entry["events"] if event["type"] == "takeover_declared")
    attacker.goto(f"{server}/#/replays/{game['id']}?at={declared['seq']}")
    expect(attacker.locator(".replay .takeovers .strength b")).to_have_text([str(force), str(target.defense)])
    expect_goals(attacker, ada.read(game, at=declared["seq"]))


def test_a_seat_shows_its_prestige_to_all_and_its_saved_cards_to_its_owner(server, ada, bob, visit):
    def saves_with_prestige(position):
        own = position.seen.seats[position.prompt.seat]
        return own.saved and own.prestige > position.seen.seats[1 - own.number].prestige

    position = find({"it": saves_with_prestige}, 2, WAR)["it"]
    game, own = position.fork(ada, OPEN), position.seen.seats[position.prompt.seat]
    bob.join(game)
    for player, saved in ((ada, position.seen.you.saved), (bob, ())):
        page = visit(f"{server}/#/games/{game['id']}", player)
        seat = page.locator(f".seat[data-seat='{own.number}']")
        labels = [
            f"{'Fresh prestige' if own.fresh else 'Prestige'} {own.prestige}",
            "Prestige leader",
            f"{'Has searched or strengthened' if own.special_used else 'Can still search or strengthen'} an action",
            f"Saved cards {own.saved}",
        ]
        for label in labels:
            expect(seat.get_by_role("img", name=label, exact=True)).to_be_visible()
        expect(page.get_by_role("img", name="Prestige leader")).to_have_count(1)
        assert cards_in(seat.locator("[data-zone=saved]")) == list(saved)

    page.locator(".goal").first.click()
    texts = {goal["id"]: goal["text"] for goal in bob.get("/v1/goals")["items"]}
    expect(page.locator(".goal-list p")).to_have_text([texts[goal] for goal in position.seen.goals])


def cards_in(zone):
    return zone.locator(".card").evaluate_all("cards => cards.map((card) => card.dataset.card)")


def test_a_plan_offers_the_hand_after_mixing_and_only_cards_that_help(server, ada, bob, visit):
    def helpers(position):
        tableau = position.seen.seats[position.prompt.seat].empire.cards
        boosts = [(card, one) for card in tableau for one in parts_of(card) if one.when == "military" and one.price]
        return [card for card, one in boosts if one.price.discard_self]

    def worlds(position):
        kept = Counter(position.option.pick.cards) - Counter(position.move.pick)
        return [card for card in map(position.seen.cards.get, kept) if card.type == "world"]

    def mixes_before_settling(position):
        seen = position.seen
        if position.prompt.kind != "mix" or "settle" not in seen.phases or not seen.seats[1].waiting:
            return False
        sorts = {world.military for world in worlds(position)}
        within_reach = any(world.military and world.cost <= seen.seats[0].empire.military for world in worlds(position))
        return position.prompt.seat == 0 and len(sorts) == 2 and within_reach and helpers(position)

    position = find({"it": mixes_before_settling}, 2, Options(expansion="xeno-invasion"))["it"]
    game = position.fork(ada, OPEN)
    bob.join(game)
    page = visit(f"{server}/#/games/{game['id']}", ada)
    choose(page, position).click()
    expect(page.get_by_role("button", name="Change move")).to_be_visible()
    press(page, "Plan ahead")
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("button", name="If Settle comes").click()
    kept = Counter(position.option.pick.cards) - Counter(position.move.pick)
    assert Counter(cards_in(dialog)) == kept
    options = ada.get(f"/v1/games/{game['id']}/plans")["prospects"][-1]["options"]
    boost, *_ = helpers(position)
    boosted = [option for option in options if boost.id in option["use"]]
    assert boosted
    assert all(position.seen.cards[way["card"]].military for way in boosted)
    for world in worlds(position):
        is_offered = any(option["card"] == world.id for option in options)
        expect(dialog.locator(f".choosable[data-card='{world.id}']")).to_have_count(kept[world.id] * is_offered)
    way = boosted[0]
    dialog.locator(f"[data-card='{way['card']}']").first.click()
    for button in dialog.locator(f"[data-key='option-{way['id']}']").all():
        button.click()
    if pick := way["pick"]:
        press_pick(dialog, pick["from"][: pick["min"]], pick["purpose"])
    dialog.get_by_role("button", name="Confirm").click()
    expect(page.locator(".planned")).to_contain_text(f"using {boost.name}")


def test_the_lobby_lists_the_replays_of_one_expansion(server, ada, visit):
    for options in ({}, {"expansion": "alien-artifacts"}):
        ada.create(bot("easy"), bot("easy"), options=options)
    eventually(lambda: all(ada.get("/v1/replays", expansion=name)["items"] for name in ("none", "alien-artifacts")))
    page = visit(server, ada)
    rows, which = page.locator("[data-shelf=replays] li"), page.get_by_label("Which replays to list")
    which.select_option("alien-artifacts")
    expect(rows.filter(has_not_text="Alien Artifacts")).to_have_count(0)
    expect(rows.first).to_be_visible()
    which.select_option("none")
    expect(rows.filter(has_text="Alien Artifacts")).to_have_count(0)
    expect(rows.first).to_be_visible()
