"""Games dragged out as far as the allowances let them."""

from contextlib import suppress
from datetime import timedelta
from itertools import cycle

from engine.game import flow
from engine.game.options import Options
from engine.game.prompts import Move
from engine.refusal import Refusal
from engine.table import absences, allowances, forks, gifts, lobby, pausing, turns
from engine.table.table import Occupant
from engine.table.times import stamp
from engine.table.timing import Gift
from tests.support.tables import NOW, waiting_seats

ACTIONS = ("explore-5", "explore-1-1", "develop", "settle", "trade", "produce")


def answers_to(prompt):
    """Two picks for each option, with passing first."""
    for option in sorted(prompt.options, key=lambda option: option.id != "pass"):
        cards, count = (option.pick.cards, option.pick.min) if option.pick else ((), 0)
        yield Move(prompt.id, option.id, cards[:count])
        yield Move(prompt.id, option.id, cards[::-1][:count])


def any_answer(prompt):
    return next(answers_to(prompt))


def churn(table, times):
    for number in range(times):
        stranger = f"stranger-{number // allowances.LEAVES_PER_PLAYER}"
        lobby.join(table, stranger, NOW)
        lobby.leave(table, stranger, NOW)


def replace_while_allowed(table, seat):
    """Swap a sealed move with another and back again, as often as the table lets it."""
    if not table.state.seats[seat].sealed:
        return
    prompt = flow.prompt_for(table.state, seat)
    first = table.answers[seat, prompt.id].move
    if other := next((move for move in answers_to(prompt) if move != first), None):
        with suppress(Refusal):
            for move in cycle((other, first)):
                turns.play(table, seat, move, "player", NOW, table.answers[seat, prompt.id].seq)


def longest_game():
    """Six seats play every phase of 60 rounds in a fork of forks, and use up every allowance."""
    options = Options(expansion="brink-of-war", goals=True, takeovers=True)
    players = [Occupant(f"player-{seat}") for seat in range(6)]
    table = lobby.create("game", "player-0", lobby.Setup(players, options, bytes(32)), NOW)
    _drag(table, until_round=30)
    for depth in range(1, allowances.FORK_DEPTH + 1):
        is_last = depth == allowances.FORK_DEPTH
        parent, seats = table.unsaved, [*players[:4], Occupant(), Occupant()]
        setup = lobby.Setup(seats, options, bytes([depth]) * 32, seconds_per_move=60, title="金" * 60)
        table = lobby.create("fork", "player-0", forks.fork_setup(parent, len(parent), setup, reshuffle=True), NOW)
        churn(table, allowances.LEAVES_PER_TABLE * is_last)
        _take_holidays(table, 0, allowances.HOLIDAYS_BEFORE_START * is_last)
        for player in ("player-4", "player-5"):
            lobby.join(table, player, NOW)
        forks.begin(table, parent, NOW)
    for seat in waiting_seats(table) * allowances.EXTENSIONS_PER_SEAT:
        table.record("clock_extended", "rules", NOW, seat=seat, deadline=stamp(NOW))
    _use_up_the_clocks(table)
    _drag(table, until_round=61)
    return table


def _take_holidays(table, seat, times):
    for days in range(1, times + 1):
        absences.note(table, seat, stamp(NOW + timedelta(days=days)), NOW)


def _use_up_the_clocks(table):
    seats = range(len(table.occupants))
    for seat in seats:
        _take_holidays(table, seat, allowances.HOLIDAYS_PER_SEAT + 1)
        for number in range(allowances.GIFTS_PER_SEAT):
            gifts.give_time(table, Gift(seat, (seat + 1) % len(seats), 1, f"{seat}{number:011}"), NOW)
    for act in (pausing.ask, pausing.withdraw) * allowances.PAUSES_PER_SEAT:
        for seat in seats:
            act(table, seat, NOW)


def _drag(table, until_round):
    while not table.is_over and table.state.round < until_round:
        for seat in waiting_seats(table):
            prompt = flow.prompt_for(table.state, seat)
            move = Move(prompt.id, ACTIONS[seat]) if prompt.kind == "action" else any_answer(prompt)
            turns.play(table, seat, move, "player", NOW)
            if prompt.kind == "action":  # which has the most options
                replace_while_allowed(table, seat)
        turns.resolve(table, NOW)
