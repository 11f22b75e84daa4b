"""Say what the result's scores and ranks leave unsaid."""

from typing import Any

from engine.game.state import State


def tie_break(state: State) -> list[dict[str, Any]] | None:
    """Return the hand cards and goods of each seat that tied on VP, or None if none did.

    A seat that left ranks last whatever its score, so it ties with nobody.
    """
    if not state.result:
        return None
    scores = {seat.number: state.result.scores[seat.number] for seat in state.seats if not seat.resigned}
    tied = [state.seats[number] for number, score in scores.items() if [*scores.values()].count(score) > 1]
    return [{"seat": seat.number, "hand_size": len(seat.hand), "goods": len(seat.goods_held)} for seat in tied] or None
