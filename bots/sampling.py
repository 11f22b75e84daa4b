"""A game as one seat might imagine it."""

from collections import Counter
from random import Random

from engine.game.deck import SEED_BYTES, SeededDeck
from engine.game.secrecy import Observation
from engine.game.state import State


def sampled(seen: Observation, rng: Random) -> State:
    """A game that fits the observation, with the hidden cards dealt at random and every sealed choice yet to make."""
    you = seen.you
    assert you
    assert you.prompt
    unseen = Counter({card.id: card.copies for card in seen.cards.values()})
    unseen.subtract([*you.hand, *you.explored, *you.start_worlds, *you.known_discards])
    unseen.subtract(card for seat in seen.seats for card in seat.tableau)
    cards = list(unseen.elements())
    rng.shuffle(cards)

    def deal(count: int) -> list[str]:
        return [cards.pop() for _ in range(count)]

    def deal_start_world(like: str) -> str:
        world = next(card for card in cards if seen.cards[card].start_world == seen.cards[like].start_world)
        cards.remove(world)
        return world

    state = State(seen.options, len(seen.seats), SeededDeck(rng.randbytes(SEED_BYTES)))
    state.pool, state.round = seen.pool, seen.round
    state.phases, state.phase, state.repeat = seen.phases, seen.phase, seen.repeat
    own = state.seats[you.number]
    own.hand, own.explored, own.start_worlds = list(you.hand), list(you.explored), list(you.start_worlds)
    own.known_discards, own.prompts = list(you.known_discards), you.prompt.number
    for seat in state.seats:
        if seat is not own:
            # Everyone knows that they are one of each colour.
            seat.start_worlds = [deal_start_world(world) for world in you.start_worlds]
    for seat, public in zip(state.seats, seen.seats, strict=True):
        if seat is not own:
            seat.hand, seat.explored = deal(public.hand_size), deal(public.explored)
        seat.tableau, seat.empire, seat.chips, seat.actions = (
            public.tableau,
            public.empire,
            public.chips,
            public.actions,
        )
        seat.used, seat.produced, seat.waiting = public.used, public.produced, public.waiting or public.sealed
        seat.resigned = public.resigned
        seat.goods = {world: cards.pop() for world in public.goods}
    state.deck.cards = sorted(deal(seen.deck_size))
    state.deck.discards = [*you.known_discards, *cards]
    return state
