"""Build a game from its log. An entry is a JSON object, and applying one runs no rule."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Self

from engine.game import events
from engine.game.deck import SeededDeck
from engine.game.prompts import Move
from engine.game.ruleset import LOG_FORMAT as LOG_FORMAT
from engine.game.ruleset import ruleset_of
from engine.game.state import State
from engine.pauses import pause
from engine.refusal import UnsupportedLog
from engine.table.allowances import MOST_HINTS, Used
from engine.table.deadlines import MILLISECOND, deadline
from engine.table.times import stamp
from engine.table.timing import Gift, Standstill
from engine.table.timing import Turn as Turn
from engine.table.versions import needs_later_version

Entry = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Occupant:
    """An occupant says who sits in a seat. With nothing set, the seat is open.

    A player who has left stays named in the seat, and a bot plays it.
    """

    player: str | None = None  # an id
    bot: str | None = None  # a level
    invited: str | None = None  # the id of the only player who may take the seat
    left: str | None = None  # resigned or forfeited
    name: str | None = None  # in place of `player`, for a player of another server
    bot_account: bool = False  # whether the player, or the one invited, is a program

    @property
    def person(self) -> str | None:
        """Return the player who makes this seat's moves."""
        return None if self.bot else self.player

    @property
    def meant_for(self) -> str | None:
        """Return the player who holds the seat or is invited to it."""
        return self.player or self.invited

    @property
    def is_empty(self) -> bool:
        return self.player is None and self.bot is None


@dataclass(frozen=True, slots=True)
class Answer:
    seq: int
    move: Move
    replacements: int


@dataclass(frozen=True, slots=True)
class Help:
    """These counts say how much help a game has had, with the games that it continues."""

    hints: int = 0
    take_backs: int = 0


@dataclass(frozen=True, slots=True)
class Departure:
    seat: int
    order: int  # from 1; seats that forfeit together share theirs
    round: int
    forfeited_at: str | None


class Table:
    def __init__(self, created: Entry) -> None:
        rules = ruleset_of(created)
        # The ids of all that the log has named, with any that have left their seats.
        self.bot_accounts: frozenset[str] = frozenset(created.get("bot_accounts", ()))
        self.occupants = tuple(
            Occupant(
                seat["player_id"],
                seat["bot"],
                seat["invited_id"],
                bot_account=(seat["player_id"] or seat["invited_id"]) in self.bot_accounts,
            )
            for seat in created["seats"]
        )
        self.created = created
        self.id: str = created["game"]
        self.creator: str = created["creator_id"]
        self.imported: Entry | None = None
        self.state = State(
            rules.options, len(self.occupants), SeededDeck(bytes.fromhex(created["seed"])), rules.version
        )
        self.seq = 1
        self.status = "waiting"
        self.updated_at: str = created["at"]
        self.cancelled_because: str | None = None
        self.turns: dict[int, Turn] = {}
        self.standstill = Standstill()
        self.timeouts: dict[int, int] = {}  # in a row, by seat
        self.answers: dict[tuple[int, str], Answer] = {}  # the move that stands, by seat and prompt
        self.start_worlds: tuple[str, ...] = ()  # which can leave their tableaux
        self.used = Used()
        self.ended_at: str | None = None
        self.branched_at: int | None = None  # the last `forked` entry that is no take-back; others played before it
        self.has_decision = False  # whether a person has made one since then
        self.help = Help()
        self.hints: Mapping[int, Entry] = {}  # each seat's latest
        self.continued_in: str | None = None  # the fork that a take-back made
        self.movers: tuple[int, ...] = ()  # the seats whose players have made a move of their own
        # By seat: when its player last moved in person, and so not by a plan.
        self.moved_at: tuple[str | None, ...] = (None,) * len(self.occupants)
        self.departures: tuple[Departure, ...] = ()
        self.needs_later_version = needs_later_version(created)  # of the replay file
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
        if "seed" in entry:
            self.deal_from(bytes.fromhex(entry["seed"]))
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
        pause()
        self.seq, self.updated_at = entry["seq"], entry["at"]
        self.needs_later_version = self.needs_later_version or needs_later_version(entry)
        _EFFECTS[entry["type"]](self, entry)
        for event in entry["events"]:
            if event["type"] == "prompted":
                self.turns.update(dict.fromkeys(event["seats"], Turn(entry["at"])))
            elif event["type"] == "placed" and event["zone"] == "start_worlds":
                self.start_worlds += (event["card"],)
        if self.state.result:
            self.status, self.ended_at = "finished", self.ended_at or entry["at"]

    @property
    def seed(self) -> bytes:
        """Return the seed that deals now. A fork's inherited entries were dealt by its parent's seed."""
        assert isinstance(self.state.deck, SeededDeck)
        return self.state.deck.seed

    def deal_from(self, seed: bytes) -> None:
        assert isinstance(self.state.deck, SeededDeck)
        self.state.deck.seed = seed

    def copy(self) -> Self:
        twin = object.__new__(type(self))  # `copy.copy` is several times slower.
        twin.__dict__ = self.__dict__.copy()
        twin.state, twin.answers, twin.unsaved = self.state.copy(), self.answers.copy(), []
        twin.turns, twin.timeouts = self.turns.copy(), self.timeouts.copy()
        return twin

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def tournament(self) -> str | None:
        """Return the id of the game's tournament. That of an import is another server's, and means nothing here."""
        return None if self.imported else self.created.get("tournament")

    def seat_of(self, player: str | None) -> int | None:
        if player is not None:
            for seat, occupant in enumerate(self.occupants):
                if occupant.player == player:
                    return seat
        return None

    @property
    def insiders(self) -> set[str]:
        """Return the players who may see the game even if it is private."""
        return {self.creator, *(who.meant_for for who in self.occupants if who.meant_for)}

    def is_visible_to(self, player: str | None) -> bool:
        return self.created["visibility"] == "public" or player in self.insiders

    def awaited_people(self) -> list[tuple[int, str]]:
        """Return the seat and id of each player who owes a move."""
        return [
            (seat.number, occupant.person)
            for seat, occupant in zip(self.state.seats, self.occupants, strict=True)
            if seat.waiting and occupant.person
        ]

    def awaited_guests(self) -> list[tuple[int, str]]:
        """Return the seat and id of each player who has yet to answer an invitation."""
        if self.status != "waiting":
            return []
        return [(seat, who.invited) for seat, who in enumerate(self.occupants) if who.invited and who.is_empty]

    def awaited_bots(self) -> list[tuple[int, str]]:
        """Return the seat and level of each bot that owes a move."""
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
    player = entry["player_id"]
    if "bot_account" in entry:
        table.bot_accounts |= {player}
    table.change_occupant(entry["seat"], player=player, bot_account=player in table.bot_accounts)


