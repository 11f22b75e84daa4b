"""Build a whole game from one seat's observation, by guessing the hidden cards."""

from collections import Counter
from random import Random

from engine.game.deck import SEED_BYTES, SeededDeck
from engine.game.secrecy import Observation, PublicSeat
from engine.game.state import Seat, State


def sampled(seen: Observation, rng: Random, *, with_known_hands: bool = False) -> State:
    """Return a game that fits the observation. Hidden cards are dealt at random, and sealed choices are taken back.

    `with_known_hands` leaves each rival the cards that it has shown. The levels were tuned and measured without that.
    """
    you = seen.you
    assert you
    unseen = Counter({card.id: card.copies for card in seen.cards.values()})
    unseen.subtract([*you.hand, *you.explored, *you.start_worlds, *you.saved, *you.paid, *you.known_discards])
    unseen.subtract(card for seat in seen.seats for card in (*seat.tableau, *seat.shown))
    known = {seat.number: seat.known_hand for seat in seen.seats if with_known_hands and seat.number != you.number}
    unseen.subtract(card for hand in known.values() for card in hand)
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
    state.step = None if seen.step == seen.phase else seen.step
    state.goals, state.takeovers = seen.goals, seen.takeovers
    own = state.seats[you.number]
    own.hand, own.explored, own.start_worlds = list(you.hand), list(you.explored), list(you.start_worlds)
    own.saved, own.paid, own.narrowed = list(you.saved), list(you.paid), you.narrowed
    own.known_discards, own.prompts = list(you.known_discards), you.prompt.number if you.prompt else 0
    for seat in state.seats:
        if seat is not own:
            # Everyone knows that each seat was dealt one start world of each colour.
            seat.start_worlds = [deal_start_world(world) for world in you.start_worlds]
    for seat, public in zip(state.seats, seen.seats, strict=True):
        if seat is not own:
            kept = known.get(seat.number, ())
            seat.hand, seat.explored = [*kept, *deal(public.hand_size - len(kept))], deal(public.explored)
            seat.saved, seat.paid = deal(public.saved), deal(public.paid)
        _copy_public_facts(public, seat)
        for world in public.goods:
            seat.add_good(world, cards.pop())
    state.deck.cards = sorted(deal(seen.deck_size))
    state.deck.discards = [*you.known_discards, *cards]
    return state


def _copy_public_facts(public: PublicSeat, seat: Seat) -> None:
    seat.tableau, seat.empire, seat.started_with = public.tableau, public.empire, public.started_with
    seat.chips, seat.goals, seat.prestige, seat.fresh = public.chips, public.goals, public.prestige, public.fresh
    seat.actions, seat.special_used, seat.resigned = public.actions, public.special_used, public.resigned
    seat.used, seat.produced, seat.so_far, seat.tasks = public.used, public.produced, public.so_far, public.tasks
    seat.shown, seat.known_hand, seat.waiting = list(public.shown), public.known_hand, public.waiting or public.sealed
