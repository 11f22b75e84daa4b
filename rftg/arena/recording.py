"""Turn the moves of an arena's game into a replay, whose seats say which bot played them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson

from bots.levels import BOTS
from engine.game import flow
from engine.game.options import Options
from engine.game.prompts import Move
from engine.table import lobby, turns
from engine.table.replay import replay
from engine.table.table import Occupant, Table
from rftg.moves import read_move
from rftg.tables import START

HOST = "arena"
LONGEST_NAME = 32  # that a server imports


class Answered(NamedTuple):
    seat: int
    move: Move
    forced: bool = False


def answers_in(replay: dict[str, Any]) -> list[Answered]:
    moves = (entry for entry in replay["entries"] if entry["type"] == "move")
    return [Answered(entry["seat"], read_move(entry["move"])[0], entry["by"] == "rules") for entry in moves]


def recorded(
    id: str, options: Options, seed: bytes, seats: Sequence[tuple[int, str]], answers: Sequence[Answered]
) -> bytes:
    """Return the game as a line of NDJSON. Each seat is given as its bot's place in the match, and its name."""
    occupants = [Occupant(bot=name) if name in BOTS else Occupant(f"bot-{place + 1}") for place, name in seats]
    names = {who.player: _short(name) for who, (_, name) in zip(occupants, seats, strict=True) if who.player}
    setup = lobby.Setup(occupants, options, seed, seed_chosen=True, bot_accounts=frozenset(names))
    table = lobby.open_table(id, HOST, setup, START)
    lobby.deal(table)
    table.record("started", "rules", START)
    # The answers include the forced ones. They keep their order, since that decides who draws which card.
    for seat, move, forced in answers:
        _resolve(table)
        prompt = flow.prompt_for(table.state, seat)
        assert prompt
        mover = "bot" if occupants[seat].bot else "player"
        turns.record_answer(table, prompt, move, "rules" if forced else mover, START)
    _resolve(table)
    return orjson.dumps(replay(table, table.unsaved, None, names | {HOST: HOST}), option=orjson.OPT_APPEND_NEWLINE)


def _resolve(table: Table) -> None:
    while flow.can_advance(table.state):
        flow.advance(table.state)
        table.record("resolved", "rules", START)


def _short(name: str) -> str:
    """Keep the end of a long name, where a function or a file is named."""
    name = name.encode(errors="replace").decode()
    return name if len(name) <= LONGEST_NAME else f"…{name[1 - LONGEST_NAME :]}"
