"""The steps that the table plays for a player. docs/api.md lists them.

Whether a step is played must follow from public facts: passing for a player who has nothing to place, or keeping
one of two equal explored cards, would give their cards away.
"""

from collections.abc import Iterator
from itertools import combinations

from engine.game.phases.consume import goods_options
from engine.game.prompts import Move, Option, Prompt
from engine.game.state import Seat, State

# Past this many positions the player is asked, which is always right.
SEARCH_LIMIT = 300

Outcome = tuple[tuple[str, ...], int, int]  # goods left, VP, cards drawn
Used = frozenset[tuple[str | None, str]]


def forced_move(state: State, prompt: Prompt) -> Move | None:
    seat, first = state.seats[prompt.seat], prompt.options[0]
    if prompt.kind in ("develop", "settle"):
        return None if seat.hand else Move(prompt.id, first.id)
    if len(prompt.options) == 1 and (first.pick is None or first.pick.min == len(first.pick.cards)):
        return _first_answer(prompt, first)
    if prompt.kind == "consume":
        return _consume_in_any_order(state, seat, prompt)
    return None


def _consume_in_any_order(state: State, seat: Seat, prompt: Prompt) -> Move | None:
    # With too few cards to go round, spending a good first would change what a draw gives.
    supply = len(state.deck.cards) + len(state.deck.discards)
    for option in prompt.options:
        if option.effect == "draw" and option.cards <= supply:
            return Move(prompt.id, option.id)
    for option in prompt.options:
        if option.effect in ("goods", "sell"):
            outcome = _OutcomeSearch(state, seat).only_outcome(tuple(sorted(seat.goods)), frozenset(seat.used))
            return _first_answer(prompt, option) if outcome and outcome[2] <= supply else None
    return None


def _first_answer(prompt: Prompt, option: Option) -> Move:
    return Move(prompt.id, option.id, tuple(option.pick.cards[: option.pick.min]) if option.pick else ())


class _OutcomeSearch:
    def __init__(self, state: State, seat: Seat) -> None:
        self.cards, self.seat = state.cards, seat
        self.known: dict[tuple[tuple[str, ...], Used], Outcome] = {}

    def only_outcome(self, goods: tuple[str, ...], used: Used) -> Outcome | None:
        """What every way of spending these goods comes to, or None if two ways differ."""
        if (goods, used) in self.known:
            return self.known[goods, used]
        if len(self.known) >= SEARCH_LIMIT:
            return None
        only = None
        for option, spent in self._steps(goods, used):
            rest = self.only_outcome(tuple(good for good in goods if good not in spent), used | {option.power})
            if rest is None:
                return None
            outcome = rest[0], rest[1] + option.vp, rest[2] + option.cards
            if only not in (None, outcome):
                return None
            only = outcome
        self.known[goods, used] = only or (goods, 0, 0)
        return self.known[goods, used]

    def _steps(self, goods: tuple[str, ...], used: Used) -> Iterator[tuple[Option, tuple[str, ...]]]:
        for option in goods_options(self.seat.empire, self.seat.actions, [self.cards[good] for good in goods], used):
            for spent in combinations(option.pick.cards, option.pick.min) if option.pick else (option.worlds,):
                yield option, spent
