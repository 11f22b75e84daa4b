"""Who meets whom. Small Swiss fields are checked against every possible pairing."""

import subprocess
import sys
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from engine.pauses import on_pause
from service.tournaments import entering, progress, view
from tests.tournaments.helpers import NOW, award, column, end, game_of, play_out, play_round, started, tables


def play_at_random(tournament, rng):
    for meeting in tournament.undecided():
        end(tournament, **{entrant: rng.randrange(4) for entrant in meeting.entrants})


def groups(round):
    return [meeting.entrants for meeting in round.meetings] + [(entrant, "bye") for entrant in round.byes]


def pairs_in(groups):
    return {frozenset(two) for group in groups for two in combinations(group, 2)}


def fresh_pairings(field, sizes, met):
    """Yield every way to fill tables of these sizes in which nobody meets again."""
    if not field:
        yield []
    for size in set(sizes):
        rest = list(sizes)
        rest.remove(size)
        for others in combinations(field[1:], size - 1):
            if met.isdisjoint(pairs_in([(field[0], *others)])):
                for pairing in fresh_pairings([one for one in field[1:] if one not in others], rest, met):
                    yield [(field[0], *others), *pairing]


@pytest.mark.parametrize("entrants", [3, 4, 9, 10, 255, 256])
def test_a_round_robin_pairs_everybody_once_and_shares_out_seat_0(entrants):
    tournament = started("round_robin", entrants)
    for entrant in tournament.entrants:  # Walkovers are paired like games, and need no results.
        entering.leave(tournament, entrant, NOW)
    play_round(tournament)
    meetings = [meeting.entrants for round in tournament.rounds for meeting in round.meetings]
    assert len(meetings) == len(pairs_in(meetings)) == entrants * (entrants - 1) // 2
    assert all(len({*sum(groups(round), ())} - {"bye"}) >= entrants // 2 * 2 for round in tournament.rounds)
    assert set(Counter(seats[0] for seats in meetings).values()) <= {(entrants - 1) // 2, entrants // 2}
    assert [1, 2] in tables(tournament)


def test_a_view_lets_other_work_run_between_rounds():
    tournament, pauses = play_out(started("round_robin", 10)), []
    token = on_pause.set(lambda: pauses.append(1))
    view.view(tournament, None, {})
    on_pause.reset(token)
    assert len(pauses) >= 3 * 9


@pytest.mark.parametrize("entrants", range(3, 11))
def test_swiss_pairs_by_points_and_repeats_no_meeting_or_bye_that_it_could_avoid(entrants):
    for seed in range(6):
        rng, met = Random(f"{entrants} {seed}"), set()
        tournament = started("swiss", entrants, str(seed), rounds=entrants + 1)
        points = dict.fromkeys(tournament.entrants, 0)
        while not tournament.is_over:
            chosen = groups(tournament.rounds[-1])
            if options := list(fresh_pairings([*sum(chosen, ())], [2] * len(chosen), met)):
                assert met.isdisjoint(pairs_in(chosen))
                assert gaps(chosen, points) == min(gaps(option, points) for option in options)
            met |= pairs_in(chosen)
            play_at_random(tournament, rng)
            if rng.random() < 0.1:
                entering.leave(tournament, rng.choice(list(tournament.entrants)), NOW)
            points = column(tournament, "points")
            progress.advance(tournament, NOW)


def gaps(pairing, points):
    return sum((points.get(one, -1) - points.get(other, -1)) ** 2 for one, other in pairing)


@pytest.mark.parametrize(
    ("size", "entrants"), [(3, 4), (3, 5), (3, 7), (3, 8), (3, 9), (3, 10), (3, 12), (4, 13), (4, 16)]
)
def test_swiss_avoids_repeats_at_larger_tables_in_the_second_round_if_it_can(size, entrants):
    for seed in range(5):
        tournament = started("swiss", entrants, str(seed), table_size=size)
        met = pairs_in(groups(tournament.rounds[0]))
        play_at_random(tournament, Random(seed))
        progress.advance(tournament, NOW)
        chosen = groups(tournament.rounds[1])
        is_possible = any(fresh_pairings(list(tournament.entrants), [*map(len, chosen)], met))
        assert met.isdisjoint(pairs_in(chosen)) == is_possible


@pytest.mark.parametrize(("size", "entrants"), [(2, 33), (3, 25), (4, 40)])
def test_a_swiss_tournament_of_the_default_length_has_no_repeat_and_brings_the_leaders_together(size, entrants):
    tournament, rng = started("swiss", entrants, table_size=size), Random(size)
    while not tournament.is_over:
        play_at_random(tournament, rng)
        points = column(tournament, "points")
        if meetings := progress.advance(tournament, NOW):
            near, anybody = pairs_in(meeting.entrants for meeting in meetings), pairs_in([points])
            assert gaps(near, points) / len(near) < gaps(anybody, points) / len(anybody) / 2
    everybody = [group for round in tournament.rounds for group in groups(round)]
    assert len(pairs_in(everybody)) == sum(len(pairs_in([group])) for group in everybody)


@pytest.mark.parametrize("seed", range(5))
def test_nine_entrants_at_tables_of_three_all_meet_in_four_swiss_rounds(seed):
    tournament = play_out(started("swiss", 9, str(seed), table_size=3, rounds=4))
    assert pairs_in(group for round in tournament.rounds for group in groups(round)) == pairs_in([tournament.entrants])


def test_swiss_begins_with_the_top_half_against_the_bottom_half():
    assert tables(started("swiss", 8)) == [[1, 5], [2, 6], [3, 7], [4, 8]]
    assert started("swiss", 3).rounds[0].byes == ("p3",)


@pytest.mark.parametrize(
    ("size", "entrants", "sizes"), [(3, 4, [2, 2]), (4, 3, [3]), (4, 5, [2, 3]), (4, 9, [3, 3, 3])]
)
def test_swiss_makes_smaller_tables_and_not_byes(size, entrants, sizes):
    assert sorted(map(len, tables(started("swiss", entrants, table_size=size)))) == sizes


def test_seat_0_goes_to_whoever_has_had_it_least():
    tournament = started("swiss", 4, rounds=2)
    end(tournament, p1=1, p3=0)
    end(tournament, p2=0, p4=1)
    assert [meeting.entrants for meeting in progress.advance(tournament, NOW)] == [("p4", "p1"), ("p3", "p2")]


def test_a_bracket_is_seeded():
    assert tables(started("knockout", 8)) == [[1, 8], [4, 5], [2, 7], [3, 6]]
    assert tables(started("knockout", 7, table_size=3)) == [[1, 6], [2, 5], [3, 4, 7]]


@pytest.mark.parametrize("size", [2, 3, 4])
def test_a_bracket_spares_the_top_seeds_and_keeps_them_apart(size):
    for entrants in (*range(3, 34), 100, 256):
        tournament = started("knockout", entrants, table_size=size)
        first = sorted([[tournament.seeds[entrant]] for entrant in tournament.rounds[0].byes] + tables(tournament))
        assert [*map(len, first)] == sorted(map(len, first))
        play_round(tournament)
        while not tournament.is_over:
            left = size ** (tournament.total_rounds - len(tournament.rounds) + 1)
            assert sorted(seed for table in tables(tournament) for seed in table) == list(range(1, left + 1))
            play_round(tournament)
        assert tournament.winners == ("p1",)


def test_a_bracket_goes_on_when_nobody_advances_from_a_table():
    tournament = started("knockout", 8)
    award(tournament, game_of(tournament, "p1"))
    play_round(tournament)
    assert (tables(tournament), tournament.rounds[1].byes) == ([[2, 3]], ("p4",))
    award(tournament, game_of(tournament, "p2"))
    progress.advance(tournament, NOW)
    assert (tournament.status, tournament.winners) == ("finished", ("p4",))


def test_only_pairing_loads_the_matching_library():
    code = "import sys, service.tournaments.progress, service.tournaments.view; print('rustworkx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
