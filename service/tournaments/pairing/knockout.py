"""Pair a knockout from a fixed bracket. One entrant goes on from each table, and the top seeds meet last."""

from collections import defaultdict
from functools import cache
from itertools import count

from service.tournaments.pairing.draw import Draw, seated
from service.tournaments.tournament import Tournament


def rounds(entrants: int, table_size: int) -> int:
    return next(number for number in count(1) if table_size**number >= entrants)


def pair(tournament: Tournament) -> Draw | None:
    left = survivors(tournament)
    if len(left) < 2:
        return None
    groups = defaultdict(list)
    for entrant in left:
        groups[table_for(tournament, entrant, len(tournament.rounds) + 1)].append(entrant)
    return seated(tournament, groups)


def table_for(tournament: Tournament, entrant: str, round: int) -> int:
    """Return the number of the table that the bracket holds for an entrant who reaches this round."""
    size = tournament.terms.table_size
    first = _first_tables(len(tournament.seeds), size)[tournament.seeds[entrant] - 1]
    return int(first // size ** (round - 1)) + 1


def survivors(tournament: Tournament) -> list[str]:
    """Return the entrants who can still win."""
    if not tournament.rounds:
        return [*filter(tournament.is_in, tournament.entrants)]
    left = list(tournament.rounds[-1].byes)
    for meeting in tournament.rounds[-1].meetings:
        if not meeting.outcome:
            left += meeting.entrants
        elif winner := meeting.advancing(tournament.seeds):
            left.append(winner)
    return [*filter(tournament.is_in, left)]


@cache
def _first_tables(entrants: int, size: int) -> tuple[int, ...]:
    """Return each seed's table in round 1. Both count from 0, and neighbouring tables feed one table of round 2."""
    bracket = [[0]]  # the seeds expected at each table; it grows backwards from the winner
    for _ in range(rounds(entrants, size)):
        favourites = [seed for table in bracket for seed in table]
        bracket = [_table_of(seed, len(favourites), size, entrants) for seed in favourites]
    tables = {seed: number for number, table in enumerate(bracket) for seed in table}
    return tuple(tables[seed] for seed in range(entrants))


def _table_of(favourite: int, tables: int, size: int, entrants: int) -> list[int]:
    """Deal the seeds to the tables in rows, to and fro. A short row spares the top seeds' tables."""
    seeds = []
    for row in range(size):
        is_backwards = row % 2 or (row + 1) * tables > entrants
        seeds.append(row * tables + (tables - 1 - favourite if is_backwards else favourite))
    return [seed for seed in seeds if seed < entrants]
