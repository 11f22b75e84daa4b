"""Record what an organiser decides. Each ruling is safe to repeat, and none touches a game's log of play."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from engine.refusal import Refusal
from engine.table.gifts import MOST_SECONDS
from engine.table.terms import clean_title, forbidden_character
from service.tournaments.entering import check_organiser
from service.tournaments.meetings import Meeting
from service.tournaments.standings import leaders
from service.tournaments.tournament import Tournament

MAX_RULINGS = 2000  # It keeps the history short. The organiser can still cancel after that many.
MAX_REASON_LENGTH = 200


def remove(tournament: Tournament, by: str, entrant: str, reason: str | None, now: datetime) -> None:
    check_organiser(tournament, by, "remove an entrant from")
    known = tournament.entrants.get(entrant)
    if known.status == "removed" if known else entrant in tournament.barred:
        return
    if not known:
        raise Refusal("entrant_not_found", f"Tournament {tournament.id} has no entrant {entrant!r}.")
    _check_status(tournament, "waiting", "playing")
    _rule(tournament, "removed", reason, now, entrant=entrant)


def award(
    tournament: Tournament,
    by: str,
    game: str,
    winners: Collection[str],
    reason: str | None,
    now: datetime,
    *,
    walkover: bool = False,
) -> None:
    check_organiser(tournament, by, "award a game of")
    meeting = meeting_with(tournament, game, winners)
    awarded = meeting.won_by(winners, "walkover" if walkover else "awarded")
    if awarded == meeting:
        return
    _check_status(tournament, "playing", "finished")
    if tournament.terms.format == "knockout":
        _check_open(tournament, meeting)
    facts = {**_address(meeting), "winners": awarded.winners, "walkover": walkover}
    if tournament.status == "finished":
        after = tournament.copy()
        after.change_meeting(awarded)
        facts["tournament_winners"] = leaders(after)
    _rule(tournament, "awarded", reason, now, **facts)


def extend(
    tournament: Tournament,
    by: str,
    game: str,
    entrant: str,
    seconds: int,
    reason: str | None,
    key: str | None,
    now: datetime,
) -> int | None:
    """Note an extension, and return the seat whose clock the caller must put back. A retry returns None."""
    check_organiser(tournament, by, "extend a clock in")
    meeting = meeting_with(tournament, game, [entrant])
    if key and (earlier := tournament.extensions.get(key)):
        if (earlier["game"], earlier["entrant"], earlier["seconds"]) != (game, entrant, seconds):
            raise Refusal("idempotency_key_reused", "This Idempotency-Key made another extension.")
        return None
    _check_status(tournament, "playing")
    if meeting.outcome:
        raise Refusal("not_playing", f"The table of game {game} is already decided.")
    if not 1 <= seconds <= MOST_SECONDS:
        raise Refusal("invalid_ruling", f"An extension has 1 to {MOST_SECONDS} seconds, not {seconds}.")
    _rule(tournament, "extended", reason, now, **_address(meeting), entrant=entrant, seconds=seconds, key=key)
    return meeting.entrants.index(entrant)


def cancel(tournament: Tournament, by: str, reason: str | None, now: datetime) -> None:
    check_organiser(tournament, by, "cancel")
    if tournament.status != "cancelled":
        _check_status(tournament, "waiting", "playing")
        tournament.record("cancelled", now, because="organiser", reason=_clean_reason(reason))


def take_down(tournament: Tournament, now: datetime) -> None:
    """For the operator: hide the tournament's name, and cancel it unless it is over."""
    if not tournament.taken_down:
        tournament.record("taken_down", now)


def _rule(tournament: Tournament, type: str, reason: str | None, now: datetime, **facts: Any) -> None:
    if len(tournament.rulings) >= MAX_RULINGS:
        raise Refusal("too_many_rulings", f"A tournament can have only {MAX_RULINGS} rulings.", limit=MAX_RULINGS)
    tournament.record(type, now, **facts, reason=_clean_reason(reason))


def _clean_reason(reason: str | None) -> str | None:
    reason = clean_title(reason)
    if reason and len(reason) > MAX_REASON_LENGTH:
        raise Refusal("invalid_ruling", f"A reason has at most {MAX_REASON_LENGTH} characters, not {len(reason)}.")
    if reason and (character := forbidden_character(reason)):
        raise Refusal("invalid_ruling", f"A reason is one line of text, and cannot hold U+{ord(character):04X}.")
    return reason


def _address(meeting: Meeting) -> dict[str, Any]:
    return {"round": meeting.round, "table": meeting.number, "game": meeting.game}


def meeting_with(tournament: Tournament, game: str, entrants: Collection[str]) -> Meeting:
    meeting = tournament.meeting_of(game)
    if not meeting:
        raise Refusal("invalid_ruling", f"Tournament {tournament.id} has no game {game!r}.")
    for entrant in entrants:
        if entrant not in meeting.entrants:
            raise Refusal("invalid_ruling", f"Entrant {entrant!r} has no seat in game {game}.")
    return meeting


def _check_status(tournament: Tournament, *allowed: str) -> None:
    if tournament.status not in allowed:
        raise Refusal("not_playing", f"Tournament {tournament.id} is {tournament.status}.")


def _check_open(tournament: Tournament, meeting: Meeting) -> None:
    """Refuse to change who advanced once the bracket has gone on, or has ended early for want of entrants."""
    latest = tournament.total_rounds if tournament.status == "finished" else len(tournament.rounds)
    if meeting.round != latest:
        raise Refusal("round_closed", f"Round {meeting.round} of this knockout is closed, so its results stand.")
