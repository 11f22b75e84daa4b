"""A game as one seat might imagine it."""

from collections import Counter
from random import Random

from engine.game.deck import SEED_BYTES, SeededDeck
from engine.game.state import State


def sampled(state: State, number: int, rng: Random) -> State:
    """A copy with the cards hidden from the seat dealt anew, in which its rivals have yet to make any sealed choice."""
    twin = state.copy()
    own, rivals = twin.seats[number], [seat for seat in twin.seats if seat.number != number]
    unseen = Counter({card.id: card.copies for card in state.cards.values()})
    unseen.subtract([*own.hand, *own.explored, *own.start_worlds, *own.known_discards])
    unseen.subtract(card for seat in state.seats for card in seat.tableau)
    cards = list(unseen.elements())
    rng.shuffle(cards)

    def deal(count: int) -> list[str]:
        return [cards.pop() for _ in range(count)]

    for rival in rivals:
        # Everyone knows that they are one of each colour.
        for at, dealt in enumerate(rival.start_worlds):
            colour = state.cards[dealt].start_world
            rival.start_worlds[at] = rng.choice([card for card in cards if state.cards[card].start_world == colour])
            cards.remove(rival.start_worlds[at])
    for rival in rivals:
        rival.hand, rival.explored, rival.known_discards = deal(len(rival.hand)), deal(len(rival.explored)), []
        if rival.sealed:
            rival.sealed, rival.waiting = None, True
    for seat in twin.seats:
        seat.goods = {world: cards.pop() for world in sorted(seat.goods)}
    twin.deck = SeededDeck(rng.randbytes(SEED_BYTES))
    twin.deck.cards = sorted(deal(len(state.deck.cards)))
    twin.deck.discards = [*own.known_discards, *cards]
    return twin
