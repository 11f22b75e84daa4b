"""Everything about a game in progress, secrets included. Only events change it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.cards.catalogue import Catalogue
from engine.game.deck import Deck
from engine.game.empire import Empire
from engine.game.options import Options
from engine.game.ruleset import RULES_VERSION, ruleset

if TYPE_CHECKING:
    from engine.game.events import Event, Sealed


@dataclass(frozen=True, slots=True)
class Result:
    reason: str
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    ranks: tuple[int, ...]  # from 1; equal for a tie

    def share_of_win(self, seat: int) -> float:
        return 1 / len(self.winners) if seat in self.winners else 0.0


class Seat:
    __slots__ = (
        "_cards",
        "actions",
        "chips",
        "empire",
        "explored",
        "goods",
        "hand",
        "known_discards",
        "number",
        "produced",
        "prompts",
        "resigned",
        "sealed",
        "start_worlds",
        "tableau",
        "used",
        "waiting",
    )

    def __init__(self, number: int, cards: Catalogue) -> None:
        self.number = number
        self.hand: list[str] = []
        self.explored: list[str] = []
        self.start_worlds: list[str] = []  # dealt and not yet chosen between
        self.tableau: tuple[str, ...] = ()
        self.empire = Empire(())  # always that of the tableau
        self.goods: dict[str, str] = {}  # the face-down card on each world that holds a good
        self.chips = 0
        self.actions: tuple[str, ...] = ()
        self.known_discards: list[str] = []  # what this seat saw go to the discards since the last shuffle
        self.prompts = 0  # how many it has been given
        self.waiting = False
        self.resigned = False
        # These three last for one phase.
        self.sealed: Sealed | None = None
        self.used: tuple[tuple[str | None, str], ...] = ()  # (card, effect); no card for an action's own effect
        self.produced: tuple[str, ...] = ()
        self._cards = cards

    def set_tableau(self, tableau: tuple[str, ...]) -> None:
        self.tableau = tableau
        self.empire = Empire([self._cards[card] for card in tableau])

    def place(self, card: str) -> None:
        self.tableau += (card,)
        self.empire = self.empire.plus(self._cards[card])

    def copy(self) -> Seat:
        # Written out, since a loop over the slots takes several times as long.
        twin = object.__new__(Seat)
        twin.number, twin._cards, twin.tableau, twin.empire = self.number, self._cards, self.tableau, self.empire
        twin.hand, twin.explored, twin.start_worlds = self.hand[:], self.explored[:], self.start_worlds[:]
        twin.goods, twin.known_discards, twin.chips = self.goods.copy(), self.known_discards[:], self.chips
        twin.actions, twin.prompts, twin.waiting = self.actions, self.prompts, self.waiting
        twin.resigned, twin.sealed, twin.used, twin.produced = self.resigned, self.sealed, self.used, self.produced
        return twin


class State:
    __slots__ = (
        "cards",
        "deck",
        "events",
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
        self.round = 0
        self.phases: tuple[str, ...] = ()  # those chosen for this round
        self.phase: str | None = None  # none before the start and after the end
        self.step: str | None = None  # none from the start of a phase until another step than its main one asks
        self.repeat = False  # the round's second Develop or Settle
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
        return twin
