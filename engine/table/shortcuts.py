"""Find the steps that the table plays for a player. docs/api.md lists them.

Whether a step is played must follow from public facts: passing for a player who has nothing to place, or keeping
one of two equal explored cards, would give their cards away.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations

from engine.cards.card import Card
from engine.cards.parts import Parts
from engine.game import flow
from engine.game.consuming import goods_options
from engine.game.empire import Empire
from engine.game.means import powers_of
from engine.game.prompts import Move, Option, Pick, Prompt
from engine.game.state import Seat, State

# Past this many positions the player is asked, which is always right.
SEARCH_LIMIT = 300

Outcome = tuple[tuple[str, ...], int, int, int]  # goods left, VP, cards drawn, prestige
Used = frozenset[tuple[str | None, str]]


def forced_move(state: State, prompt: Prompt) -> Move | None:
    seat, first = state.seats[prompt.seat], prompt.options[0]
    if len(prompt.options) == 1 and _leaves_no_choice(first.pick) and not flow.hangs_on_hand(state, prompt.seat):
        return _first_answer(prompt, first)
    if prompt.kind == "consume" and not seat.narrowed:
        return _consume_in_any_order(state, seat, prompt)
    return None


def _leaves_no_choice(pick: Pick | None) -> bool:
    return pick is None or pick.min == len(pick.cards) or (pick.zone == "goods" and len(set(pick.cards)) == 1)


def _consume_in_any_order(state: State, seat: Seat, prompt: Prompt) -> Move | None:
    # With too few cards to go round, spending a good first would change what a draw gives.
    supply = len(state.deck.cards) + len(state.deck.discards)
    for option in prompt.options:
        if option.effect in ("draw", "vp") and option.cards <= supply:
            return Move(prompt.id, option.id)
    for option in prompt.options:
        if option.effect in ("goods", "sell"):
            empire, goods = powers_of(state, seat), tuple(state.cards[good] for good in seat.goods_held)
            consumer = _Consumer(empire, empire.cards, empire.powers, seat.actions)
            outcome = _only_outcome(consumer, goods, frozenset(seat.used))
            return _first_answer(prompt, option) if outcome and outcome[2] <= supply else None
    return None


def _first_answer(prompt: Prompt, option: Option) -> Move:
    return Move(prompt.id, option.id, tuple(option.pick.cards[: option.pick.min]) if option.pick else ())


@dataclass(frozen=True, slots=True)
class _Consumer:
    empire: Empire = field(compare=False)  # Empires compare by identity, so the next two fields stand for it.
    cards: tuple[Card, ...]
    powers: tuple[Parts, ...] = field(hash=False)
    actions: tuple[str, ...]


# `hard` tries a round out many times, and would otherwise repeat the same long search in each.
@lru_cache(maxsize=256)
def _only_outcome(consumer: _Consumer, goods: tuple[Card, ...], used: Used) -> Outcome | None:
    return _OutcomeSearch(consumer, goods).only_outcome(tuple(good.id for good in goods), used)


class _OutcomeSearch:
    def __init__(self, consumer: _Consumer, goods: tuple[Card, ...]) -> None:
        self.cards, self.actions, self.empire = {good.id: good for good in goods}, consumer.actions, consumer.empire
        self.known: dict[tuple[tuple[str, ...], Used], Outcome] = {}

    def only_outcome(self, goods: tuple[str, ...], used: Used) -> Outcome | None:
        """Return the outcome that every way of spending these goods gives, or None if two ways differ."""
        if (goods, used) in self.known:
            return self.known[goods, used]
        if len(self.known) >= SEARCH_LIMIT:
            return None
        only = None
        for option, spent in self._steps(goods, used):
            rest = self.only_outcome(tuple((Counter(goods) - Counter(spent)).elements()), used | {option.power})
            if rest is None:
                return None
            outcome = rest[0], rest[1] + option.vp, rest[2] + option.cards, rest[3] + option.prestige
            if only not in (None, outcome):
                return None
            only = outcome
        self.known[goods, used] = only or (goods, 0, 0, 0)
        return self.known[goods, used]

    def _steps(self, goods: tuple[str, ...], used: Used) -> Iterator[tuple[Option, tuple[str, ...]]]:
        for option in goods_options(self.empire, self.actions, [self.cards[good] for good in goods], used):
            for spent in combinations(option.pick.cards, option.pick.min) if option.pick else (option.worlds,):
                yield option, spent
