"""Implement search: once a game, a seat turns up cards until it finds one of a category."""

from collections.abc import Callable, Sequence

from engine.cards.card import Card, parts_of
from engine.cards.parts import Match, Parts
from engine.game.actions import SEARCH
from engine.game.dealing import discard_shown, show_until
from engine.game.events import Searched, ShownKept, SpecialUsed
from engine.game.options import Options
from engine.game.phases.step import FollowUp, OpenStep, set_tasks
from engine.game.prompts import Option
from engine.game.state import Seat, State, Task


def _is_small_military(power: Parts) -> bool:
    return power.when == "military" and power.gain.amount in (1, 2) and not (power.on or power.per or power.price)


def _takes_two_goods(power: Parts) -> bool:
    return power.when == "goods" and power.price is not None and len(power.price.goods) != 1


CATEGORIES: dict[str, Callable[[Card], bool]] = {
    "military-development": lambda card: card.type == "development" and any(map(_is_small_military, parts_of(card))),
    "small-military-windfall": Match(military=True, goods="windfall", min_cost=1, max_cost=2).admits,
    "small-windfall": Match(military=False, goods="windfall", min_cost=1, max_cost=2).admits,
    "chromosome-world": Match("world", keyword="chromosome").admits,
    "alien-world": Match(kind="alien").admits,
    "consumes-two": lambda card: any(map(_takes_two_goods, parts_of(card))),
    "large-military-world": Match(military=True, min_cost=5).admits,
    "six-cost-development": lambda card: card.is_six_cost_bonus,
    "takeover": lambda card: any(power.when in ("takeover", "defense", "prevent") for power in parts_of(card)),
}


def categories(options: Options) -> list[str]:
    """Return the categories that can be searched for with these options."""
    return [category for category in CATEGORIES if category != "takeover" or options.takeovers]


class Search(OpenStep):
    """The seats that search do so one at a time."""

    name, repeats = "search", True

    def begin(self, state: State) -> Sequence[Seat]:
        return super().begin(state)[:1]

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        if SEARCH not in seat.actions or seat.so_far.category:
            return ()
        return [Option(category, effect="search", category=category) for category in categories(state.options)]

    def act(self, state: State, seat: Seat, option: Option, pick: Sequence[str]) -> None:
        state.emit(Searched(seat.number, option.id))
        set_tasks(state, seat, _look_on(state, seat, refusals=0))


class Found(FollowUp):
    """Keep the card that the search has found, or go on. `count` is the refusals so far."""

    name = "found"

    def asks(self, state: State, seat: Seat, task: Task) -> bool:
        return not task["count"] or _is_free_to_refuse(state, seat, task["cards"][0])

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        category = seat.so_far.category
        return Option("keep", card=seat.tasks[0]["cards"][0], category=category), Option("go-on", category=category)

    def unasked(self, state: State, seat: Seat, task: Task) -> None:
        _keep(state, seat, task["cards"][0])

    def act(self, state: State, seat: Seat, task: Task, option: Option, pick: Sequence[str]) -> Sequence[Task]:
        (card,) = task["cards"]
        if option.card:
            _keep(state, seat, card)
            return ()
        return _look_on(state, seat, task["count"] + (not _is_free_to_refuse(state, seat, card)))


FOUND = Found()


def _look_on(state: State, seat: Seat, refusals: int) -> list[Task]:
    assert seat.so_far.category
    if card := show_until(state, seat, CATEGORIES[seat.so_far.category]):
        return [FOUND.task(card, count=refusals)]
    discard_shown(state, seat)
    return []


def _is_free_to_refuse(state: State, seat: Seat, card: str) -> bool:
    """Tell whether the card is a world of any kind found in a search for an alien world. It can always be refused."""
    return seat.so_far.category == "alien-world" and state.cards[card].kind == "any"


def _keep(state: State, seat: Seat, card: str) -> None:
    state.emit(ShownKept(seat.number, card))
    state.emit(SpecialUsed(seat.number))
    discard_shown(state, seat)
