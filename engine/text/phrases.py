"""Put the parts of a power into phrases: which cards it applies to, and what it counts, costs and gives."""

from collections import Counter
from dataclasses import replace

from engine.cards.parts import Count, Gain, Match, Price
from engine.text.words import Words

SEVERAL = 2  # for the plural of a noun that has no number


def noun(match: Match, words: Words, count: int = 1, *, brief: bool = False) -> str:
    """Name the cards that fit, in the form that goes with `count`.

    `brief` gives "Rebel world" for the keyword Rebel.
    """
    _ = words.gettext
    text = _head(match, words, count)
    if match.kind:
        text = _("{kind} {noun}").format(kind=words.kinds[match.kind], noun=text)
    if match.keyword:
        # Alien is a kind too, so that keyword is always spelled out.
        spelled_out = not brief or match.keyword in words.kinds
        form = _("{noun} with the keyword {keyword}") if spelled_out else _("{keyword} {noun}")
        text = form.format(noun=text, keyword=words.keywords[match.keyword])
    if cost := _cost(match, words):
        text = words.ngettext("{noun} that costs {cost}", "{noun} that cost {cost}", count).format(noun=text, cost=cost)
    if match.power_phase:
        text = _("{noun} with a power in {phase}").format(noun=text, phase=words.phases[match.power_phase])
    if match.except_kind:
        text = _("{noun} not of the {kind} kind").format(noun=text, kind=words.kinds[match.except_kind])
    return text


def _head(match: Match, words: Words, count: int) -> str:
    _, ngettext = words.gettext, words.ngettext
    if match.goods == "production":
        text = ngettext("production world", "production worlds", count)
    elif match.goods:
        text = ngettext("windfall world", "windfall worlds", count)
    elif match.military:
        return ngettext("military world", "military worlds", count)
    elif match.card_type == "world" or match.kind:
        text = ngettext("world", "worlds", count)
    elif match.card_type:
        return ngettext("development", "developments", count)
    else:
        text = ngettext("card", "cards", count)
    if match.military is None:
        return text
    return (_("military {noun}") if match.military else _("non-military {noun}")).format(noun=text)


def _cost(match: Match, words: Words) -> str | None:
    _ = words.gettext
    if match.cost is not None:
        return str(match.cost)
    if match.min_cost is None:
        return None if match.max_cost is None else _("{most} or less").format(most=match.max_cost)
    if match.max_cost is None:
        return _("{least} or more").format(least=match.min_cost)
    return _("{least} to {most}").format(least=match.min_cost, most=match.max_cost)


def plural(match: Match, words: Words) -> str:
    return noun(match, words, SEVERAL, brief=True)


def one(match: Match, words: Words) -> str:
    """Name any one card that fits. Only the plainest nouns take "a", since some adjectives would need "an"."""
    _ = words.gettext
    return {
        Match("development"): _("a development"),
        Match("world"): _("a world"),
        Match("world", military=True): _("a military world"),
        Match("world", military=False): _("a non-military world"),
    }.get(match) or _("any {noun}").format(noun=noun(match, words, brief=True))


def goods_of(match: Match, words: Words, count: int = SEVERAL) -> str:
    """Name the goods of the worlds that fit."""
    if replace(match, card_type=None, kind=None) != Match():
        return words.ngettext("good of {worlds}", "goods of {worlds}", count).format(worlds=plural(match, words))
    text = words.ngettext("good", "goods", count)
    return words.gettext("{kind} {noun}").format(kind=words.kinds[match.kind], noun=text) if match.kind else text


def counted(effect: str, per: Count | None, words: Words) -> str:
    """Add to an effect's text how many times it happens."""
    _ = words.gettext
    if per is None:
        return effect
    produced = per.among == "produced"
    match per.how:
        case "any":
            text = _("{effect} if you produced any {thing}") if produced else _("{effect} if you have any {thing}")
        case "most" if produced:
            text = _("if you alone produced the most {things}, {effect}")
        case "most":
            text = _("if you alone have the most {things}, {effect}")
        case "kinds" if produced:
            text = _("{effect} for each kind among the {things} that you produced")
        case "kinds":
            text = _("{effect} for each kind among the {things} in your tableau")
        case _ if per.every > 1 and produced:
            text = _("{effect} for every {every} {things} that you produced")
        case _ if per.every > 1:
            text = _("{effect} for every {every} {things} in your tableau")
        case _ if produced:
            text = _("{effect} for each {thing} that you produced")
        case _:
            text = _("{effect} for each {thing} in your tableau")
    thing, things = (
        goods_of(per.cards, words, count) if produced else noun(per.cards, words, count, brief=True)
        for count in (1, SEVERAL)
    )
    return text.format(effect=effect, thing=thing, things=things, every=per.every)


def gaining(gain: Gain, per: Count | None, words: Words) -> str:
    """Return a clause for drawing cards and gaining VP and prestige."""
    _ = words.gettext
    if gain.vp or gain.prestige:
        text = counted(_("gain {reward}").format(reward=reward(gain, words)), per, words)
    else:
        text = _as_many_cards(gain, per, words) or counted(
            _("draw {cards}").format(cards=words.cards(gain.cards)), per, words
        )
    if gain.discard:
        return _("{effect}, then discard {cards} from your hand").format(effect=text, cards=words.cards(gain.discard))
    return text


def _as_many_cards(gain: Gain, per: Count | None, words: Words) -> str | None:
    """Return the short wording "draw as many cards as" for a gain of one card each, or None if it does not fit."""
    _ = words.gettext
    if per is None or gain.cards != 1 or per.every != 1:
        return None
    if per == Count(among="produced", how="kinds"):
        return _("draw as many cards as you produced kinds of good")
    if per.how != "each":
        return None
    if per.among == "produced":
        return _("draw as many cards as you produced {goods}").format(goods=goods_of(per.cards, words))
    return _("draw as many cards as you have {cards}").format(cards=plural(per.cards, words))


def reward(gain: Gain, words: Words) -> str:
    return words.reward(gain.vp, gain.cards, gain.prestige)


def paying(price: Price, words: Words) -> str:
    """Return a clause for paying a price."""
    _ = words.gettext
    clauses = [_("discard this card from your tableau")] if price.discard_self else []
    if price.hand == 1:
        clauses.append(_("give up a card from your hand"))
    elif price.hand:
        some = price.take == "up_to"
        text = _("give up as many as {cards} from your hand") if some else _("give up {cards} from your hand")
        clauses.append(text.format(cards=words.cards(price.hand)))
    if price.goods or price.prestige:
        clauses.append(_("spend {price}").format(price=spent(price, words)))
    return words.listing(clauses)


def spent(price: Price, words: Words) -> str:
    """Name the goods and prestige of a price."""
    kinds, things = Counter(price.goods), []
    for kind, count in kinds.items():
        if kind == "any" and len(kinds) > 1:
            things.append(words.ngettext("{count} other good", "{count} other goods", count).format(count=count))
        else:
            things.append(words.goods(count, kind))
    return words.listing([*things, words.prestige(price.prestige)] if price.prestige else things)
