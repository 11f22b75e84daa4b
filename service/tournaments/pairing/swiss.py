"""Pair a Swiss round as a matching of least cost, which rustworkx finds.

Two entrants at one table have a cost. From the weightiest part to the lightest, it counts their earlier meetings, the
gap between their points, their places in the field, and a lot. The lot leaves one best matching, so the pairing does
not depend on how the library breaks ties.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from random import Random

from engine.pauses import pause
from service.tournaments.meetings import POINT
from service.tournaments.pairing.draw import Draw, seated
from service.tournaments.tournament import Tournament

BYE = POINT
# Each weight exceeds the sum of all lighter parts over a whole round. The library counts in 128 bits.
_LOT_BITS = 24
_PLACES, _GAP, _REPEAT = 1 << 34, 1 << 60, 1 << 90
# How often one seat of every larger table is given out again: at least, and at most while a meeting is repeated.
_LEAST_PASSES, _MOST_PASSES = 12, 60

Costs = list[list[int]]  # by two places in the field


def rounds(entrants: int, table_size: int) -> int:
    """Return enough rounds to leave at most one entrant who has won every game."""
    return (entrants - 1).bit_length()


def pair(tournament: Tournament) -> Draw | None:
    points = _points(tournament)
    field = sorted(filter(tournament.is_in, tournament.seeds), key=lambda entrant: -points[entrant])
    if len(field) < 2:
        return None
    size, lots = tournament.terms.table_size, Random(f"{tournament.seed}:{len(tournament.rounds)}")
    # The bye is one more opponent, below all others, so a second bye costs as much as a second meeting.
    places: list[str | None] = [*field, None] if size == 2 and len(field) % 2 else [*field]
    costs = _costs(tournament, places, [points[entrant] if entrant else -POINT for entrant in places], lots)
    tables = _pairs(costs) if size == 2 else _larger_tables(costs, size, lots)
    groups = [[field[place] for place in table if place < len(field)] for table in sorted(map(sorted, tables))]
    return seated(tournament, dict(enumerate(sorted(groups, key=lambda group: len(group) == 1), 1)))


def _points(tournament: Tournament) -> Counter[str]:
    points: Counter[str] = Counter()
    for round in tournament.rounds:
        points.update(dict.fromkeys(round.byes, BYE))
        for meeting in round.meetings:
            points.update(dict(zip(meeting.entrants, meeting.points, strict=True)))
    return points


def _costs(tournament: Tournament, field: list[str | None], points: list[int], lots: Random) -> Costs:
    met: Counter[tuple[str | None, str | None]] = Counter()
    for round in tournament.rounds:
        met.update((entrant, None) for entrant in round.byes)
        met.update(two for meeting in round.meetings for two in combinations(meeting.entrants, 2))
    costs = [[0] * len(field) for _ in field]
    for high, one in enumerate(field):
        pause()
        for low in range(high + 1, len(field)):
            repeats = met.get((one, field[low]), 0) + met.get((field[low], one), 0)
            gap, apart = points[high] - points[low], low - high
            # Among equals the top half meets the bottom half. Across a gap, neighbours meet.
            places = apart if gap else len(field) - apart
            cost = repeats**2 * _REPEAT + gap**2 * _GAP + places**2 * _PLACES + lots.getrandbits(_LOT_BITS)
            costs[high][low] = costs[low][high] = cost
    return costs


def _pairs(costs: Costs) -> list[list[int]]:
    edges = ((one, other, costs[one][other]) for one, other in combinations(range(len(costs)), 2))
    return _cheapest_matching(len(costs), edges)


def _larger_tables(costs: Costs, size: int, lots: Random) -> list[list[int]]:
    """Fill tables in order of points. Then take one entrant from each, seat these again at least cost, and repeat."""
    count = -(-len(costs) // size)
    tables = [list(range(len(costs) * number // count, len(costs) * (number + 1) // count)) for number in range(count)]
    for passes in range(_MOST_PASSES):
        pause()
        repeats = any(costs[one][other] >= _REPEAT for table in tables for one, other in combinations(table, 2))
        if passes >= _LEAST_PASSES and not repeats:
            break
        standing = [table.pop(lots.randrange(len(table))) for table in tables]
        edges = (
            (number, count + index, sum([costs[entrant][other] for other in table]))
            for number, table in enumerate(tables)
            for index, entrant in enumerate(standing)
        )
        for number, node in _cheapest_matching(2 * count, edges):
            tables[number].append(standing[node - count])
    return tables


def _cheapest_matching(nodes: int, edges: Iterable[tuple[int, int, int]]) -> list[list[int]]:
    """Match every node, and return the pairs with the lower node first."""
    import rustworkx  # Here, so that only a process that pairs a round pays for its memory.

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(nodes))
    graph.add_edges_from(list(edges))
    ceiling = max(graph.edges()) + 1
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=lambda cost: ceiling - cost)
    return [sorted(two) for two in matching]
