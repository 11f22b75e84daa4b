"""Hold everything about a game in progress, secrets included. Only events change it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal, TypedDict

from engine.cards.catalogue import Catalogue
from engine.cards.parts import Kind
from engine.game.deck import Deck
from engine.game.empire import Empire
from engine.game.options import Options
from engine.game.ruleset import RULES_VERSION, ruleset

if TYPE_CHECKING:
    from engine.game.events import Event, Sealed

# `void`: the world had left its owner, or the same seat's earlier takeover failed.
Outcome = Literal["taken", "destroyed", "repelled", "prevented", "void"]


@dataclass(frozen=True, slots=True)
class Result:
    reason: str
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    ranks: tuple[int, ...]  # from 1; equal for a tie

    def share_of_win(self, seat: int) -> float:
        return 1 / len(self.winners) if seat in self.winners else 0.0


class Task(TypedDict):
    """A task is something that a seat has yet to do. It is public, so it names no card of a hand."""

    kind: str
    cards: Sequence[str]
    count: int


@dataclass(frozen=True, slots=True)
class Takeover:
    seat: int  # the attacker
    owner: int
    world: str
    power: str  # the card that has it
    use: tuple[str, ...]
    prevented: bool = False
    defended: bool = False  # the owner has answered
    outcome: Outcome | None = None
    attack: int = 0  # these two are set as it resolves, and an observation has them as they stand
    defense: int = 0


# Freezing this would slow each placement. Copies of a game share it, so replace it and never change it.
@dataclass(slots=True, unsafe_hash=True)
class SoFar:
    """Record what a seat has done in this phase. All of it is public."""

    won: tuple[str, ...] = ()  # the cards placed, taken over or destroyed
    helpers: tuple[str, ...] = ()  # the tableau cards used to place, attack or defend
    first: str | None = None  # the card placed at the reveal
    first_use: tuple[str, ...] = ()
    mustered: int = 0  # hand cards discarded for military
    named_kind: Kind | None = None  # for a world of any kind
    category: str | None = None  # searched for


NOTHING_YET = SoFar()


class Seat:
    __slots__ = (
        "_cards",
        "actions",
        "chips",
        "empire",
        "explored",
        "fresh",
        "goals",
        "goods",
        "hand",
        "known_discards",
        "known_hand",
        "narrowed",
        "number",
        "paid",
        "prestige",
        "produced",
        "prompts",
        "resigned",
        "saved",
        "sealed",
        "shown",
        "so_far",
        "special_used",
        "stacked",
        "start_worlds",
        "started_with",
        "tableau",
        "tasks",
        "used",
        "waiting",
    )

    def __init__(self, number: int, cards: Catalogue) -> None:
        self.number = number
        self.hand: list[str] = []
        self.explored: list[str] = []
        self.start_worlds: list[str] = []  # dealt and not yet chosen between
        self.paid: list[str] = []  # until one of them is saved
        self.saved: list[str] = []
        self.shown: list[str] = []  # turned up from the deck for all to see
        self.tableau: tuple[str, ...] = ()
        self.empire = Empire(())  # always that of the tableau
        self.goods: dict[str, str] = {}  # the face-down card on each world that holds a good
        self.stacked: tuple[tuple[str, str], ...] = ()  # the world and card of each good beyond a world's first
        self.chips = 0
        self.goals: tuple[str, ...] = ()
        self.prestige = 0
        self.fresh = False  # whether its prestige is fresh
        self.special_used = False  # whether it has used its one search or strengthened action
        self.actions: tuple[str, ...] = ()
        self.known_discards: list[str] = []  # what this seat saw go to the discards since the last shuffle
        self.known_hand: tuple[str, ...] = ()  # what everyone saw in the hand, and knows to be there still
        self.prompts = 0  # how many it has been given
        self.waiting = False
        self.resigned = False
        # The rest last for one phase at most.
        self.sealed: Sealed | None = None
        self.used: tuple[tuple[str | None, str], ...] = ()  # (card, effect); no card for an action's own effect
        self.produced: tuple[str, ...] = ()
        self.so_far = NOTHING_YET
        self.started_with: Empire | None = None  # once the tableau has changed
        self.tasks: tuple[Task, ...] = ()
        self.narrowed: tuple[str, ...] = ()  # the heading chosen where a prompt had too many options
        self._cards = cards

    @property
    def goods_held(self) -> list[str]:
        """Return the world of each good, sorted."""
        return sorted([*self.goods, *(world for world, _ in self.stacked)] if self.stacked else self.goods)

    @property
    def cards_under_goods(self) -> list[str]:
        return [*self.goods.values(), *(card for _, card in self.stacked)]

    def add_good(self, world: str, card: str) -> None:
        if world in self.goods:
            self.stacked += ((world, card),)
        else:
            self.goods[world] = card

    def take_good(self, world: str) -> str:
        for index, (holder, card) in enumerate(self.stacked):
            if holder == world:
                self.stacked = self.stacked[:index] + self.stacked[index + 1 :]
                return card
        return self.goods.pop(world)

    def take_from(self, zone: str, cards: Sequence[str]) -> None:
        """Take cards face down. To the others, they could be any of those in the zone."""
        held = getattr(self, zone)
        for card in cards:
            held.remove(card)
        if self.known_hand and cards and zone == "hand":
            self.known_hand = ()

    def take_openly(self, zone: str, card: str) -> None:
        getattr(self, zone).remove(card)
        if card in self.known_hand and zone == "hand":
            place = self.known_hand.index(card)
            self.known_hand = self.known_hand[:place] + self.known_hand[place + 1 :]

    def keep_openly(self, card: str) -> None:
        self.hand.append(card)
        self.known_hand += (card,)

    def set_tableau(self, tableau: tuple[str, ...]) -> None:
        self.tableau = tableau
        self.empire = Empire([self._cards[card] for card in tableau])

    def place(self, card: str) -> None:
        self.started_with = self.started_with or self.empire
        self.tableau += (card,)
        self.empire = self.empire.plus(self._cards[card])

    def lose(self, card: str) -> list[str]:
        """Take a card out of the tableau, and give the cards under its goods."""
        self.started_with = self.started_with or self.empire
        self.set_tableau(tuple(other for other in self.tableau if other != card))
        return [self.take_good(card) for world in self.goods_held if world == card]

    def note_use(self, helpers: Sequence[str]) -> None:
        self.so_far = replace(self.so_far, helpers=(*self.so_far.helpers, *helpers))

    def copy(self) -> Seat:
        # Written out, since a loop over the slots takes several times as long.
        twin = object.__new__(Seat)
        twin.number, twin._cards, twin.tableau, twin.empire = self.number, self._cards, self.tableau, self.empire
        twin.hand, twin.explored, twin.start_worlds = self.hand[:], self.explored[:], self.start_worlds[:]
        twin.paid, twin.saved, twin.shown = self.paid[:], self.saved[:], self.shown[:]
        twin.goods, twin.known_discards, twin.chips = self.goods.copy(), self.known_discards[:], self.chips
        twin.stacked, twin.goals, twin.prestige = self.stacked, self.goals, self.prestige
        twin.fresh, twin.special_used, twin.so_far = self.fresh, self.special_used, self.so_far
        twin.known_hand = self.known_hand
        twin.started_with, twin.tasks, twin.narrowed = self.started_with, self.tasks, self.narrowed
        twin.actions, twin.prompts, twin.waiting = self.actions, self.prompts, self.waiting
        twin.resigned, twin.sealed, twin.used, twin.produced = self.resigned, self.sealed, self.used, self.produced
        return twin


class State:
    __slots__ = (
        "cards",
        "deck",
        "events",
        "goals",
        "options",
        "phase",
        "phases",
        "pool",
        "repeat",
        "result",
        "round",
        "rules",
        "seats",
        "step",
        "takeovers",
        "turned_up",
    )

    def __init__(self, options: Options, seats: int, deck: Deck, version: int = RULES_VERSION) -> None:
        self.rules = ruleset(options, version)
        self.options = options
        self.cards = self.rules.cards
        self.deck = deck
        self.seats = [Seat(number, self.cards) for number in range(seats)]
        self.turned_up: str | None = None  # only in the midst of a gamble
        self.pool = 0
        self.goals: tuple[str, ...] = ()
        self.round = 0
        self.phases: tuple[str, ...] = ()  # those chosen for this round
        self.phase: str | None = None  # none before the start and after the end
        self.step: str | None = None  # none from the start of a phase until another step than its main one asks
        self.repeat = False  # the round's second Develop or Settle
        self.takeovers: tuple[Takeover, ...] = ()  # declared in this phase
        self.result: Result | None = None
        self.events: list[Event] = []  # emitted, and not yet collected

    def emit(self, event: Event) -> None:
        event.apply(self)
        self.events.append(event)

    def collect_events(self) -> list[Event]:
        events, self.events = self.events, []
        return events

    def copy(self) -> State:
        twin = object.__new__(State)
        twin.rules, twin.options, twin.cards, twin.deck = self.rules, self.options, self.cards, self.deck.copy()
        twin.seats, twin.events = [seat.copy() for seat in self.seats], []
        twin.turned_up, twin.pool, twin.round, twin.result = self.turned_up, self.pool, self.round, self.result
        twin.phases, twin.phase, twin.step, twin.repeat = self.phases, self.phase, self.step, self.repeat
        twin.goals, twin.takeovers = self.goals, self.takeovers
        return twin
