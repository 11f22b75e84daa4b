"""Seeded tournaments of every format and many sizes, with draws, withdrawals, removals and awards."""

import json
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from service.tournaments import entering, progress, view
from service.tournaments.tournament import Tournament
from tests.tournaments.helpers import HOST, NOW, award, ended, remove, waiting
from tests.tournaments.recount import Recount

SHAPES = [("round_robin", 2), *((format, size) for format in ("swiss", "knockout") for size in (2, 3, 4))]
SMALL = (*range(3, 14), 16, 17)
LARGE = {"round_robin": (31,), "swiss": (27, 65, 256), "knockout": (27, 28, 64, 65, 82, 129, 255, 256)}


class Season:
    """Do the same things to a tournament and to a recount of it."""

    def __init__(self, format, size, entrants, trouble, **terms):
        self.rng, self.trouble = Random(f"{format} {size} {entrants} {trouble}"), trouble
        self.tournament = waiting(format, entrants, table_size=size, **terms)
        ratings = {entrant: self.rng.randrange(5) for entrant in self.tournament.entrants}
        entering.start(self.tournament, HOST, ratings, str(self.rng.random()), NOW)
        assert [ratings[entrant] for entrant in self.tournament.seeds] == sorted(ratings.values(), reverse=True)
        self.recount = Recount(format, list(self.tournament.seeds))

    def run(self):
        while tables := self.advance():
            self.rng.shuffle(tables)
            for table in tables:
                assert not progress.can_advance(self.tournament) or table["merits"] is not None
                if self.rng.random() < self.trouble:
                    self.disturb(table)
                self.end(table)
            if len(self.recount.seeding) < 8:
                self.check_standings()
        assert self.tournament.status == "finished"
        assert len(self.tournament.rounds) <= self.tournament.total_rounds
        self.check_end()
        if self.trouble and self.recount.format != "knockout":
            self.award(self.rng.choice([table for table in self.recount.tables if table["game"]]))
            self.check_end()

    def advance(self):
        tournament, seq, before = self.tournament, self.tournament.seq, len(self.recount.tables)
        twin = tournament.copy()
        meetings = progress.advance(tournament, NOW)
        if len(tournament.seeds) < 30:
            progress.advance(twin, NOW)
            assert twin.unsaved == tournament.unsaved[seq:]
        for entry in tournament.unsaved[seq:]:
            if entry["type"] == "paired":
                self.check_round(entry)
                self.recount.paired(entry)
        tables = [table for table in self.recount.tables[before:] if table["game"]]
        assert [meeting.game for meeting in meetings] == [table["game"] for table in tables]
        return tables

    def disturb(self, table):
        deed, entrant = self.rng.randrange(4), self.rng.choice([*table["entrants"], *self.recount.seeding[:2]])
        if deed == 0 and entrant not in self.recount.out:
            entering.leave(self.tournament, entrant, NOW)
            self.recount.went(entrant, "withdrawn")
        elif deed == 1:
            remove(self.tournament, entrant)
            self.recount.went(entrant, "removed")
        elif deed == 2:
            self.award(table)
        else:
            games = [other for other in self.recount.tables if other["game"]]
            is_knockout = self.recount.format == "knockout"
            self.award(
                self.rng.choice([other for other in games if not is_knockout or other["round"] == table["round"]])
            )

    def award(self, table):
        winners = self.rng.sample(table["entrants"], self.rng.choice([0, 1, 1, 2]))
        award(self.tournament, table["game"], *winners, walkover=self.rng.random() < 0.5)
        self.recount.awarded(table, winners)

    def end(self, table):
        rng, entrants = self.rng, table["entrants"]
        scores = None if rng.random() < self.trouble / 4 else {entrant: rng.randrange(30, 35) for entrant in entrants}
        left = [entrant for entrant in entrants if entrant in self.recount.out or rng.random() < self.trouble / 4]
        if scores:  # A removed entrant plays on.
            left = [entrant for entrant in left if entrant not in table["removed"]]
        progress.record_result(self.tournament, ended(self.tournament.meeting_of(table["game"]), scores, left), NOW)
        self.recount.ended(table, scores, left)

    def check_round(self, entry):
        recount, size = self.recount, self.tournament.terms.table_size
        sizes = [len(table["entrants"]) for table in entry["tables"]]
        sitting = [entrant for table in entry["tables"] for entrant in table["entrants"]] + entry["byes"]
        assert len(set(sitting)) == len(sitting)
        assert all(2 <= seats <= size for seats in sizes)
        assert all(bool(table["game"]) == recount.out.keys().isdisjoint(table["entrants"]) for table in entry["tables"])
        expected = recount.survivors() if recount.format == "knockout" else set(recount.seeding) - set(recount.out)
        if recount.format == "round_robin":
            assert expected <= set(sitting)
        else:
            assert expected == set(sitting)
        if recount.format == "swiss":
            assert len(entry["byes"]) == (size == 2 and len(sitting) % 2)
            assert max(sizes) - min(sizes) <= 1

    def check_standings(self):
        expected, shown = self.recount.standings(), view.standings_json(self.tournament, {})
        assert [{field: row[field] for field in expected[0]} for row in shown] == expected
        return expected

    def check_end(self):
        still_in = [row for row in self.check_standings() if row["status"] == "in"]
        assert list(self.tournament.winners) == [
            row["entrant"] for row in still_in if row["rank"] == still_in[0]["rank"]
        ]
        replayed = Tournament.from_history(json.loads(json.dumps(self.tournament.unsaved)))
        assert vars(replayed) == vars(self.tournament) | {"unsaved": []}


@pytest.mark.parametrize("trouble", [0, 0.15, 0.7])
@pytest.mark.parametrize(("format", "size"), SHAPES)
def test_a_tournament_seats_everybody_once_a_round_ends_and_matches_a_recount(format, size, trouble):
    for entrants in SMALL + (LARGE[format] if trouble == 0.15 else ()):
        terms = {"rounds": 3} if format == "swiss" and entrants == 256 else {}
        season = Season(format, size, entrants, trouble, **terms)
        season.run()
        tournament = season.tournament
        if format == "round_robin":
            met = Counter(frozenset(table["entrants"]) for table in season.recount.tables)
            assert met == dict.fromkeys(map(frozenset, combinations(tournament.entrants, 2)), 1)
        if format == "knockout":
            assert len(tournament.winners) <= 1
            check_bracket(view.view(tournament, None, {})["rounds"])
        if not trouble:
            assert tournament.winners
            assert len(tournament.rounds) == tournament.total_rounds


def check_bracket(rounds):
    sent_to = {}
    for round in rounds:
        for table in round["tables"]:
            assert all(sent_to.pop(seat["entrant"], table["number"]) == table["number"] for seat in table["seats"])
            sent_to |= {seat["entrant"]: table["next_table"] for seat in table["seats"] if seat["advances"]}
        assert [bye["entrant"] for bye in round["bracket_byes"]] == round["byes"]
        for bye in round["bracket_byes"]:
            assert sent_to.get(bye["entrant"], bye["number"]) == bye["number"]
            sent_to[bye["entrant"]] = bye["next_table"]
