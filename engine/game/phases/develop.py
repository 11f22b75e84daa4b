"""Play phase II, Develop."""

from collections.abc import Sequence

from engine.game.dealing import draw
from engine.game.means import means_of
from engine.game.phases.action import has_bonus
from engine.game.phases.placing import placements, reveal_placements
from engine.game.phases.step import Step, set_tasks
from engine.game.phases.tasks import DISCARD
from engine.game.prompts import PASS, Option
from engine.game.state import Seat, State
from engine.game.ways import ways_to_develop


class Develop(Step):
    name = "develop"

    def begin(self, state: State) -> Sequence[Seat]:
        for seat in state.seats:
            gain = seat.empire.gain("before_develop")
            draw(state, seat, gain.cards)
            if gain.discard:
                set_tasks(state, seat, [DISCARD.task(count=gain.discard)])
        return state.seats

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        means, bonus = means_of(state, seat), has_bonus(state, seat, "develop")
        return [PASS, *placements(state, seat, "development", lambda card: ways_to_develop(means, card, bonus))]

    def hangs_on_hand(self, state: State, seat: Seat) -> bool:
        return bool(seat.hand)

    def resolve(self, state: State) -> None:
        for seat, tasks in reveal_placements(state).items():
            set_tasks(state, seat, tasks)
