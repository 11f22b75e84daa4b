"""Define the types of power. `parts` says what each does. Each `type` and its fields are part of the public API."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from engine.cards.parts import KINDS as KINDS
from engine.cards.parts import Count, Gain, Match, Parts, Price, Take
from engine.cards.parts import Kind as Kind

# The moments at which a power can act. A rule asks `Empire.at` for the powers of its moment.
# fmt: off
When = Literal[
    "opening_discard", "opening_save", "choose_late",
    "before_explore", "see", "keep", "mix",
    "before_develop", "develop_discount", "save_on_develop", "after_develop",
    "settle_discount", "settle_free", "buy", "buy_discount", "military", "hand_military", "conquer_peaceful",
    "save_on_settle", "stock", "after_settle", "after_buying", "good_on_placing",
    "second", "conquer", "leftover", "free", "flip", "upgrade", "takeover", "defense", "prevent",
    "sale", "any_sale", "no_trade", "goods", "sell", "draw", "vp", "gamble", "ante", "hand", "prestige",
    "gather", "production", "take_saved", "windfall", "paid_windfall", "paid_production", "good_placed",
    "after_produce", "hand_limit", "salvage", "tableau_limit",
]
# fmt: on
FURTHER_STEPS: tuple[When, ...] = ("second", "conquer", "leftover", "free", "flip", "upgrade")
ITSELF, A_HAND_CARD, A_PRESTIGE = Price(discard_self=True), Price(hand=1), Price(prestige=1)


def _goods(count: int, kind: Kind | None, take: Take = "exactly") -> Price:
    return Price(goods=(kind or "any",) * count, take=take)


def _side_price(price: Price | None, per: Count | None = None) -> Price | None:
    """Check the price of a power that helps to place or attack, where the move's one pick is already taken."""
    if price and (price.hand or len(price.goods) > 1 or per):
        raise ValueError("A helping power can cost itself, prestige or one good, and then counts nothing.")
    return price


def _match(kind: Kind | None, keyword: str | None = None) -> Match | None:
    return Match(kind=kind, keyword=keyword) if kind not in (None, "any") or keyword else None


@dataclass(frozen=True)
class Power:
    phase: ClassVar[str]
    type: ClassVar[str]
    when: ClassVar[When]

    def parts(self) -> Parts:
        return Parts(self.when)


@dataclass(frozen=True)
class OpeningDiscard(Power):
    """The owner of this start world discards `cards` more cards from the opening hand."""

    phase, type, when = "setup", "opening_discard", "opening_discard"
    cards: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(discard=self.cards))


@dataclass(frozen=True)
class OpeningSave(Power):
    """The owner of this start world saves one card of the opening hand."""

    phase, type, when = "setup", "opening_save", "opening_save"


@dataclass(frozen=True)
class ChooseLate(Power):
    phase, type, when = "action", "choose_late", "choose_late"


@dataclass(frozen=True)
class DiscardForPrestige(Power):
    phase, type, when = "explore", "discard_for_prestige", "before_explore"

    def parts(self) -> Parts:
        return Parts(self.when, Gain(prestige=1), price=A_HAND_CARD)


@dataclass(frozen=True)
class SeeMore(Power):
    phase, type, when = "explore", "see_more", "see"
    cards: int
    per: Count | None = None

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.cards), per=self.per)


@dataclass(frozen=True)
class KeepMore(Power):
    phase, type, when = "explore", "keep_more", "keep"
    cards: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.cards))


@dataclass(frozen=True)
class Mix(Power):
    phase, type, when = "explore", "mix", "mix"


@dataclass(frozen=True)
class DevelopDiscount(Power):
    phase, type, when = "develop", "develop_discount", "develop_discount"
    amount: int
    price: Price | None = None

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.amount), price=_side_price(self.price))


@dataclass(frozen=True)
class DrawBeforeDevelop(Power):
    phase, type, when = "develop", "draw_before_develop", "before_develop"
    cards: int
    discard: int = 0

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=self.cards, discard=self.discard))


@dataclass(frozen=True)
class DrawAfterDevelop(Power):
    phase, type, when = "develop", "draw_after_develop", "after_develop"
    cards: int = 0
    prestige: int = 0
    on: Match | None = None

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=self.cards, prestige=self.prestige), self.on)


@dataclass(frozen=True)
class SaveOnDevelop(Power):
    phase, type, when = "develop", "save_on_develop", "save_on_develop"


