"""What the steps of the expansions ask of the workers and the store."""

import json
from datetime import UTC, datetime

import pytest

from engine.game import flow
from engine.game.prompts import IllegalMove, Move
from engine.table import turns
from engine.table.plans import Plan
from engine.table.replay import with_prompts
from engine.table.table import Table
from service.archive.importing import import_replay
from service.games import planning
from service.games.commits import Draft
from service.languages import words_for
from service.operations.uptime import Availability
from tests.support.dragging import longest_game
from tests.support.finding import WAR, table_at_develops_discard
from tests.support.tables import NOW, as_stored, new_table, replay_of, waiting_seats
from workers import jobs
from workers.bot_moves import BotMove

GAME = "0" * 12


def store(service, table, **created):
    log = as_stored(table.unsaved)
    log[0] |= {"game": GAME, **created}

    def make(now, transaction):
        stored = Table.from_log(log)
        stored.unsaved = log
        return stored

    jobs.current_service.set(service)
    return service.games.create(GAME, make)


def first_move(prompt):
    option = prompt.options[0]
    return Move(prompt.id, option.id, option.pick.cards[: option.pick.min] if option.pick else ())


def test_a_plan_is_played_after_a_discard_that_the_clock_made(service, monkeypatch):
    table = store(service, table_at_develops_discard(), clock={"seconds_per_move": 5})
    plans = [Plan("develop", regardless=True)]
    service.games.change(GAME, lambda draft: planning.set_plans(draft, 0, table.state.round, plans))
    monkeypatch.setattr(service.uptime, "read", lambda: Availability(datetime.max.replace(tzinfo=UTC), ()))
    jobs.check_clock(GAME)
    moves = service.games.entries(service.games.load(GAME), table.seq + 1)
    assert [(move["by"], move["via"]) for move in moves if move["seat"] == 0] == [("timeout", None), ("player", "plan")]


def test_a_bot_whose_target_has_gone_meanwhile_is_left_to_think_again():
    table = new_table(2, WAR)
    state, (owner, attacker) = table.state, table.state.seats
    owner.set_tableau(("terraforming-engineers", "gem-world"))
    attacker.set_tableau(("imperium-invasion-fleet", "interstellar-casus-belli"))
    owner.hand, attacker.hand, attacker.prestige = ["spice-world"], [], 1
    flow.begin(state, "settle")
    for seat in (0, 1):
        turns.play(table, seat, Move(flow.prompt_for(state, seat).id, "pass"), "player", NOW)
    turns.resolve(table, NOW)
    seen, draft = table.copy(), Draft(table, NOW, None)
    upgrade, takeover = (flow.prompt_for(state, seat) for seat in (0, 1))
    attack = Move(takeover.id, takeover.options[1].id)
    with pytest.raises(IllegalMove):
        jobs.play_unanswered(seen, {1: BotMove(Move(takeover.id, "fly"))}, draft)
    turns.play(table, 0, Move(upgrade.id, upgrade.options[1].id, ["gem-world"]), "player", NOW)
    jobs.play_unanswered(seen, {1: BotMove(attack)}, draft)
    assert (attack.option, waiting_seats(table), state.takeovers) == ("gem-world", [1], ())


def test_the_longest_game_can_be_imported_with_its_prompts_and_indented(service, players):
    table = longest_game()
    file = json.dumps(replay_of(table, with_prompts(table.unsaved, words_for("ja"))), indent=4).encode()
    assert (table.state.result.reason, len(file) > 10 << 20) == ("round_limit", True)
    imported, is_new = import_replay(service.games, service.limits, players[0], file)
    assert (imported.state.result, is_new) == (table.state.result, True)