def _left(table: Table, entry: Entry) -> None:
    invited = table.occupants[entry["seat"]].invited
    table.change_occupant(entry["seat"], player=None, bot_account=invited in table.bot_accounts)
    table.used = table.used.after_leaving(entry["player_id"])
    table.standstill = table.standstill.without(entry["seat"])


def _cancelled(table: Table, entry: Entry) -> None:
    table.status, table.cancelled_because = "cancelled", entry["reason"]
    table.continued_in = entry.get("continued_in")


def _resigned(table: Table, entry: Entry) -> None:
    left = "forfeited" if entry["by"] == "timeout" else "resigned"
    table.change_occupant(entry["seat"], bot=entry["bot"], left=left)
    table.standstill = table.standstill.without(entry["seat"])
    forfeited_at, order = entry["at"] if left == "forfeited" else None, 1
    if table.departures:
        last = table.departures[-1]
        order = last.order if forfeited_at and forfeited_at == last.forfeited_at else last.order + 1
    table.departures += (Departure(entry["seat"], order, table.state.round, forfeited_at),)


def _clock_extended(table: Table, entry: Entry) -> None:
    seat, new = entry["seat"], datetime.fromisoformat(entry["deadline"])
    outage_ms = table.turns[seat].outage_ms + (new - (deadline(table, seat) or new)) // MILLISECOND
    table.turns[seat] = replace(table.turns[seat], extended_to=entry["deadline"], outage_ms=outage_ms)
    table.used = table.used.after_extending(seat)


def _move_deadline(table: Table, seat: int, to: str | None) -> None:
    if to:
        table.turns[seat] = replace(table.turns[seat], extended_to=to)


def _time_given(table: Table, entry: Entry) -> None:
    _move_deadline(table, entry["seat"], entry["deadline"])
    table.used = table.used.after_giving(Gift(entry["giver"], entry["seat"], entry["seconds"], entry["key"]))


def _holiday(table: Table, entry: Entry) -> None:
    _move_deadline(table, entry["seat"], entry["deadline"])
    table.standstill = table.standstill.with_holiday(entry["seat"], entry["until"] or entry["at"])
    table.used = table.used.after_holiday(entry["seat"], has_started=table.status != "waiting")


