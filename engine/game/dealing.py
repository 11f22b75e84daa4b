"""Moving cards off the deck and onto the discards, with a shuffle whenever the deck runs out."""

from collections.abc import Sequence

from engine.game.events import Discarded, Drew, Gambled, GoodPlaced, Reshuffled, Shuffled, TurnedUp, Zone
from engine.game.state import Seat, State


def draw(state: State, seat: Seat, count: int, zone: Zone = "hand") -> None:
    while count > 0:
        _shuffle_if_out(state)
        cards = state.deck.top(count, seat.number, "draw")
        if not cards:
            return
        state.emit(Drew(seat.number, zone, len(cards), cards))
        count -= len(cards)
        _shuffle_if_out(state)


def place_good(state: State, seat: Seat, world: str) -> bool:
    """Whether there was a card to be the good."""
    _shuffle_if_out(state)
    cards = state.deck.top(1, seat.number, "good")
    if cards:
        state.emit(GoodPlaced(seat.number, world, cards[0]))
        _shuffle_if_out(state)
    return bool(cards)


def gamble(state: State, seat: Seat, guess: int) -> None:
    _shuffle_if_out(state)
    for card in state.deck.top(1, seat.number, "gamble"):
        state.emit(TurnedUp(card))
        _shuffle_if_out(state)
        state.emit(Gambled(seat.number, guess, card, state.cards[card].cost == guess))


def reshuffle_unseen(state: State) -> None:
    deck = state.deck.copy()
    deck.put_back([card for seat in state.seats for card in seat.goods.values()])
    cards = iter(deck.top(sum(len(seat.goods) for seat in state.seats), 0, "good"))
    state.emit(Reshuffled([[next(cards) for _ in seat.goods] for seat in state.seats]))


def discard(state: State, seat: Seat, cards: Sequence[str], zone: Zone = "hand") -> None:
    if cards:
        state.emit(Discarded(seat.number, zone, len(cards), sorted(cards)))


def _shuffle_if_out(state: State) -> None:
    if not state.deck.cards and state.deck.discards:
        state.emit(Shuffled())
