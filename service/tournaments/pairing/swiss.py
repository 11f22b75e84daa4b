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
from service.tournaments.pairing import knockout
from service.tournaments.pairing.draw import Draw, seated
from service.tournaments.tournament import Tournament

BYE = POINT
# Each weight exceeds the sum of all lighter parts over a whole round. The library counts in 128 bits.
_LOT_BITS = 24
_PLACES, _BYE_PLACE, _GAP, _REPEAT = 1 << 34, 1 << 60, 1 << 70, 1 << 100
# A pass gives out one seat of every larger table again.
_PASSES, _ATTEMPTS, _PASSES_PER_ATTEMPT = 12, 12, 10

Costs = list[list[int]]  # by two places in the field
Tables = list[list[int]]  # the places in the field of those at each


def rounds(entrants: int, table_size: int) -> int:
    """Return as many rounds as a knockout has. Larger tables get one more, but never more than tables of two."""
    return min(knockout.rounds(entrants, table_size) + 1, knockout.rounds(entrants, 2))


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
            misfit = apart if gap else len(field) - apart
            places = misfit**2 * _PLACES if field[low] else apart * _BYE_PLACE
            cost = repeats**2 * _REPEAT + gap**2 * _GAP + places + lots.getrandbits(_LOT_BITS)
            costs[high][low] = costs[low][high] = cost
    return costs


def _pairs(costs: Costs) -> Tables:
    edges = ((one, other, costs[one][other]) for one, other in combinations(range(len(costs)), 2))
    return _cheapest_matching(len(costs), edges)


def _larger_tables(costs: Costs, size: int, lots: Random) -> Tables:
    """Fill tables in order of points, and improve them by matchings. No fast method is sure to find the best."""
    field = list(range(len(costs)))
    if len(field) <= size:
        return [field]
    tables = best = start = _improved(_filled(field, size), costs, lots)
    # Points can hold a repeat meeting in place. So these attempts ignore them, and draw lots among equal seatings.
    repeats = [[cost - cost % _REPEAT for cost in row] for row in costs]
    for _ in range(_ATTEMPTS):
        for _ in range(_PASSES_PER_ATTEMPT):
            if not _total(best, repeats):
                break
            tables = _reseated(tables, repeats, lots, redraw=True)
            best = min(best, tables, key=lambda seating: _total(seating, repeats))
        tables = _filled(lots.sample(field, len(field)), size)
    return start if best is start else _improved(best, costs, lots)


def _filled(field: list[int], size: int) -> Tables:
    """Cut the field into the fewest tables, whose sizes differ by one at most."""
    count = -(-len(field) // size)
    return [field[len(field) * number // count : len(field) * (number + 1) // count] for number in range(count)]


def _improved(tables: Tables, costs: Costs, lots: Random) -> Tables:
    for _ in range(_PASSES):
        tables = _reseated(tables, costs, lots)
    return tables


def _reseated(tables: Tables, costs: Costs, lots: Random, *, redraw: bool = False) -> Tables:
    """Take one entrant from each table by lot, and seat these again at least cost."""
    pause()
    standing = [lots.choice(table) for table in tables]
    tables = [[entrant for entrant in table if entrant not in standing] for table in tables]
    edges = []
    for number, table in enumerate(tables):
        for node, entrant in enumerate(standing, len(tables)):
            lot = lots.getrandbits(_LOT_BITS) if redraw else 0
            edges.append((number, node, sum([costs[entrant][other] for other in table], lot)))
    for number, node in _cheapest_matching(2 * len(tables), edges):
        tables[number].append(standing[node - len(tables)])
    return tables


def _total(tables: Tables, costs: Costs) -> int:
    return sum(costs[one][other] for table in tables for one, other in combinations(table, 2))


def _cheapest_matching(nodes: int, edges: Iterable[tuple[int, int, int]]) -> list[list[int]]:
    """Match every node, and return the pairs with the lower node first."""
    import rustworkx  # Here, so that only a process that pairs a round pays for its memory.

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(nodes))
    graph.add_edges_from(list(edges))
    ceiling = max(graph.edges()) + 1
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=lambda cost: ceiling - cost)
    return [sorted(two) for two in matching]
