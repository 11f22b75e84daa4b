"""The jobs. Each gets only an id, does all that is due, and is safe to run twice, late or side by side."""

import random
from contextvars import ContextVar
from datetime import datetime
from functools import partial

from bots.levels import BOTS
from engine.game.prompts import Move
from engine.game.secrecy import observe
from engine.table import turns
from engine.table.table import Table
from service.service import Service

# RQ calls a job by its dotted name, so the service cannot be an argument.
current_service: ContextVar[Service] = ContextVar("service")
_rng = random.Random()


def resolve(game: str) -> None:
    current_service.get().games.change(game, turns.resolve)


def play_bots(game: str) -> None:
    games = current_service.get().games
    table = games.load(game)
    while bots := table.awaited_bots():
        # Thinking happens outside the commit, so a slow bot is not made to start again by a person's move.
        moves = {seat: BOTS[level](observe(table.state, seat), _rng) for seat, level in bots}
        table = games.change(game, partial(_play_unanswered, moves))


def _play_unanswered(moves: dict[int, Move], table: Table, now: datetime) -> None:
    for seat, move in moves.items():
        if (seat, move.prompt) not in table.answers:
            turns.play(table, seat, move, "bot", now)
