"""Estimate how near the end of the game is, and whether the seat should hurry it."""

from bots.normal import weights as w
from bots.normal.economy import economy_of
from engine.game.flow import LAST_ROUND, full_tableau
from engine.game.modules.prestige import PRESTIGE_TO_END
from engine.game.secrecy import Observation, PublicSeat

CLEAR_LEAD = 5  # in VP
ENDGAME = 3  # rounds left
PATIENCE = 20  # after this round, delaying the end would be stalling
LAST_STEP = 4  # how much more the step that ends the game matters than those before it


def builds_to_come(observation: Observation) -> int:
    """Count this round's Develop and Settle phases after the present one. Before the reveal, the count is a guess."""
    phase, phases = observation.phase, observation.phases
    if phase in ("setup", "action"):
        return 1
    if phase not in phases:
        return 0
    return sum(later in ("develop", "settle") for later in phases[phases.index(phase) + 1 + observation.repeat :])


def rounds_left(observation: Observation) -> float:
    """Estimate the ordinary rounds left after this one. Return 0 once this looks like the last."""
    seats = observation.seats
    builds = builds_to_come(observation) + (observation.phase in ("develop", "settle"))
    room = min(map(_room, seats)) - w.BUILDS_PER_ROUND * builds
    drain = sum(w.CHIPS_PER_ROUND + economy_of(seat.empire.cards).vp for seat in seats)
    drain += any(seat.prestige for seat in seats)  # the leader's reward
    by_pool = observation.pool / drain + 1 / 2 if observation.pool > 0 else 0
    by_prestige = (PRESTIGE_TO_END - max(seat.prestige for seat in seats)) / w.PRESTIGE_PER_ROUND
    return max(0.0, min(room / w.BUILDS_PER_ROUND, by_pool, by_prestige, LAST_ROUND - observation.round))


def haste(observation: Observation, seat: PublicSeat, gain: float, *, cards: int = 0, chips: int = 0) -> float:
    """Return the worth of bringing the end nearer by placing cards or taking chips, with a move that scores `gain`."""
    least_room = min(map(_room, observation.seats))
    if least_room <= 0 or observation.pool <= 0:
        return 0.0
    room = _room(seat) - cards
    if room <= 0 or chips >= observation.pool:
        step = LAST_STEP
    elif room < min(least_room, ENDGAME):
        step = 1
    else:
        return 0.0
    lead = seat.score + gain - max(other.score for other in observation.seats if other is not seat)
    if observation.round > PATIENCE:
        lead = CLEAR_LEAD
    return w.HURRY * step * max(-1.0, min(1.0, lead / CLEAR_LEAD))


def _room(seat: PublicSeat) -> int:
    """Return the cards that the seat must still place to end the game."""
    return full_tableau(seat.empire) - len(seat.tableau)
