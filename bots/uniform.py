"""Play the `random` level, which is for tests."""

from random import Random

from engine.game.prompts import Move
from engine.game.secrecy import Observation


def play(observation: Observation, rng: Random) -> Move:
    """Choose an option, then a size of pick, then the cards, each with equal chances."""
    assert observation.you
    prompt = observation.you.prompt
    assert prompt
    option = rng.choice(prompt.options)
    pick = option.pick
    cards = rng.sample(pick.cards, rng.randint(pick.min, pick.max)) if pick else ()
    return Move(prompt.id, option.id, tuple(cards))
