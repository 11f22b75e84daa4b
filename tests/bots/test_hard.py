import subprocess
import sys
from collections import Counter
from itertools import combinations
from math import exp, log
from random import Random

import numpy as np
import pytest

from bots.arena import Match, outcomes, play_out, summarize
from bots.hard.choices import choices_in
from bots.hard.encoder import Position as Encoded
from bots.hard.encoder import encode
from bots.hard.facts import FACTS
from bots.hard.network import judge
from bots.hard.outlook import OUT_OF_REACH, outlook_of
from bots.hard.player import shipped_network
from bots.hard.policy import likeliest_moves, pick_set
from bots.hard.weights import SHIPPED, UnfitWeights, load_weights, save_arrays
from bots.levels import BOTS
from engine.game.deck import SeededDeck
from engine.game.options import Options
from engine.game.phases.settle import ways_to_settle
from engine.game.scoring import score
from engine.game.secrecy import observe
from engine.game.state import State
from tests.properties.hiding import scrambled
from tests.rules.expansions.positions import wide_settle
from tests.rules.position import Player, Position
from tests.support.processes import ROOT
from tests.support.tables import finished_table, new_table, steps, variant_name, waiting_seats

pytestmark = pytest.mark.usefixtures("short_search")
hard = BOTS["hard"]
SOME_VARIANTS = [(2, Options()), (2, Options(advanced=True, new_worlds=True)), (4, Options(revised_cards=False))]
WAR = Options(expansion="brink-of-war", takeovers=True)


@pytest.mark.parametrize("variant", [*SOME_VARIANTS, (3, WAR)], ids=variant_name)
def test_its_move_does_not_change_with_the_cards_hidden_from_it(variant):
    rng, kinds = Random(1), set()
    for step, table in enumerate(steps(new_table(*variant), rng)):
        for seat in waiting_seats(table)[:1] if step % 3 == 0 else ():
            twin = scrambled(table, seat, rng)
            assert hard(observe(twin.state, seat), Random(2)) == hard(observe(table.state, seat), Random(2))
            kinds.add(table.state.phase)
    assert kinds >= {"setup", "action", "explore", "develop", "settle", "consume"}


@pytest.mark.parametrize(
    "options", [Options(), Options(advanced=True, expansion="xeno-invasion")], ids=["base", "xeno"]
)
def test_it_beats_normal(options):
    levels = ("hard", "normal")
    assert summarize(levels, outcomes(Match(levels, options, games=40, seed=1))).bots[0].win_rate > 0.5


def test_a_tableau_with_goods_to_spare_is_told_what_the_engine_would_give():
    cards = Options().cards
    outlook = outlook_of(tuple(cards[id] for id in ("gem-world", "comet-zone", "spice-world", "tourist-world")))
    vp, drawn, left, *_ = outlook.stock(("comet-zone", "gem-world", "spice-world"), ())
    assert (vp, drawn, left) == (3, 0, 1)


@pytest.mark.parametrize("seed", range(3))
def test_it_ends_the_game_against_a_rival_who_never_builds(seed):
    def idler(observation, rng):
        prompt = observation.you.prompt
        prompt.options = prompt.options[:1]
        return BOTS["random"](observation, rng)

    state = State(Options(), 2, SeededDeck(bytes([seed] * 32)))
    play_out(state, [hard, idler], [Random(seed)] * 2)
    assert state.result.reason in ("tableau", "pool")
    assert state.result.winners == (0,)


def test_it_draws_before_it_discards_for_points():
    game = Position("consume", Player("deficit-spending gambling-world", spare=3), revised_cards=False)
    assert hard(observe(game.state, 0), Random(1)).option.startswith("gambling-world/gamble")


def test_it_compares_distinct_headings_of_a_narrowed_settle_and_follows_one():
    game = wide_settle()
    seen = observe(game.state, 0)
    position = Encoded(seen, choices_in(seen))
    moves = likeliest_moves(position, judge(shipped_network(seen.options), encode([position])), 99, 0)
    assert sorted(move.option for move, _ in moves) == sorted(heading.id for heading in seen.you.prompt.options)
    assert sum(odds for _, odds in moves) == pytest.approx(1)
    while game.asked() in ("narrow", "settle"):
        move = hard(observe(game.state, 0), Random(0))
        game.play(move.option, " ".join(move.pick))
    assert not game.me.waiting


