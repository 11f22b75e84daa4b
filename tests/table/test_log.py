import pytest

from engine.game.options import Options
from engine.refusal import UnsupportedLog
from engine.table.table import Table
from tests.support.tables import as_stored, finished_table, new_table, snapshot


def test_forced_steps_are_logged_as_moves_by_the_rules():
    table = finished_table(seed=1)
    forced = [entry for entry in table.unsaved if entry["type"] == "move" and entry["by"] == "rules"]
    assert forced
    assert all(table.answers[entry["seat"], entry["move"]["prompt"]].seq == entry["seq"] for entry in forced)


def test_a_log_opens_without_any_rule_being_run(monkeypatch):
    table = finished_table()
    monkeypatch.setattr("engine.game.flow.STEPS", {})
    monkeypatch.setattr("engine.game.deck.SeededDeck.top", None)
    assert snapshot(Table.from_log(as_stored(table.unsaved))) == snapshot(table)


def test_a_log_holds_its_own_deck_and_draws_only_from_that():
    log = as_stored(new_table().unsaved)
    events = log[1]["events"]
    events[0]["deck"]["rebel-homeworld"] += 5
    assert len(Table.from_log(log).state.deck.cards) == len(new_table().state.deck.cards) + 5
    del events[0]["deck"][events[2]["cards"][0]]
    with pytest.raises(LookupError):
        Table.from_log(log)


def test_first_game_hands_start_at_the_first_action():
    state = new_table(options=Options(first_game=True)).state
    assert (state.round, state.phase) == (1, "action")


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda log: log[0].update(format=3), "format 3"),
        (lambda log: log[0].update(rules=2), "rules 2"),
        (lambda log: log[0]["options"].update(orbs=True), "orbs"),
        (lambda log: log[0]["options"].update(expansion="xeno-counterstrike"), "xeno-counterstrike"),
        (lambda log: log[1].update(type="teleported"), "teleported"),
        (lambda log: log[1]["events"].append({"type": "orb_explored"}), "orb_explored"),
        (lambda log: log[1]["events"][0].update(goals=2), "goals"),
    ],
)
def test_a_log_of_a_later_version_is_refused_with_what_is_unknown(change, named):
    log = as_stored(new_table().unsaved)
    change(log)
    with pytest.raises(UnsupportedLog, match=named):
        Table.from_log(log)
