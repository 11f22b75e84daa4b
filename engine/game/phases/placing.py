"""Implement what every placement shares: its options, its payment, and what comes after it."""

from collections.abc import Callable, Sequence

from engine.cards.card import Card
from engine.cards.powers import When
from engine.game.dealing import discard, draw, move, place_good
from engine.game.events import Mustered, Placed, Zone
from engine.game.means import powers_of
from engine.game.modules.prestige import gain_prestige
from engine.game.phases.action import has_bonus
from engine.game.phases.step import FollowUp, sealed_choices
from engine.game.phases.tasks import DISCARD, SAVE, pay_for
from engine.game.prompts import PASS, Option, Pick, hand_pick
from engine.game.state import Seat, State, Task
from engine.game.ways import Way, helping_powers, is_conquest


def placements(state: State, seat: Seat, card_type: str, ways: Callable[[Card], Sequence[Way]]) -> list[Option]:
    """Return an option for each way to place a hand card that the rest of the hand can pay for."""
    hand, options = sorted(seat.hand), []
    for name in dict.fromkeys(hand):
        card = state.cards[name]
        if card.type != card_type or name in seat.tableau:
            continue
        for cost, use in ways(card):
            if cost < len(hand):
                pick = None
                if cost:
                    others = hand[:]
                    others.remove(name)
                    conquers = is_conquest(card, helping_powers(card, use, state.cards)) if use else card.military
                    pick = Pick("hand", "military" if conquers else "pay", cost, cost, others)
                options.append(Option("+".join((name, *use)) if use else name, pick, name, use))
    return options


def place(
    state: State, seat: Seat, name: str, use: Sequence[str] = (), pick: Sequence[str] = (), zone: Zone = "hand"
) -> list[Task]:
    """Place a card and give up its payment. Return the tasks that follow, once a world has its windfall good."""
    card, empire = state.cards[name], powers_of(state, seat)
    helpers = helping_powers(card, use, state.cards)
    state.emit(Placed(seat.number, zone, name, use))
    if card.prestige:
        gain_prestige(state, seat, 1)
    savers = empire.at("save_on_settle" if card.type == "world" else "save_on_develop")
    saving = []
    if pick and is_conquest(card, helpers):
        muster(state, seat, pick)
    elif pick and savers and savers[0].source in seat.tableau:
        move(state, seat, pick, "hand", "paid")
        saving = [SAVE.task(savers[0].source)]
    else:
        discard(state, seat, pick)
    tasks = pay_for(state, seat, helpers, name) + saving
    for power in seat.empire.at("stock"):
        if power.applies_to(card):
            tasks.append(STOCK.task(name))
    return tasks + rewards_for(state, seat, card, use, new_good=True)


def reveal_placements(state: State) -> dict[Seat, list[Task]]:
    """Place and pay for every sealed card, and give each seat's tasks."""
    return {
        seat: place(state, seat, choice.card, choice.use, choice.pick)
        for seat, choice in sealed_choices(state)
        if choice.card
    }


def place_windfall(state: State, seat: Seat, world: str) -> None:
    if state.cards[world].goods == "windfall":
        place_good(state, seat, world)


def muster(state: State, seat: Seat, cards: Sequence[str]) -> None:
    """Discard hand cards for military."""
    if cards:
        discard(state, seat, cards)
        state.emit(Mustered(seat.number, len(cards)))


def rewards_for(state: State, seat: Seat, card: Card, use: Sequence[str], *, new_good: bool) -> list[Task]:
    """Return the tasks that come after placing or taking a card."""
    empire = powers_of(state, seat)
    tasks = [REWARD.task(card.id, *use)]
    for power in empire.at("good_on_placing") if new_good else ():
        if power.applies_to(card):
            tasks.append(FIRST_GOOD.task(card.id))
    if count := empire.gain(_after(card), card).discard:
        tasks.append(DISCARD.task(count=count))
    return tasks


def _after(card: Card) -> When:
    return "after_settle" if card.type == "world" else "after_develop"


class Reward(FollowUp):
    """Give the draws and prestige for placing the task's first card. Its other cards are those that helped."""

    name = "reward"

    def unasked(self, state: State, seat: Seat, task: Task) -> None:
        name, *use = task["cards"]
        card, empire = state.cards[name], powers_of(state, seat)
        gain = empire.gain(_after(card), card)
        bonus = card.type == "world" and len(seat.so_far.won) == 1 and has_bonus(state, seat, "settle")
        draw(state, seat, bonus + gain.cards)
        prestige = gain.prestige
        for power in helping_powers(card, use, state.cards):
            prestige += empire.gain("after_buying").prestige if power.when == "buy" else power.gain.prestige
        gain_prestige(state, seat, prestige)


class FirstGood(FollowUp):
    """A production world gets a good as it is placed."""

    name = "first-good"

    def unasked(self, state: State, seat: Seat, task: Task) -> None:
        if (world := task["cards"][0]) not in seat.goods:
            place_good(state, seat, world)


class Stock(FollowUp):
    """The world just placed may get a good for a hand card."""

    name = "stock"

    def asks(self, state: State, seat: Seat, task: Task) -> bool:
        return bool(seat.hand)

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        (world,) = seat.tasks[0]["cards"]
        return PASS, Option("stock", hand_pick(seat.hand, "discard", 1), effect="stock", worlds=(world,), source=world)

    def act(self, state: State, seat: Seat, task: Task, option: Option, pick: Sequence[str]) -> Sequence[Task]:
        discard(state, seat, pick)
        for world in option.worlds:
            place_good(state, seat, world)
        return ()


REWARD, FIRST_GOOD, STOCK = Reward(), FirstGood(), Stock()
