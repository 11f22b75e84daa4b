"""Put a power into words from its parts: the effect of its moment, what it counts and costs, and its fine print."""

from collections.abc import Iterator
from dataclasses import replace

from engine.cards.parts import Count, Match, Parts, Price
from engine.text import phrases
from engine.text.words import Words

_DEVELOPMENT, _MILITARY_WORLD = Match("development"), Match("world", military=True)
_WINDFALL_WORLD = Match("world", goods="windfall")
# The cards that a moment concerns, before a power's filter. For any other moment they are worlds.
_SUBJECTS = {
    "develop_discount": _DEVELOPMENT,
    "save_on_develop": _DEVELOPMENT,
    "after_develop": _DEVELOPMENT,
    "buy": _MILITARY_WORLD,
    "buy_discount": _MILITARY_WORLD,
    "after_buying": _MILITARY_WORLD,
    "takeover": _MILITARY_WORLD,
    "conquer_peaceful": Match("world", military=False),
    "windfall": _WINDFALL_WORLD,
    "paid_windfall": _WINDFALL_WORLD,
    "ante": Match(),
}
# The moments whose whole effect is their gain.
_GAINING = (
    *("before_explore", "before_develop", "after_develop", "after_settle", "after_buying"),
    *("draw", "vp", "production", "good_placed", "after_produce"),
)
_OPTIONAL = ("buy", "second", "conquer", "leftover", "free", "flip", "upgrade", "takeover", "prevent", "ante")


def parts_text(power: Parts, words: Words) -> str:
    clauses = [_at_its_moment(_offer(power, words), power, words), *_fine_print(power, words)]
    return words.sentences(map(words.sentence, clauses))


def benefit(power: Parts, words: Words) -> str:
    """Return a noun phrase for the military that a power adds."""
    _ = words.gettext
    text = phrases.counted(_("military {amount:+}").format(amount=power.gain.amount), power.per, words)
    if power.on is None:
        return text
    return _("{military} when conquering {cards}").format(military=text, cards=phrases.plural(_subject(power), words))


def _subject(power: Parts) -> Match:
    """Return the cards that the power applies to, ignoring any kind that it excludes.

    The fine print names that kind.
    """
    narrowing = power.on or Match()
    given = {name: value for name in Match.__slots__ if (value := getattr(narrowing, name)) is not None}
    return replace(_SUBJECTS.get(power.when, Match("world")), **given | {"except_kind": None})


def _at_its_moment(clause: str, power: Parts, words: Words) -> str:
    _ = words.gettext
    match power.when:
        case "opening_discard" | "opening_save":
            text = _("if you start on this world, {clause}")
        case "before_explore" | "before_develop" | "gather":
            text = _("when the phase begins, {clause}")
        case "save_on_develop" | "save_on_settle":
            text = _("whenever you pay for {card}, {clause}")
        case "after_develop" | "after_settle":
            text = _("once you have placed {card}, {clause}")
        case "after_buying":
            text = _("once you have bought {card}, {clause}")
        case "good_on_placing":
            text = _("as you place {card}, {clause}")
        case "stock":
            text = _("as you place this world, {clause}")
        case "second" | "conquer":
            text = _("after your first world of the phase, {clause}")
        case "leftover":
            text = _("if your first world of the phase was a military world that you conquered, {clause}")
        case "flip":
            text = _("if you chose no world to place, {clause}")
        case "takeover":
            text = _("instead of placing a world, {clause}")
        case "good_placed":
            text = _("when this world produces, {clause}")
        case _:
            return clause
    return text.format(clause=clause, card=phrases.one(_subject(power), words))


def _offer(power: Parts, words: Words) -> str:
    """Describe a power's effect together with its price."""
    _ = words.gettext
    price = power.price
    if power.when == "goods" and price:
        return _consuming(power, price, words)
    effect = _effect(power, words)
    if price is None or power.when == "sell":
        return _("you may {effect}").format(effect=effect) if power.when in _OPTIONAL else effect
    for_each = price.take == "up_to" and price.hand > 1
    match power.when:
        case "hand" | "prestige":
            text = _("you may {pay}, for {gain} each") if for_each else _("you may {pay} for {gain}")
        case "military" | "hand_military" if for_each:
            text = _("you may {pay}, for {gain} each during this phase")
        case "military" | "hand_military":
            text = _("you may {pay} for {gain} during this phase")
        case "settle_discount":
            text = _("you may {pay} to {effect} during this phase")
        case _:
            text = _("you may {pay} to {effect}")
    return text.format(pay=phrases.paying(price, words), gain=effect, effect=effect)


