"""Pair a round robin by the circle method: one place stays fixed, and the others turn by one in each round."""

from service.tournaments.pairing.draw import Draw
from service.tournaments.tournament import Tournament


def rounds(entrants: int, table_size: int) -> int:
    return entrants if entrants % 2 else entrants - 1


def pair(tournament: Tournament) -> Draw:
    """Pair those who are out as well, since their opponents get walkovers. The top two seeds meet last."""
    seeding = list(tournament.seeds)
    circle = rounds(len(seeding), 2)
    # Places a and b of the circle meet when a + b = 2 * turn. Place `turn` meets the fixed place, or has the bye.
    turn = (len(tournament.rounds) + 1 + (circle + 1) // 2) % circle
    pairs = [((turn + step) % circle, (turn - step) % circle) for step in range(1, circle // 2 + 1)]
    byes = []
    if len(seeding) > circle:
        pairs.append((turn, circle))
    elif tournament.is_in(seeding[turn]):
        byes.append(seeding[turn])
    tables = {}
    for number, (better, worse) in enumerate(sorted(map(sorted, pairs)), 1):
        # This gives everybody seat 0 in half of their games.
        seats = (better, worse) if (better + worse) % 2 else (worse, better)
        tables[number] = [seeding[place] for place in seats]
    return Draw(tables, byes)
