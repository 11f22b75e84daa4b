"""A reader's view, events and errors stay the same when everything hidden from them is changed."""

import random

import pytest

from engine.game import flow
from engine.game.events import EVENT_TYPES
from engine.game.prompts import Move
from engine.game.secrecy import SEEN_FIELDS, entry_seen_by
from engine.refusal import Refusal
from engine.table import turns
from engine.table.replay import replay
from engine.table.shortcuts import forced_move
from engine.table.view import entries_seen_by, view
from engine.text.words import ENGLISH
from tests.properties.games import BASE, SCENARIOS, SEALED_KINDS, in_a_rare_step
from tests.properties.hiding import scrambled
from tests.support.tables import NOW, random_move, steps, waiting_seats

MOST_GAMES = 10
every_scenario = pytest.mark.parametrize("scenario", SCENARIOS, ids=str)


def seen(table, reader):
    """Return the view, and the entries made since the twins parted. The log before that is tested apart, below."""
    return view(table, reader, {}, ENGLISH), entries_seen_by(table, table.unsaved, reader)


def refusal(table, seat, move, replaces=None):
    try:
        turns.play(table.copy(), seat, move, "player", NOW, replaces)
    except Refusal as error:
        return error.code, str(error), error.facts
    return None


def twins(scenario, often=in_a_rare_step, until=lambda: True):
    """Yield positions with their scrambled twins. A game can be short, so more are played until there are enough."""
    rng = random.Random(str(scenario))
    for purpose in ("secrets", *(f"secrets {number}" for number in range(1, MOST_GAMES))):
        for table in scenario.steps(purpose, often):
            if not table.is_over:
                reader = rng.choice([None, *range(scenario.seats)])
                yield table.copy(), scrambled(table, reader, rng), reader, rng
        if until():
            return


@every_scenario
def test_views_and_errors_do_not_depend_on_what_is_hidden(scenario):
    refused = 0
    pairs = twins(scenario, until=lambda: refused > 100 * scenario.share)
    for table, twin, reader, rng in pairs:
        assert seen(table, reader) == seen(twin, reader)
        if reader is None:
            continue
        # Guesses at every seat's prompt, with its own true options and cards.
        for seat in table.state.seats:
            if prompt := flow.prompt_for(table.state, seat.number):
                true = random_move(prompt, rng)
                for move in (true, Move(true.prompt, true.option, seat.hand[:2]), Move(true.prompt, "gem-world")):
                    for replaces in (None, table.seq):
                        error = refusal(table, reader, move, replaces)
                        assert error == refusal(twin, reader, move, replaces)
                        refused += error is not None
    assert refused > 100 * scenario.share


@every_scenario
def test_another_seats_sealed_move_shows_only_that_it_answered(scenario):
    compared = 0
    pairs = twins(scenario, until=lambda: compared > 20 * scenario.share)
    for table, twin, reader, rng in pairs:
        for seat in waiting_seats(table):
            if seat != reader and flow.prompt_for(table.state, seat).kind in SEALED_KINDS:
                for game in (table, twin):
                    turns.play(game, seat, random_move(flow.prompt_for(game.state, seat), rng), "player", NOW)
                assert seen(table, reader) == seen(twin, reader)
                compared += 1
    assert compared > 20 * scenario.share