def _consuming(power: Parts, price: Price, words: Words) -> str:
    _ = words.gettext
    match price.take:
        case "all":
            text = _("spend all your goods, and gain {reward} for each after the first")
        case "each_kind":
            text = _("spend 1 good of each kind that you have, and gain {reward} for each")
        case "different":
            text = _("spend {goods}, no two of one kind, to gain {reward}")
        case _ if power.this_world:
            text = _("spend this world's good to gain {reward}")
        case _ if len(price.goods) == 1:
            text = _("spend {goods} to gain {reward}")
        case "up_to":
            text = _("spend as many as you can of {goods}, and gain {reward} for each")
        case _:
            text = _("spend {goods} together to gain {reward}")
    return text.format(goods=price.goods and phrases.spent(price, words), reward=phrases.reward(power.gain, words))


def _effect(power: Parts, words: Words) -> str:
    if power.when in _GAINING:
        return phrases.gaining(power.gain, power.per, words)
    if power.when in ("military", "hand_military"):
        return benefit(power, words)
    if power.when == "takeover":
        return _taking_over(power, words)
    subject = _subject(power)
    text = _effect_template(power, words).format(
        amount=power.gain.amount,
        extra=words.cards(power.gain.amount),
        discards=words.cards(power.gain.discard),
        reward=phrases.reward(power.gain, words),
        noun=phrases.noun(subject, words, brief=True),
        card=phrases.one(subject, words),
        cards=phrases.plural(subject, words),
        goods=phrases.goods_of(subject, words),
    )
    return phrases.counted(text, power.per, words)


def _effect_template(power: Parts, words: Words) -> str:
    _ = words.gettext
    match power.when:
        case "opening_discard":
            return _("discard {discards} extra from your opening hand")
        case "opening_save":
            return _("save 1 card of your opening hand under this world")
        case "choose_late":
            return _("choose your action after the other players have revealed theirs")
        case "see":
            return _("look at {amount} extra")
        case "keep":
            return _("keep {amount} extra")
        case "mix":
            return _(
                "add all that you look at to your hand, then discard any cards: as many as you would not have kept"
            )
        case "settle_discount" if power.price:
            return _("pay {amount} less for {cards}")
        case "develop_discount" | "settle_discount":
            return _("pay {amount} less for {cards}") if power.on else _("pay {amount} less for {card}")
        case "save_on_develop" | "save_on_settle":
            return _("save 1 of the cards paid under this world")
        case "settle_free":
            return _("pay nothing for {card}")
        case "buy" if power.gain.amount:
            return _("buy {card} for {amount} less than its defense")
        case "buy":
            return _("buy {card} for as many cards as its defense")
        case "buy_discount":
            return _("pay {amount} less when a power lets you buy {card}")
        case "conquer_peaceful":
            return _("conquer {card} from your hand")
        case "stock" | "good_on_placing":
            return _("put a good on it")
        case "second":
            return _("place a second {noun}")
        case "conquer":
            return _("conquer a second {noun}")
        case "leftover":
            return _("conquer a second {noun} with the military that is left over")
        case "free":
            return _("place one more {noun} for free")
        case "flip":
            return _("turn up the top card")
        case "upgrade":
            return _("replace {card} in your tableau with another from your hand, for free")
        case "defense":
            return _("defense {amount:+} against takeovers")
        case "prevent":
            return _("stop one declared takeover, whoever its target is")
        case "sale" if power.this_world:
            return _("this world's good sells for {extra} extra")
        case "sale":
            return _("your {goods} sell for {extra} extra")
        case "any_sale":
            return _("your {goods} sell for {extra} extra, even where trade powers do not apply")
        case "no_trade":
            return _("the Trade action cannot sell this world's good, but a power that sells goods can")
        case "sell":
            return _("sell one good")
        case "gamble":
            return _("guess a number from 1 to 7 and show the top card")
        case "ante":
            return _("show from your hand {card}, and turn up that many cards")
        case "hand" | "prestige":
            return "{reward}"
        case "gather":
            return _("move the goods of your other {cards} to this world")
        case "take_saved":
            return _("take the cards saved under this world into your hand")
        case "windfall" | "paid_windfall":
            return _("produce on one of your empty {cards}")
        case "paid_production":
            return _("produce on this world")
        case "hand_limit":
            return _("your hand limit is {amount}")
        case "salvage":
            return _("take into your hand the cards that the other players discard to the hand limit")
        case "tableau_limit":
            return _("your tableau does not end the game until it has {amount} cards")
    raise NotImplementedError(f"no words for the moment {power.when!r}")


