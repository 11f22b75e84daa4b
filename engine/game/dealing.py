"""Move cards off the deck and onto the discards, with a shuffle whenever the deck runs out."""

from collections.abc import Callable, Sequence

from engine.cards.card import Card
from engine.game.events import (
    Discarded,
    DiscardedOpenly,
    Drew,
    Gambled,
    GoodPlaced,
    Moved,
    Reshuffled,
    Shown,
    Shuffled,
    TurnedUp,
    Zone,
)
from engine.game.state import Seat, State


def draw(state: State, seat: Seat, count: int, zone: Zone = "hand") -> None:
    deck = state.deck
    while count > 0:
        if not deck.cards:
            _shuffle_if_out(state)
        cards = deck.top(count, seat.number, "draw")
        if not cards:
            return
        state.emit(Drew(seat.number, zone, len(cards), cards))
        count -= len(cards)
        if not deck.cards:
            _shuffle_if_out(state)


def place_good(state: State, seat: Seat, world: str) -> bool:
    """Put the top card of the deck on a world as its good. Tell whether there was a card."""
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


def show(state: State, seat: Seat, count: int) -> list[str]:
    """Turn up so many cards for all to see, or as many as there are."""
    shown: list[str] = []
    while len(shown) < count and (cards := _next_to_show(state, seat, count - len(shown))):
        _show(state, seat, cards)
        shown += cards
    return shown


def show_until(state: State, seat: Seat, fits: Callable[[Card], bool]) -> str | None:
    """Turn up cards until one fits, and return it. There is none if the deck and the discards run out first."""
    while cards := _next_to_show(state, seat, len(state.deck.cards) or len(state.deck.discards)):
        found = next((card for card in cards if fits(state.cards[card])), None)
        _show(state, seat, cards[: cards.index(found) + 1] if found else cards)
        if found:
            return found
    return None


def _next_to_show(state: State, seat: Seat, count: int) -> list[str]:
    _shuffle_if_out(state)
    return state.deck.top(count, seat.number, "show")


def _show(state: State, seat: Seat, cards: list[str]) -> None:
    state.emit(Shown(seat.number, cards))
    _shuffle_if_out(state)


def discard_shown(state: State, seat: Seat) -> None:
    if seat.shown:
        state.emit(DiscardedOpenly(seat.number, "shown", sorted(seat.shown)))


def move(state: State, seat: Seat, cards: Sequence[str], zone: Zone, to: Zone) -> None:
    if cards:
        state.emit(Moved(seat.number, zone, to, len(cards), sorted(cards)))


def reshuffle_unseen(state: State) -> None:
    deck = state.deck.copy()
    deck.put_back([card for seat in state.seats for card in seat.cards_under_goods])
    cards = iter(deck.top(sum(len(seat.goods_held) for seat in state.seats), 0, "good"))
    state.emit(Reshuffled([[next(cards) for _ in seat.goods_held] for seat in state.seats]))


def discard(state: State, seat: Seat, cards: Sequence[str], zone: Zone = "hand") -> None:
    if cards:
        state.emit(Discarded(seat.number, zone, len(cards), sorted(cards)))


def _shuffle_if_out(state: State) -> None:
    if not state.deck.cards and state.deck.discards:
        state.emit(Shuffled())
