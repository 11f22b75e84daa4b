"""Analyse a finished game with the `hard` bot."""

from collections.abc import Callable
from random import Random
from typing import Any

from bots.hard.choices import choices_in, only_move, open_prompt
from bots.hard.encoder import Position, encode
from bots.hard.lookahead import try_out
from bots.hard.network import chance, judge
from bots.hard.player import move_by, shipped_network
from engine.game.prompts import Move
from engine.game.secrecy import observe
from engine.game.state import State
from engine.table.table import Entry, Table
from engine.table.turns import move_json

# This caps deals times decisions times actions a round, so long games and full tables get fewer deals a decision.
EFFORT = 10_000
MOST_DEALS = 96
DIGITS = 4
# Combining the seats' own estimates gives chances too near even, so they are sharpened. It is fitted on self-play.
SHARPNESS = 1.25


def analyse(
    entries: list[Entry], effort: int = EFFORT, going_on: Callable[[], object] = lambda: None
) -> dict[str, Any]:
    """Return the seats' chances of winning through the game, and what each decision cost.

    The same log always gives the same analysis.
    """
    finished, table = Table.from_log(entries), Table(entries[0])
    # The moves that a fork inherited were other players'.
    standing = {answer.seq for answer in finished.answers.values() if answer.seq > (finished.branched_at or 0)}
    judged = {entry["seq"] for entry in entries if entry["seq"] in standing and entry["by"] != "rules"}
    state = table.state
    work = len(judged) * len(state.seats) * (1 + state.options.advanced)
    deals = max(1, min(MOST_DEALS, effort // max(1, work)))
    chances, decisions = [], []
    for entry in entries[1:]:
        if entry["seq"] in judged and not state.seats[entry["seat"]].resigned:
            going_on()
            decisions.append(judge_decision(state, entry, deals))
        table.apply(entry)
        turning = any(event["type"] in ("phase_started", "game_ended") for event in entry["events"])
        if turning and (shares := chances_in(state)):
            rounded = [round(share, DIGITS) for share in shares]
            chances.append({"seq": entry["seq"], "round": state.round, "chances": rounded})
    return {"chances": chances, "decisions": decisions}


def chances_in(state: State) -> list[float] | None:
    """Return each seat's estimate of its own chance of winning, scaled so that the estimates add up to 1.

    Before the game ends, return None unless every seat has a choice to make, or will choose its action late.
    """
    if state.result:
        return [state.result.share_of_win(seat.number) for seat in state.seats]
    if not all(seat.waiting or (state.phase == "action" and seat.empire.at("choose_late")) for seat in state.seats):
        return None
    positions = []
    for seat in state.seats:
        observation = observe(state, seat.number)
        choices = choices_in(observation) if seat.waiting else []
        if choices and only_move(open_prompt(observation), choices):
            return None
        positions.append(Position(observation, choices))
    judgement = judge(shipped_network(state.options), encode(positions))
    views = [max(view, 1e-6) for view in chance(judgement.win).tolist()]
    views = [0.0 if seat.resigned else view for seat, view in zip(state.seats, views, strict=True)]
    views = [view**SHARPNESS for view in views] if len(views) == 2 else views
    return [view / sum(views) for view in views]


def judge_decision(state: State, entry: Entry, deals: int) -> dict[str, Any]:
    seat, move = entry["seat"], Move(**entry["move"])
    observation = observe(state, seat)
    prompt = open_prompt(observation)
    # The seed holds no secret. In particular, it does not depend on the game's own seed.
    rng = Random(f"{seat}/{prompt.id}")
    network, cost = shipped_network(state.options), 0.0
    preferred = move_by(network, observation, rng)
    if preferred != move:
        trial = try_out(network, observation, [preferred, move], deals, rng)
        better, played = trial.results[:, :, 0].mean(axis=1).tolist()
        cost = max(0.0, better - played)
    return {
        "seq": entry["seq"],
        "seat": seat,
        "round": state.round,
        "kind": prompt.kind,
        "move": move_json(move),
        "preferred": move_json(preferred),
        "cost": round(cost, DIGITS),
    }
