"""Implement prestige: gaining and spending it, the leader's reward, and strengthened actions."""

from collections.abc import Sequence

from engine.game.actions import STRENGTHENED
from engine.game.dealing import draw
from engine.game.events import ChipsGained, LedInPrestige, PrestigeFaded, PrestigeGained, PrestigeSpent, SpecialUsed
from engine.game.modules.goals import lose_prestige_goals
from engine.game.phases.step import Step
from engine.game.state import Seat, State

PRESTIGE_TO_END = 15


def gain_prestige(state: State, seat: Seat, prestige: int) -> None:
    if prestige and state.rules.prestige:
        state.emit(PrestigeGained(seat.number, prestige))


def spend_prestige(state: State, seat: Seat, prestige: int = 1) -> None:
    state.emit(PrestigeSpent(seat.number, prestige))
    lose_prestige_goals(state, seat)


def _leaders(state: State) -> list[Seat]:
    most = max(1, *(seat.prestige for seat in state.seats))
    return [seat for seat in state.seats if seat.prestige == most]


def _fade(state: State, but_for: Sequence[Seat] = ()) -> None:
    for seat in state.seats:
        if seat.fresh and seat not in but_for:
            state.emit(PrestigeFaded(seat.number))


class RewardLeader(Step):
    name = "reward-leader"

    def begin(self, state: State) -> Sequence[Seat]:
        leaders = _leaders(state)
        for seat in leaders:
            state.emit(LedInPrestige(seat.number))
            state.emit(ChipsGained(seat.number, 1))
            draw(state, seat, int(len(leaders) == 1 and seat.fresh))
        _fade(state)
        return ()


class FadePrestige(Step):
    """This step ends the freshness of every seat's prestige after a phase, except for a sole leader's."""

    name = "fade-prestige"

    def begin(self, state: State) -> Sequence[Seat]:
        leaders = _leaders(state)
        _fade(state, leaders if len(leaders) == 1 else ())
        return ()


class Strengthen(Step):
    """The seats pay for the strengthened actions just revealed."""

    name = "strengthen"

    def begin(self, state: State) -> Sequence[Seat]:
        paying = [seat for seat in state.seats if not seat.special_used and STRENGTHENED.keys() & set(seat.actions)]
        for seat in paying:
            state.emit(SpecialUsed(seat.number))
            state.emit(PrestigeSpent(seat.number, 1))
        # Goals are checked after everyone has paid, so that the order of the seats cannot lose one.
        for seat in paying:
            lose_prestige_goals(state, seat)
        return ()
