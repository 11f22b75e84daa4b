"""Put the options of a prompt into words."""

from collections.abc import Sequence
from dataclasses import asdict

from engine.cards.card import parts_of
from engine.cards.catalogue import Catalogue
from engine.cards.parts import Parts
from engine.game import ways
from engine.game.actions import LENT_POWERS, SEARCH, STRENGTHENED, plain, vp_factor
from engine.game.means import serves_as
from engine.game.prompts import Option, Pick, Target
from engine.text.narrator import worlds_named
from engine.text.phrases import spent
from engine.text.powers import benefit, parts_text
from engine.text.words import Words


def option_text(kind: str, option: Option, cards: Catalogue, words: Words) -> str:
    _ = words.gettext
    if kind == "narrow":
        return _heading(option, cards, words)
    if option.id == "pass":
        return _passing(kind, option, cards, words)
    match kind:
        case "action" | "late-action":
            return _actions(option.actions, words)
        case "develop" | "settle":
            return _placement(option, cards, words)
        case "further":
            return _by_card(option, _further(option, cards, words), cards, words)
        case "takeover" | "attack" | "prevent" | "defend":
            return _by_card(option, _takeover(kind, option, cards, words), cards, words)
        case "before-explore" | "stock" | "consume" | "produce":
            return _by_card(option, _step(option, cards, words), cards, words)
        case "spend":
            return _by_card(option, _spending(option, cards, words), cards, words)
        case "setup" if option.card:
            text = _("Start on {card} and discard {cards}")
        case "setup" | "mix" | "discard" | "hand-limit":
            text = _("Discard {cards}")
        case "explore" | "winnings":
            text = _("Keep {cards}")
        case "search":
            text = _("Search for {category}")
        case "found":
            text = _("Keep {card}") if option.card else _("Refuse it and search on")
        case "save":
            text = _("Save {cards} under {card}")
        case _:
            raise NotImplementedError(f"no words for the options of {kind!r}")
    named = option.card or option.source
    return text.format(
        card=named and cards[named].name,
        cards=words.cards(_picked(option)),
        category=option.category and words.categories[option.category],
    )


def _picked(option: Option) -> int:
    return option.pick.max if option.pick else 0


def _power(option: Option, cards: Catalogue) -> Parts:
    """Return the power that gives this move."""
    source, effect = option.power
    assert source
    return next(power for power in parts_of(cards[source]) if power.when == effect)


def _by_card(option: Option, step: str, cards: Catalogue, words: Words) -> str:
    """Put the name of the card or action that gives a move before the move's text."""
    source = option.source or (option.use[0] if option.use and not option.target else None)
    if source is None and option.effect != "hand":
        return step
    name = cards[source].name if source else words.actions["prestige-trade"]
    return words.gettext("{card}: {step}").format(card=name, step=step)


def _passing(kind: str, option: Option, cards: Catalogue, words: Words) -> str:
    _ = words.gettext
    if option.target:
        return _("Do not defend, and lose {world}").format(world=cards[option.target.world].name)
    return {
        "develop": _("Place no development"),
        "settle": _("Place no world"),
        "takeover": _("Attack no world"),
        "prevent": _("Stop no takeover"),
        "before-explore": _("Discard nothing"),
        "stock": _("Discard nothing"),
    }.get(kind) or _("Do nothing more")


def _actions(actions: tuple[str, ...], words: Words) -> str:
    _ = words.gettext
    names = words.listing(words.actions[action] for action in actions)
    if SEARCH in actions:
        return _("{actions}: Once a game, turn up cards until one of a sort that you name comes.").format(actions=names)
    stronger = next((action for action in actions if action in STRENGTHENED), None)
    if stronger is None:
        return names
    more = [parts_text(power, words) for power in LENT_POWERS[stronger]]
    if (factor := vp_factor([stronger])) > 1:
        more.insert(0, _("VP from Consume powers count x{factor}, but not those for hand cards.").format(factor=factor))
    if len(set(plain(actions))) < len(actions):
        more.append(
            _("This is for the second such phase.")
            if actions.index(stronger)
            else _("This is for the first such phase.")
        )
    text = _("{actions}: Once a game, spend 1 prestige for this on top of the usual bonus. {more}")
    return text.format(actions=names, more=words.sentences(more))


