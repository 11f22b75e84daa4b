"""Prestige, its leader, strengthened actions, and Psi-Crystal World."""

import pytest

from tests.rules.position import BRINK, REBEL, Player, Position

ACTIONS = ["explore-5", "explore-1-1", "develop", "settle", "trade", "consume-x2", "produce"]


@pytest.mark.parametrize(("options", "prestige"), [(BRINK, 1), (REBEL, 0)])
def test_a_prestige_symbol_counts_only_in_the_brink_of_war(options, prestige):
    game = Position("develop", Player(hand="galactic-bankers", spare=6), pool=9, **options)
    assert (game.play("galactic-bankers").resolve().me.prestige, game.state.pool) == (prestige, 9)


@pytest.mark.parametrize(
    ("me", "rival", "chips", "cards"),
    [
        (Player(), Player(), [0, 0], [0, 0]),
        (Player(prestige=1), Player(), [1, 0], [0, 0]),
        (Player(prestige=2, fresh=True), Player(prestige=1, fresh=True), [1, 0], [1, 0]),
        (Player(prestige=2, fresh=True), Player(prestige=2), [1, 1], [0, 0]),
    ],
)
def test_the_leaders_reward(me, rival, chips, cards):
    game = Position("action", me, rival, pool=9, **BRINK)
    assert [seat.chips for seat in game.seats] == chips
    assert [len(seat.hand) for seat in game.seats] == cards
    assert (game.state.pool, game.me.fresh) == (9 - sum(chips), False)


@pytest.mark.parametrize(("rivals", "cards"), [(0, 1), (1, 0)])
def test_prestige_stays_fresh_only_for_the_sole_leader_at_the_end_of_each_phase(rivals, cards):
    me, rival = Player(hand="pan-galactic-mediator"), Player("interstellar-casus-belli", prestige=rivals)
    game = Position("action", me, rival, **BRINK).choose("develop", "trade").play("pan-galactic-mediator").advance()
    if rivals:
        game.play("interstellar-casus-belli/prestige", seat=1)
    game.advance()
    assert (game.state.round, game.me.chips, len(game.me.hand)) == (2, 1, cards)


@pytest.mark.parametrize(("prestige", "reason"), [(14, None), (15, "prestige")])
def test_fifteen_prestige_ends_the_game(prestige, reason):
    result = Position("develop", Player(prestige=prestige), **BRINK).advance().state.result
    assert (result and result.reason) == reason


def test_fifteen_prestige_that_is_spent_within_the_round_ends_nothing():
    game = Position("consume", Player("galactic-power-brokers", prestige=15), **BRINK)
    assert game.play("galactic-power-brokers/prestige").advance().state.result is None


@pytest.mark.parametrize(
    ("me", "options", "specials"),
    [
        (Player(), BRINK, ["search"]),
        (Player(prestige=1), BRINK, ["search", *(f"prestige-{action}" for action in ACTIONS)]),
        (Player(prestige=1, special_used=True), BRINK, []),
        (Player(), REBEL, []),
    ],
)
def test_the_actions_on_offer(me, options, specials):
    assert set(Position("action", me, **options).options()) == {*ACTIONS, *specials}


def test_a_strengthened_action_is_paid_for_at_the_reveal_and_only_once_a_game():
    game = Position("action", Player(prestige=2), **BRINK).play("prestige-develop")
    assert game.me.prestige == 2
    assert game.play("develop", seat=1).advance().me.prestige == 1
    assert list(game.advance().options()) == ACTIONS


def test_in_the_advanced_game_at_most_one_action_is_special():
    options = Position("action", Player(prestige=2), advanced=True, **BRINK).options()
    assert {"search+develop", "prestige-explore-5+explore-1-1", "trade+prestige-consume-x2"} <= options.keys()
    assert all(id.count("prestige") + id.count("search") <= 1 for id in options)
    assert "produce+prestige-produce" not in options


@pytest.mark.parametrize(
    ("chose", "costs"), [("prestige-develop+develop", [1, 3]), ("develop+prestige-develop", [3, 1])]
)
def test_a_doubled_action_is_strengthened_in_the_phase_chosen(chose, costs):
    game = Position("action", Player(hand="drop-ships", spare=3, prestige=1), advanced=True, **BRINK)
    game.choose(chose, "trade+produce")
    assert [game.ways("drop-ships")[""], game.advance().ways("drop-ships")[""]] == costs


@pytest.mark.parametrize(("chose", "seen", "kept"), [("prestige-explore-5", 13, 2), ("prestige-explore-1-1", 9, 3)])
def test_a_strengthened_explore(chose, seen, kept):
    game = Position("explore", Player(chose=chose, spare=1), **BRINK)
    assert (game.asked(), len(game.me.explored), game.asked(1)) == ("mix", seen, "explore")
    assert len(game.resolve().me.hand) == 1 + kept


