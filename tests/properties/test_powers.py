"""Every type of power makes a difference to play, and a move can always tell which power it means."""

import random
from collections import Counter
from dataclasses import replace
from itertools import zip_longest

import pytest

from engine.cards import powers
from engine.cards.card import parts_of
from engine.cards.expansions import EXPANSIONS
from engine.game import flow
from engine.game.deck import SeededDeck
from engine.game.events import PrestigeGained
from engine.game.options import Options
from engine.game.state import Seat, State
from tests.properties.games import STEERED, eager_move, give, turns

# Goals are off, since they count powers without using them.
GAMES = [
    Options(new_worlds=True),
    *(Options(expansion=id, goals=False, takeovers=box.takeovers) for id, box in EXPANSIONS.items()),
]
CARDS = {
    card: options for options in reversed([*GAMES, Options(revised_cards=False)]) for card in options.cards.values()
}
TYPES = [cls for cls in vars(powers).values() if isinstance(cls, type) and isinstance(vars(cls).get("type"), str)]
COMPANY = sorted({card for scenario in STEERED for cards in scenario.tableaus for card in cards.split()})
TRIES = 300


def no_search(prompt, rng):
    """Choose an eager move that is not a search. A search looks at powers without using them."""
    return eager_move(replace(prompt, options=[one for one in prompt.options if "search" not in one.actions]), rng)


def course_of_play(card, options, seed):
    """Yield a game's prompts and events. Seat 0 has this card, and all seats have some others that it may need."""
    rng = random.Random(seed)
    state = State(options, 3, SeededDeck(rng.randbytes(32)))
    state.cards = {**state.cards, card.id: card}
    state.seats = [Seat(number, state.cards) for number in range(3)]
    flow.start(state)
    give(state, 0, [card.id], placed=seed % 3 < 2)
    for seat in state.seats:
        give(state, seat.number, rng.sample([id for id in COMPANY if id in state.cards], 5))
        if state.rules.prestige:
            state.emit(PrestigeGained(seat.number, 2))
    for _, prompt, _ in turns(state, rng, no_search):
        yield prompt, state.collect_events()
    yield state.round  # Not the scores, since an end bonus can count a power without using it.


def changes_play(card, power_type, options, seed):
    blank = replace(card, powers=tuple(power for power in card.powers if type(power) is not power_type))
    courses = zip_longest(course_of_play(card, options, seed), course_of_play(blank, options, seed))
    return any(ours != theirs for ours, theirs in courses)


@pytest.mark.parametrize("power_type", TYPES, ids=lambda cls: cls.type)
def test_taking_a_type_of_power_off_a_card_changes_some_game(power_type):
    cards = [card for card in CARDS if any(type(power) is power_type for power in card.powers)]
    assert cards, "No card has it."
    tries = ((cards[seed % len(cards)], seed) for seed in range(TRIES))
    assert any(changes_play(card, power_type, CARDS[card], seed) for card, seed in tries)


def test_a_power_that_does_nothing_changes_no_game():
    without_takeovers = Options(expansion="rebel-vs-imperium", goals=False)
    card = without_takeovers.cards["imperium-seat"]
    assert not any(changes_play(card, powers.Takeover, without_takeovers, seed) for seed in range(6))


def test_every_power_of_a_card_is_of_a_type_tested_here():
    assert {type(power) for card in CARDS for power in card.powers} == set(TYPES)


def test_a_card_named_in_a_ways_use_means_one_power():
    placing = {"develop_discount", "settle_discount", "settle_free", "military", "conquer_peaceful"}
    for card in CARDS:
        phases = [
            power.phase
            for power, parts in zip(card.powers, parts_of(card), strict=True)
            if parts.when == "buy" or (parts.when in placing and parts.price)
        ]
        assert len(phases) == len(set(phases)), card.id


def test_a_card_and_an_effect_name_one_power():
    """Two powers of a card may share a moment only if they add up and are never named in a move."""
    summed = {"military", "defense"}
    for card in CARDS:
        moments = Counter(parts.when for parts in parts_of(card) if parts.price or parts.when not in summed)
        assert set(moments.values()) <= {1}, card.id


def test_a_card_spends_goods_for_at_most_one_power_of_develop_or_settle():
    # The prompt for the good names only the card.
    for card in CARDS:
        phases = [
            power.phase
            for power, parts in zip(card.powers, parts_of(card), strict=True)
            if power.phase in ("develop", "settle") and parts.price and parts.price.goods
        ]
        assert len(phases) == len(set(phases)), card.id
