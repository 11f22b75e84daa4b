"""The rules of rating, over seeded random games of real tables."""

import random
from datetime import timedelta

import pytest

from engine.game import flow
from engine.table import resigning, turns
from engine.table.view import summary
from service.archive.rating_rules import counts, early_leavers, ordinal, skills_after
from tests.support.tables import NOW, new_table, random_move


def random_ending(rng):
    """Return a game in which some seats moved and some left. Those who stay finish in a random order."""
    count = rng.randint(2, 4)
    table = new_table(count, seed=rng.random())
    for seat in rng.sample(range(count), rng.randint(0, count)):
        turns.play(table, seat, random_move(flow.prompt_for(table.state, seat), rng), "player", NOW)
    leavers = rng.sample(range(count), rng.randint(0, count))
    while leavers and not table.is_over:
        together, leavers = leavers[: (size := rng.choice((1, 1, 2)))], leavers[size:]
        by = "timeout" if len(together) > 1 else rng.choice(("player", "timeout"))
        resigning.give_up(table, together, by, NOW + timedelta(seconds=table.seq))
    game = summary(table)
    staying = [seat["seat"] for seat in game["seats"] if not seat["left"]]
    if not table.is_over:
        ranks = [rng.randint(1, len(staying)) if seat in staying else count for seat in range(count)]
        game["result"] = {"ranks": ranks, "winners": [seat for seat in staying if ranks[seat] == min(ranks)]}
    return game


@pytest.fixture(scope="module")
def cases():
    rng = random.Random(0)
    games = [game for game in (random_ending(rng) for _ in range(250)) if counts(game)]
    return [
        (game, [{"mu": rng.uniform(0, 50), "sigma": rng.uniform(1, 8.4)} for _ in game["seats"]])
        for game in games
        for _ in range(3)
    ]


def after(game, before):
    return skills_after(game, before, [()] * len(before))


def with_seat(game, seat, **changes):
    return game | {"seats": [who | changes if who["seat"] == seat else who for who in game["seats"]]}


def test_no_rating_rises_in_a_game_that_its_player_left(cases):
    rose_before = 0
    for game, before in cases:
        stored = {name: value for name, value in game.items() if name != "rating_rules"}
        for who, old, new, then in zip(game["seats"], before, after(game, before), after(stored, before), strict=True):
            if who["left"]:
                assert ordinal(new) <= ordinal(old)
                rose_before += ordinal(then) > ordinal(old)
    assert rose_before > 50


def test_leaving_is_never_better_than_staying_to_come_last(cases):
    compared = 0
    for game, before in cases:
        orders = [who["left_order"] or 0 for who in game["seats"]]
        if max(orders) and orders.count(max(orders)) == 1:
            seat = orders.index(max(orders))
            ranks = [
                len(orders) if order else rank for order, rank in zip(orders, game["result"]["ranks"], strict=True)
            ]
            stayed = with_seat(game, seat, left=None, left_order=None) | {"result": {"ranks": ranks}}
            assert ordinal(after(game, before)[seat]) <= ordinal(after(stayed, before)[seat])
            compared += 1
    assert compared > 200


def test_an_idle_or_repeating_leaver_is_as_good_as_absent_for_those_who_stayed(cases):
    alone = 0
    for game, before in cases:
        for seat in (who["seat"] for who in game["seats"] if not who["left"]):
            staying = [who["seat"] for who in game["seats"] if not who["left"]]
            smaller = game | {
                "seats": [game["seats"][other] for other in staying],
                "result": {"ranks": [game["result"]["ranks"][other] for other in staying]},
            }
            # Every leaver of these games is idle or early, and the early ones are all taken to be repeating.
            new = skills_after(game, before, [early_leavers(game, other) for other in range(len(before))])[seat]
            assert new == after(smaller, [before[other] for other in staying])[staying.index(seat)]
            if staying == [seat]:
                assert new == before[seat]
                alone += 1
    assert alone > 100


def test_a_winner_gains_just_if_an_opponent_moved(cases):
    outcomes = set()
    for game, before in cases:
        if len(winners := game["result"]["winners"]) == 1:
            (seat,) = winners
            was_opposed = any(who["moved"] for who in game["seats"] if who["seat"] != seat)
            new = after(game, before)[seat]
            assert new["mu"] > before[seat]["mu"] if was_opposed else new == before[seat]
            outcomes.add(was_opposed)
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("tournament", "seconds", "moves", "falls"),
    [("league", 60, False, False), ("league", 60, True, True), ("league", 86400, False, True), (None, 60, False, True)],
)
def test_missing_the_start_of_a_quick_tournament_game_costs_no_rating(tournament, seconds, moves, falls):
    table, before = new_table(seconds_per_move=seconds, tournament=tournament), {"mu": 25, "sigma": 5}
    for seat in (0, 1) if moves else (0,):
        turns.play(table, seat, random_move(flow.prompt_for(table.state, seat), random.Random(0)), "player", NOW)
    resigning.give_up(table, [1], "timeout", NOW)
    _, loser = skills_after(summary(table), [before, before], [(), ()])
    assert loser["mu"] < before["mu"] if falls else loser == before
