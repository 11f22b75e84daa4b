"""Time the pairing of every round of a tournament of 256, in each format and size of table, with random results.

python -m benchmarks.pairing [ENTRANTS]
"""

import statistics
import sys
import time
from collections import Counter
from datetime import UTC, datetime
from importlib import import_module
from itertools import combinations
from random import Random

from engine.table.view import Json
from service.tournaments import entering, progress, view
from service.tournaments.meetings import Meeting
from service.tournaments.terms import FORMATS, MAX_ENTRANTS, MAX_TABLE_SIZE, Terms
from service.tournaments.tournament import Tournament

NOW = datetime.now(UTC)


def random_end(meeting: Meeting, rng: Random) -> Json:
    scores = [rng.randrange(20, 60) for _ in meeting.entrants]
    result = {"scores": scores, "ranks": [1 + sum(other > score for other in scores) for score in scores]}
    return {"id": meeting.game, "status": "finished", "seats": [{"left": None} for _ in scores], "result": result}


def milliseconds_since(start: float) -> float:
    return 1000 * (time.process_time() - start)


def measure(terms: Terms, entrants: int) -> str:
    rng, tournament = Random(0), entering.create("bench", "organiser", terms, "key", NOW)
    for number in range(entrants):
        entering.join(tournament, f"player{number}", NOW)
    entering.start(tournament, "organiser", {}, "lots", NOW)
    pairing, met = [], Counter[frozenset[str]]()
    while True:
        start = time.process_time()
        if not (meetings := progress.advance(tournament, NOW)):
            break
        pairing.append(milliseconds_since(start))
        for meeting in meetings:
            met.update(map(frozenset, combinations(meeting.entrants, 2)))
            progress.record_result(tournament, random_end(meeting, rng), NOW)
    start = time.process_time()
    Tournament.from_history(tournament.unsaved)
    loading, start = milliseconds_since(start), time.process_time()
    view.view(tournament, None, {})
    return (
        f"{len(pairing)} rounds, each paired in {statistics.median(pairing):.1f} ms at the median and "
        f"{max(pairing):.1f} ms at most, with {met.total() - len(met)} repeat meetings; "
        f"{loading:.0f} ms to replay the history, {milliseconds_since(start):.0f} ms to build the view"
    )


def main(entrants: int) -> None:
    import_module("rustworkx")  # or the first Swiss round would count the time to load it
    for format in FORMATS:
        for size in (2,) if format == "round_robin" else range(2, MAX_TABLE_SIZE + 1):
            print(f"{format}, tables of {size}: {measure(Terms('Benchmark', format, size), entrants)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else MAX_ENTRANTS)
