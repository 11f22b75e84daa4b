"""A game as its log tells it. An entry is a JSON object, and applying one runs no rule."""

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Self

from engine.game import events
from engine.game.deck import SeededDeck
from engine.game.options import Options
from engine.game.prompts import Move
from engine.game.state import State
from engine.refusal import UnsupportedLog
from engine.table.times import stamp

LOG_FORMAT = 1
Entry = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Occupant:
    """Neither a player nor a bot means an open seat."""

    player: str | None = None  # an id
    bot: str | None = None  # a level


@dataclass(frozen=True, slots=True)
class Answer:
    seq: int
    move: Move
    replacements: int


class Table:
    def __init__(self, created: Entry) -> None:
        if created["format"] > LOG_FORMAT:
            raise UnsupportedLog(f"The log has format {created['format']}; this version reads up to {LOG_FORMAT}.")
        try:
            options = Options(**created["options"])
            self.occupants = tuple(Occupant(**seat) for seat in created["seats"])
        except TypeError as error:
            raise UnsupportedLog(f"This version does not know how the game was set up: {error}.") from error
        self.created = created
        self.id: str = created["game"]
        self.creator: str = created["player"]
        self.state = State(options, len(self.occupants), SeededDeck(bytes.fromhex(created["seed"])))
        self.seq = 1
        self.status = "waiting"
        self.updated_at: str = created["at"]
        self.answers: dict[tuple[int, str], Answer] = {}  # the move that stands, by seat and prompt
        self.unsaved: list[Entry] = []

    @classmethod
    def from_log(cls, entries: Iterable[Entry]) -> Self:
        created, *rest = entries
        table = cls(created)
        for entry in rest:
            table.apply(entry)
        return table

    def apply(self, entry: Entry) -> None:
        """Follow an entry that is already in the log."""
        if entry["type"] not in _EFFECTS:
            raise UnsupportedLog(f"This version does not know entries of type {entry['type']!r}.")
        for event in entry["events"]:
            events.decode(event).apply(self.state)
        self._note(entry)

    def record(self, type: str, by: str, now: datetime, **facts: Any) -> None:
        """Add an entry that holds the events emitted since the last one."""
        emitted = [events.encode(event) for event in self.state.collect_events()]
        entry = {"seq": self.seq + 1, "at": stamp(now), "type": type, "by": by, **facts, "events": emitted}
        self._note(entry)
        self.unsaved.append(entry)

    def _note(self, entry: Entry) -> None:
        self.seq, self.updated_at = entry["seq"], entry["at"]
        _EFFECTS[entry["type"]](self, entry)
        if self.state.result:
            self.status = "finished"

    def copy(self) -> Self:
        twin = copy(self)
        twin.state, twin.answers, twin.unsaved = self.state.copy(), self.answers.copy(), []
        return twin

    @property
    def is_over(self) -> bool:
        return self.status == "finished"

    def seat_of(self, player: str | None) -> int | None:
        if player is not None:
            for seat, occupant in enumerate(self.occupants):
                if occupant.player == player:
                    return seat
        return None

    def is_visible_to(self, player: str | None) -> bool:
        return self.created["visibility"] == "public" or player == self.creator or self.seat_of(player) is not None

    def awaited_bots(self) -> list[tuple[int, str]]:
        """The seat and level of each bot that owes a move."""
        return [
            (seat.number, occupant.bot)
            for seat, occupant in zip(self.state.seats, self.occupants, strict=True)
            if seat.waiting and occupant.bot
        ]

    def change_occupant(self, seat: int, **changes: Any) -> None:
        occupants = list(self.occupants)
        occupants[seat] = replace(occupants[seat], **changes)
        self.occupants = tuple(occupants)


def _joined(table: Table, entry: Entry) -> None:
    table.change_occupant(entry["seat"], player=entry["player"])


def _started(table: Table, entry: Entry) -> None:
    table.status = "playing"


def _moved(table: Table, entry: Entry) -> None:
    move = entry["move"]
    key = entry["seat"], move["prompt"]
    earlier = table.answers.get(key)
    replacements = earlier.replacements + 1 if earlier else 0
    table.answers[key] = Answer(entry["seq"], Move(move["prompt"], move["option"], move["pick"]), replacements)


_EFFECTS: dict[str, Callable[[Table, Entry], None]] = {
    "joined": _joined,
    "started": _started,
    "move": _moved,
    "resolved": lambda table, entry: None,
}