@dataclass(frozen=True)
class SettleDiscount(Power):
    """This power lowers the cost of worlds. If it has a price, the discount lasts for the phase once that is paid."""

    phase, type, when = "settle", "settle_discount", "settle_discount"
    amount: int
    kind: Kind | None = None
    price: Price | None = None

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.amount), _match(self.kind), price=_side_price(self.price))


@dataclass(frozen=True)
class Military(Power):
    """This power adds military.

    With a kind or a keyword it counts only against such worlds. With a price it is a boost.
    """

    phase, type, when = "settle", "military", "military"
    amount: int
    kind: Kind | None = None
    keyword: str | None = None
    per: Count | None = None
    price: Price | None = None

    def parts(self) -> Parts:
        return Parts(
            self.when, Gain(self.amount), _match(self.kind, self.keyword), self.per, _side_price(self.price, self.per)
        )


@dataclass(frozen=True)
class DiscardForMilitary(Power):
    phase, type, when = "settle", "discard_for_military", "military"
    amount: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.amount), price=ITSELF)


@dataclass(frozen=True)
class HandMilitary(Power):
    phase, type, when = "settle", "hand_military", "hand_military"
    cards: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(1), price=Price(hand=self.cards, take="up_to"))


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
    keyword: str | None = None

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.discount), Match(keyword=self.keyword, except_kind=self.except_kind))


@dataclass(frozen=True)
class PayForKind(Power):
    phase, type, when = "settle", "pay_for_kind", "buy"
    kind: Kind

    def parts(self) -> Parts:
        return Parts(self.when, on=Match(kind=self.kind))


@dataclass(frozen=True)
class BuyDiscount(Power):
    """This power lowers the cost of a military world that is paid for instead of conquered."""

    phase, type, when = "settle", "buy_discount", "buy_discount"
    amount: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.amount))


@dataclass(frozen=True)
class ConquerPeaceful(Power):
    """This power conquers a non-military world. The world's cost, less `discount`, counts as its defense."""

    phase, type, when = "settle", "conquer_peaceful", "conquer_peaceful"
    discount: int = 0
    prestige: int = 0
    in_takeovers: bool = False

    def parts(self) -> Parts:
        return Parts(
            self.when, Gain(self.discount, prestige=self.prestige), price=ITSELF, in_takeovers=self.in_takeovers
        )


@dataclass(frozen=True)
class DrawAfterSettle(Power):
    phase, type, when = "settle", "draw_after_settle", "after_settle"
    cards: int = 0
    discard: int = 0
    prestige: int = 0
    on: Match | None = None

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=self.cards, prestige=self.prestige, discard=self.discard), self.on)


@dataclass(frozen=True)
class PrestigeForBuying(Power):
    phase, type, when = "settle", "prestige_for_buying", "after_buying"

    def parts(self) -> Parts:
        return Parts(self.when, Gain(prestige=1))


@dataclass(frozen=True)
class GoodOnPlacing(Power):
    phase, type, when = "settle", "good_on_placing", "good_on_placing"

    def parts(self) -> Parts:
        return Parts(self.when, on=Match(goods="production"))


@dataclass(frozen=True)
class Stock(Power):
    """When this world is placed, its owner may discard a hand card to put a good on it."""

    phase, type, when = "settle", "stock", "stock"

    def parts(self) -> Parts:
        return Parts(self.when, price=A_HAND_CARD, this_world=True)


@dataclass(frozen=True)
class SaveOnSettle(Power):
    phase, type, when = "settle", "save_on_settle", "save_on_settle"


@dataclass(frozen=True)
class PlaceSecond(Power):
    phase, type, when = "settle", "place_second", "second"


@dataclass(frozen=True)
class ConquerSecond(Power):
    phase, type, when = "settle", "conquer_second", "conquer"

    def parts(self) -> Parts:
        return Parts(self.when, price=ITSELF)


@dataclass(frozen=True)
class ConquerWithLeftover(Power):
    phase, type, when = "settle", "conquer_with_leftover", "leftover"

    def parts(self) -> Parts:
        return Parts(self.when, on=Match(military=True))


@dataclass(frozen=True)
class PlaceFree(Power):
    phase, type, when = "settle", "place_free", "free"
    except_kind: Kind

    def parts(self) -> Parts:
        return Parts(self.when, on=Match(except_kind=self.except_kind), price=ITSELF)


@dataclass(frozen=True)
class Flip(Power):
    phase, type, when = "settle", "flip", "flip"

    def parts(self) -> Parts:
        return Parts(self.when, on=Match("world", military=False))