def _taking_over(power: Parts, words: Words) -> str:
    _ = words.gettext
    owner = _("another player")
    if power.owner_has:
        owner = _("{player} who has {card}").format(player=owner, card=phrases.one(power.owner_has, words))
    if power.owner_military:
        owner = _("{player} whose military is above 0").format(player=owner)
    text = (
        _("make a takeover that destroys {card} of {player}") if power.destroys else _("take over {card} of {player}")
    )
    return text.format(card=phrases.one(_subject(power), words), player=owner)


def _fine_print(power: Parts, words: Words) -> Iterator[str]:
    _ = words.gettext
    gain = power.gain
    values = {"amount": gain.amount, "card": phrases.one(_subject(power), words), "reward": phrases.reward(gain, words)}
    for text in _rules_of_the_moment(power, words):
        yield text.format(**values)
    if power.when == "takeover" and gain.amount:
        yield _attack_bonus(gain.amount, power.per, words)
    if power.when in ("conquer_peaceful", "upgrade", "takeover") and gain.prestige:
        yield _("if you succeed, gain {reward}").format(**values)
    if power.on and power.on.except_kind:
        yield _("not for {kind} worlds").format(kind=words.kinds[power.on.except_kind])
    if power.this_world is False and power.when != "gather":
        yield _("not for this world")
    if power.when in ("takeover", "prevent"):
        yield _("only in a game with takeovers")


def _attack_bonus(amount: int, per: Count | None, words: Words) -> str:
    return phrases.counted(words.gettext("the attack gets {amount:+}").format(amount=amount), per, words)


def _rules_of_the_moment(power: Parts, words: Words) -> Iterator[str]:
    _ = words.gettext
    gain = power.gain
    match power.when:
        case "choose_late":
            yield _("in the advanced game, you do so for one of your two actions")
        case "conquer_peaceful":
            yield _("its defense is its cost less {amount}") if gain.amount else _("its defense is its cost")
            if power.in_takeovers:
                yield _("you may instead aim one of your takeover powers at such a world")
        case "second":
            yield _("a takeover can stand for either")
        case "conquer":
            yield _("a takeover can stand for the first")
        case "free":
            yield _("for a military world, you need a power that lets you buy it")
        case "flip":
            yield _("if it is {card}, place it for free, and otherwise take it into your hand")
        case "upgrade":
            yield _("the two must be of the same kind or both of none, and the new one must cost 0 to {amount} more")
            yield _("the old world is discarded with its good, and nothing that follows placing a world applies")
        case "sell":
            yield _("your trade powers apply") if power.trade_powers else _("your trade powers do not apply")
        case "gamble":
            yield _("it is yours if its cost or defense matches")
        case "ante":
            yield _("if any of them costs more, keep your card and any one of them, and otherwise discard yours too")
            yield _("a defense counts as a cost")
        case "hand" if gain.vp:
            yield _("Consume x2 does not apply")
        case "vp" | "prestige" if gain.vp:
            yield _("Consume x2 applies")
        case "goods" | "hand" if gain.prestige:
            yield _("Consume x2 does not double prestige")
        case "gather":
            yield _("it holds any number of goods, and moving them is not producing")
        case "paid_production":
            yield _("it does not produce otherwise")
