"""The jobs. Each gets only an id, does all that is due, and is safe to run twice, late or side by side."""

import logging
from contextlib import suppress
from contextvars import ContextVar
from functools import partial

from engine.game import flow
from engine.game.prompts import IllegalMove
from engine.refusal import Refusal
from engine.table import clocks, practice, turns
from engine.table.lobby import SLOW_LEVELS
from engine.table.resigning import STAND_IN
from engine.table.table import Table
from service.archive import packs
from service.archive.analyses import QUEUED
from service.archive.tally import tally_for_a_moment
from service.games import bot_lines, holidays
from service.games.commits import Decision, Draft
from service.games.effects import CLOCK_DELAY_SECONDS, next_step
from service.games.planning import wishes_of_the_awaited
from service.service import Service
from service.store.connection import StoreError
from workers.bot_moves import BotMove, bot_move, stand_in_move

# RQ calls a job by its dotted name, so the service cannot be an argument.
current_service: ContextVar[Service] = ContextVar("service")
log = logging.getLogger(__name__)


def resolve(game: str) -> None:
    current_service.get().games.change(game, partial(_as_work, "resolve", _go_on))


def play_bots(game: str) -> None:
    """Answer for the quick bots. A game that belongs in a line takes one step, and goes to the back of it."""
    games = current_service.get().games
    table = games.load(game)
    while True:
        # The bots choose outside the commit, so a slow one is not made to start again by a person's move.
        moves = {seat: bot_move(table, seat, level) for seat, level in _bots_for_one_step(table)}
        table = games.change(game, partial(_as_work, "bot", partial(_take_step, table, moves)))
        if next_step(table) != "bot":
            return


def play_next_hard_bot(account: str) -> None:
    _play_first_in(bot_lines.HARD_BOTS, account)


def play_next_bot_game(account: str) -> None:
    _play_first_in(bot_lines.BOT_GAMES, account)


def advise(player: str) -> None:
    """Give the player's next hint. The bot gets the seat's observation, as it does in play, and so no secret."""
    service = current_service.get()
    if not (question := service.practice.next_question(player)):
        return
    game, prompt = question
    table = service.games.load(game)
    # The player may move on, or leave, at any time.
    with suppress(Refusal):
        seat = practice.practising_seat(table, player)
        practice.prompt_to_advise(table, seat, prompt)
        if not practice.hint_for(table, seat, prompt):
            move, via = bot_move(table, seat, practice.ADVISER)
            service.practice.give_hint(game, seat, move, STAND_IN if via else practice.ADVISER)


def check_clock(game: str) -> None:
    service = current_service.get()
    service_was = service.uptime.read()

    def check(draft: Draft) -> None:
        table, up_until, downtime = draft.table, service_was.up_until, service_was.downtime
        # A crash may have kept a holiday from reaching this game.
        holidays.note_in(table, draft.now, draft.transaction)
        clocks.enforce(table, draft.now, up_until, downtime, partial(stand_in_move, table))
        if table.unsaved:
            turns.play_all_wishes(table, draft.now, partial(wishes_of_the_awaited, draft))
        if later := clocks.expire(table, draft.now, up_until, downtime):
            draft.transaction.schedule("clock", game, max(later, draft.now).timestamp() + CLOCK_DELAY_SECONDS)

    service.games.change(game, check)


def tell_of_holiday(player: str) -> None:
    holidays.tell_games(current_service.get().games, player)


def tally(game: str) -> None:
    service = current_service.get()
    tally_for_a_moment(service.store, service.games, game)


def advance_tournament(tournament: str) -> None:
    current_service.get().advancing.advance(tournament)


def count_result(game: str) -> None:
    current_service.get().advancing.count_result(game)


def pack(game: str) -> None:
    packs.pack(current_service.get().games, game)


def deliver(delivery: str) -> None:
    # Here, so that only this job's worker loads an HTTP client.
    from workers.couriers import couriers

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


def _play_first_in(line: str, account: str) -> None:
    if game := bot_lines.take_first(current_service.get().store, line, account):
        play_bots(game)


def _as_work(kind: str, decide: Decision, draft: Draft) -> None:
    """Decide, and end this work even if the game did not ask for it.

    It did not if it was taken from a line, or if version 0.1 queued the work.
    """
    asked = next_step(draft.table)
    decide(draft)
    if asked != kind:
        draft.transaction.complete(kind, draft.table.id)
        if asked in bot_lines.LINES and next_step(draft.table) == asked:
            bot_lines.join(draft.transaction, asked, draft.table.creator, draft.table.id)


def _bots_for_one_step(table: Table) -> list[tuple[int, str]]:
    bots = table.awaited_bots()
    slow = [bot for bot in bots if bot[1] in SLOW_LEVELS]
    return [bot for bot in bots if bot not in slow[1:]]


def _take_step(seen: Table, moves: dict[int, BotMove], draft: Draft) -> None:
    is_from_a_line = next_step(draft.table) in bot_lines.LINES
    play_unanswered(seen, moves, draft)
    if is_from_a_line:
        _go_on(draft)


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