def _pause_asked(table: Table, entry: Entry) -> None:
    table.standstill = table.standstill.with_wish(entry["seat"], wanted=entry["wanted"])
    if entry["wanted"]:
        table.used = table.used.after_asking_for_pause(entry["seat"])
    elif table.standstill.paused and not table.standstill.ending_since:
        table.standstill = replace(table.standstill, ending_since=entry["at"])


def _paused(table: Table, entry: Entry) -> None:
    table.standstill = replace(table.standstill, paused=True)
    table.turns = {seat: replace(turn, left_ms=entry["left_ms"][seat]) for seat, turn in table.turns.items()}


def _resumed(table: Table, entry: Entry) -> None:
    slowed = table.standstill.slowed or "slowed" in entry
    table.standstill = replace(table.standstill, paused=False, asking=(), ending_since=None, slowed=slowed)
    for seat, due in enumerate(entry["deadlines"]):
        _move_deadline(table, seat, due)


def _forked(table: Table, entry: Entry) -> None:
    table.timeouts, table.used = {}, table.used.after_forking()
    table.turns = dict.fromkeys(table.turns, Turn(entry["at"]))
    table.hints, table.moved_at = {}, (None,) * len(table.occupants)
    if "help" in entry:
        table.help = Help(**entry["help"])
    else:
        table.branched_at, table.has_decision, table.movers = entry["seq"], False, ()


def _hinted(table: Table, entry: Entry) -> None:
    table.hints = {**table.hints, entry["seat"]: entry}
    table.help = replace(table.help, hints=min(table.help.hints + 1, MOST_HINTS))


def _imported(table: Table, entry: Entry) -> None:
    # Another server's ids mean nobody here, even if one happens to match.
    table.id, table.creator, table.imported = entry["game"], entry["player_id"], entry
    table.occupants = tuple(
        Occupant(bot=who.bot, left=who.left, name=entry["names"].get(who.player), bot_account=who.bot_account)
        for who in table.occupants
    )


def _started(table: Table, entry: Entry) -> None:
    table.status = "playing"


def is_decision(entry: Entry) -> bool:
    """Tell whether the entry answers a prompt that was a person's to decide."""
    return entry["type"] == "move" and entry["by"] in ("player", "timeout") and entry["via"] != "auto_pass"


def _moved(table: Table, entry: Entry) -> None:
    table.has_decision = table.has_decision or is_decision(entry)
    move = entry["move"]
    key = entry["seat"], move["prompt"]
    earlier = table.answers.get(key)
    replacements = earlier.replacements + 1 if earlier else 0
    table.answers[key] = Answer(entry["seq"], Move(move["prompt"], move["option"], move["pick"]), replacements)
    if earlier:
        table.used = table.used.after_replacing(entry["seat"])
    if entry["by"] == "timeout":
        # A `narrow` prompt and the one under it are a single decision.
        if all(event["type"] != "narrowed" for event in entry["events"]):
            table.timeouts[entry["seat"]] = table.timeouts.get(entry["seat"], 0) + 1
    elif entry["by"] == "player" and entry["via"] != "auto_pass":
        table.timeouts.pop(entry["seat"], None)
        if entry["via"] is None:
            table.moved_at = (*table.moved_at[: entry["seat"]], entry["at"], *table.moved_at[entry["seat"] + 1 :])
        if entry["seat"] not in table.movers:
            table.movers += (entry["seat"],)


_EFFECTS: dict[str, Callable[[Table, Entry], None]] = {
    "joined": _joined,
    "left": _left,
    "cancelled": _cancelled,
    "resigned": _resigned,
    "clock_extended": _clock_extended,
    "time_given": _time_given,
    "holiday": _holiday,
    "pause_asked": _pause_asked,
    "paused": _paused,
    "resumed": _resumed,
    "claimed": lambda table, entry: None,
    "forked": _forked,
    "hinted": _hinted,
    "imported": _imported,
    "started": _started,
    "move": _moved,
    "resolved": lambda table, entry: None,
}


def table_at(entries: Sequence[Entry], seq: int) -> Table:
    """Return the game as it stood after entry `seq`.

    An imported game always gets its `imported` entry too, which removes the other server's player ids.
    """
    table = Table.from_log(entries[:seq])
    if entries[-1]["type"] == "imported" and seq < len(entries):
        _imported(table, entries[-1])
    return table
