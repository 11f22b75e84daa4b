"""Estimate, from public facts, which phases the rivals will call and what each phase would give them."""

from dataclasses import dataclass

from bots.normal import weights as w
from bots.normal.consuming import consume_gain
from bots.normal.producing import produce_gain
from bots.normal.valuing import Valuer
from engine.game.actions import ACTION_PHASES, ALL_ACTION_PHASES
from engine.game.phases.explore import cards_kept
from engine.game.secrecy import Observation, PublicSeat

GOOD_HAND = 5  # enough cards to expect something worth placing
GOOD_PRODUCE = 2  # in VP


@dataclass(frozen=True, slots=True)
class Forecast:
    uncalled: dict[str, float]  # the chance that no rival calls each phase
    gains: dict[str, float]  # for the average rival, without a bonus


def forecast(observation: Observation, seat: PublicSeat) -> Forecast:
    rivals = [Valuer(observation, other) for other in observation.seats if other is not seat]
    uncalled, gains = dict.fromkeys(ACTION_PHASES.values(), 1.0), dict.fromkeys(ACTION_PHASES.values(), 0.0)
    for rival in rivals:
        for phase, (chance, gain) in _read(rival).items():
            if observation.step == "late-action":
                uncalled[phase] *= all(ALL_ACTION_PHASES[action] != phase for action in rival.seat.actions)
            else:
                uncalled[phase] *= (1 - chance) ** (2 if observation.options.advanced else 1)
            gains[phase] += gain / len(rivals)
    return Forecast(uncalled, gains)


def _read(rival: Valuer) -> dict[str, tuple[float, float]]:
    """Return, for each phase, the chance that this rival calls it and what the rival gains there."""
    seat, empire = rival.seat, rival.seat.empire
    hand = min(1.0, seat.hand_size / GOOD_HAND)
    purse = seat.hand_size + empire.amount("develop_discount") + empire.gain("before_develop").cards
    develops = min(1.0, purse / GOOD_HAND)
    settles = min(1.0, hand * (1 + max(0, empire.military) / 2))
    produced = produce_gain(rival, rival.goods, ())
    idle_worlds = any(card.goods and card.id not in seat.goods for card in empire.cards)
    reading = {
        "explore": (w.CALLS_EXPLORE * (1 - hand / 2), w.RIVAL_EXPLORE * rival.drawing(cards_kept(empire, ()))),
        "develop": (w.CALLS_DEVELOP * develops**2, w.RIVAL_DEVELOP * develops),
        "settle": (w.CALLS_SETTLE * settles**2, w.RIVAL_SETTLE * settles),
        "consume": (w.CALLS_CONSUME * len(seat.goods) ** 0.5, consume_gain(rival, ())),
        "produce": (w.CALLS_PRODUCE * (idle_worlds + produced) / GOOD_PRODUCE, produced),
    }
    total = sum(odds for odds, _ in reading.values())
    return {phase: (odds / total, gain) for phase, (odds, gain) in reading.items()}
