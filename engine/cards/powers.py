"""The types of power. Each says in `parts` what it does. Each `type` and its fields are part of the public API."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from engine.cards.parts import KINDS as KINDS
from engine.cards.parts import Count, Gain, Match, Parts, Price
from engine.cards.parts import Kind as Kind

# The moments at which a power can act. A rule asks `Empire.at` for the powers of its moment.
# fmt: off
When = Literal[
    "see", "keep",
    "before_develop", "develop_discount", "after_develop",
    "settle_discount", "settle_free", "buy", "military", "boost", "after_settle",
    "sale", "goods", "sell", "draw", "gamble", "hand",
    "production", "windfall", "paid_windfall", "good_placed", "after_produce",
]
# fmt: on
ITSELF, A_HAND_CARD = Price(discard_self=True), Price(hand=1)


def _match(kind: Kind | None, keyword: str | None = None) -> Match | None:
    return Match(kind=kind, keyword=keyword) if kind or keyword else None


@dataclass(frozen=True)
class Power:
    phase: ClassVar[str]
    type: ClassVar[str]
    when: ClassVar[When]

    def parts(self) -> Parts:
        return Parts(self.when)


@dataclass(frozen=True)
class SeeMore(Power):
    phase, type, when = "explore", "see_more", "see"
    cards: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.cards))


@dataclass(frozen=True)
class KeepMore(Power):
    phase, type, when = "explore", "keep_more", "keep"
    cards: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.cards))


@dataclass(frozen=True)
class DevelopDiscount(Power):
    phase, type, when = "develop", "develop_discount", "develop_discount"
    amount: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.amount))


@dataclass(frozen=True)
class DrawBeforeDevelop(Power):
    phase, type, when = "develop", "draw_before_develop", "before_develop"
    cards: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=self.cards))


@dataclass(frozen=True)
class DrawAfterDevelop(Power):
    phase, type, when = "develop", "draw_after_develop", "after_develop"
    cards: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=self.cards))


@dataclass(frozen=True)
class SettleDiscount(Power):
    phase, type, when = "settle", "settle_discount", "settle_discount"
    amount: int
    kind: Kind | None = None

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.amount), _match(self.kind))


@dataclass(frozen=True)
class Military(Power):
    """With a kind or a keyword it is specialized, and counts only against such worlds."""

    phase, type, when = "settle", "military", "military"
    amount: int
    kind: Kind | None = None
    keyword: str | None = None

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.amount), _match(self.kind, self.keyword))


@dataclass(frozen=True)
class DiscardForMilitary(Power):
    phase, type, when = "settle", "discard_for_military", "boost"
    amount: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.amount), price=ITSELF)


@dataclass(frozen=True)
class DiscardToSettleFree(Power):
    phase, type, when = "settle", "discard_to_settle_free", "settle_free"
    except_kind: Kind

    def parts(self) -> Parts:
        return Parts(self.when, on=Match(except_kind=self.except_kind), price=ITSELF)


@dataclass(frozen=True)
class PayForMilitary(Power):
    phase, type, when = "settle", "pay_for_military", "buy"
    discount: int
    except_kind: Kind

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.discount), Match(except_kind=self.except_kind))


@dataclass(frozen=True)
class DrawAfterSettle(Power):
    phase, type, when = "settle", "draw_after_settle", "after_settle"
    cards: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=self.cards))


@dataclass(frozen=True)
class TradeBonus(Power):
    phase, type, when = "trade", "trade_bonus", "sale"
    cards: int
    kind: Kind | None = None
    this_world: bool = False

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.cards), _match(self.kind), this_world=self.this_world or None)


@dataclass(frozen=True)
class ConsumePower(Power):
    """A card has at most one consume power of each effect, so the two name a power."""

    phase = "consume"

    @property
    def effect(self) -> str:
        return self.when


@dataclass(frozen=True)
class ConsumeUpTo(ConsumePower):
    """`vp` and `cards` are for each good."""

    type, when = "consume_up_to", "goods"
    goods: int
    vp: int = 0
    cards: int = 0
    kind: Kind | None = None

    def parts(self) -> Parts:
        return Parts(
            self.when, Gain(cards=self.cards, vp=self.vp), price=Price(goods=(self.kind,) * self.goods, take="up_to")
        )


@dataclass(frozen=True)
class ConsumeExactly(ConsumePower):
    """`vp` and `cards` are for the whole set."""

    type, when = "consume_exactly", "goods"
    goods: int
    vp: int
    cards: int = 0
    kind: Kind | None = None

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=self.cards, vp=self.vp), price=Price(goods=(self.kind,) * self.goods))


@dataclass(frozen=True)
class ConsumeDifferent(ConsumePower):
    type, when = "consume_different", "goods"
    goods: int
    vp: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(vp=self.vp), price=Price(goods=(None,) * self.goods, take="different"))


@dataclass(frozen=True)
class ConsumeAll(ConsumePower):
    """Gives one VP fewer than the number of goods."""

    type, when = "consume_all", "goods"

    def parts(self) -> Parts:
        return Parts(self.when, Gain(vp=1), price=Price(take="all"))


@dataclass(frozen=True)
class Sell(ConsumePower):
    type, when = "sell", "sell"
    trade_powers: bool

    def parts(self) -> Parts:
        return Parts(self.when, price=Price(goods=(None,)), trade_powers=self.trade_powers)


@dataclass(frozen=True)
class ConsumeDraw(ConsumePower):
    type, when = "consume_draw", "draw"
    cards: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=self.cards))


@dataclass(frozen=True)
class Gamble(ConsumePower):
    type, when = "gamble", "gamble"


@dataclass(frozen=True)
class ConsumeHand(ConsumePower):
    """Up to `cards` hand cards, for `vp` each."""

    type, when = "consume_hand", "hand"
    cards: int
    vp: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(vp=self.vp), price=Price(hand=self.cards, take="up_to"))


@dataclass(frozen=True)
class Windfall(Power):
    phase, type, when = "produce", "windfall", "windfall"
    kind: Kind | None = None

    def parts(self) -> Parts:
        return Parts(self.when, on=_match(self.kind))


@dataclass(frozen=True)
class PaidWindfall(Power):
    phase, type, when = "produce", "paid_windfall", "paid_windfall"

    def parts(self) -> Parts:
        return Parts(self.when, price=A_HAND_CARD)


@dataclass(frozen=True)
class ProduceDraw(Power):
    phase, type, when = "produce", "produce_draw", "production"
    cards: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=self.cards))


@dataclass(frozen=True)
class DrawPerWorld(Power):
    phase, type, when = "produce", "draw_per_world", "production"
    kind: Kind

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=1), per=Count(Match("world", kind=self.kind)))


@dataclass(frozen=True)
class DrawIfProduced(Power):
    phase, type, when = "produce", "draw_if_produced", "good_placed"
    cards: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=self.cards), this_world=True)


@dataclass(frozen=True)
class DrawPerGood(Power):
    phase, type, when = "produce", "draw_per_good", "after_produce"
    kind: Kind

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=1), per=Count(Match(kind=self.kind), "produced"))


@dataclass(frozen=True)
class DrawPerKind(Power):
    phase, type, when = "produce", "draw_per_kind", "after_produce"

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=1), per=Count(among="produced", how="kinds"))


@dataclass(frozen=True)
class DrawIfMost(Power):
    phase, type, when = "produce", "draw_if_most", "after_produce"
    cards: int
    kind: Kind

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=self.cards), per=Count(Match(kind=self.kind), "produced", "most"))
