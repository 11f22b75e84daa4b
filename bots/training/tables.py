"""Draw the seats and options of training games."""

from random import Random

from engine.cards.expansions import EXPANSIONS
from engine.game import flow
from engine.game.deck import SEED_BYTES, SeededDeck
from engine.game.options import Options
from engine.game.state import State

# The share of games by (seats, advanced). An expansion that has no sixth seat takes five.
BASE_TABLES = {(2, False): 0.47, (2, True): 0.44, (3, False): 0.03, (4, False): 0.06}
EXPANSION_TABLES = {(2, False): 0.2, (2, True): 0.6, (3, False): 0.05, (4, False): 0.13, (6, False): 0.02}
WITH_GOALS, WITH_TAKEOVERS = 0.85, 0.3


def training_game(rng: Random, expansions: bool) -> State:
    tables = EXPANSION_TABLES if expansions else BASE_TABLES
    ((seats, advanced),) = rng.choices(list(tables), list(tables.values()))
    return new_game(rng, seats, advanced, expansions)


def new_game(rng: Random, seats: int, advanced: bool, expansions: bool) -> State:
    options = _expansion_options(rng, advanced) if expansions else _base_options(rng, advanced)
    state = State(options, min(seats, options.seats[-1]), SeededDeck(rng.randbytes(SEED_BYTES)))
    flow.start(state)
    return state


def _base_options(rng: Random, advanced: bool) -> Options:
    start = rng.random()
    return Options(advanced, revised_cards=rng.random() < 0.5, new_worlds=start < 0.15, first_game=start > 0.97)


def _expansion_options(rng: Random, advanced: bool) -> Options:
    # The Brink of War has most to learn, so it comes twice as often.
    ((id, box),) = rng.choices(list(EXPANSIONS.items()), [1 + box.prestige for box in EXPANSIONS.values()])
    return Options(
        advanced,
        revised_cards=rng.random() < 0.5,
        new_worlds=rng.random() < 0.1,
        expansion=id,
        goals=bool(box.goals) and rng.random() < WITH_GOALS,
        takeovers=box.takeovers and rng.random() < WITH_TAKEOVERS,
    )
