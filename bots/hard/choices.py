"""List the choices that a prompt leaves to the network."""

from collections import Counter
from collections.abc import Sequence

from engine.game.narrowing import NARROW
from engine.game.prompts import Move, Option, Prompt
from engine.game.secrecy import Observation

Choice = tuple[Option, int]  # with the number of cards to pick
# Training meets these prompts too seldom to learn them, so `normal` answers them.
TAKEOVER_KINDS = frozenset({"takeover", "attack", "prevent", "defend"})
MOST_OPTIONS = 300  # under all the headings of a `narrow` prompt


def open_prompt(observation: Observation) -> Prompt:
    assert observation.you
    assert observation.you.prompt
    return observation.you.prompt


def choices_in(observation: Observation) -> list[Choice]:
    prompt = open_prompt(observation)
    options = prompt.options
    if prompt.kind == NARROW:
        options = list({option.id: option for heading in options for option in heading.within}.values())
        options = options[:: 1 + len(options) // MOST_OPTIONS]
    elif prompt.kind == "consume":
        options = _consume_steps(observation)
    return [
        (option, size)
        for option in options
        for size in (range(option.pick.min, option.pick.max + 1) if option.pick else (0,))
    ]


def move_for(prompt: Prompt, option: Option, cards: Sequence[str]) -> Move:
    """Return the move for a choice. In a `narrow` prompt that is its heading, and the seat is then asked again."""
    if prompt.kind == NARROW:
        return Move(prompt.id, next(heading.id for heading in prompt.options if option in heading.within))
    return Move(prompt.id, option.id, tuple(cards))


def only_move(prompt: Prompt, choices: list[Choice]) -> Move | None:
    option, size = choices[0]
    cards = option.pick.cards if option.pick else ()
    if len(choices) > 1 or 0 < size < len(cards):
        return None
    return move_for(prompt, option, cards[:size])


def _consume_steps(observation: Observation) -> list[Option]:
    """Return the Consume options to choose among now.

    Free cards and VP are taken first. What costs hand cards or prestige comes last, when the seat has most of both.
    """
    options = open_prompt(observation).options
    for option in options:
        if option.effect in ("draw", "vp"):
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
