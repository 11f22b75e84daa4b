from engine.table.plans import Plan, Wishes, is_to_come, known_cards, wished_move
from tests.rules.position import BRINK, REBEL, XENO, Player, Position
from tests.support.finding import MANY_WAYS

HAND = "gem-world space-marines drop-ships"
SETTLE = Plan("settle", card="gem-world", pay=["drop-ships", "space-marines"])


def wished(game, *plans, round=1, **wishes):
    played = wished_move(
        game.state, game.prompt(), Wishes(round=round, plans=plans, **{"known": game.me.hand} | wishes)
    )
    return played and (played[0].option, played[1])


def test_a_plan_is_for_its_own_round_and_phase():
    game = Position("settle", Player(hand=HAND))
    assert wished(game, SETTLE) == ("gem-world", "plan")
    assert wished(game, SETTLE, round=0) is None
    assert wished(game, Plan("develop"), Plan("settle", repeat=True)) is None


def test_a_plan_that_is_no_longer_legal_is_not_played():
    assert wished(Position("settle", Player("replicant-robots", hand=HAND)), SETTLE) is None
    assert wished(Position("settle", Player(hand="gem-world drop-ships old-earth")), SETTLE) is None


def test_a_plan_names_its_way():
    game = Position("settle", Player("colony-ship", hand=HAND))
    assert wished(game, Plan("settle", card="gem-world", use=["colony-ship"])) == ("gem-world+colony-ship", "plan")
    assert wished(game, Plan("settle", card="gem-world")) is None


def test_a_card_that_has_left_the_hand_does_not_stop_a_plan_but_a_second_copy_does():
    game = Position("settle", Player(hand=HAND))
    assert wished(game, SETTLE, known=[*HAND.split(), "old-earth"]) == ("gem-world", "plan")
    assert wished(Position("settle", Player(hand=f"{HAND} drop-ships")), SETTLE, known=HAND.split()) is None


def test_the_explored_card_that_a_player_keeps_is_not_new_to_them():
    game = Position("explore", Player(hand="old-earth"), top="gem-world rebel-base").play("keep", "gem-world")
    assert known_cards(game.state, 0) == ["gem-world", "old-earth"]


def test_auto_pass_passes_only_with_nothing_to_place():
    assert wished(Position("develop", Player(hand="gem-world")), auto_pass=True) == ("pass", "auto_pass")
    assert wished(Position("develop", Player(hand="gem-world"))) is None
    assert wished(Position("develop", Player(hand=HAND)), auto_pass=True) is None


def test_which_phases_are_still_to_come():
    game = Position("action", Player(hand=HAND), advanced=True)
    every = [Plan(phase, repeat) for phase in ("develop", "settle") for repeat in (False, True)]

    def to_come():
        return [is_to_come(game.state, 0, plan) for plan in every]

    assert to_come() == [True, True, True, True]
    game.choose("develop+develop", "settle+produce")
    assert to_come() == [True, True, True, False]
    game.play("pass")
    assert to_come() == [False, True, True, False]
    game.advance().advance()
    assert to_come() == [False, False, True, False]


def test_a_player_who_mixes_knows_the_hand_that_the_discards_will_leave():
    game = Position("explore", Player(hand="old-earth"), top="gem-world rebel-base", **XENO).play(
        "discard", "old-earth"
    )
    assert known_cards(game.state, 0) == ["gem-world", "rebel-base"]


def test_a_plan_waits_for_the_discard_that_opens_develop():
    game = Position("develop", Player("information-hub", hand=HAND), top="rebel-base", **BRINK)
    plan, known = Plan("develop", card="space-marines", pay=["drop-ships", "gem-world"]), HAND.split()
    assert (game.asked(), wished(game, plan, auto_pass=True), is_to_come(game.state, 0, plan)) == (
        "discard",
        None,
        True,
    )
    assert wished(game.play("discard", "rebel-base"), plan, known=known) == ("space-marines", "plan")


def test_a_plan_is_for_the_first_world_and_auto_pass_for_further_ones_too():
    game = Position("settle", Player("improved-logistics", hand=f"{HAND} rebel-base"), **REBEL)
    game.play("gem-world", "drop-ships space-marines").next_step()
    assert game.asked() == "further"
    assert (is_to_come(game.state, 0, Plan("settle")), wished(game, Plan("settle"))) == (False, None)
    assert wished(game, auto_pass=True) == ("pass", "auto_pass")


def wide(hand, spare):
    game = Position("settle", Player(MANY_WAYS, hand=hand, spare=spare), **BRINK)
    assert game.asked() == "narrow"
    return game


def test_a_plan_finds_its_way_through_a_narrow_prompt():
    game, plan = wide(HAND, 14), Plan("settle", card="gem-world", use=["colony-ship"])
    assert wished(game, Plan("settle", card="gem-world")) is None
    heading, _ = wished(game, plan)
    assert wished(game.play(heading), plan) == ("gem-world+colony-ship", "plan")


def test_auto_pass_does_not_pass_under_the_heading_of_a_world():
    game = wide("rebel-homeworld alien-rosetta-stone-world malevolent-lifeforms alien-robot-scout-ship", 12)
    alone = [option for option in game.options().values() if option.card and len(option.within) == 1]
    assert wished(game, auto_pass=True) is None
    assert wished(game.play(alone[0].id), auto_pass=True) is None
