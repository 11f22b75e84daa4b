"""Getting a legal move out of a bot in time, whatever the bot does."""

import logging
import random
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from bots.levels import BOTS
from engine.game.prompts import IllegalMove, Move
from engine.game.secrecy import observe
from engine.table.resigning import STAND_IN
from engine.table.table import Table

MOVE_SECONDS = 2.0
log = logging.getLogger(__name__)
_rng = random.Random()
_bot_threads = ThreadPoolExecutor(4, "bot")


class BotMove(NamedTuple):
    move: Move
    via: str | None = None


def stand_in_move(table: Table, seat: int) -> Move:
    return BOTS[STAND_IN](observe(table.state, seat), _rng)


def bot_move(table: Table, seat: int, level: str) -> BotMove:
    if level == STAND_IN:
        return BotMove(stand_in_move(table, seat))
    seen = observe(table.state, seat)
    prompt = seen.you and seen.you.prompt
    assert prompt
    choice = _bot_threads.submit(lambda: BOTS[level](seen, _rng))
    try:
        move = choice.result(MOVE_SECONDS)
        if move.prompt != prompt.id:
            raise IllegalMove("unknown_prompt", "It answered another prompt.")
        prompt.check(move.option, move.pick)
    except Exception as error:
        choice.cancel()
        # Not the message, which may name the cards in a hand.
        log.warning("The %s bot failed in game %s (%s), so %s moves", level, table.id, type(error).__name__, STAND_IN)
        return BotMove(stand_in_move(table, seat), "stand_in")
    return BotMove(move)
