"""Prompts and their options in words. Programs read the typed fields instead."""

from engine.cards.catalogue import Catalogue
from engine.cards.powers import DiscardForMilitary, DiscardToSettleFree
from engine.game.prompts import Option, Prompt
from engine.text.cards import is_conquest
from engine.text.words import Words


def prompt_text(prompt: Prompt, words: Words) -> str:
    _ = words.gettext
    first = prompt.options[0]
    match prompt.kind:
        case "setup":
            return _("Choose your start world and opening hand") if first.card else _("Choose your opening hand")
        case "action":
            return _("Choose your two actions") if len(first.actions) > 1 else _("Choose your action")
        case "explore":
            return _("Choose what to keep from your exploration")
        case "develop":
            return _("Choose a development to place")
        case "settle":
            return _("Choose a world to place")
        case "consume":
            return _("Choose your next Consume step")
        case "produce":
            return _("Choose where to put a windfall good")
    return _("Discard down to the hand limit")


def option_text(kind: str, option: Option, cards: Catalogue, words: Words) -> str:
    _ = words.gettext
    picked = option.pick.max if option.pick else 0
    match kind:
        case "action":
            return words.listing(words.actions[action] for action in option.actions)
        case "explore":
            return _("Keep {cards}").format(cards=words.cards(picked))
        case "setup" if option.card:
            text = _("Start on {world} and discard {cards}")
            return text.format(world=cards[option.card].name, cards=words.cards(picked))
        case "develop" | "settle" if option.card:
            return _placement_text(option.card, option.use, picked, cards, words)
        case "develop":
            return _("Place no development")
        case "settle":
            return _("Place no world")
        case "consume" | "produce":
            return _step_text(option, picked, cards, words)
    return _("Discard {cards}").format(cards=words.cards(picked))


def _placement_text(name: str, use: tuple[str, ...], cost: int, cards: Catalogue, words: Words) -> str:
    _ = words.gettext
    card = cards[name]
    powers = {type(power): cards[helper].name for helper in use for power in cards[helper].powers}
    if card.type == "development":
        text = _("Develop {card} for {cost}") if cost else _("Develop {card} for free")
    elif is_conquest(card, use, cards):
        text = _("Conquer {card}")
    else:
        text = _("Settle {card} for {cost}") if cost else _("Settle {card} for free")
    text = text.format(card=card.name, cost=words.cards(cost))
    spent = powers.get(DiscardForMilitary) or powers.get(DiscardToSettleFree)
    for helper in use:
        how = _("{placement}, discarding {card}") if cards[helper].name == spent else _("{placement}, using {card}")
        text = how.format(placement=text, card=cards[helper].name)
    return text


def _step_text(option: Option, picked: int, cards: Catalogue, words: Words) -> str:
    _ = words.gettext
    worlds = words.listing(cards[world].name for world in option.worlds) if option.worlds else ""
    match option.effect:
        case "sell":
            text = _("Sell the good on {worlds} for {reward}")
        case "goods":
            text = _("Consume from {worlds} for {reward}") if worlds else _("Consume {goods} for {reward}")
        case "draw":
            text = _("Draw {reward}")
        case "gamble":
            text = _("Gamble on {guess}")
        case "hand":
            text = _("Discard up to {cards} for {each} each")
        case "windfall":
            text = _("Produce on {worlds}")
        case "paid_windfall":
            text = _("Discard {cards} to produce on {worlds}")
        case _:
            return _("Do nothing more")
    text = text.format(
        worlds=worlds,
        goods=words.goods(picked),
        cards=words.cards(picked),
        reward=words.reward(option.vp, option.cards),
        each=words.reward(option.vp_per_pick, 0),
        guess=option.guess,
    )
    return _("{card}: {step}").format(card=cards[option.use[0]].name, step=text) if option.use else text
