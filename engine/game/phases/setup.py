"""Deal the start worlds and the opening hands."""

from collections.abc import Sequence

from engine.cards.catalogue import FIRST_GAME_HANDS
from engine.game.dealing import discard, draw
from engine.game.empire import Empire
from engine.game.events import Drew, Placed
from engine.game.phases.placing import place_windfall
from engine.game.phases.step import Step, sealed_choices, set_tasks
from engine.game.phases.tasks import SAVE
from engine.game.prompts import Option, Pick, hand_pick
from engine.game.state import Seat, State

OPENING_DRAW, OPENING_DISCARD = 6, 2


class Setup(Step):
    name = "setup"

    def begin(self, state: State) -> Sequence[Seat]:
        piles = _start_world_piles(state)
        for seat in state.seats:
            for among in piles:
                left = [world for world in among if world in state.deck.cards]
                state.emit(Drew(seat.number, "start_worlds", 1, [state.deck.start_world(seat.number, left)]))
        if state.options.first_game:
            # The fixed hands are dealt before any good, since a good might otherwise be one of their cards.
            for seat in state.seats:
                hand = FIRST_GAME_HANDS[seat.start_worlds[0]]
                state.emit(Drew(seat.number, "hand", len(hand), hand))
        if not state.rules.two_start_worlds:
            for seat in state.seats:
                _found_empire(state, seat, seat.start_worlds[0])
        if state.options.first_game:
            return ()
        for seat in state.seats:
            draw(state, seat, OPENING_DRAW)
        return state.seats

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        def pick(empire: Empire) -> Pick:
            return hand_pick(seat.hand, "discard", OPENING_DISCARD + empire.gain("opening_discard").discard)

        choices = [Option(world, pick(Empire([state.cards[world]])), world) for world in seat.start_worlds]
        return choices or [Option("discard", pick(seat.empire))]

    def resolve(self, state: State) -> None:
        for seat, choice in sealed_choices(state):
            if choice.card:
                _found_empire(state, seat, choice.card)
                discard(state, seat, seat.start_worlds, "start_worlds")
            discard(state, seat, choice.pick)
            set_tasks(state, seat, [SAVE.task(power.source) for power in seat.empire.at("opening_save")])


def _start_world_piles(state: State) -> list[list[str]]:
    """Return the piles of start worlds. Each seat is dealt one world from each pile."""
    if state.options.first_game:
        return [list(FIRST_GAME_HANDS)]
    worlds = [card for card in state.cards.values() if card.start_world]
    if state.rules.two_start_worlds:
        return [[world.id for world in worlds if world.start_world == colour] for colour in ("red", "blue")]
    return [[world.id for world in worlds]]


def _found_empire(state: State, seat: Seat, world: str) -> None:
    state.emit(Placed(seat.number, "start_worlds", world, ()))
    place_windfall(state, seat, world)