def _placement(option: Option, cards: Catalogue, words: Words) -> str:
    _ = words.gettext
    assert option.card
    card, cost = cards[option.card], _picked(option)
    helpers = ways.helping_powers(card, option.use, cards)
    if ways.is_conquest(card, helpers) and option.effect != "free":
        return _with(_("Conquer {card}").format(card=card.name), helpers, option.pick, cards, words)
    if card.type == "development":
        text = _("Develop {card} for {cost}") if cost else _("Develop {card} for free")
    else:
        text = _("Settle {card} for {cost}") if cost else _("Settle {card} for free")
    return _with(text.format(card=card.name, cost=words.cards(cost)), helpers, None, cards, words)


def _with(move: str, helpers: Sequence[Parts], mustering: Pick | None, cards: Catalogue, words: Words) -> str:
    """Add to a move's text what each helping power costs and gives, and the hand cards that add military."""
    _ = words.gettext
    for power in helpers:
        price = power.price
        adds = benefit(power, words) if power.when == "military" else None
        if power.when == "conquer_peaceful" and power.gain.prestige:
            adds = words.prestige(power.gain.prestige)
        if price is None:
            text = _("{move}, using {card}")
        elif power.when in ("takeover", "prevent") and not price.discard_self:
            text = _("{move}, spending {price}")  # The move starts with this card's name.
        elif price.discard_self:
            text = _("{move}, discarding {card} for {gain}") if adds else _("{move}, discarding {card}")
        else:
            text = (
                _("{move}, spending {price} on {card} for {gain}") if adds else _("{move}, spending {price} on {card}")
            )
        move = text.format(
            move=move,
            card=cards[power.source].name,
            price=spent(price, words) if price and not price.discard_self else "",
            gain=adds,
        )
    if mustering is None:
        return move
    if mustering.min == mustering.max:
        text = _("{move}, giving up {cards} for military +{most}")
    else:
        text = _("{move}, and 1 more for each of {least} to {most} hand cards that you give up")
    return text.format(move=move, cards=words.cards(mustering.max), least=mustering.min, most=mustering.max)


def _spending(option: Option, cards: Catalogue, words: Words) -> str:
    """Describe spending a good on a card's power.

    A card can take goods in two phases. The goods on offer show which is meant, unless they are of any kind.
    """
    _ = words.gettext
    assert option.source
    assert option.pick
    worlds = [cards[world] for world in option.pick.cards]
    (power, price), *others = [
        (power, power.price)
        for power in parts_of(cards[option.source])
        if power.when not in ("goods", "sell") and power.price and power.price.goods
        if all(serves_as(power.price.goods[0], world) for world in worlds)
    ]
    if others:
        return _("Spend {price}").format(price=words.goods(1))
    text = _("Spend {price} for {gain}") if power.when == "military" else _("Spend {price} to pay {amount} less")
    return text.format(price=spent(price, words), gain=benefit(power, words), amount=power.gain.amount)


def _further(option: Option, cards: Catalogue, words: Words) -> str:
    _ = words.gettext
    power = _power(option, cards)
    if option.target:
        text = _takeover("takeover", option, cards, words)
    elif option.card is None:
        text = _("Turn up the top card, and place it for free if it is a non-military world or else keep it")
    elif option.effect == "upgrade":
        text = _("Replace one of your worlds with {card} for free, and gain {reward}")
        text = text.format(card=cards[option.card].name, reward=words.reward(0, 0, option.prestige))
    else:
        text = _placement(option, cards, words)
    return _with(text, [power] if power.price else [], None, cards, words)


