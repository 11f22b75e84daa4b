"""A view holds all that its seat knows: the built-in bots and sampling need nothing else."""

import random
from collections import Counter
from dataclasses import replace

import pytest

import rftg
from api.schemas.moves import PROMPT_KINDS
from bots.levels import BOTS
from engine.game import flow
from engine.game.events.core import Discarded, Gambled, Placed, TurnedUp
from engine.game.events.steps import Anted, DiscardedOpenly, Shown, ShownKept
from engine.game.options import Options
from engine.game.secrecy import observe
from engine.table import resigning
from engine.table.turns import move_json
from engine.table.view import view
from engine.text.words import ENGLISH
from rftg.views import observation_of
from tests.properties.games import STEERED, Scenario
from tests.support.client import any_move
from tests.support.tables import NOW, as_stored, new_table, steps, waiting_seats

SCENARIOS = [
    Scenario(2, Options(advanced=True, new_worlds=True)),
    Scenario(3, Options(expansion="gathering-storm")),
    *STEERED,  # in the other four expansions
]
# A game of each scenario, then some that reach the rare prompts, then more in case the rules have changed those.
SEEDS = dict.fromkeys([*range(len(SCENARIOS)), 11, 13, 17, 38, 35, *range(90)])
# What a sample does not take over from the game's server.
HOSTING = ("id", "commitment", "seed_chosen", "rated", "rating_rules", "creator", "creator_id", "links")
TIMES = ("created_at", "updated_at", "expires_at")


def position_in(shown):
    seats = [seat | {"player": None, "player_id": None} for seat in shown["seats"]]
    return {name: value for name, value in shown.items() if name not in (*HOSTING, *TIMES)} | {"seats": seats}


def comparable(seen):
    """An empire has no equality of its own, and follows from its cards."""
    seats = [
        replace(seat, empire=seat.empire.powers, started_with=seat.started_with and seat.started_with.cards)
        for seat in seen.seats
    ]
    return replace(seen, seats=seats)


def check(table, seat, level, rng):
    shown, seen = as_stored(view(table, seat, {}, ENGLISH)), observe(table.state, seat)
    assert comparable(observation_of(shown)) == comparable(seen)
    if shown["you"]["prompt"]:
        assert rftg.bot(level, seed=7)(shown) == move_json(BOTS[level](seen, random.Random(7)))
    sample = rftg.Game.sample(shown, seed=rng.randrange(1000))
    assert position_in(sample.view(seat)) == position_in(shown)
    for _ in range(2):
        if not sample.over:
            sample.play(mover := sample.waiting[-1], any_move(sample.view(mover)["you"]["prompt"], rng))


def test_at_every_kind_of_prompt_a_view_gives_the_observation_the_bots_choice_and_a_sample_that_fits():
    met, rng = Counter(), random.Random(0)
    for number in SEEDS:
        scenario = SCENARIOS[number % len(SCENARIOS)]
        for table in steps(scenario.table(number), random.Random(number), scenario.choose):
            assert all(
                one.known_hand.count(id) <= one.hand.count(id) for one in table.state.seats for id in one.known_hand
            )
            for seat in waiting_seats(table)[:1]:
                kind = flow.prompt_for(table.state, seat).kind
                if met[kind] < 3 or (number < len(SCENARIOS) and rng.random() < 0.03):
                    met[kind] += 1
                    level = "hard" if met[kind] == 1 else rng.choice(["easy", "casual", "normal", "random"])
                    check(table, seat, level, rng)
                    check(table, (seat + 1) % scenario.seats, "normal", rng)
        if number >= len(SCENARIOS) - 1 and met.keys() == set(PROMPT_KINDS):
            return
    pytest.fail(f"No game had these prompts: {set(PROMPT_KINDS) - met.keys()}")


