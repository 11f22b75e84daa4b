"""Play phase IV, Consume."""

from collections.abc import Sequence
from functools import cache

from engine.cards.card import Card
from engine.cards.parts import Parts
from engine.game.actions import vp_factor
from engine.game.consuming import Used as Used
from engine.game.consuming import can_spend_goods
from engine.game.consuming import goods_options as goods_options
from engine.game.dealing import discard, discard_shown, draw, gamble, show
from engine.game.empire import Empire
from engine.game.events import Anted, ChipsGained, DiscardedOpenly, GoodsSpent, KindNamed, PowerUsed, ShownKept
from engine.game.means import powers_of
from engine.game.modules.prestige import gain_prestige, spend_prestige
from engine.game.phases.step import FollowUp, OpenStep, set_tasks
from engine.game.prompts import PASS, Option, Pick, hand_pick
from engine.game.state import Seat, State, Task

GUESSES = range(1, 8)
MAX_SETS = 150  # of goods in one prompt, which leaves room for the options that depend on the hand


class Consume(OpenStep):
    name = "consume"

    def asks(self, state: State, seat: Seat) -> bool:
        empire = powers_of(state, seat)
        if seat.goods and can_spend_goods(empire, seat.actions, _goods(state, seat), seat.used):
            return True
        return bool(empire.at("without_goods") and _with_goodless(state, seat, empire, []))

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        empire = powers_of(state, seat)
        options = goods_options(empire, seat.actions, _goods(state, seat), seat.used) if seat.goods else []
        if not empire.at("without_goods") or (options and _sale_is_due(options)):
            return options
        return _with_goodless(state, seat, empire, options)

    def hangs_on_hand(self, state: State, seat: Seat) -> bool:
        unused = any((power.source, "ante") not in seat.used for power in seat.empire.at("ante"))
        return unused and bool(seat.hand) and not _sale_is_due(self.options(state, seat))

    def is_wide(self, state: State, seat: Seat, options: Sequence[Option]) -> bool:
        return len(options) > MAX_SETS and sum(bool(option.worlds) for option in options) > MAX_SETS

    def act(self, state: State, seat: Seat, option: Option, pick: Sequence[str]) -> None:
        state.emit(PowerUsed(seat.number, *option.power))
        if option.kind:
            state.emit(KindNamed(seat.number, option.worlds[0], option.kind))
        if option.guess:
            gamble(state, seat, option.guess)
        elif option.effect == "ante":
            _ante(state, seat, pick[0])
        elif option.effect == "hand":
            discard(state, seat, pick)
        elif worlds := (*option.worlds, *pick):
            state.emit(GoodsSpent(seat.number, worlds))
        if option.prestige < 0:
            spend_prestige(state, seat, -option.prestige)
        elif option.prestige:
            gain_prestige(state, seat, option.prestige)
        if vp := option.vp + option.vp_per_pick * len(pick):
            state.emit(ChipsGained(seat.number, vp))
        draw(state, seat, option.cards + option.cards_per_pick * len(pick))


def _goods(state: State, seat: Seat) -> list[Card]:
    return [state.cards[world] for world in seat.goods_held]


def _with_goodless(state: State, seat: Seat, empire: Empire, mandatory: list[Option]) -> list[Option]:
    """Add the moves that take no good. A seat may stop when only optional ones are left."""
    optional: list[Option] = []
    might_ante = False  # as far as the others can tell
    for power in empire.at("without_goods"):
        if (power.source or None, power.when) in seat.used:
            continue
        if power.when == "ante":
            might_ante = bool(seat.hand)
            optional += _antes(state, seat, power)
        elif power.price:
            optional += _purchases(seat, power)
        else:
            mandatory += _gambles(power.source) if power.when == "gamble" else [_gaining(seat, power)]
    return [PASS, *optional] if (optional or might_ante) and not mandatory else mandatory + optional


def _sale_is_due(options: Sequence[Option]) -> bool:
    """Tell whether the Trade action's sale is due, which keeps every power off the prompt."""
    return options[0].effect == "sell" and not options[0].use


def _gaining(seat: Seat, power: Parts) -> Option:
    gain, spent = power.gain, power.price.prestige if power.price else 0
    return _using(power, vp=gain.vp * vp_factor(seat.actions), cards=gain.cards, prestige=gain.prestige - spent)


def _purchases(seat: Seat, power: Parts) -> list[Option]:
    """Return the options of a power that may take prestige or hand cards. VP for hand cards are never doubled."""
    price, gain = power.price, power.gain
    assert price
    if price.prestige:
        return [_gaining(seat, power)] if seat.prestige >= price.prestige else []
    if price.take == "exactly":
        pick = hand_pick(seat.hand, "discard", price.hand)
        option = _using(power, pick, vp=gain.vp, cards=gain.cards, prestige=gain.prestige)
        return [option] if len(seat.hand) >= price.hand else []
    pick = Pick("hand", "discard", 0, min(price.hand, len(seat.hand)), sorted(seat.hand))
    return [_using(power, pick, vp_per_pick=gain.vp, cards_per_pick=gain.cards)] if seat.hand else []


def _using(
    power: Parts,
    pick: Pick | None = None,
    *,
    vp: int = 0,
    cards: int = 0,
    prestige: int = 0,
    vp_per_pick: int = 0,
    cards_per_pick: int = 0,
) -> Option:
    return Option(
        f"{power.source or 'action'}/{power.when}",
        pick,
        use=(power.source,) if power.source else (),
        effect=power.when,
        vp=vp,
        cards=cards,
        prestige=prestige,
        vp_per_pick=vp_per_pick,
        cards_per_pick=cards_per_pick,
    )


@cache
def _gambles(card: str) -> tuple[Option, ...]:
    return tuple(Option(f"{card}/gamble:{guess}", use=(card,), effect="gamble", guess=guess) for guess in GUESSES)


def _antes(state: State, seat: Seat, power: Parts) -> list[Option]:
    cards = [card for card in seat.hand if power.applies_to(state.cards[card])]
    return [_using(power, hand_pick(cards, "ante", 1))] if cards else []


def _ante(state: State, seat: Seat, card: str) -> None:
    state.emit(Anted(seat.number, card))
    stake = state.cards[card].cost
    if any(state.cards[other].cost > stake for other in show(state, seat, stake)):
        set_tasks(state, seat, [WINNINGS.task()])
    else:
        state.emit(DiscardedOpenly(seat.number, "hand", [card]))
        discard_shown(state, seat)


class Winnings(FollowUp):
    """Keep one of the cards that an ante turned up."""

    name = "winnings"

    def asks(self, state: State, seat: Seat, task: Task) -> bool:
        return True

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        return (Option("keep", Pick("shown", "keep", 1, 1, sorted(seat.shown))),)

    def act(self, state: State, seat: Seat, task: Task, option: Option, pick: Sequence[str]) -> Sequence[Task]:
        state.emit(ShownKept(seat.number, pick[0]))
        discard_shown(state, seat)
        return ()


WINNINGS = Winnings()