@dataclass(frozen=True)
class Upgrade(Power):
    """This power replaces a world with one that costs up to `amount` more."""

    phase, type, when = "settle", "upgrade", "upgrade"
    amount: int
    prestige: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.amount, prestige=self.prestige), Match("world", military=False))


@dataclass(frozen=True)
class Takeover(Power):
    """This power attacks another player's world. `amount` adds to the attack, and success gives `prestige`."""

    phase, type, when = "settle", "takeover", "takeover"
    on: Match | None = None
    owner_has: Match | None = None
    owner_military: bool = False
    price: Price | None = None
    amount: int = 0
    per: Count | None = None
    prestige: int = 0
    destroys: bool = False

    def parts(self) -> Parts:
        return Parts(
            self.when,
            Gain(self.amount, prestige=self.prestige),
            self.on,
            self.per,
            _side_price(self.price),
            owner_has=self.owner_has,
            owner_military=self.owner_military,
            destroys=self.destroys,
        )


@dataclass(frozen=True)
class Defense(Power):
    phase, type, when = "settle", "defense", "defense"
    amount: int
    per: Count

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.amount), per=self.per)


@dataclass(frozen=True)
class Prevent(Power):
    phase, type, when = "settle", "prevent", "prevent"

    def parts(self) -> Parts:
        return Parts(self.when, price=A_PRESTIGE)


@dataclass(frozen=True)
class TradeBonus(Power):
    phase, type, when = "trade", "trade_bonus", "sale"
    cards: int
    kind: Kind | None = None
    this_world: bool = False
    per: Count | None = None

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.cards), _match(self.kind), self.per, this_world=self.this_world or None)


@dataclass(frozen=True)
class NoTrade(Power):
    """The Trade action cannot sell this world's good."""

    phase, type, when = "trade", "no_trade", "no_trade"

    def parts(self) -> Parts:
        return Parts(self.when, this_world=True)


@dataclass(frozen=True)
class ConsumePower(Power):
    """This power acts in Consume. A card has at most one of each effect, so a card and an effect name a power."""

    phase = "consume"

    @property
    def effect(self) -> str:
        return self.when


@dataclass(frozen=True)
class ConsumeUpTo(ConsumePower):
    """This power consumes up to `goods` goods, and gives its gains for each good."""

    type, when = "consume_up_to", "goods"
    goods: int
    vp: int = 0
    cards: int = 0
    kind: Kind | None = None
    prestige: int = 0
    this_world: bool = False

    def parts(self) -> Parts:
        return Parts(
            self.when,
            Gain(cards=self.cards, vp=self.vp, prestige=self.prestige),
            price=_goods(self.goods, self.kind, "up_to"),
            this_world=self.this_world or None,
        )


@dataclass(frozen=True)
class ConsumeExactly(ConsumePower):
    """This power consumes exactly `goods` goods, and gives its gains once for the whole set."""

    type, when = "consume_exactly", "goods"
    goods: int
    vp: int
    cards: int = 0
    kind: Kind | None = None
    prestige: int = 0

    def parts(self) -> Parts:
        gain = Gain(cards=self.cards, vp=self.vp, prestige=self.prestige)
        return Parts(self.when, gain, price=_goods(self.goods, self.kind))


@dataclass(frozen=True)
class ConsumeSet(ConsumePower):
    """This power consumes one good of each kind listed."""

    type, when = "consume_set", "goods"
    kinds: Sequence[Kind]
    vp: int
    cards: int = 0

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=self.cards, vp=self.vp), price=Price(goods=self.kinds))


@dataclass(frozen=True)
class ConsumeDifferent(ConsumePower):
    type, when = "consume_different", "goods"
    goods: int
    vp: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(vp=self.vp), price=_goods(self.goods, None, "different"))


@dataclass(frozen=True)
class ConsumeEachKind(ConsumePower):
    """This power consumes up to one good of each kind, and gives its gains for each good."""

    type, when = "consume_each_kind", "goods"
    vp: int
    cards: int = 0

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=self.cards, vp=self.vp), price=Price(take="each_kind"))


@dataclass(frozen=True)
class ConsumeAll(ConsumePower):
    """This power consumes all goods, and gives one VP fewer than their number."""

    type, when = "consume_all", "goods"

    def parts(self) -> Parts:
        return Parts(self.when, Gain(vp=1), price=Price(take="all"))


@dataclass(frozen=True)
class Sell(ConsumePower):
    type, when = "sell", "sell"
    trade_powers: bool

    def parts(self) -> Parts:
        return Parts(self.when, price=Price(goods=("any",)), trade_powers=self.trade_powers)


