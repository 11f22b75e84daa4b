"""Help a player who practises against bots, with hints and take-backs. The log records both."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from engine.game import flow
from engine.game.events import GameCancelled, TakenBack
from engine.game.prompts import IllegalMove, Move, Prompt
from engine.refusal import Refusal
from engine.table import forks, lobby, turns
from engine.table.allowances import FORK_DEPTH, TAKE_BACKS
from engine.table.bot_accounts import is_rated_for_bots
from engine.table.table import Entry, Help, Table, is_decision
from engine.table.tournament_games import refuse_in_tournament

ADVISER = "hard"  # the level that gives hints


def is_practice(table: Table, seat: int) -> bool:
    """Tell whether nobody else has a stake in the game. A player who left still has, though a bot plays the seat."""
    others = [who for number, who in enumerate(table.occupants) if number != seat]
    return not (table.created["rated"] or table.tournament) and all(who.bot and not who.left for who in others)


def practising_seat(table: Table, player: str) -> int:
    seat = turns.seat_held_by(table, player)
    refuse_in_tournament(table, "it has no hints and no take-backs")
    if is_rated_for_bots(table):
        raise Refusal("not_practice", f"Game {table.id} is rated. For help, create a game with `rated: false`.")
    if not is_practice(table, seat):
        raise Refusal("not_practice", f"Game {table.id} has other players. Help is only for games against bots.")
    turns.check_playing(table)
    return seat


def prompt_to_advise(table: Table, seat: int, id: str) -> Prompt:
    prompt = flow.prompt_for(table.state, seat)
    if prompt is None or prompt.id != id:
        yours = f"Yours is {prompt.id}." if prompt else "None is open for you now."
        raise IllegalMove("unknown_prompt", f"Your seat has no prompt {id!r}. {yours}")
    return prompt


def hint_for(table: Table, seat: int, prompt: str) -> Entry | None:
    hint = table.hints.get(seat)
    return hint if hint and hint["move"]["prompt"] == prompt else None


def record_hint(table: Table, seat: int, move: Move, bot: str, now: datetime) -> None:
    """Record what a bot would play. A prompt gets one hint, so the rules bound these entries too."""
    prompt_to_advise(table, seat, move.prompt).check(move.option, move.pick)
    if not hint_for(table, seat, move.prompt):
        table.record("hinted", "player", now, seat=seat, bot=bot, move=turns.move_json(move))


def may_take_back(table: Table) -> bool:
    return table.has_decision and not _is_used_up(table)


def _is_used_up(table: Table) -> bool:
    return table.help.take_backs >= TAKE_BACKS or table.used.forks >= FORK_DEPTH


def check_take_back(table: Table) -> None:
    if not table.has_decision:
        raise Refusal("nothing_to_take_back", f"You have made no decision in game {table.id} yet.")
    if _is_used_up(table):
        detail = f"Game {table.id} has reached the limit of {TAKE_BACKS} take-backs, or of {FORK_DEPTH} forks."
        raise Refusal("too_many_take_backs", detail)


def take_back(table: Table, entries: Sequence[Entry], seat: int, id: str, seed: bytes, now: datetime) -> Table:
    """Cancel the game, and return its fork, in which the seat faces its last decision again."""
    check_take_back(table)
    player, seconds = table.occupants[seat].player, (table.created["clock"] or {}).get("seconds_per_move")
    assert player
    seats = [replace(who, invited=None) for who in table.occupants]
    setup = lobby.Setup(seats, table.state.options, seed, seconds_per_move=seconds, title=table.created.get("title"))
    setup = replace(setup, bot_accounts=table.bot_accounts)
    at = max(_last_decision_asked_at(entries, seat), table.branched_at or 0)
    fork = lobby.create(id, table.creator, forks.fork_setup(entries, at, setup, reshuffle=True), now)
    forks.begin(fork, entries, now, Help(table.help.hints, table.help.take_backs + 1))
    hand_over(table, player, id, now)
    return fork


def hand_over(table: Table, player: str, fork: str, now: datetime) -> None:
    table.state.emit(TakenBack())
    table.state.emit(GameCancelled())
    table.record("cancelled", "player", now, reason="taken_back", player_id=player, continued_in=fork)


def _last_decision_asked_at(entries: Sequence[Entry], seat: int) -> int:
    """Return the entry that asked for the seat's last decision. The bots had yet to answer, so they choose afresh."""
    made = next(entry["seq"] for entry in reversed(entries) if is_decision(entry) and entry["seat"] == seat)
    return int(next(entry["seq"] for entry in reversed(entries[: made - 1]) if _asks(entry, seat)))


def _asks(entry: Entry, seat: int) -> bool:
    events = entry["events"]
    # A `narrow` prompt and the one under it are a single decision.
    is_narrowing = any(event["type"] == "narrowed" for event in events)
    return not is_narrowing and any(event["type"] == "prompted" and seat in event["seats"] for event in events)
