"""List the choices that a prompt leaves to the network."""

from collections import Counter

from bots.hard.scope import require_base_game
from engine.game.prompts import Move, Option, Prompt
from engine.game.secrecy import Observation

Choice = tuple[Option, int]  # with the number of cards to pick


def open_prompt(observation: Observation) -> Prompt:
    assert observation.you
    assert observation.you.prompt
    return observation.you.prompt


def choices_in(observation: Observation) -> list[Choice]:
    require_base_game(observation.options)
    prompt = open_prompt(observation)
    options = _consume_steps(observation) if prompt.kind == "consume" else prompt.options
    return [
        (option, size)
        for option in options
        for size in (range(option.pick.min, option.pick.max + 1) if option.pick else (0,))
    ]


def only_move(prompt: Prompt, choices: list[Choice]) -> Move | None:
    option, size = choices[0]
    cards = option.pick.cards if option.pick else ()
    if len(choices) > 1 or 0 < size < len(cards):
        return None
    return Move(prompt.id, option.id, tuple(cards[:size]))


def _consume_steps(observation: Observation) -> list[Option]:
    """Return the Consume options to choose among now.

    Free cards are taken first. Discarding comes last, when the hand is at its fullest.
    """
    options = open_prompt(observation).options
    for option in options:
        if option.effect == "draw":
            return [option]
    if gambles := [option for option in options if option.guess]:
        costs = _unseen_costs(observation)
        return [max(gambles, key=lambda option: costs[option.guess or 0])]
    return [option for option in options if option.effect in ("goods", "sell")] or list(options)


def _unseen_costs(observation: Observation) -> Counter[int]:
    you, cards = observation.you, observation.cards
    assert you
    costs = Counter(card.cost for card in cards.values() for _ in range(card.copies))
    seen = [*you.hand, *you.known_discards, *(card for seat in observation.seats for card in seat.tableau)]
    costs.subtract(cards[card].cost for card in seen)
    return costs
