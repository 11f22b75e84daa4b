"""Open a table, fill its seats, or cancel it. The game starts when the last seat is taken."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from engine.game import flow
from engine.game.deck import commitment
from engine.game.events import GameCancelled
from engine.game.options import InvalidSetup, Options
from engine.game.ruleset import RULES_VERSION, Ruleset, ruleset
from engine.refusal import Refusal
from engine.table.allowances import LEAVES_PER_PLAYER, LEAVES_PER_TABLE
from engine.table.bot_accounts import MOST_RATED_SECONDS, check_open_seat, mark
from engine.table.deadlines import LONG_CLOCK
from engine.table.table import Occupant, Table
from engine.table.terms import RatingRange, check_title
from engine.table.times import stamp
from engine.table.versions import LATER_TERMS

BOT_LEVELS = ("easy", "casual", "normal", "hard", "random")
SLOW_LEVELS = ("hard",)  # those that search, where the others answer within a millisecond or two
VISIBILITIES = ("public", "private")
CANCEL_REASONS = ("creator", "declined", "unfilled", "idle", "taken_back", "operator", "organiser")
# A rated game names the rules that rate it, so that a change of those leaves earlier ratings as they are.
RATING_RULES = 2
# A table with a short clock waits for too few moves' time to be forfeited, unless that is too little to find a player.
MOVES_TO_FILL, LEAST_SECONDS_TO_FILL = 2, 600
OPEN = Occupant()


@dataclass(frozen=True, slots=True)
class Setup:
    seats: Sequence[Occupant]
    options: Options
    seed: bytes
    seed_chosen: bool = False
    visibility: str = "public"
    seconds_per_move: int | None = None
    rules: int = RULES_VERSION
    rematch_of: str | None = None
    fork: dict[str, Any] | None = None  # the parent `game`, the `seq` in it, and whether `reshuffled`
    title: str | None = None
    wants_rating: bool | None = None  # None takes a rating if the game can have one
    rating_range: RatingRange | None = None
    rating_rules: int | None = RATING_RULES  # None in a log from before there was a choice
    bot_accounts: frozenset[str] = frozenset()  # those of the creator and the seats' players that are programs
    tournament: str | None = None  # an id; the creator is then its organiser

    @property
    def ruleset(self) -> Ruleset:
        return ruleset(self.options, self.rules)

    def check(self) -> None:
        self.options.check(len(self.seats))
        players = [seat.meant_for for seat in self.seats if seat.meant_for]
        if len(set(players)) < len(players):
            raise InvalidSetup("A player can hold, or be invited to, only one seat in a game.", reason="seated_twice")
        if self.title is not None:
            check_title(self.title)
        if self.wants_rating and (cause := self._bar_to_rating()):
            raise InvalidSetup(f"The game cannot be rated, because {cause}.", reason="not_ratable")
        if self.tournament and (self.fork or not self.seconds_per_move or any(seat.is_empty for seat in self.seats)):
            raise InvalidSetup("A tournament's game starts from the deal, with a clock and with every seat taken.")
        if self.rating_range:
            self.rating_range.check()
            if OPEN not in self.seats:
                raise InvalidSetup("A `rating_range` is for open seats, and the game has none.", reason="rating_range")

    def terms(self) -> dict[str, Any]:
        """Return the part of the first entry that the creator asked for."""
        later = {
            "title": self.title,
            "unrated": self.wants_rating is False,
            "rating_range": self.rating_range and self.rating_range.json(),
            "tournament": self.tournament,
        }
        return {
            "seats": [{"player_id": seat.player, "bot": seat.bot, "invited_id": seat.invited} for seat in self.seats],
            "options": self.ruleset.logged_options,
            "visibility": self.visibility,
            "clock": {"seconds_per_move": self.seconds_per_move} if self.seconds_per_move else None,
            "rematch_of": self.rematch_of,
            "fork": self.fork,
            "seed_chosen": self.seed_chosen,
            **{name: value for name, value in later.items() if value},
        }

    def rulings(self) -> dict[str, Any]:
        """Return the part of the first entry that the server decides. A table keeps it, whatever later servers do."""
        rulings: dict[str, Any] = {"rated": self.rated}
        if self.rated and self.rating_rules:
            rulings["rating_rules"] = self.rating_rules
        seconds = self.seconds_per_move
        if seconds and seconds < LONG_CLOCK.total_seconds() and any(seat.is_empty for seat in self.seats):
            rulings["seconds_to_fill"] = seconds_to_wait(seconds)
        return rulings

    def is_that_of(self, table: Table) -> bool:
        """Tell whether the table was asked for on these terms, by this version or an earlier one."""
        asked = {name: table.created.get(name) for name in (*self.terms(), *LATER_TERMS)}
        same_seed = not self.seed_chosen or table.created["seed"] == self.seed.hex()
        return same_seed and asked == dict.fromkeys(asked) | self.terms()

    @property
    def rated(self) -> bool:
        # Unless a bot asks for a rating, its open seats are for people too.
        is_for_all = self._seats_a_bot_account and OPEN in self.seats
        return (not is_for_all if self.wants_rating is None else self.wants_rating) and not self._bar_to_rating()

    @property
    def is_rated_for_bots(self) -> bool:
        return self.rated and self._seats_a_bot_account

    @property
    def _seats_a_bot_account(self) -> bool:
        return any(seat.meant_for in self.bot_accounts for seat in self.seats)

    def _bar_to_rating(self) -> str | None:
        among_bots = self._seats_a_bot_account
        people = {seat.meant_for for seat in self.seats if seat.meant_for} - self.bot_accounts
        is_slow = not self.seconds_per_move or self.seconds_per_move > MOST_RATED_SECONDS
        bars = {
            "it is a fork": self.fork,
            "its seed is chosen": self.seed_chosen,
            "a bot plays in it": not among_bots and any(seat.bot for seat in self.seats),
            "a bot account and a person play in it": among_bots and people,
            f"a game among bots needs a clock of at most {MOST_RATED_SECONDS} seconds a move": among_bots and is_slow,
            "it is private, and a changed rating would reveal it": self.visibility != "public",
        }
        return next((cause for cause, holds in bars.items() if holds), None)


def seconds_to_wait(seconds_per_move: int) -> int:
    """Return how long a player with a short clock can be expected to stay near a table where nothing happens."""
    return max(MOVES_TO_FILL * seconds_per_move, LEAST_SECONDS_TO_FILL)


def create(id: str, creator: str, setup: Setup, now: datetime) -> Table:
    table = open_table(id, creator, setup, now)
    _start_if_full(table, now)
    return table


def open_table(id: str, creator: str, setup: Setup, now: datetime, rulings: dict[str, Any] | None = None) -> Table:
    """Write the first entry. A replay gives its own server's `rulings`."""
    setup.check()
    bot_accounts = sorted(setup.bot_accounts & {creator, *(seat.meant_for for seat in setup.seats)})
    created = {
        "seq": 1,
        "at": stamp(now),
        "type": "created",
        "by": "player",
        "creator_id": creator,
        "format": setup.ruleset.log_format,
        "rules": setup.rules,
        "game": id,
        **setup.terms(),
        **({"bot_accounts": bot_accounts} if bot_accounts else {}),
        **(rulings or setup.rulings()),
        "commitment": commitment(setup.seed),
        "seed": setup.seed.hex(),
        "events": [],
    }
    table = Table(created)
    table.unsaved.append(created)
    return table


