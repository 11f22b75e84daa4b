"""Say how the three formats differ."""

from collections.abc import Callable
from dataclasses import dataclass

from service.tournaments.meetings import POINT
from service.tournaments.pairing import knockout, round_robin, swiss
from service.tournaments.pairing.draw import Draw
from service.tournaments.tournament import Tournament


@dataclass(frozen=True, slots=True)
class Format:
    rounds: Callable[[int, int], int]  # from the number of entrants and the size of a table
    pair: Callable[[Tournament], Draw | None]  # None if too few are left for another round
    bye: int  # in the unit of `POINT`
    order: tuple[str, ...]  # the fields of the standings that rank the entrants, the weightiest first


FORMAT_RULES = {
    "round_robin": Format(
        round_robin.rounds, round_robin.pair, 0, ("points", "head_to_head", "beaten_points", "wins", "vp_margin")
    ),
    "swiss": Format(
        swiss.rounds,
        swiss.pair,
        swiss.BYE,
        ("points", "opponents_points", "beaten_points", "head_to_head", "vp_margin"),
    ),
    "knockout": Format(knockout.rounds, knockout.pair, POINT, ("round_reached", "points", "vp_margin")),
}
