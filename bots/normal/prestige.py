"""Estimate the worth of leading in prestige."""

from bots.normal import weights as w
from bots.normal.goals import chance_to_lead


def lead_worth(prestige: int, rivals_most: int, rounds: float) -> float:
    """Return the worth of the leader's rewards that a seat with this much prestige can expect, or deny its rivals."""
    if prestige <= 0:
        return 0.0
    # A shared lead rewards a rival too.
    now = 1.0 if prestige > rivals_most else 0.5 if prestige == rivals_most else 0.0
    later = chance_to_lead(prestige - rivals_most, rounds)
    return w.PRESTIGE_LEAD * (min(1.0, rounds) * now + max(0.0, rounds - 1) * later)
