"""Play moves and resolve phases. After each, play the steps that leave a player nothing to decide."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from engine.game import flow
from engine.game.prompts import IllegalMove, Move, Prompt
from engine.refusal import Refusal
from engine.table.allowances import REPLACEMENTS_PER_SEAT
from engine.table.plans import PLANNED_PHASES, Wishes, due_plan, wished_move
from engine.table.shortcuts import forced_move
from engine.table.table import Answer, Table

MAX_REPLACEMENTS = 10
VIAS = ("plan", "auto_pass", "stand_in")


def seat_held_by(table: Table, player: str) -> int:
    seat = table.seat_of(player)
    if seat is None:
        raise Refusal("not_seated", f"You hold no seat in game {table.id}.")
    return seat


def check_playing(table: Table) -> None:
    if table.status != "playing":
        raise Refusal("not_playing", f"Game {table.id} is {table.status}, so nothing can be played in it.")


def check_not_left(table: Table, seat: int) -> None:
    if left := table.occupants[seat].left:
        raise Refusal("seat_given_up", f"You have {left} game {table.id}, and can no longer play in it.")


def play(
    table: Table, seat: int, move: Move, by: str, now: datetime, replaces: int | None = None, via: str | None = None
) -> None:
    """Play a move, unless it already stands."""
    standing = table.answers.get((seat, move.prompt))
    if standing and standing.move == move:
        return
    if by == "player":
        check_not_left(table, seat)
    prompt = flow.prompt_for(table.state, seat)
    if standing:
        _check_replacement(standing, prompt, replaces, table.used.replacements[seat])
    if prompt is None or prompt.id != move.prompt:
        raise _no_such_prompt(table, seat, prompt, move)
    if replaces is not None and not standing:
        raise IllegalMove("nothing_to_replace", f"Prompt {prompt.id} has no answer yet, so leave out `replaces`.")
    record_answer(table, prompt, move, by, now, via)
    play_forced_steps(table, seat, now)


def resolve(table: Table, now: datetime, wishes: Callable[[], Mapping[int, Wishes]] = dict) -> None:
    """Resolve phases until somebody has a decision to make, or the game is over. `wishes` is read only if needed."""
    while flow.can_advance(table.state):
        flow.advance(table.state)
        table.record("resolved", "rules", now)
        for seat in table.state.seats:
            play_forced_steps(table, seat.number, now)
        play_all_wishes(table, now, wishes)


def play_all_wishes(table: Table, now: datetime, wishes: Callable[[], Mapping[int, Wishes]]) -> None:
    """Play every player's plans and auto-passes that are due. `wishes` is called only if some could be."""
    if table.state.phase in PLANNED_PHASES and table.awaited_people():
        for number, own in wishes().items():
            play_wishes(table, number, own, now)


def play_wishes(table: Table, seat: int, wishes: Wishes, now: datetime) -> None:
    """Answer the seat's open prompt, if its player has said beforehand how."""
    while table.state.seats[seat].waiting and table.occupants[seat].person:
        prompt = flow.prompt_for(table.state, seat)
        assert prompt
        plan, obstacle = due_plan(table.state, prompt, wishes)
        if plan:
            wishes.on_due(plan, obstacle)
        if not (wished := wished_move(table.state, prompt, wishes)):
            return
        record_answer(table, prompt, wished[0], "player", now, via=wished[1])


def times_answered(table: Table, seat: int, round: int, kind: str) -> int:
    return sum(who == seat and prompt.startswith(f"r{round}-{kind}-") for who, prompt in table.answers)


def move_json(move: Move) -> dict[str, Any]:
    return {"prompt": move.prompt, "option": move.option, "pick": list(move.pick)}


def record_answer(table: Table, prompt: Prompt, move: Move, by: str, now: datetime, via: str | None = None) -> None:
    flow.answer(table.state, prompt, move.option, move.pick)
    table.record("move", by, now, seat=prompt.seat, move=move_json(move), via=via)


def play_forced_steps(table: Table, seat: int, now: datetime) -> None:
    while table.state.seats[seat].waiting:
        prompt = flow.prompt_for(table.state, seat)
        assert prompt
        move = forced_move(table.state, prompt)
        if move is None:
            return
        record_answer(table, prompt, move, "rules", now)


def _check_replacement(standing: Answer, prompt: Prompt | None, replaces: int | None, used: int) -> None:
    code = "already_answered"
    if prompt is None or prompt.id != standing.move.prompt:
        advice = "It has been played, and can no longer be changed."
    elif replaces != standing.seq:
        advice = f"To change it, send `replaces: {standing.seq}`."
    elif standing.replacements >= MAX_REPLACEMENTS:
        code, advice = "too_many_replacements", f"It has been replaced {MAX_REPLACEMENTS} times, which is the limit."
    elif used >= REPLACEMENTS_PER_SEAT:
        code, advice = "too_many_replacements", f"A seat can replace only {REPLACEMENTS_PER_SEAT} moves in a game."
    else:
        return
    raise Refusal(
        code,
        f"Prompt {standing.move.prompt} was answered with {standing.move.option!r}. {advice}",
        standing={"seq": standing.seq, "move": move_json(standing.move)},
    )


def _no_such_prompt(table: Table, seat: int, prompt: Prompt | None, move: Move) -> Refusal:
    check_playing(table)
    yours = f"Yours is {prompt.id}." if prompt and table.state.seats[seat].waiting else "None is open for you now."
    return IllegalMove("unknown_prompt", f"Your seat has no prompt {move.prompt!r}. {yours}")
