"""What Develop and Settle share: a card and its payment are one sealed move."""

from engine.cards.card import parts_of
from engine.game.dealing import discard
from engine.game.empire import Empire
from engine.game.events import DiscardedFromTableau, Placed
from engine.game.phases.step import sealed_choices
from engine.game.prompts import Option, Pick
from engine.game.state import Seat, State


def placement(hand: list[str], card: str, cost: int, use: tuple[str, ...] = ()) -> Option:
    """`hand` is sorted and holds the card."""
    pick = None
    if cost > 0:
        others = hand[:]
        others.remove(card)
        pick = Pick("hand", "pay", cost, cost, others)
    return Option("+".join((card, *use)) if use else card, pick, card, use)


def reveal_placements(state: State) -> list[tuple[Seat, str, Empire]]:
    """Place and pay for every sealed card. Each comes back with its empire as it was: new powers wait a phase."""
    placed = []
    for seat, choice in sealed_choices(state):
        if choice.card:
            placed.append((seat, choice.card, seat.empire))
            state.emit(Placed(seat.number, "hand", choice.card, choice.use))
            discard(state, seat, choice.pick)
            for card in choice.use:
                if any(power.price and power.price.discard_self for power in parts_of(state.cards[card])):
                    state.emit(DiscardedFromTableau(seat.number, card))
    return placed