@every_scenario
def test_open_moves_and_resolutions_show_nothing_of_the_cards_that_they_move(scenario):
    def moves_cards(state):
        return state.phase not in ("action", "develop", "settle")

    compared = 0
    pairs = twins(scenario, moves_cards, until=lambda: compared > 10 * scenario.share)
    for table, twin, reader, rng in pairs:
        waiting = waiting_seats(table)
        if table.state.phase in ("consume", "produce") and waiting and waiting[0] != reader:
            seat = waiting[0]
            prompts = [flow.prompt_for(game.state, seat) for game in (table, twin)]
            move = random_move(prompts[0], rng)
            if "gamble" in move.option or "ante" in move.option:
                continue  # Its cards are shown to everyone.
            pick = next(option.pick for option in prompts[1].options if option.id == move.option)
            turns.play(table, seat, move, "player", NOW)
            turns.play(
                twin,
                seat,
                Move(move.prompt, move.option, pick.cards[: len(move.pick)]) if pick and pick.zone == "hand" else move,
                "player",
                NOW,
            )
        elif not waiting and reveals_nothing(table):
            for game in (table, twin):
                flow.resolve_phase(game.state)
                for seat in game.state.seats:
                    seat.sealed = None  # As the next phase would, which is not begun here.
                game.record("resolved", "rules", NOW)
        else:
            continue
        (ours, our_log), (theirs, their_log) = seen(table, reader), seen(twin, reader)
        assert without_own_draws(our_log, reader) == without_own_draws(their_log, reader)
        assert ours | {"you": None} == theirs | {"you": None}
        compared += 1
    assert compared > 10 * scenario.share


def reveals_nothing(table):
    """Tell whether every rival's sealed choice stays secret as this phase resolves."""
    state = table.state
    return state.phase not in ("action", "develop", "settle") and not any(seat.start_worlds for seat in state.seats)


def without_own_draws(entries, reader):
    """Return each entry's events without what the reader draws or is handed, which is no longer hidden from them."""
    return [
        [e for e in entry["events"] if e["type"] not in ("drew", "handed") or e["seat"] != reader] for entry in entries
    ]


@pytest.mark.parametrize("scenario", BASE, ids=str)
def test_whether_a_step_is_played_for_a_seat_does_not_depend_on_its_cards(scenario):
    # `test_prompts.py` has this for the expansions.
    for table, twin, _, _ in twins(scenario):
        for seat in waiting_seats(table):
            assert forced_move(twin.state, flow.prompt_for(twin.state, seat)) is None


def disguised(entry, reader):
    """Return the entry with every secret changed. This list is the test's own, to check the engine's against."""
    entry = entry | {"events": [dict(event) for event in entry["events"]]}
    if entry["type"] == "created":
        entry["seed"] = "0" * 64
    if entry["type"] == "move" and entry["seat"] != reader:
        entry["move"] = entry["move"] | {"option": "other", "pick": ["other"]}
        entry["via"] = "plan"
    for event in entry["events"]:
        if event["type"] == "good_placed":
            event["card"] = "other"
        elif event["type"] in ("drew", "kept", "discarded", "moved", "handed") and event["seat"] != reader:
            event["cards"] = ["other"] * event["count"]
        elif event["type"] == "narrowed" and event["seat"] != reader:
            event["heading"] = ["other"]
        elif event["type"] == "sealed" and event["seat"] != reader:
            event.update(actions=["other"], card="other", use=["other"], pick=["other"])
    return entry


@every_scenario
def test_the_log_and_the_replay_of_an_unfinished_game_hold_no_secret_of_another(scenario):
    whole = scenario.table("replay")
    *_, table = (game.copy() for game in steps(whole, random.Random(0), scenario.choose) if not game.is_over)
    table.unsaved = whole.unsaved[: table.seq]
    for reader in (None, *range(scenario.seats)):
        other_log = [disguised(entry, reader) for entry in table.unsaved]
        assert other_log != table.unsaved
        document = replay(table, table.unsaved, reader, {})
        assert document == replay(table, other_log, reader, {})
        assert table.created["seed"] not in str(document)
        own = [e for entry in document["entries"] for e in entry["events"] if e["type"] == "drew" and e["cards"]]
        assert {event["seat"] for event in own} == {reader} - {None}


def test_a_new_event_type_or_field_is_secret_until_it_says_otherwise():
    entry = {"events": [{"type": "peeked", "card": "gem-world"}, {"type": "answered", "seat": 0, "card": "gem-world"}]}
    assert entry_seen_by(entry, 0) == {"events": [{"type": "answered", "seat": 0, "card": None}]}
    assert SEEN_FIELDS.keys() == EVENT_TYPES.keys()
