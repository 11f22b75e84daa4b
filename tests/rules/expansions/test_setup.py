"""What each expansion puts on the table, and which options go with it."""

from hashlib import sha256

import pytest

from engine.cards.goals import GOALS
from engine.game.options import InvalidSetup, Options
from tests.rules.position import BRINK, STORM, NewGame

#                        cards, most seats, start worlds dealt, goals to deal from, VP more in the pool
BOXES = {
    "gathering-storm": (136, 5, 1, 10, 0),
    "rebel-vs-imperium": (180, 6, 2, 15, 0),
    "brink-of-war": (228, 6, 2, 20, 5),
    "alien-artifacts": (160, 5, 2, 0, 0),
    "xeno-invasion": (165, 5, 2, 0, 0),
}
every_expansion = pytest.mark.parametrize("expansion", BOXES)


def game_dealing(world, **options):
    """Return a new game in which seat 0 is dealt this start world."""
    games = (NewGame(seed=seed, **options) for seed in range(200))
    return next(game for game in games if world in (*game.me.start_worlds, *game.me.tableau))


@every_expansion
@pytest.mark.parametrize("revised", [False, True])
@pytest.mark.parametrize("new_worlds", [False, True])
def test_the_number_of_cards(expansion, revised, new_worlds):
    cards = Options(expansion=expansion, revised_cards=revised, new_worlds=new_worlds).cards
    assert sum(card.copies for card in cards.values()) == BOXES[expansion][0] + 6 * new_worlds


def test_the_expansions_bring_179_designs():
    base = Options().cards
    designs = {card for id in BOXES for card in Options(expansion=id).cards.values() if card.id not in base}
    assert len(designs) + 1 == 179  # The second Gambling World has the id of the first.


@pytest.mark.parametrize(
    ("expansion", "specialists", "labs", "gambling"),
    [
        ("gathering-storm", 3, 2, "gamble"),
        ("rebel-vs-imperium", 3, 3, "ante"),
        ("brink-of-war", 3, 3, "ante"),
        ("alien-artifacts", 2, 2, "gamble"),
        ("xeno-invasion", 2, 2, "gamble"),
    ],
)
def test_the_base_cards_that_an_expansion_changes(expansion, specialists, labs, gambling):
    cards = Options(expansion=expansion).cards
    assert (cards["contact-specialist"].copies, cards["research-labs"].copies) == (specialists, labs)
    assert [power.type for power in cards["gambling-world"].powers] == ["consume_up_to", gambling]


@every_expansion
def test_a_full_table_is_dealt_its_start_worlds_and_its_pool(expansion):
    _, seats, worlds, _, more = BOXES[expansion]
    game = NewGame(seats, expansion=expansion)
    assert game.state.pool == 12 * seats + more
    for seat in game.seats:
        colours = [game.state.cards[world].start_world for world in seat.start_worlds]
        assert (colours, len(seat.tableau)) == ((["red", "blue"], 0) if worlds == 2 else ([], 1))
        assert len(seat.hand) == 6


def test_new_worlds_gives_the_gathering_storm_a_choice_of_start_worlds():
    assert len(NewGame(5, new_worlds=True, **STORM).me.start_worlds) == 2


@every_expansion
def test_too_few_or_too_many_seats_are_refused(expansion):
    most = BOXES[expansion][1]
    for seats in (1, most + 1):
        with pytest.raises(InvalidSetup, match=f"2 to {most} seats, not {seats}"):
            Options(expansion=expansion).check(seats)


@pytest.mark.parametrize(
    ("seats", "options", "reason"),
    [
        (2, {"expansion": "orb-game"}, "no expansion 'orb-game'"),
        (2, {"goals": True}, "no goals"),
        (2, {"takeovers": True}, "no takeovers"),
        (2, {"expansion": "alien-artifacts", "goals": True}, "no goals"),
        (2, {"expansion": "xeno-invasion", "goals": True}, "no goals"),
        (2, {"expansion": "gathering-storm", "takeovers": True}, "no takeovers"),
        (2, {"expansion": "alien-artifacts", "takeovers": True}, "no takeovers"),
        (2, {"expansion": "xeno-invasion", "takeovers": True}, "no takeovers"),
        (3, {"expansion": "brink-of-war", "advanced": True}, "for 2 seats"),
        *((2, {"expansion": expansion, "first_game": True}, "first_game") for expansion in BOXES),
    ],
)
def test_options_that_make_no_game(seats, options, reason):
    with pytest.raises(InvalidSetup, match=reason):
        Options(**options).check(seats)


@every_expansion
def test_goals_are_on_and_takeovers_off_unless_asked_otherwise(expansion):
    options = Options(expansion=expansion)
    assert (options.goals, options.takeovers) == (BOXES[expansion][3] > 0, False)
    assert NewGame(expansion=expansion, goals=False).state.goals == ()


@pytest.mark.parametrize("expansion", list(BOXES)[:3])
def test_four_first_goals_and_two_most_goals_are_dealt_from_the_sets_in_play(expansion):
    deals = [NewGame(seed=seed, expansion=expansion).state.goals for seed in range(30)]
    assert all([GOALS[goal].type for goal in set(goals)].count("first") == 4 and len(goals) == 6 for goals in deals)
    assert len({goal for goals in deals for goal in goals}) == BOXES[expansion][3]


def test_goals_are_dealt_from_the_seed_as_the_docs_say():
    seed = bytes(range(32))

    def deal(type, count):
        ids = [goal.id for goal in GOALS.values() if goal.type == type]
        return sorted(sorted(ids, key=lambda id: sha256(seed + id.encode()).digest())[:count])

    assert list(NewGame(seed=seed, **BRINK).state.goals) == deal("first", 4) + deal("most", 2)


def test_goals_do_not_change_the_cards_dealt():
    assert NewGame(**BRINK).me.hand == NewGame(goals=False, **BRINK).me.hand


def test_ancient_race_starts_with_three_cards():
    game = game_dealing("ancient-race", **STORM)
    assert len(game.resolve().me.hand) == 3


def test_ancient_race_costs_the_third_card_only_if_it_is_chosen():
    game = game_dealing("ancient-race", **BRINK)
    assert [option.pick.min for option in game.options().values()] == [2, 3]


def test_galactic_scavengers_saves_one_of_the_four_cards_kept():
    game = game_dealing("galactic-scavengers", **BRINK).play("galactic-scavengers").next_step()
    kept = sorted(game.me.hand)
    assert (game.asked(), game.asked(1), len(kept)) == ("save", None, 4)
    game.play("save", kept[0])
    assert (game.me.saved, sorted(game.me.hand)) == (kept[:1], kept[1:])
