"""Who is asked what: never too much, never without cause, and never depending on a hidden card."""

import random
from collections import Counter

import pytest

from engine.game import events, flow
from engine.game.phases.step import FOLLOW_UPS, Decision
from engine.game.secrecy import entry_seen_by
from engine.table.shortcuts import forced_move
from tests.properties.games import EXPANDED, STEERED, Scenario, take_turn
from tests.properties.hiding import swap_hidden_cards
from tests.rules.position import cards_in_play
from tests.support.tables import EVERY_EXPANSION_VARIANT

# The kinds of prompt that only a power brings, each with the types of power that can.
BROUGHT_BY = {
    "late-action": {"choose_late"},
    "before-explore": {"discard_for_prestige"},
    "discard": {"draw_before_develop", "draw_after_settle"},
    "save": {"opening_save", "save_on_develop", "save_on_settle"},
    "spend": {"develop_discount", "settle_discount", "military"},
    "stock": {"stock"},
    "further": {"place_second", "conquer_second", "conquer_with_leftover", "place_free", "flip", "upgrade"},
    "takeover": {"takeover"},
    "attack": {"takeover"},
    "prevent": {"prevent"},
    "defend": {"military", "discard_for_military", "hand_military"},
    "winnings": {"ante"},
}
OTHER_KINDS = {"setup", "action", "explore", "develop", "settle", "consume", "produce", "hand-limit"}
OTHER_KINDS |= {"search", "found", "mix", "narrow"}
# A test that needs something rare plays a few games of each scenario, and then more until it has happened.
MOST_GAMES = 100
# Only forks, resigning and cancelling make these.
NOT_FROM_PLAY = {"reshuffled", "resigned", "game_cancelled", "taken_back"}


def has_cause(state, seat, kind):
    """Tell whether the seat has a power that calls for this kind of prompt, or had one as the phase started."""
    cards = (*seat.empire.cards, *(seat.started_with.cards if seat.started_with else ()))
    powers = [power for card in cards for power in card.powers if power.type in BROUGHT_BY[kind]]
    if kind == "discard":
        return any(power.discard for power in powers)
    if kind in ("spend", "defend"):
        return any(power.parts().price for power in powers)
    return bool(powers)


def check_prompt(state, prompt):
    seat = state.seats[prompt.seat]
    assert 0 < len(prompt.options) == len({option.id for option in prompt.options}) <= 200
    assert prompt.kind in OTHER_KINDS or has_cause(state, seat, prompt.kind), prompt.id
    assert state.options.takeovers or prompt.kind not in ("takeover", "attack", "prevent", "defend")
    assert "search" in seat.actions or prompt.kind not in ("search", "found")


def play(scenario, purpose):
    """Checks each prompt and the end. Gives the kinds of prompt, the types of event and the takeovers' outcomes."""
    kinds = set()
    for state, prompt, _ in scenario.turns(purpose):
        if prompt:
            check_prompt(state, prompt)
            kinds.add(prompt.kind)
    assert state.result
    assert cards_in_play(state) == {card.id: card.copies for card in state.cards.values()}
    outcomes = {event.outcome for event in state.events if event.type == "takeover_resolved"}
    return kinds, {event.type for event in state.events}, outcomes


@pytest.mark.parametrize("scenario", [Scenario(*variant) for variant in EVERY_EXPANSION_VARIANT], ids=str)
def test_every_mix_of_options_plays_to_its_end_with_no_prompt_too_long_or_without_cause(scenario):
    kinds, *_ = play(scenario, "prompts")
    assert kinds >= {"setup", "action"}


def asking(state):
    """Return each awaited seat, the kind of its prompt, and whether the table would answer for it."""
    prompts = [flow.prompt_for(state, seat.number) for seat in state.seats if seat.waiting]
    return [(prompt.seat, prompt.kind, forced_move(state, prompt) is not None) for prompt in prompts]


def seen_by_all(state):
    return entry_seen_by({"events": [events.encode(event) for event in state.events]}, None)


def named_cards(state, prompt, move):
    """Return, by seat, the hidden cards that its answers so far depend on."""
    named = [Counter(seat.narrowed[0].split("/") if seat.narrowed else ()) for seat in state.seats]
    for seat in state.seats:
        if seat.sealed:
            named[seat.number] |= Counter([seat.sealed.card, *seat.sealed.pick])
    if prompt:
        option = prompt.check(move.option, move.pick)
        named[prompt.seat] |= Counter([option.card, *move.pick])
    return named


def compare_with_swapped_cards(scenario, purpose):
    """Takes each turn twice, once with other hidden cards. Gives the kinds of prompt and types of event reached."""
    rng, kinds, types = random.Random(purpose), set(), set()
    for state, prompt, move in scenario.turns(purpose):
        ours, twin = state.copy(), state.copy()
        swap_hidden_cards(twin, None, rng, but_for=named_cards(state, prompt, move))
        take_turn(ours, prompt, move)
        take_turn(twin, prompt and flow.prompt_for(twin, prompt.seat), move)
        types.update(event.type for event in ours.events)
        if prompt:
            check_prompt(state, prompt)
            kinds.add(prompt.kind)
        if any(event.type in ("shown", "turned_up") for event in ours.events):
            continue  # These cards are no longer hidden, and what follows may depend on them.
        assert (asking(ours), seen_by_all(ours)) == (asking(twin), seen_by_all(twin))
    return kinds, types


@pytest.mark.parametrize("scenario", EXPANDED, ids=str)
def test_who_is_asked_and_what_everyone_sees_do_not_depend_on_hidden_cards(scenario):
    kinds, _ = compare_with_swapped_cards(scenario, "asking")
    assert kinds >= {"action", "develop", "settle"}


def test_steered_games_hold_to_the_same_and_reach_every_kind_of_prompt_and_type_of_event():
    every_kind, never_seen = OTHER_KINDS | BROUGHT_BY.keys(), NOT_FROM_PLAY | {"game_started", "goals_dealt"}
    results = []
    for game in range(MOST_GAMES):
        results += [compare_with_swapped_cards(scenario, f"asking {game}") for scenario in STEERED]
        kinds, types = (set().union(*sets) for sets in zip(*results, strict=True))
        if game + 1 >= 3 and kinds >= every_kind and events.EVENT_TYPES.keys() - types <= never_seen:
            break
    assert kinds == every_kind
    assert events.EVENT_TYPES.keys() - types == never_seen


def test_steered_games_reach_every_outcome_of_a_takeover():
    every_outcome, outcomes = {"taken", "destroyed", "repelled", "prevented", "void"}, set()
    for game in range(MOST_GAMES):
        outcomes.update(*(play(scenario, f"war {game}")[2] for scenario in STEERED[:2]))
        if game + 1 >= 12 and outcomes >= every_outcome:
            break
    assert outcomes == every_outcome


def test_the_kinds_of_prompt_listed_here_are_all_that_the_engine_has():
    decisions = [*flow.STEPS.values(), *FOLLOW_UPS.values()]
    names = {decision.name for decision in decisions if type(decision).options is not Decision.options}
    assert names | {"mix", "narrow"} == OTHER_KINDS | BROUGHT_BY.keys()