def _takeover(kind: str, option: Option, cards: Catalogue, words: Words) -> str:
    _ = words.gettext
    target = option.target
    assert target
    world = cards[target.world]
    helpers = ways.helping_powers(world, option.use, cards)
    if option.source and kind != "takeover" and (power := _power(option, cards)).price:
        helpers.insert(0, power)
    match kind:
        case "takeover":
            text = _("Attack {world} of seat {owner}, with up to {attack} against defense {defense}")
        case "attack" if _power(option, cards).destroys:
            text = _("Destroy {world}, with attack {attack} against defense {defense}")
        case "attack":
            text = _("Take over {world}, with attack {attack} against defense {defense}")
        case "prevent":
            text = _(
                "Stop seat {seat} from taking {world} of seat {owner} (takeover {number}: {attack} against {defense})"
            )
        case _:
            text = _("Keep {world}, with defense {defense} against attack {attack}")
    # Where the number of hand cards is settled, the strength shown includes them.
    added = option.pick.max if option.pick and option.pick.min == option.pick.max else 0
    raised = {"defense": target.defense + added} if kind == "defend" else {"attack": target.attack + added}
    text = text.format(**target_values(target, cards) | raised, number=(option.takeover or 0) + 1)
    return _with(text, helpers, option.pick, cards, words)


def target_values(target: Target, cards: Catalogue) -> dict[str, object]:
    """Return a takeover's values for a template, with seats counted from 1."""
    return asdict(target) | {"world": cards[target.world].name, "seat": target.seat + 1, "owner": target.owner + 1}


def _step(option: Option, cards: Catalogue, words: Words) -> str:
    _ = words.gettext
    picked, pick = _picked(option), option.pick
    match option.effect:
        case "sell":
            text = _("Sell the good on {worlds} for {reward}")
        case "goods" if option.worlds:
            text = _("Consume from {worlds} for {reward}")
        case "goods":
            text = _("Consume {goods} for {reward}") if pick else _("Consume nothing")
        case "draw":
            text = _("Draw {reward}")
        case "vp":
            text = _("Gain {reward}")
        case "prestige":
            text = _("Spend {prestige} for {reward}")
        case "gamble":
            text = _("Gamble on {guess}")
        case "ante":
            text = _("Bet a card from your hand, and turn up as many cards as its cost or defense")
        case "hand" if pick and not pick.min:
            text = _("Discard up to {cards} for {each} each")
        case "hand" | "before_explore":
            text = _("Discard {cards} for {reward}")
        case "windfall":
            text = _("Produce on {worlds}")
        case "paid_windfall" | "paid_production":
            text = _("Discard {cards} to produce on {worlds}")
        case "stock":
            text = _("Discard {cards} to put a good on {worlds}")
        case _:
            raise NotImplementedError(f"no words for the effect {option.effect!r}")
    text = text.format(
        worlds=worlds_named(option.worlds, cards, words) if option.worlds else "",
        goods=words.goods(picked),
        cards=words.cards(picked),
        reward=words.reward(option.vp, option.cards, max(0, option.prestige)),
        prestige=words.prestige(-option.prestige),
        each=words.reward(option.vp_per_pick, option.cards_per_pick),
        guess=option.guess,
    )
    if option.kind is None:
        return text
    world = next(cards[world].name for world in option.worlds if cards[world].kind == "any")
    return _("{move}, with {world} as {kind}").format(move=text, world=world, kind=words.kinds[option.kind])


def _heading(option: Option, cards: Catalogue, words: Words) -> str:
    """Describe what the options under a heading have in common."""
    _ = words.gettext
    named = option.card or (option.target and option.target.world)
    if not (named or option.effect):
        return _("Pass")
    if option.worlds:
        text = _("Include {worlds}")
    elif option.target:
        text = _("Attack {card}")
    elif option.card:
        text = _("Replace one of your worlds with {card}") if option.effect == "upgrade" else _("Place {card}")
    else:
        text = {
            "flip": _("Turn up the top card"),
            "sell": _("Sell a good"),
            "goods": _("Consume goods"),
            "gamble": _("Gamble"),
            "windfall": _("Produce on windfall worlds"),
            "paid_windfall": _("Discard a card to produce"),
            "paid_production": _("Discard a card to produce"),
        }.get(option.effect or "", "")
    if not text:
        return _by_card(option, _step(option.within[0], cards, words), cards, words)
    worlds = worlds_named(option.worlds, cards, words) if option.worlds else ""
    return _by_card(option, text.format(card=named and cards[named].name, worlds=worlds), cards, words)
