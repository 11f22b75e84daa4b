"""Changing all that a reader cannot see."""

from collections import Counter


def swap_hidden_cards(state, reader, rng, but_for=None):
    """Another seed, and other cards wherever the reader cannot look. `but_for` counts, by seat, cards that stay put."""
    state.deck.seed = rng.randbytes(32)
    places = [(state.deck.cards, []), (state.deck.discards, [])]
    for seat in state.seats:
        if seat.number != reader:
            seat.known_discards = []
            for zone in (seat.hand, seat.explored, seat.paid, seat.saved):
                places.append(
                    (zone, list((Counter(zone) & but_for[seat.number]).elements()) if but_for and zone else [])
                )
    hidden = [card for place, _ in places for card in place]
    hidden += [card for seat in state.seats for card in seat.cards_under_goods]
    for card in (card for _, staying in places for card in staying):
        hidden.remove(card)
    rng.shuffle(hidden)
    for place, staying in places:
        place[:] = sorted([*staying, *(hidden.pop() for _ in place[len(staying) :])])
    for seat in state.seats:
        seat.goods = {world: hidden.pop() for world in seat.goods}
        seat.stacked = tuple((world, hidden.pop()) for world, _ in seat.stacked)
