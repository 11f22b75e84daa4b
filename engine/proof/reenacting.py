"""Rebuild a log from the decisions in its entries. The rules work out everything else.

Shortcuts, plans and clocks are not run, so a log stays true when those change: their moves need only be legal.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import takewhile
from typing import Any

from engine.cards.expansions import EXPANSIONS
from engine.game import flow
from engine.game.options import Options
from engine.game.prompts import Move
from engine.game.ruleset import LOG_FORMAT, LOGGED_OPTIONS, RULES_VERSION
from engine.proof.reading import Fields, InvalidReplay, UnsupportedReplay, shown
from engine.table import absences, clocks, deadlines, forks, gifts, lobby, pausing, practice, resigning, turns
from engine.table.allowances import MOST_HINTS, TAKE_BACKS
from engine.table.bot_accounts import mark
from engine.table.table import Help, Occupant, Table
from engine.table.terms import RatingRange
from engine.table.times import stamp
from engine.table.timing import Gift

_MOST_LEFT_MS = 2**40  # 35 years


def open_table(entry: Fields) -> Table:
    entry.choice("type", ["created"])
    if (format := entry.number("format", 1)) > LOG_FORMAT:
        raise UnsupportedReplay(f"The log has format {shown(format)}; this program reads up to {LOG_FORMAT}.")
    if (rules := entry.number("rules", 1)) > RULES_VERSION:
        raise UnsupportedReplay(f"It was played by rules {shown(rules)}; this program has rules {RULES_VERSION}.")
    seats = [Fields(seat, "A seat") for seat in entry.items("seats")]
    setup = lobby.Setup(
        seats=[
            Occupant(seat.id_or_null("player_id"), seat.id_or_null("bot"), seat.id_or_null("invited_id"))
            for seat in seats
        ],
        options=_options(entry.object("options"), format),
        seed=entry.seed(),
        seed_chosen=entry.flag("seed_chosen"),
        visibility=entry.choice("visibility", lobby.VISIBILITIES),
        seconds_per_move=None
        if entry.is_null("clock")
        else entry.object("clock").number("seconds_per_move", 1, clocks.MAX_SECONDS),
        rules=rules,
        rematch_of=entry.id_or_null("rematch_of"),
        fork=None if entry.is_null("fork") else _fork(entry.object("fork")),
        title=None if entry.is_null("title") else entry.text("title"),
        wants_rating=None if entry.is_null("unrated") else False,
        rating_range=None if entry.is_null("rating_range") else _rating_range(entry.object("rating_range")),
        bot_accounts=frozenset(() if entry.is_null("bot_accounts") else entry.ids("bot_accounts")),
        tournament=entry.id_or_null("tournament"),
    )
    rulings = {"rated": entry.flag("rated")}  # Which games are rated is for each server to say.
    return lobby.open_table(entry.id("game"), entry.id("creator_id"), setup, entry.time("at"), rulings)


def _options(options: Fields, format: int) -> Options:
    values: dict[str, Any] = {name: options.flag(name) for name in LOGGED_OPTIONS[format] if name != "expansion"}
    if "expansion" in LOGGED_OPTIONS[format]:
        values["expansion"] = options.choice("expansion", EXPANSIONS)
    return Options(**values)


def _fork(fork: Fields) -> dict[str, Any]:
    return {"game": fork.id("game"), "seq": fork.number("seq", 1, 2**31), "reshuffled": fork.flag("reshuffled")}


def _rating_range(ends: Fields) -> RatingRange:
    return RatingRange(ends.decimal_or_null("min"), ends.decimal_or_null("max"))


def _mark(entry: Fields) -> dict[str, bool]:
    return mark("bot_account" in entry.values)


def _move(move: Fields) -> Move:
    return Move(move.text("prompt"), move.text("option"), tuple(move.cards("pick")))


class Reenactment:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.inheriting = bool(table.created["fork"])  # until the fork's own `forked` entry

    def follow(self, entry: Fields, later: Sequence[Any]) -> None:
        """Record the entry as the rules would have, and for seats that forfeit together, the next ones too."""
        table = self.table
        type = entry.choice("type", _NEEDS)
        if table.status not in _NEEDS[type] or table.imported:
            raise InvalidReplay(
                f"A game that is {'imported' if table.imported else table.status} has no `{type}` entry."
            )
        inherited = (
            self.inheriting and type in forks.INHERITED_TYPES and (type != "forked" or "inherited" in entry.values)
        )
        if self.inheriting and table.status == "playing" and type not in forks.INHERITED_TYPES:
            raise InvalidReplay(f"A fork inherits no `{type}` entry.")
        if type == "resigned":
            self._resigned(entry, entry.time("at"), later)
        else:
            getattr(self, f"_{type}")(entry, entry.time("at"))
        if inherited:
            table.unsaved[-1]["inherited"] = True

    def _seat(self, entry: Fields) -> int:
        return entry.number("seat", 0, len(self.table.occupants) - 1)

    def _joined(self, entry: Fields, now: datetime) -> None:
        seat, player = self._seat(entry), entry.id("player_id")
        occupant = self.table.occupants[seat]
        if not occupant.is_empty or occupant.invited not in (None, player) or self.table.seat_of(player) is not None:
            raise InvalidReplay(f"Seat {seat} is not open to that player.")
        self.table.record("joined", "player", now, seat=seat, player_id=player, **_mark(entry))

    def _left(self, entry: Fields, now: datetime) -> None:
        seat, player = self._seat(entry), entry.id("player_id")
        if self.table.seat_of(player) != seat:
            raise InvalidReplay(f"That player does not hold seat {seat}.")
        self.table.record(
            "left", "player", now, seat=seat, player_id=player, **mark(self.table.occupants[seat].bot_account)
        )

    def _cancelled(self, entry: Fields, now: datetime) -> None:
        if (reason := entry.choice("reason", lobby.CANCEL_REASONS)) == "taken_back":
            practice.hand_over(self.table, entry.id("player_id"), entry.id("continued_in"), now)
        elif reason == "organiser" and not self.table.tournament:
            raise InvalidReplay("The game is part of no tournament, so it has no organiser.")
        else:
            lobby.call_off(self.table, reason, now, entry.id_or_null("player_id"))

    def _started(self, entry: Fields, now: datetime) -> None:
        if not lobby.is_ready(self.table):
            raise InvalidReplay("The game starts with a seat still empty.")
        inherited = {"seed": entry.seed().hex()} if self.inheriting else {}
        if self.inheriting:
            self.table.deal_from(entry.seed())
        lobby.deal(self.table)
        self.table.record("started", "rules", now, **inherited)

    def _move(self, entry: Fields, now: datetime) -> None:
        seat, move = self._seat(entry), _move(entry.object("move"))
        prompt = flow.prompt_for(self.table.state, seat)
        if prompt is None or prompt.id != move.prompt:
            raise InvalidReplay(f"Seat {seat} has no prompt {shown(move.prompt)} to answer.")
        makers = ["bot"] if self.table.occupants[seat].bot else ["player", "timeout"]
        by = entry.choice("by", ["player", "bot", "timeout", "rules"] if self.inheriting else [*makers, "rules"])
        via = None if entry.is_null("via") else entry.choice("via", turns.VIAS)
        turns.record_answer(self.table, prompt, move, by, now, via)
        if self.table.answers[seat, prompt.id].replacements > turns.MAX_REPLACEMENTS:
            raise InvalidReplay(f"The move is replaced more than {turns.MAX_REPLACEMENTS} times.")

    def _hinted(self, entry: Fields, now: datetime) -> None:
        seat, move = self._seat(entry), _move(entry.object("move"))
        if practice.hint_for(self.table, seat, move.prompt):
            raise InvalidReplay(f"Prompt {shown(move.prompt)} has had its hint.")
        practice.record_hint(self.table, seat, move, entry.id("bot"), now)

    def _resolved(self, entry: Fields, now: datetime) -> None:
        if not flow.can_advance(self.table.state):
            raise InvalidReplay("The phase is resolved while a seat has yet to answer.")
        flow.advance(self.table.state)
        self.table.record("resolved", "rules", now)

    def _resigned(self, entry: Fields, now: datetime, later: Sequence[Any]) -> None:
        by = entry.choice("by", ("player", "timeout"))
        alike = {"type": "resigned", "by": "timeout", "at": stamp(now)}
        together = takewhile(lambda other: isinstance(other, dict) and alike.items() <= other.items(), later)
        seats = [self._seat(entry), *(self._seat(Fields(other)) for other in together if by == "timeout")]
        if len(set(seats)) < len(seats) or not all(self.table.occupants[seat].person for seat in seats):
            raise InvalidReplay("No player holds that seat.")
        resigning.give_up(self.table, seats, by, now, entry.id("bot"))

    def _clock_extended(self, entry: Fields, now: datetime) -> None:
        if clocks.deadline(self.table, seat := self._seat(entry)) is None:
            raise InvalidReplay(f"Seat {seat} has no deadline to extend.")
        self.table.record("clock_extended", "rules", now, seat=seat, deadline=stamp(entry.time("deadline")))

    def _person(self, entry: Fields, name: str = "seat") -> int:
        seat = entry.number(name, 0, len(self.table.occupants) - 1)
        if not self.table.occupants[seat].person:
            raise InvalidReplay(f"No player holds seat {seat}.")
        return seat

    def _claimed(self, entry: Fields, now: datetime) -> None:
        resigning.claim(self.table, self._person(entry), now)

    def _time_given(self, entry: Fields, now: datetime) -> None:
        is_ruling = self.table.tournament and entry.is_null("giver")
        seat, giver = self._seat(entry), None if is_ruling else self._person(entry, "giver")
        if seat == giver or clocks.deadline(self.table, seat) is None:
            who = "the organiser" if is_ruling else f"seat {giver}"
            raise InvalidReplay(f"Seat {seat} has no deadline that {who} can put back.")
        gift = Gift(giver, seat, entry.number("seconds", 1, gifts.MOST_SECONDS), entry.id_or_null("key"))
        gifts.record_gift(self.table, gift, entry.time("deadline"), now)

    def _holiday(self, entry: Fields, now: datetime) -> None:
        seat, due = self._seat(entry), entry.stamp_or_null("deadline")
        if not (player := absences.people(self.table).get(seat)):
            raise InvalidReplay(f"Seat {seat} has no player whose holiday matters.")
        if due and clocks.deadline(self.table, seat) is None:
            raise InvalidReplay(f"Seat {seat} has no deadline to move.")
        self.table.record(
            "holiday", "player", now, seat=seat, player_id=player, until=entry.stamp_or_null("until"), deadline=due
        )

    def _pause_asked(self, entry: Fields, now: datetime) -> None:
        seat, wanted, table = self._person(entry), entry.flag("wanted"), self.table
        is_fixed = table.standstill.paused and (wanted or not deadlines.has_short_clock(table))
        if not table.created["clock"] or is_fixed or wanted == (seat in table.standstill.asking):
            raise InvalidReplay(f"Seat {seat} cannot {'ask for' if wanted else 'stop asking for'} a pause now.")
        table.record("pause_asked", "player", now, seat=seat, wanted=wanted)

    def _paused(self, entry: Fields, now: datetime) -> None:
        if self.table.standstill.paused or not pausing.is_agreed(self.table):
            raise InvalidReplay("The players have not agreed on a new pause.")
        left = self._by_clock(entry, "left_ms", now, lambda items, name: items.number(name, 0, _MOST_LEFT_MS))
        self.table.record("paused", "rules", now, left_ms=left)

    def _resumed(self, entry: Fields, now: datetime) -> None:
        if not self.table.standstill.paused:
            raise InvalidReplay("The game is not paused.")
        due = self._by_clock(entry, "deadlines", now, lambda items, name: stamp(items.time(name)))
        slowed = {"slowed": True} if "slowed" in entry.values and self.table.standstill.ending_since else {}
        self.table.record("resumed", "player", now, seat=self._person(entry), deadlines=due, **slowed)

    def _by_clock(self, entry: Fields, name: str, now: datetime, read: Callable[[Fields, str], Any]) -> list[Any]:
        """Read a list that has a value for each seat with time on its clock, and null for any other."""
        items = entry.by_seat(name, len(self.table.occupants))
        return [
            None if deadlines.time_left(self.table, seat, now) is None else read(items, item)
            for seat, item in enumerate(items.values)
        ]

    def _forked(self, entry: Fields, now: datetime) -> None:
        if not self.inheriting:
            raise InvalidReplay("The game is not a fork, or has branched off already.")
        created, seed, reshuffled = self.table.created, entry.seed(), entry.flag("reshuffled")
        if not reshuffled and seed != self.table.seed:
            raise InvalidReplay("The seed changes, though nothing is reshuffled.")
        if "inherited" not in entry.values:
            self.inheriting = False
            if (seed.hex(), reshuffled) != (created["seed"], created["fork"]["reshuffled"]):
                raise InvalidReplay("The fork does not go on as its first entry says.")
        help = self._help(entry.object("help")) if "help" in entry.values else None
        forks.branch(self.table, seed, now, reshuffle=reshuffled, help=help)

    def _help(self, help: Fields) -> Help:
        """Read a take-back's counts. They include the play that was undone, so the log gives only their least."""
        had = self.table.help
        hints = help.number("hints", had.hints, MOST_HINTS)
        return Help(hints, help.number("take_backs", had.take_backs + 1, TAKE_BACKS))

    def _imported(self, entry: Fields, now: datetime) -> None:
        names = entry.object("names")
        known = {player: names.text(player) for player in names.values}
        self.table.record(
            "imported",
            "player",
            now,
            game=entry.id("game"),
            player_id=entry.id("player_id"),
            names=known,
            **_mark(entry),
        )


# The statuses in which each type of entry can come.
_NEEDS = {
    "joined": ("waiting",),
    "left": ("waiting",),
    "cancelled": ("waiting", "playing"),
    "started": ("waiting",),
    "move": ("playing",),
    "hinted": ("playing",),
    "resolved": ("playing",),
    "resigned": ("playing",),
    "clock_extended": ("playing",),
    "time_given": ("playing",),
    "holiday": ("waiting", "playing"),
    "pause_asked": ("playing",),
    "paused": ("playing",),
    "resumed": ("playing",),
    "claimed": ("playing",),
    "forked": ("playing",),
    "imported": ("finished",),
}