def join(table: Table, player: str, now: datetime, *, bot_account: bool = False) -> None:
    if table.seat_of(player) is not None:
        return
    seat = invited_seat(table, player)
    if seat is None and OPEN in table.occupants:
        seat = table.occupants.index(OPEN)
    if seat is None or table.status != "waiting":
        raise no_open_seat(table)
    if table.occupants[seat] == OPEN:
        check_open_seat(table, bot_account=bot_account)
    if table.used.leaves.count(player) >= LEAVES_PER_PLAYER:
        raise Refusal(
            "too_many_seat_changes",
            f"You have left game {table.id} {LEAVES_PER_PLAYER} times, so you cannot rejoin it.",
        )
    table.record("joined", "player", now, seat=seat, player_id=player, **mark(bot_account))
    _start_if_full(table, now)


def no_open_seat(table: Table) -> Refusal:
    if table.status != "cancelled":
        return Refusal("no_open_seat", f"Game {table.id} has no open seat.")
    cause = ", because its seats were not filled in time" if table.cancelled_because == "unfilled" else ""
    return Refusal("no_open_seat", f"Game {table.id} was cancelled{cause}.", reason="cancelled")


def range_to_meet(table: Table, player: str) -> RatingRange | None:
    """Return the ratings that the player needs for an open seat. The creator and the invited players need none."""
    ends = table.created.get("rating_range")
    is_open = table.status == "waiting" and OPEN in table.occupants
    return RatingRange(**ends) if ends and is_open and player not in table.insiders else None


def invited_seat(table: Table, player: str) -> int | None:
    return next((seat for seat, who in enumerate(table.occupants) if who.invited == player), None)


def decline(table: Table, player: str, now: datetime) -> None:
    """Decline an invitation. That cancels the table, since a seat meant for a friend should not go to a stranger."""
    if invited_seat(table, player) is None:
        raise Refusal("not_invited", f"You have no invitation to game {table.id}.")
    if table.status != "cancelled":
        _check_waiting(table)
        call_off(table, "declined", now, player)


def leave(table: Table, player: str, now: datetime) -> None:
    seat = table.seat_of(player)
    if invited_seat(table, player) is not None:
        decline(table, player, now)
    elif table.status != "cancelled":
        _check_waiting(table)
        if seat is not None:
            _check_seats_can_change(table)
            table.record("left", "player", now, seat=seat, player_id=player, **mark(table.occupants[seat].bot_account))


def cancel(table: Table, player: str, now: datetime) -> None:
    if player != table.creator:
        raise Refusal("not_creator", f"Only its creator can cancel game {table.id}.")
    if table.status != "cancelled":
        _check_waiting(table)
        call_off(table, "creator", now, player)


def call_off(table: Table, reason: str, now: datetime, player: str | None = None) -> None:
    table.state.emit(GameCancelled())
    by = "player" if player else "rules" if reason in ("operator", "organiser") else "timeout"
    table.record("cancelled", by, now, reason=reason, player_id=player)


def _check_seats_can_change(table: Table) -> None:
    if table.used.seats_are_final:
        raise Refusal(
            "too_many_seat_changes",
            f"Players have left game {table.id} {LEAVES_PER_TABLE} times, so its seats are final. "
            "Its creator can cancel it, and you can resign once it starts.",
        )


def _check_waiting(table: Table) -> None:
    if table.status != "waiting":
        raise Refusal("already_started", f"Game {table.id} has started. A player can resign from it.")


def is_ready(table: Table) -> bool:
    return table.status == "waiting" and not any(occupant.is_empty for occupant in table.occupants)


def deal(table: Table) -> None:
    flow.start(table.state)
    # First-game hands leave nothing to choose, so the deal runs on into round 1.
    if flow.can_advance(table.state):
        flow.advance(table.state)


def _start_if_full(table: Table, now: datetime) -> None:
    """Start the game if every seat is taken. A fork is started by `forks.begin` instead."""
    if is_ready(table) and not table.created["fork"]:
        deal(table)
        table.record("started", "rules", now)
