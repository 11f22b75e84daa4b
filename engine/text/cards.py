"""Powers and end bonuses in words."""

from collections.abc import Iterable
from typing import Any

from engine.cards import bonuses as b
from engine.cards import powers as p
from engine.cards.card import Card
from engine.cards.catalogue import Catalogue
from engine.text.words import Words


def is_conquest(card: Card, use: Iterable[str], cards: Catalogue) -> bool:
    """Whether placing the card with these helpers is called conquering it."""
    powers = (power for helper in use for power in cards[helper].powers)
    return card.military and not any(isinstance(power, p.PayForMilitary) for power in powers)


def power_text(power: p.Power, words: Words) -> str:
    values: dict[str, Any] = {name: words.kinds.get(value, value) for name, value in vars(power).items()}
    if "cards" in values:
        values.update(count=values["cards"], cards=words.cards(values["cards"]))
    if isinstance(power, p.ConsumeUpTo | p.ConsumeExactly):
        values.update(goods=words.goods(power.goods, power.kind), reward=words.reward(power.vp, power.cards))
    if values.get("keyword"):
        values["keyword"] = words.keywords[values["keyword"]]
    return _power_sentence(power, words).format(**values)


def _power_sentence(power: p.Power, words: Words) -> str:
    _ = words.gettext
    match power:
        case p.SeeMore():
            return _("Look at {count} extra.")
        case p.KeepMore():
            return _("Keep {count} extra.")
        case p.DevelopDiscount():
            return _("Pay {amount} less for a development.")
        case p.DrawBeforeDevelop():
            return _("When the phase begins, draw {cards}.")
        case p.DrawAfterDevelop():
            return _("Once you have placed a development, draw {cards}.")
        case p.SettleDiscount(kind=None):
            return _("Pay {amount} less for a world.")
        case p.SettleDiscount():
            return _("Pay {amount} less for {kind} worlds.")
        case p.Military(kind=None, keyword=None):
            return _("Military {amount:+}.")
        case p.Military(kind=None):
            return _("Military {amount:+} when conquering {keyword} worlds.")
        case p.Military():
            return _("Military {amount:+} when conquering {kind} worlds.")
        case p.DiscardForMilitary():
            return _("You may discard this card from your tableau for military {amount:+} during this phase.")
        case p.DiscardToSettleFree():
            return _("You may discard this from your tableau to pay nothing for a world. Not for {except_kind} worlds.")
        case p.PayForMilitary():
            return _("You may buy a military world for {discount} less than its defense. Not for {except_kind} worlds.")
        case p.DrawAfterSettle():
            return _("Once you have placed a world, draw {cards}.")
        case p.TradeBonus(this_world=True):
            return _("This world's good sells for {cards} extra.")
        case p.TradeBonus(kind=None):
            return _("Your goods sell for {cards} extra.")
        case p.TradeBonus():
            return _("Your {kind} goods sell for {cards} extra.")
        case p.ConsumeUpTo(goods=1):
            return _("Spend {goods} to gain {reward}.")
        case p.ConsumeUpTo():
            return _("Spend as many as you can of {goods}, and gain {reward} for each.")
        case p.ConsumeExactly():
            return _("Spend {goods} together to gain {reward}.")
        case p.ConsumeDifferent():
            return _("Spend {goods} goods, no two of one kind, to gain {vp} VP.")
        case p.ConsumeAll():
            return _("Spend all your goods, and gain 1 VP for each after the first.")
        case p.Sell(trade_powers=True):
            return _("Sell one good. Your trade powers apply.")
        case p.Sell():
            return _("Sell one good. Your trade powers do not apply.")
        case p.ConsumeDraw() | p.ProduceDraw():
            return _("Draw {cards}.")
        case p.Gamble():
            return _("Guess a number from 1 to 7 and show the top card. It is yours if its cost or defense matches.")
        case p.ConsumeHand():
            return _("You may give up as many as {cards} from your hand, for {vp} VP each. Consume x2 does not apply.")
        case p.Windfall(kind=None):
            return _("Produce on one of your empty windfall worlds.")
        case p.Windfall():
            return _("Produce on one of your empty {kind} windfall worlds.")
        case p.PaidWindfall():
            return _("You may give up a card from your hand to produce on one of your empty windfall worlds.")
        case p.DrawPerWorld():
            return _("Draw as many cards as you have {kind} worlds.")
        case p.DrawIfProduced():
            return _("When this world produces, draw {cards}.")
        case p.DrawPerGood():
            return _("Draw as many cards as you produced {kind} goods.")
        case p.DrawPerKind():
            return _("Draw as many cards as you produced kinds of good.")
        case p.DrawIfMost():
            return _("If you alone produced the most {kind} goods, draw {cards}.")
    raise NotImplementedError(f"no words for {power}")


def bonus_text(line: b.Bonus, cards: Catalogue, words: Words) -> str:
    _ = words.gettext
    match line:
        case b.PerChips():
            return _("{vp} VP for each full {chips} VP of your chips.").format(vp=line.vp, chips=line.chips)
        case b.PerMilitary():
            text = _("{vp} VP for each point of your general military. Negative military counts against you.")
            return text.format(vp=line.vp)
        case b.PerGood():
            return _("{vp} VP for each good that you hold.").format(vp=line.vp)
        case b.PerCard(card=str(card)):
            return _("{vp} VP if you have {card}.").format(vp=line.vp, card=cards[card].name)
        case b.PerCard():
            return _("{vp} VP for each {cards}.").format(vp=line.vp, cards=_cards_counted(line, words))
    raise NotImplementedError(f"no words for {line}")


def _cards_counted(line: b.PerCard, words: Words) -> str:
    _ = words.gettext
    if line.goods:
        noun = _("production world") if line.goods == "production" else _("windfall world")
    elif line.military:
        noun = _("military world")
    else:
        noun = {"world": _("world"), "development": _("development"), None: _("card")}[line.card_type]
    if line.kind:
        noun = _("{kind} {noun}").format(kind=words.kinds[line.kind], noun=noun)
    if line.keyword:
        noun = _("{noun} with the keyword {keyword}").format(noun=noun, keyword=words.keywords[line.keyword])
    if line.cost is not None:
        noun = _("{noun} that costs {cost}").format(noun=noun, cost=line.cost)
    if line.power_phase:
        noun = _("{noun} with a power in {phase}").format(noun=noun, phase=words.phases[line.power_phase])
    return noun
