"""Play phase I, Explore."""

from collections.abc import Sequence
from typing import ClassVar

from engine.game.actions import plain
from engine.game.dealing import discard, draw
from engine.game.empire import Empire
from engine.game.events import Kept, PowerUsed
from engine.game.means import powers_of
from engine.game.modules.prestige import gain_prestige
from engine.game.phases.step import OpenStep, Step, sealed_choices
from engine.game.prompts import PASS, Option, Pick, hand_pick
from engine.game.state import Seat, State


class BeforeExplore(OpenStep):
    name = "before-explore"

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        options = [
            Option(
                f"{power.source}/{power.when}",
                hand_pick(seat.hand, "discard", 1),
                use=(power.source,),
                effect=power.when,
                prestige=power.gain.prestige,
            )
            for power in seat.empire.at("before_explore")
            if seat.hand and (power.source, power.when) not in seat.used
        ]
        return [PASS, *options] if options else ()

    def act(self, state: State, seat: Seat, option: Option, pick: Sequence[str]) -> None:
        state.emit(PowerUsed(seat.number, *option.power))
        discard(state, seat, pick)
        gain_prestige(state, seat, option.prestige)


class Explore(Step):
    name = "explore"
    other_kinds: ClassVar = {"discard": "mix"}

    def begin(self, state: State) -> Sequence[Seat]:
        for seat in state.seats:
            draw(state, seat, cards_seen(powers_of(state, seat), seat.actions), "explored")
        return [seat for seat in state.seats if seat.explored]

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        empire = powers_of(state, seat)
        keep = min(cards_kept(empire, seat.actions), len(seat.explored))
        if _mixes(state, seat, empire):
            count = len(seat.explored) - keep
            return (Option("discard", Pick("mixed", "discard", count, count, sorted(seat.hand + seat.explored))),)
        return (Option("keep", Pick("explored", "keep", keep, keep, sorted(seat.explored))),)

    def resolve(self, state: State) -> None:
        for seat, choice in sealed_choices(state):
            if _mixes(state, seat, powers_of(state, seat)):
                state.emit(Kept(seat.number, len(seat.explored), sorted(seat.explored)))
                discard(state, seat, choice.pick)
            else:
                state.emit(Kept(seat.number, len(choice.pick), choice.pick))
                discard(state, seat, seat.explored, "explored")


def cards_seen(empire: Empire, actions: Sequence[str]) -> int:
    actions = plain(tuple(actions))
    return 2 + 5 * ("explore-5" in actions) + ("explore-1-1" in actions) + empire.amount("see")


def cards_kept(empire: Empire, actions: Sequence[str]) -> int:
    return 1 + ("explore-1-1" in plain(tuple(actions))) + empire.amount("keep")


def _mixes(state: State, seat: Seat, empire: Empire) -> bool:
    """Tell whether the seat mixes its explored cards with its hand. It does not if it keeps all that it drew."""
    return bool(state.rules.always_mix or empire.at("mix")) and len(seat.explored) > cards_kept(empire, seat.actions)
