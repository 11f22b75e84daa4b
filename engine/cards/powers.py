"""The types of power. Each `type` and its fields are part of the public API."""

from dataclasses import dataclass
from typing import ClassVar, Literal

Kind = Literal["novelty", "rare", "genes", "alien"]
KINDS: tuple[Kind, ...] = ("novelty", "rare", "genes", "alien")


@dataclass(frozen=True)
class Power:
    phase: ClassVar[str]
    type: ClassVar[str]


@dataclass(frozen=True)
class SeeMore(Power):
    phase, type = "explore", "see_more"
    cards: int


@dataclass(frozen=True)
class KeepMore(Power):
    phase, type = "explore", "keep_more"
    cards: int


@dataclass(frozen=True)
class DevelopDiscount(Power):
    phase, type = "develop", "develop_discount"
    amount: int


@dataclass(frozen=True)
class DrawBeforeDevelop(Power):
    phase, type = "develop", "draw_before_develop"
    cards: int


@dataclass(frozen=True)
class DrawAfterDevelop(Power):
    phase, type = "develop", "draw_after_develop"
    cards: int


@dataclass(frozen=True)
class SettleDiscount(Power):
    phase, type = "settle", "settle_discount"
    amount: int
    kind: Kind | None = None


@dataclass(frozen=True)
class Military(Power):
    """With a kind or a keyword it is specialized, and counts only against such worlds."""

    phase, type = "settle", "military"
    amount: int
    kind: Kind | None = None
    keyword: str | None = None


@dataclass(frozen=True)
class DiscardForMilitary(Power):
    phase, type = "settle", "discard_for_military"
    amount: int


@dataclass(frozen=True)
class DiscardToSettleFree(Power):
    phase, type = "settle", "discard_to_settle_free"
    except_kind: Kind


@dataclass(frozen=True)
class PayForMilitary(Power):
    phase, type = "settle", "pay_for_military"
    discount: int
    except_kind: Kind


@dataclass(frozen=True)
class DrawAfterSettle(Power):
    phase, type = "settle", "draw_after_settle"
    cards: int


@dataclass(frozen=True)
class TradeBonus(Power):
    phase, type = "trade", "trade_bonus"
    cards: int
    kind: Kind | None = None
    this_world: bool = False


@dataclass(frozen=True)
class ConsumePower(Power):
    """A card has at most one consume power of each effect, so the two name a power."""

    phase = "consume"
    effect: ClassVar[str]


@dataclass(frozen=True)
class ConsumeUpTo(ConsumePower):
    """`vp` and `cards` are for each good."""

    type, effect = "consume_up_to", "goods"
    goods: int
    vp: int = 0
    cards: int = 0
    kind: Kind | None = None


@dataclass(frozen=True)
class ConsumeExactly(ConsumePower):
    """`vp` and `cards` are for the whole set."""

    type, effect = "consume_exactly", "goods"
    goods: int
    vp: int
    cards: int = 0
    kind: Kind | None = None


@dataclass(frozen=True)
class ConsumeDifferent(ConsumePower):
    type, effect = "consume_different", "goods"
    goods: int
    vp: int


@dataclass(frozen=True)
class ConsumeAll(ConsumePower):
    """Gives one VP fewer than the number of goods."""

    type, effect = "consume_all", "goods"


@dataclass(frozen=True)
class Sell(ConsumePower):
    type, effect = "sell", "sell"
    trade_powers: bool


@dataclass(frozen=True)
class ConsumeDraw(ConsumePower):
    type, effect = "consume_draw", "draw"
    cards: int


@dataclass(frozen=True)
class Gamble(ConsumePower):
    type, effect = "gamble", "gamble"


@dataclass(frozen=True)
class ConsumeHand(ConsumePower):
    """Up to `cards` hand cards, for `vp` each."""

    type, effect = "consume_hand", "hand"
    cards: int
    vp: int


@dataclass(frozen=True)
class Windfall(Power):
    phase, type = "produce", "windfall"
    kind: Kind | None = None


@dataclass(frozen=True)
class PaidWindfall(Power):
    phase, type = "produce", "paid_windfall"


@dataclass(frozen=True)
class ProduceDraw(Power):
    phase, type = "produce", "produce_draw"
    cards: int


@dataclass(frozen=True)
class DrawPerWorld(Power):
    phase, type = "produce", "draw_per_world"
    kind: Kind


@dataclass(frozen=True)
class DrawIfProduced(Power):
    phase, type = "produce", "draw_if_produced"
    cards: int


@dataclass(frozen=True)
class DrawPerGood(Power):
    phase, type = "produce", "draw_per_good"
    kind: Kind


@dataclass(frozen=True)
class DrawPerKind(Power):
    phase, type = "produce", "draw_per_kind"


@dataclass(frozen=True)
class DrawIfMost(Power):
    phase, type = "produce", "draw_if_most"
    cards: int
    kind: Kind