def test_a_position_is_judged_the_same_alone_and_among_others():
    seen = [observe(table.state, 0) for table in steps(new_table(3, WAR), Random(1)) if 0 in waiting_seats(table)]
    positions = [Encoded(observation, choices_in(observation)) for observation in seen[:60]]
    together = judge(shipped_network(WAR), encode(positions))
    alone = [judge(shipped_network(WAR), encode([position])) for position in positions]
    for part in ("win", "actions", "choice", "keep"):
        assert np.allclose(getattr(together, part), np.concatenate([getattr(one, part) for one in alone]), atol=1e-3)


@pytest.mark.parametrize("expansion", [None, "brink-of-war", "alien-artifacts", "xeno-invasion"])
def test_the_costs_and_points_that_it_is_told_are_the_engines(expansion):
    state = finished_table(4, Options(new_worlds=True, expansion=expansion)).state
    for seat in state.seats:
        empire = seat.empire
        for_free = {power.source for power in empire.at("settle_free")}
        for card in state.cards.values():
            if card.id not in seat.tableau:
                cost, *_, points = outlook_of(empire.cards).prospect(card)[:7]
                assert 4 * points == score(empire.plus(card), 0, 0) - score(empire, 0, 0)
                if card.type == "world":
                    costs = [cost for cost, use in ways_to_settle(empire, card) if for_free.isdisjoint(use)]
                    assert cost == min(costs, default=OUT_OF_REACH)


def test_a_set_is_picked_as_often_as_its_chance_says():
    scores, rng = [0.0, 1.0, -1.0, 0.5], Random(1)
    odds = {pair: exp(scores[pair[0]] + scores[pair[1]]) for pair in combinations(range(4), 2)}
    counts = Counter()
    for _ in range(4000):
        picked, log_chance = pick_set(scores, 2, 1, rng)
        counts[pair := tuple(sorted(picked))] += 1
        assert log_chance == pytest.approx(log(odds[pair] / sum(odds.values())))
    for pair, odd in odds.items():
        assert counts[pair] / 4000 == pytest.approx(odd / sum(odds.values()), abs=0.03)


def test_the_shipped_weights_are_small():
    assert sum(file.stat().st_size for file in SHIPPED.parent.glob("*.npz")) < 5_000_000


def test_a_file_that_lacks_a_card_and_has_a_lost_one_keeps_what_it_knows(tmp_path):
    weights, path = load_weights(SHIPPED), tmp_path / "older.npz"
    place = FACTS.index("id gem-world")
    np.savez(path, facts=[*FACTS[:place], "id lost", *FACTS[place + 1 :]], **weights)
    expected = weights["card"].copy()
    assert expected[place].any()
    expected[place] = 0
    assert np.array_equal(load_weights(path)["card"], expected)


def test_other_files_are_refused_as_weights(tmp_path):
    save_arrays({"table": np.zeros(3)}, tmp_path / "other.npz")
    save_arrays({**load_weights(SHIPPED), "top": np.zeros((5, 5))}, tmp_path / "small.npz")
    np.savez(tmp_path / "nameless.npz", facts=1, **load_weights(SHIPPED))
    (tmp_path / "text.npz").write_text("no weights")
    (tmp_path / "cut.npz").write_bytes(SHIPPED.read_bytes()[:1000])
    for name in ("other.npz", "small.npz", "nameless.npz", "text.npz", "cut.npz"):
        with pytest.raises(UnfitWeights, match=name):
            load_weights(tmp_path / name)


def test_listing_the_levels_loads_no_numpy_and_playing_loads_no_torch():
    script = """
import sys, bots.levels
assert "numpy" not in sys.modules
import bots.analysis, bots.hard.player
assert "torch" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0
