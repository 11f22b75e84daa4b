"""What the other seats are likely to call, and what each phase would give them. Public facts only."""

from dataclasses import dataclass

from bots.normal import weights as w
from bots.normal.consuming import consume_gain
from bots.normal.producing import produce_gain
from bots.normal.valuing import Valuer
from engine.game.secrecy import Observation, PublicSeat

PHASES = ("explore", "develop", "settle", "consume", "produce")
GOOD_HAND = 5  # enough cards to expect something worth placing
GOOD_PRODUCE = 2  # in VP


@dataclass(frozen=True, slots=True)
class Forecast:
    uncalled: dict[str, float]  # the chance that no rival calls each phase
    gains: dict[str, float]  # for the average rival, without a bonus


def forecast(observation: Observation, seat: PublicSeat) -> Forecast:
    rivals = [Valuer(observation, other) for other in observation.seats if other is not seat]
    uncalled, gains = dict.fromkeys(PHASES, 1.0), dict.fromkeys(PHASES, 0.0)
    for rival in rivals:
        for phase, (chance, gain) in _read(rival).items():
            uncalled[phase] *= (1 - chance) ** (2 if observation.options.advanced else 1)
            gains[phase] += gain / len(rivals)
    return Forecast(uncalled, gains)


def _read(rival: Valuer) -> dict[str, tuple[float, float]]:
    """For each phase, the chance that this rival calls it, and what it gains there."""
    seat, empire = rival.seat, rival.seat.empire
    hand = min(1.0, seat.hand_size / GOOD_HAND)
    develops = min(1.0, (seat.hand_size + empire.develop_discount + empire.draw_before_develop) / GOOD_HAND)
    settles = min(1.0, hand * (1 + max(0, empire.military) / 2))
    produced = produce_gain(rival, rival.goods, bonus=False)
    idle_worlds = any(card.kind and card.id not in seat.goods for card in empire.cards)
    odds = (
        w.CALLS_EXPLORE * (1 - hand / 2),
        w.CALLS_DEVELOP * develops**2,
        w.CALLS_SETTLE * settles**2,
        w.CALLS_CONSUME * len(seat.goods) ** 0.5,
        w.CALLS_PRODUCE * (idle_worlds + produced) / GOOD_PRODUCE,
    )
    gains = (
        w.RIVAL_EXPLORE * rival.drawing(1 + empire.keep),
        w.RIVAL_DEVELOP * develops,
        w.RIVAL_SETTLE * settles,
        consume_gain(rival, ()),
        produced,
    )
    total = sum(odds)
    return {phase: (chance / total, gain) for phase, chance, gain in zip(PHASES, odds, gains, strict=True)}
