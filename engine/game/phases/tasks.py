"""Define the tasks that powers of several phases share: paying a price, saving, and discarding after a draw."""

from collections.abc import Sequence

from engine.cards.card import parts_of
from engine.cards.parts import Parts
from engine.game.dealing import discard, move
from engine.game.events import DiscardedFromTableau, GoodsPaid
from engine.game.means import serves_as
from engine.game.modules.prestige import spend_prestige
from engine.game.phases.step import FollowUp
from engine.game.prompts import Option, Pick, hand_pick
from engine.game.state import Seat, State, Task


class Discard(FollowUp):
    """Discard `count` hand cards."""

    name = "discard"

    def asks(self, state: State, seat: Seat, task: Task) -> bool:
        return bool(task["count"] and seat.hand)

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        return (Option("discard", hand_pick(seat.hand, "discard", min(seat.tasks[0]["count"], len(seat.hand)))),)

    def act(self, state: State, seat: Seat, task: Task, option: Option, pick: Sequence[str]) -> Sequence[Task]:
        discard(state, seat, pick)
        return ()


class Save(FollowUp):
    """Put one card under the world that the task names: of those just paid, or at the set-up, of the hand."""

    name = "save"

    def asks(self, state: State, seat: Seat, task: Task) -> bool:
        return True

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        pick = Pick("paid", "save", 1, 1, sorted(seat.paid)) if seat.paid else hand_pick(seat.hand, "save", 1)
        return (Option("save", pick, source=seat.tasks[0]["cards"][0]),)

    def act(self, state: State, seat: Seat, task: Task, option: Option, pick: Sequence[str]) -> Sequence[Task]:
        move(state, seat, pick, "paid" if seat.paid else "hand", "saved")
        discard(state, seat, seat.paid, "paid")
        return ()


class SpendGood(FollowUp):
    """Spend a good for the power of the task's first card. The good of any other card that it names is spared."""

    name = "spend"

    def asks(self, state: State, seat: Seat, task: Task) -> bool:
        return True

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        source, *spared = seat.tasks[0]["cards"]
        card = state.cards[source]
        (kind,) = next(
            parts.price.goods
            for power, parts in zip(card.powers, parts_of(card), strict=True)
            if power.phase == state.phase and parts.price and parts.price.goods
        )
        worlds = [world for world in seat.goods_held if world not in spared and serves_as(kind, state.cards[world])]
        return (Option("spend", Pick("goods", "spend", 1, 1, worlds), source=source),)

    def act(self, state: State, seat: Seat, task: Task, option: Option, pick: Sequence[str]) -> Sequence[Task]:
        state.emit(GoodsPaid(seat.number, pick))
        return ()


class SpendPrestige(FollowUp):
    """Spend prestige. This is a task so that, at a reveal, every seat gains its prestige before any seat spends."""

    name = "spend-prestige"

    def unasked(self, state: State, seat: Seat, task: Task) -> None:
        spend_prestige(state, seat, task["count"])


DISCARD, SAVE, SPEND_GOOD, SPEND_PRESTIGE = Discard(), Save(), SpendGood(), SpendPrestige()


def pay_for(state: State, seat: Seat, powers: Sequence[Parts], *spared: str) -> list[Task]:
    """Discard the tableau cards that these powers cost, and return the tasks that pay the rest but for hand cards."""
    tasks = []
    for power in powers:
        if price := power.price:
            if price.discard_self:
                state.emit(DiscardedFromTableau(seat.number, power.source))
            if price.prestige:
                tasks.append(SPEND_PRESTIGE.task(count=price.prestige))
            if price.goods:
                tasks.append(SPEND_GOOD.task(power.source, *spared))
    return tasks


def holds_saved(state: State, world: str) -> bool:
    return any(power.when == "take_saved" for power in parts_of(state.cards[world]))
