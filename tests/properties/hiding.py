"""Changing all that a reader cannot see."""

from collections import Counter

from engine.game import flow
from tests.support.tables import random_move


def swap_hidden_cards(state, reader, rng, but_for=None):
    """Change the seed, and swap the cards that the reader cannot see. `but_for` counts, by seat, cards that stay."""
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


def scrambled(table, reader, rng):
    """Return a copy that looks the same to the reader, with another seed, other hidden cards and other sealed moves."""
    twin = table.copy()
    state = twin.state
    swap_hidden_cards(state, reader, rng)
    twin.created = table.created | {"seed": state.deck.seed.hex()}
    for seat in (seat for seat in state.seats if seat.number != reader):
        if seat.narrowed and state.phase == "settle":
            seat.narrowed = ()
            seat.narrowed = rng.choice(flow.prompt_for(state, seat.number).options).heading
        for number, dealt in enumerate(seat.start_worlds):
            colour = state.cards[dealt].start_world
            if undealt := [card for card in state.deck.cards if state.cards[card].start_world == colour]:
                seat.start_worlds[number] = other = rng.choice(undealt)
                state.deck.cards = sorted(dealt if card == other else card for card in state.deck.cards)
        if seat.sealed:
            prompt = flow.prompt_for(state, seat.number)
            move = random_move(prompt, rng)
            flow.answer(state, prompt, move.option, move.pick)
    state.collect_events()
    return twin
