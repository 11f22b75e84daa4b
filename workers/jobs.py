"""The jobs. Each gets only an id, does all that is due, and is safe to run twice, late or side by side."""

import logging
from contextvars import ContextVar
from functools import partial

from engine.game import flow
from engine.game.prompts import IllegalMove
from engine.table import clocks, turns
from engine.table.lobby import SLOW_LEVELS
from engine.table.table import Table
from service.archive import packs
from service.archive.analyses import QUEUED
from service.archive.tally import tally_for_a_moment
from service.games.commits import Draft
from service.games.effects import CLOCK_DELAY_SECONDS
from service.games.planning import wishes_of_the_awaited
from service.service import Service
from service.store.connection import StoreError
from workers.bot_moves import BotMove, bot_move, stand_in_move

# RQ calls a job by its dotted name, so the service cannot be an argument.
current_service: ContextVar[Service] = ContextVar("service")
log = logging.getLogger(__name__)


def resolve(game: str) -> None:
    current_service.get().games.change(game, _go_on)


def play_bots(game: str) -> None:
    games = current_service.get().games
    table = games.load(game)
    while bots := table.awaited_bots():
        # The bots choose outside the commit, so a slow one is not made to start again by a person's move.
        moves = {seat: bot_move(table, seat, level) for seat, level in bots}
        table = games.change(game, partial(play_unanswered, table, moves))


def check_clock(game: str) -> None:
    service = current_service.get()
    service_was = service.uptime.read()

    def check(draft: Draft) -> None:
        table, up_until, downtime = draft.table, service_was.up_until, service_was.downtime
        clocks.enforce(table, draft.now, up_until, downtime, partial(stand_in_move, table))
        if table.unsaved:
            turns.play_all_wishes(table, draft.now, partial(wishes_of_the_awaited, draft))
        if later := clocks.expire(table, draft.now, up_until, downtime):
            draft.transaction.schedule("clock", game, max(later, draft.now).timestamp() + CLOCK_DELAY_SECONDS)

    service.games.change(game, check)


def tally(game: str) -> None:
    service = current_service.get()
    tally_for_a_moment(service.store, service.games, game)


def pack(game: str) -> None:
    packs.pack(current_service.get().games, game)


def deliver(delivery: str) -> None:
    # Here, so that only this job's worker loads an HTTP client.
    from workers.deliveries import couriers

    couriers.dispatch(current_service.get(), delivery)


def analyse(game: str) -> None:
    service = current_service.get()
    found = None
    if service.analyses.find(game) == QUEUED:
        entries = service.games.entries(service.games.load(game))
        try:
            # Here, so that only this job's worker loads the network.
            from bots import analysis

            found = analysis.analyse(entries, going_on=partial(service.store.due.renew, "analysis", game))
        except StoreError:
            raise
        except Exception:
            log.exception("The analysis of game %s failed", game)
    service.analyses.finish(game, found)


def _go_on(draft: Draft) -> None:
    """Resolve what can be resolved. In a game with people, quick bots answer too: a job costs more than they do."""
    table = draft.table
    while flow.can_advance(table.state):
        turns.resolve(table, draft.now, partial(wishes_of_the_awaited, draft))
        while any(who.person for who in table.occupants) and (bot := _quick_bot(table)):
            try:
                move, via = bot_move(table, *bot)
                turns.play(table, bot[0], move, "bot", draft.now, via=via)
            except Exception:
                return  # The resolution stands. The bot's own job tries again, and reports the fault.


def _quick_bot(table: Table) -> tuple[int, str] | None:
    return next(((seat, level) for seat, level in table.awaited_bots() if level not in SLOW_LEVELS), None)


def play_unanswered(seen: Table, moves: dict[int, BotMove], draft: Draft) -> None:
    for seat, (move, via) in moves.items():
        if not draft.table.is_over and (seat, move.prompt) not in draft.table.answers:
            try:
                turns.play(draft.table, seat, move, "bot", draft.now, via=via)
            except IllegalMove:
                # Another seat's move can take an option away, such as a world to attack. The bot then thinks again.
                if flow.prompt_for(draft.table.state, seat) == flow.prompt_for(seen.state, seat):
                    raise
