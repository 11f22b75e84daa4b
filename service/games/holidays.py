"""Holidays: days away, from a yearly allowance, during which a player's long clocks stand still.

A player's record is the truth. Each of their games gets a copy in its log, when the holiday changes and when they sit
down, so that neither a read nor a move has to ask for the record.
"""

import math
import time
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any, Self

from engine.refusal import Refusal
from engine.table import absences
from engine.table.table import Table
from engine.table.times import stamp
from service import keys
from service.accounts.tokens import unknown_token
from service.games.commits import Games
from service.games.listing import Listing
from service.games.unreadable import passing_over
from service.store.due import GRACE_SECONDS
from service.store.store import Store
from service.store.transaction import Transaction

DAY = timedelta(days=1)
MOST_CHANGES = 10  # of one holiday's length, since each writes to all the player's games


@dataclass(frozen=True, slots=True)
class Holiday:
    """This is a player's last holiday. All its days count for the year, in UTC, in which it began."""

    since: str
    until: str
    earlier_days: int  # of that year's other holidays
    changes: int = 0

    @property
    def start(self) -> datetime:
        return datetime.fromisoformat(self.since)

    def is_on(self, now: datetime) -> bool:
        return stamp(now) < self.until

    def days_used(self, now: datetime) -> int:
        """Count the days that the allowance has to cover now. A day that has begun is used."""
        if not (self.is_on(now) or self.start.year == now.year):
            return 0
        return self.earlier_days + max(1, math.ceil((datetime.fromisoformat(self.until) - self.start) / DAY))

    def lasting(self, days: int, now: datetime) -> Self:
        """Return the holiday with so many days still to come. The day under way is the first of them."""
        until = stamp(self.start + (max(0, (now - self.start) // DAY) + days) * DAY)
        return self if until == self.until else replace(self, until=until, changes=self.changes + 1)


def planned(last: Holiday | None, days: int, allowance: int, now: datetime) -> Holiday:
    """Begin a holiday, or change the length of the one that is on."""
    used = last.days_used(now) if last else 0
    if last and last.is_on(now):
        holiday = last.lasting(days, now)
    else:
        holiday = Holiday(stamp(now), stamp(now + days * DAY), used)
    if holiday.days_used(now) > max(used, allowance):
        left = max(0, allowance - used)
        detail = f"That takes {holiday.days_used(now) - used} of this year's days of holiday, and you have {left} left."
        raise Refusal("too_few_holiday_days", detail if allowance else "This server has no holidays.", limit=left)
    if holiday.changes > MOST_CHANGES:
        detail = f"A holiday's length can be changed only {MOST_CHANGES} times. You can still end it."
        raise Refusal("too_many_clock_changes", detail, limit=MOST_CHANGES)
    return holiday


def status(store: Store, player: str, allowance: int) -> dict[str, Any]:
    holiday, now = _read(store.get(keys.holidays(player))), datetime.now(UTC)
    left = max(0, allowance - (holiday.days_used(now) if holiday else 0))
    return {"away_until": _end(holiday, now), "days_left": left, "allowance": allowance}


def away_until(store: Store, player: str) -> str | None:
    return _end(_read(store.get(keys.holidays(player))), datetime.now(UTC))


def go_away(games: Games, player: str, days: int, allowance: int) -> None:
    def begin(transaction: Transaction) -> bool:
        account, record = transaction.get_all([keys.player(player), keys.holidays(player)])
        if account is None:
            raise unknown_token()
        last = _read(record)
        return _store(transaction, player, last, planned(last, days, allowance, datetime.now(UTC)))

    if games.store.transact(begin):
        tell_games(games, player)


def come_back(games: Games, player: str) -> None:
    def end(transaction: Transaction) -> bool:
        last, now = _read(transaction.get(keys.holidays(player))), datetime.now(UTC)
        return _store(transaction, player, last, replace(last, until=stamp(now)) if last and last.is_on(now) else last)

    if games.store.transact(end):
        tell_games(games, player)


def tell_games(games: Games, player: str) -> None:
    """Bring the player's games up to date with their holiday, and end the work that asks for this."""
    store, listing = games.store, Listing(games.store, games)
    told = store.get(keys.holidays(player))
    for game in {*listing.open_games(player), *listing.inbox(player).games}:
        with passing_over(game, even_if_later=True):
            games.change(game, lambda draft: note_in(draft.table, draft.now, draft.transaction))

    def finish(transaction: Transaction) -> None:
        if transaction.get(keys.holidays(player)) == told:
            transaction.complete("holiday", player)

    store.transact(finish)


def note_in(table: Table, now: datetime, transaction: Transaction) -> None:
    """Record whatever the game does not yet know of its players' holidays."""
    people = absences.people(table)
    records = transaction.get_all([keys.holidays(player) for player in people.values()])
    for seat, record in zip(people, records, strict=True):
        absences.note(table, seat, _end(_read(record), now), now)


def _store(transaction: Transaction, player: str, last: Holiday | None, holiday: Holiday | None) -> bool:
    """Store a change, and return whether the player's games have yet to be told of it or of an earlier one."""
    if holiday is None or holiday == last:
        return transaction.is_due("holiday", player)
    transaction.put(keys.holidays(player), asdict(holiday))
    # The request tells the games itself. A worker steps in if it does not get to the end.
    transaction.schedule("holiday", player, time.time() + GRACE_SECONDS)
    return True


def _read(record: dict[str, Any] | None) -> Holiday | None:
    return Holiday(**record) if record else None


def _end(holiday: Holiday | None, now: datetime) -> str | None:
    return holiday.until if holiday and holiday.is_on(now) else None
