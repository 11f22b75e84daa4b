"""Create a tournament, enter it, leave it and start it. Each command is safe to repeat."""

from collections.abc import Mapping
from datetime import datetime
from random import Random

from engine.game.options import InvalidSetup
from engine.refusal import Refusal
from engine.table.lobby import BOT_LEVELS
from engine.table.times import stamp
from service.tournaments.formats import FORMAT_RULES
from service.tournaments.terms import MAX_ENTRANTS, MIN_ENTRANTS, Terms
from service.tournaments.tournament import HISTORY_FORMAT, LEVEL_PREFIX, Tournament

# They keep the history short.
JOINS_PER_ENTRANT, JOINS_PER_TOURNAMENT = 10, 10 * MAX_ENTRANTS


def create(id: str, organiser: str, terms: Terms, key: str, now: datetime) -> Tournament:
    """Write the first entry. Only a private tournament keeps the key."""
    terms.check()
    created = {
        "seq": 1,
        "at": stamp(now),
        "type": "created",
        "history_format": HISTORY_FORMAT,
        "tournament": id,
        "organiser_id": organiser,
        **terms.json(),
        "key": key if terms.visibility == "private" else None,
    }
    tournament = Tournament(created)
    tournament.unsaved.append(created)
    return tournament


def join(tournament: Tournament, player: str, now: datetime, *, bot_account: bool = False) -> None:
    if player in tournament.barred:
        raise Refusal("removed_from_tournament", f"The organiser has removed you from tournament {tournament.id}.")
    _enter(tournament, player, now, bot_account=bot_account, is_bot=bot_account)


def enter_level(tournament: Tournament, by: str, level: str, now: datetime) -> None:
    check_organiser(tournament, by, "enter a built-in level in")
    if level not in BOT_LEVELS:
        raise InvalidSetup(f"There is no level {level!r}. Choose from: {', '.join(BOT_LEVELS)}.", reason="level")
    _enter(tournament, LEVEL_PREFIX + level, now, bot_account=False, is_bot=True)


def _enter(tournament: Tournament, entrant: str, now: datetime, *, bot_account: bool, is_bot: bool) -> None:
    if tournament.is_in(entrant):
        return
    _check_waiting(tournament)
    if is_bot and not tournament.terms.allow_bots:
        raise Refusal("bots_not_allowed", f"Tournament {tournament.id} is for people only.")
    if len(tournament.entrants) >= MAX_ENTRANTS:
        raise Refusal("tournament_full", f"A tournament has at most {MAX_ENTRANTS} entrants.", limit=MAX_ENTRANTS)
    if tournament.joins.get(entrant, 0) >= JOINS_PER_ENTRANT:
        detail = f"An entrant can join one tournament only {JOINS_PER_ENTRANT} times."
        raise Refusal("too_many_seat_changes", detail, limit=JOINS_PER_ENTRANT)
    if sum(tournament.joins.values()) >= JOINS_PER_TOURNAMENT:
        detail = f"A tournament can be joined only {JOINS_PER_TOURNAMENT} times, counting those who left again."
        raise Refusal("too_many_seat_changes", detail, limit=JOINS_PER_TOURNAMENT)
    tournament.record("joined", now, entrant=entrant, bot_account=bot_account)


def leave(tournament: Tournament, player: str, now: datetime) -> None:
    """Leave before the start, or withdraw after it. `progress.resignations` then names the game to resign."""
    if tournament.is_in(player) and not tournament.is_over:
        tournament.record("left" if tournament.status == "waiting" else "withdrew", now, entrant=player)


def part_with(tournament: Tournament, player: str, now: datetime) -> None:
    """Go on without a player whose account is deleted or banned. Only the organiser could start the tournament."""
    leave(tournament, player, now)
    if player == tournament.organiser and tournament.status == "waiting":
        tournament.record("cancelled", now, because="organiser", reason=None)


def start(tournament: Tournament, by: str, ratings: Mapping[str, float], seed: str, now: datetime) -> None:
    """Seed the entrants. One who has no rating counts as 0, like a newcomer. `seed` decides every lot."""
    check_organiser(tournament, by, "start")
    if tournament.started_at and tournament.status != "cancelled":
        return
    _check_waiting(tournament)
    seeding, terms = list(tournament.entrants), tournament.terms
    if len(seeding) < MIN_ENTRANTS:
        detail = f"A tournament needs {MIN_ENTRANTS} entrants, and {tournament.id} has {len(seeding)}."
        raise Refusal("too_few_entrants", detail)
    Random(seed).shuffle(seeding)
    seeding.sort(key=lambda entrant: -ratings.get(entrant, 0))
    total_rounds = terms.rounds or FORMAT_RULES[terms.format].rounds(len(seeding), terms.table_size)
    tournament.record("started", now, seed=seed, seeding=seeding, total_rounds=total_rounds)


def lapse(tournament: Tournament, now: datetime) -> None:
    """Cancel a tournament if it has waited too long for its start."""
    if tournament.expires_at and tournament.expires_at <= now:
        tournament.record("cancelled", now, because="unstarted", reason=None)


def check_organiser(tournament: Tournament, player: str, deed: str) -> None:
    if player != tournament.organiser:
        raise Refusal("not_organiser", f"Only its organiser can {deed} tournament {tournament.id}.")


def _check_waiting(tournament: Tournament) -> None:
    if tournament.status == "cancelled":
        raise Refusal("not_playing", f"Tournament {tournament.id} is cancelled.")
    if tournament.status != "waiting":
        raise Refusal("already_started", f"Tournament {tournament.id} has already started.")
