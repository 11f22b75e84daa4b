"""What holds throughout random games, under every expansion and option and with every number of seats."""

import random
from collections import Counter

import pytest

from engine.game import events, flow
from engine.game.prompts import Move
from engine.refusal import Refusal
from engine.table import turns
from engine.table.table import Table
from tests.properties.games import SCENARIOS
from tests.rules.position import cards_in_play
from tests.support.tables import NOW, as_stored, snapshot, waiting_seats

pytestmark = pytest.mark.parametrize("scenario", SCENARIOS, ids=str)


def test_every_card_is_in_exactly_one_place_after_every_event(scenario):
    table = scenario.finished("places")
    state = Table(table.created).state
    full_set = {card.id: card.copies for card in state.cards.values()}
    all_vp = 12 * scenario.seats + 5 * (scenario.options.expansion == "brink-of-war")
    for event in (event for entry in table.unsaved for event in entry["events"]):
        events.decode(event).apply(state)
        assert cards_in_play(state) == full_set
        assert state.pool + sum(seat.chips for seat in state.seats) == all_vp
    assert state.result


def test_applying_the_log_gives_the_live_state_at_every_step(scenario):
    follower = None
    for table in scenario.steps("log"):
        follower = follower or Table(as_stored(table.created))
        for entry in table.unsaved[follower.seq :]:
            follower.apply(as_stored(entry))
        assert snapshot(follower) == snapshot(table)
    assert [entry["seq"] for entry in table.unsaved] == list(range(1, table.seq + 1))
    assert follower.status == "finished"


def test_a_seats_prompt_ids_never_repeat(scenario):
    table = scenario.finished("ids")
    asked = Counter(seat for entry in table.unsaved for e in entry["events"] for seat in e.get("seats", ()))
    assert Counter(seat for seat, _ in table.answers) == asked


def test_every_offered_answer_is_accepted_and_any_other_is_refused_with_nothing_changed(scenario):
    rng, checked = random.Random(str(scenario)), set()
    for table in scenario.steps("answers"):
        before = snapshot(table)
        assert snapshot(table.copy()) == before
        for seat in waiting_seats(table):
            prompt = flow.prompt_for(table.state, seat)
            if (seat, prompt.id) in checked:
                continue
            checked.add((seat, prompt.id))
            assert len({option.id for option in prompt.options}) == len(prompt.options) > 0
            for move in offered_moves(prompt, rng):
                twin = table.copy()
                turns.play(twin, seat, move, "player", NOW)
                assert twin.answers[seat, prompt.id].move == move
            for move in other_moves(table, prompt, rng):
                with pytest.raises(Refusal):
                    turns.play(table, seat, move, "player", NOW)
        assert snapshot(table) == before


def offered_moves(prompt, rng):
    for option in prompt.options:
        pick = option.pick
        for count in range(pick.min, pick.max + 1) if pick else (0,):
            for _ in range(3 if count else 1):
                yield Move(prompt.id, option.id, rng.sample(pick.cards, count) if pick else ())


def other_moves(table, prompt, rng):
    every_card = list(table.state.cards)
    ids = {option.id for option in prompt.options}
    for id in {"pass", "keep", "develop", "develop+develop", "", *table.state.seats[prompt.seat].hand} - ids:
        yield Move(prompt.id, id)
    for option in prompt.options:
        pick = option.pick
        cards = list(pick.cards) if pick else []
        legal = cards[: pick.min] if pick else []
        yield Move(f"{prompt.id}0", option.id, legal)
        yield Move(prompt.id, option.id, [*legal[1:], rng.choice([card for card in every_card if card not in cards])])
        yield Move(prompt.id, option.id, [*legal[1:], "no-such-card"])
        if legal:
            yield Move(prompt.id, option.id, legal[1:])
        if pick:
            yield Move(prompt.id, option.id, (cards * 2)[: pick.max + 1])
            if pick.max > cards.count(cards[0]):
                yield Move(prompt.id, option.id, [cards[0]] * pick.max)