def test_a_strengthened_settle_serves_both_placements():
    me = Player("improved-logistics", hand="rebel-miners comet-zone", chose="prestige-settle")
    game = Position("settle", me, **BRINK).play("rebel-miners").next_step()
    assert game.ways("comet-zone") == {"": 0}


def test_a_strengthened_trade():
    me = Player("black-market-trading-world export-duties old-earth", goods="gem-world comet-zone spice-world")
    me.chose = "prestige-trade"
    game = Position("consume", me, **BRINK)
    assert len(game.play("trade:comet-zone").me.hand) == 3 + 2 + 3
    assert len(game.play("black-market-trading-world/sell:gem-world").me.hand) == 8 + 2 + 3
    assert game.play("old-earth/goods").me.chips == 2
    assert game.play("action/hand", " ".join(game.me.hand[:2])).me.chips == 2 + 2


@pytest.mark.parametrize(
    ("chose", "factor"),
    [("trade", 1), ("consume-x2", 2), ("prestige-trade consume-x2", 2), ("trade prestige-consume-x2", 3)],
)
def test_vp_from_spent_prestige_and_from_the_salon_are_multiplied(chose, factor):
    me = Player("galactic-salon interstellar-casus-belli", prestige=1, chose=chose)
    game = Position("consume", me, **BRINK).play("galactic-salon/vp").play("interstellar-casus-belli/prestige")
    assert (game.me.chips, game.me.prestige) == (4 * factor, 0)


def test_prestige_is_never_doubled():
    me = Player("pan-galactic-affluence", goods="gem-world comet-zone", chose="consume-x2")
    game = Position("consume", me, **BRINK).resolve()
    assert (game.me.chips, game.me.prestige) == (2, 1)


def test_a_strengthened_produce():
    me = Player("asteroid-belt empath-world refugee-world", chose="prestige-produce")
    game = Position("produce", me, **BRINK).resolve()
    assert (len(game.me.hand), len(game.me.goods)) == (3, 2)


def test_psi_crystal_worlds_owner_chooses_after_the_reveal():
    game = Position("action", Player("psi-crystal-world"), Player(), Player(), **BRINK)
    assert [game.asked(seat) for seat in range(3)] == [None, "action", "action"]
    game.play("settle", seat=1).play("produce", seat=2).next_step()
    assert [seat.actions for seat in game.seats] == [(), ("settle",), ("produce",)]
    assert [game.asked(seat) for seat in range(3)] == ["late-action", None, None]
    game.play("develop").advance()
    assert (game.state.phases, game.state.phase) == (("develop", "settle", "produce"), "develop")


def test_psi_crystal_worlds_owner_can_search_or_strengthen_late():
    def late(action):
        game = Position("action", Player("psi-crystal-world", prestige=1), **BRINK)
        return game.play("settle", seat=1).next_step().play(action).advance()

    assert (late("search").asked(), late("search").me.prestige) == ("search", 1)
    assert (late("prestige-settle").asked(), late("prestige-settle").me.prestige) == ("settle", 0)


def test_in_the_advanced_game_psi_crystal_worlds_owner_chooses_one_action_early_and_one_late():
    game = Position("action", Player("psi-crystal-world", special_used=True), advanced=True, **BRINK)
    assert list(game.options()) == ACTIONS
    game.play("trade").play("develop+settle", seat=1).next_step()
    assert (game.me.actions, game.rival.actions, game.asked(1)) == (("trade",), ("develop", "settle"), None)
    others = [[action for action in option.actions if action != "trade"] for option in game.options().values()]
    assert others == [[action] for action in ACTIONS if action != "trade"]
    assert game.play("trade+produce").advance().state.phases == ("develop", "settle", "consume", "produce")


def test_psi_crystal_worlds_late_action_can_double_the_early_one():
    game = Position("action", Player("psi-crystal-world"), advanced=True, **BRINK)
    game.play("settle").play("trade+produce", seat=1).next_step().play("settle+settle").advance()
    assert game.state.phases == ("settle", "settle", "consume", "produce")


def test_an_early_strengthened_action_is_paid_for_once_and_leaves_no_late_special():
    game = Position("action", Player("psi-crystal-world", prestige=3), advanced=True, **BRINK)
    game.play("prestige-trade").next_step()
    assert game.me.prestige == 2
    assert all(id.count("prestige") == 1 and "search" not in id for id in game.options())
    assert game.play("prestige-trade+produce").advance().me.prestige == 2