@dataclass(frozen=True)
class ConsumeDraw(ConsumePower):
    type, when = "consume_draw", "draw"
    cards: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=self.cards))


@dataclass(frozen=True)
class GainVp(ConsumePower):
    type, when = "gain_vp", "vp"
    vp: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(vp=self.vp))


@dataclass(frozen=True)
class Gamble(ConsumePower):
    type, when = "gamble", "gamble"


@dataclass(frozen=True)
class Ante(ConsumePower):
    type, when = "ante", "ante"

    def parts(self) -> Parts:
        return Parts(self.when, on=Match(min_cost=1, max_cost=6))


@dataclass(frozen=True)
class ConsumeHand(ConsumePower):
    """This power takes up to `cards` hand cards and gains for each.

    With `exactly`, it takes that many and gains once.
    """

    type, when = "consume_hand", "hand"
    cards: int
    vp: int = 0
    draw: int = 0
    prestige: int = 0
    exactly: bool = False

    def parts(self) -> Parts:
        return Parts(
            self.when,
            Gain(cards=self.draw, vp=self.vp, prestige=self.prestige),
            price=Price(hand=self.cards, take="exactly" if self.exactly else "up_to"),
        )


@dataclass(frozen=True)
class ConsumePrestige(ConsumePower):
    type, when = "consume_prestige", "prestige"
    vp: int = 0
    cards: int = 0

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=self.cards, vp=self.vp), price=A_PRESTIGE)


@dataclass(frozen=True)
class Gather(Power):
    """The goods of the owner's other worlds of this kind move here."""

    phase, type, when = "produce", "gather", "gather"
    kind: Kind

    def parts(self) -> Parts:
        return Parts(self.when, on=Match(kind=self.kind), this_world=False)


@dataclass(frozen=True)
class TakeSaved(Power):
    phase, type, when = "produce", "take_saved", "take_saved"


@dataclass(frozen=True)
class Windfall(Power):
    phase, type, when = "produce", "windfall", "windfall"
    kind: Kind | None = None
    other_world: bool = False

    def parts(self) -> Parts:
        return Parts(self.when, on=_match(self.kind), this_world=False if self.other_world else None)


@dataclass(frozen=True)
class PaidWindfall(Power):
    phase, type, when = "produce", "paid_windfall", "paid_windfall"
    kind: Kind | None = None

    def parts(self) -> Parts:
        return Parts(self.when, on=_match(self.kind), price=A_HAND_CARD)


@dataclass(frozen=True)
class PaidProduction(Power):
    """This production world gets its good only for a hand card."""

    phase, type, when = "produce", "paid_production", "paid_production"

    def parts(self) -> Parts:
        return Parts(self.when, price=A_HAND_CARD, this_world=True)


@dataclass(frozen=True)
class ProduceDraw(Power):
    phase, type, when = "produce", "produce_draw", "production"
    cards: int = 0
    prestige: int = 0
    per: Count | None = None

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=self.cards, prestige=self.prestige), per=self.per)


@dataclass(frozen=True)
class DrawPerWorld(Power):
    phase, type, when = "produce", "draw_per_world", "production"
    kind: Kind

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=1), per=Count(Match("world", kind=self.kind)))


@dataclass(frozen=True)
class DrawIfProduced(Power):
    phase, type, when = "produce", "draw_if_produced", "good_placed"
    cards: int = 0
    prestige: int = 0

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=self.cards, prestige=self.prestige), this_world=True)


@dataclass(frozen=True)
class DrawPerGood(Power):
    phase, type, when = "produce", "draw_per_good", "after_produce"
    kind: Kind
    every: int = 1

    def parts(self) -> Parts:
        return Parts(self.when, Gain(cards=1), per=Count(_match(self.kind) or Match(), "produced", every=self.every))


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
        return Parts(self.when, Gain(cards=self.cards), per=Count(_match(self.kind) or Match(), "produced", "most"))


@dataclass(frozen=True)
class HandLimit(Power):
    phase, type, when = "hand-limit", "hand_limit", "hand_limit"
    cards: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.cards))


@dataclass(frozen=True)
class Salvage(Power):
    """The owner of this power takes the cards that the other players discard to the hand limit."""

    phase, type, when = "hand-limit", "salvage", "salvage"


@dataclass(frozen=True)
class TableauLimit(Power):
    """A tableau with this power ends the game only when it has `cards` cards."""

    phase, type, when = "hand-limit", "tableau_limit", "tableau_limit"
    cards: int

    def parts(self) -> Parts:
        return Parts(self.when, Gain(self.cards))
