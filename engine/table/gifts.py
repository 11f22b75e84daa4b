"""Let a player, or a tournament's organiser, give a player more time for the move that is due."""

from datetime import datetime, timedelta

from engine.refusal import Refusal
from engine.table.allowances import GIFTS_PER_SEAT
from engine.table.deadlines import deadline, has_short_clock
from engine.table.lobby import seconds_to_wait
from engine.table.table import Table
from engine.table.times import stamp
from engine.table.timing import Gift
from engine.table.tournament_games import refuse_in_tournament
from engine.table.turns import check_not_left, check_playing

MOST_SECONDS = 14 * 86400
# To one seat in a game, or two friends could keep a third player waiting for years.
MOST_DAYS_IN_ALL = 30


def give_time(table: Table, gift: Gift, now: datetime) -> None:
    if _is_retry(table, gift):
        return
    check_playing(table)
    if gift.giver is not None:
        refuse_in_tournament(table, "only the organiser can give time")
        check_not_left(table, gift.giver)
    due = _deadline_to_move(table, gift)
    _check_allowances(table, gift)
    record_gift(table, gift, max(due, now) + timedelta(seconds=gift.seconds), now)


def record_gift(table: Table, gift: Gift, due: datetime, now: datetime) -> None:
    facts = {"seat": gift.seat, "giver": gift.giver, "seconds": gift.seconds, "key": gift.key}
    table.record("time_given", "player", now, **facts, deadline=stamp(due))


def _is_retry(table: Table, gift: Gift) -> bool:
    earlier = [other for other in table.used.gifts if gift.key and other.key == gift.key]
    if earlier and gift not in earlier:
        raise Refusal("idempotency_key_reused", "This Idempotency-Key gave another seat or another length of time.")
    return bool(earlier)


def _deadline_to_move(table: Table, gift: Gift) -> datetime:
    if gift.seat >= len(table.occupants):
        raise Refusal("invalid_position", f"Game {table.id} has the seats 0 to {len(table.occupants) - 1}.")
    if gift.seat == gift.giver:
        raise Refusal("invalid_position", f"Seat {gift.seat} is your own. You can give time only to another seat.")
    if due := deadline(table, gift.seat):
        return due
    if not table.created["clock"]:
        cause = "the game has no clock"
    elif table.standstill.paused:
        cause = "the game is paused"
    else:
        cause = "a bot plays it" if table.occupants[gift.seat].bot else "it owes no move"
    raise Refusal("no_clock", f"Seat {gift.seat} has no deadline to put back, because {cause}.")


def _check_allowances(table: Table, gift: Gift) -> None:
    if sum(other.giver == gift.giver for other in table.used.gifts) >= GIFTS_PER_SEAT:
        giver = "The organiser" if gift.giver is None else "A seat"
        detail = f"{giver} can give time only {GIFTS_PER_SEAT} times in a game."
        raise Refusal("too_many_clock_changes", detail, limit=GIFTS_PER_SEAT)
    most, rule = MOST_DAYS_IN_ALL * 86400, f"A seat can be given {MOST_DAYS_IN_ALL} days in a game."
    # Or two friends could wait until a third player has gone, and then run that player's clock out.
    # One of the two can be an organiser, who decides a table anyway, but not a rating.
    if gift.giver is None:
        is_open_to_abuse, stake = table.created["rated"], "ratings at stake"
    else:
        is_open_to_abuse, stake = sum(bool(who.person) for who in table.occupants) > 2, "a third player waiting"
    if is_open_to_abuse and has_short_clock(table):
        most = seconds_to_wait(table.created["clock"]["seconds_per_move"])
        rule = f"With this short clock and {stake}, a seat can be given {most} s in a game."
    room = most - sum(other.seconds for other in table.used.gifts if other.seat == gift.seat)
    if gift.seconds > room:
        raise Refusal("too_many_clock_changes", f"{rule} Seat {gift.seat} has room for {room} s more.")