def test_a_card_that_a_rival_kept_openly_stays_in_its_hand_until_it_is_placed_or_may_have_been_discarded():
    table = new_table()
    rival, deck = table.state.seats[1], table.state.deck
    first, second = [card for card in dict.fromkeys(deck.cards) if card not in rival.hand][:2]

    def known_after(*events):
        for event in events:
            event.apply(table.state)
        shown = as_stored(view(table, 0, {}, ENGLISH))
        known = shown["seats"][1]["known_hand"]
        for seed in range(3):
            sample = rftg.Game.sample(shown, seed)
            assert position_in(sample.view(0)) == position_in(shown)
            assert {*known} <= {*sample.view(1)["you"]["hand"]}
        return known

    assert known_after() == []
    assert known_after(TurnedUp(first), Gambled(1, 0, first, kept=True)) == [first]
    assert known_after(Shown(1, [second]), ShownKept(1, second), Anted(1, second)) == [first, second]
    assert known_after(Anted(1, third := rival.hand[0]), Placed(1, "hand", first, ())) == [second, third]
    assert known_after(DiscardedOpenly(1, "hand", [third])) == [second]
    # The known card is still there, but to say so would tell what was discarded.
    assert known_after(Discarded(1, "hand", 1, rival.hand[:1])) == []


def test_a_sample_of_a_step_that_everyone_has_answered_goes_on_to_the_next_decision():
    table = next(table for table in steps(new_table(), random.Random(0)) if not waiting_seats(table))
    assert rftg.Game.sample(as_stored(view(table, 0, {}, ENGLISH))).waiting == [0, 1]


def at_round_two(**options):
    game, bot = rftg.Game(seed=3, **options), rftg.bot("easy", seed=1)
    while (shown := game.view(game.waiting[0]))["round"] < 2:
        game.play(shown["you"]["seat"], bot(shown))
    return game


def test_samples_differ_only_by_their_seed_and_never_deal_a_card_that_the_seat_has_seen_elsewhere():
    shown = at_round_two().view(0)
    hands = [rftg.Game.sample(shown, seed=seed).view(1)["you"]["hand"] for seed in (0, *range(40))]
    assert hands[0] == hands[1]
    assert len(set(map(tuple, hands))) == 40
    assert len(shown["you"]["discards"]) >= 2
    seen = Counter([*shown["you"]["hand"], *shown["you"]["discards"], *shown["seats"][0]["tableau"]])
    for hand in hands:
        assert all(count <= Options().cards[card].copies for card, count in (seen + Counter(hand)).items())


def test_a_rivals_sealed_move_in_a_sample_can_be_replaced_and_the_sample_played_to_its_end():
    game, bot = at_round_two(expansion="brink-of-war"), rftg.bot("easy", seed=1)
    game.play(1, bot(game.view(1)))
    sample = rftg.Game.sample(game.view(0), seed=1)
    sealed = sample.view(1)["you"]["sealed"]
    sample.play(1, {"prompt": sealed["prompt"]["id"], "option": "produce", "replaces": sealed["seq"]})
    assert sample.view(1)["you"]["sealed"]["move"]["option"] == "produce"
    while not sample.over:
        sample.play(seat := sample.waiting[0], bot(sample.view(seat)))
    assert sample.result["winners"]
    with pytest.raises(ValueError, match="has no replay"):
        sample.replay()


def test_a_seat_that_resigned_is_played_in_a_sample_and_ranks_last():
    table, bot = new_table(seats=3), rftg.bot("easy", seed=1)
    resigning.resign(table, 2, NOW)
    shown = as_stored(view(table, 0, {}, ENGLISH))
    sample = rftg.Game.sample(shown, seed=1)
    assert position_in(sample.view(0)) == position_in(shown)
    while not sample.over:
        sample.play(seat := sample.waiting[0], bot(sample.view(seat)))
    assert sample.result["ranks"][2] == 3


@pytest.mark.parametrize("use", [rftg.bot("normal"), rftg.Game.sample], ids=["bot", "sample"])
def test_a_view_that_will_not_do_is_refused_with_the_cause(use):
    game = at_round_two()
    shown = game.view(0)
    fewer = shown["you"]["prompt"] | {"options": shown["you"]["prompt"]["options"][1:]}
    for wrong, cause in [
        (game, "not a view"),
        (game.view(None), "spectator"),
        (shown | {"status": "finished"}, "The game is finished"),
        (shown | {"you": {"seat": 0, "prompt": None}}, "another version"),
        (shown | {"you": shown["you"] | {"prompt": fewer}}, "does not fit its position"),
    ]:
        with pytest.raises(ValueError, match=cause):
            use(wrong)
