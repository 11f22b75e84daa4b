"""Put a card into words: its powers, its end bonus, and what its kind and symbols mean."""

from collections.abc import Iterable

from engine.cards import bonuses as b
from engine.cards.card import Card, namings
from engine.cards.catalogue import Catalogue
from engine.cards.parts import KINDS
from engine.cards.powers import Power
from engine.game import ways
from engine.text.phrases import noun
from engine.text.powers import parts_text
from engine.text.words import Words


def is_conquest(card: Card, use: Iterable[str], cards: Catalogue) -> bool:
    """Tell whether placing the card with these helpers is called conquering it."""
    return ways.is_conquest(card, ways.helping_powers(card, use, cards))


def power_text(power: Power, words: Words) -> str:
    return parts_text(power.parts(), words)


def card_notes(card: Card, words: Words) -> list[str]:
    """Return the rules of a card that none of its powers states."""
    _ = words.gettext
    notes = []
    if card.kind == "any":
        notes += [
            _("This world and its good are of whichever kind you want, each time that it matters."),
            _("For discounts and military it has no kind. At the end it is of the one kind that scores most."),
        ]
    if card.military and ways.UNBUYABLE in card.keywords:
        notes.append(_("This world must be conquered. No power lets you buy it."))
    if card.prestige:
        notes.append(_("In a game with prestige, gain 1 prestige as you place this card."))
    if sum(isinstance(line, b.PerCard) for line in card.end_bonus) > 1:
        notes.append(_("In this end bonus each card counts once, for the first line that it fits."))
    return notes


def counts_others(card: Card, line: b.Bonus, cards: Catalogue) -> bool:
    """Tell whether an earlier line of the card's end bonus takes some of the cards that this line describes."""
    if not isinstance(line, b.PerCard):
        return False
    earlier = [one for one in card.end_bonus[: card.end_bonus.index(line)] if isinstance(one, b.PerCard)]
    scored = [named for one in cards.values() for _, named in namings(one)]
    return any(one.fits(line) and any(map(one.fits, earlier)) for one in scored)


def bonus_text(line: b.Bonus, cards: Catalogue, words: Words, *, others: bool = False) -> str:
    _ = words.gettext
    match line:
        case b.PerChips():
            return _("{vp} VP for each full {chips} VP of your chips.").format(vp=line.vp, chips=line.chips)
        case b.PerMilitary() if line.vp < 0:
            text = _("Lose {vp} VP for each point of your general military. Negative military counts for you.")
            return text.format(vp=-line.vp)
        case b.PerMilitary():
            text = _("{vp} VP for each point of your general military. Negative military counts against you.")
            return text.format(vp=line.vp)
        case b.PerGood():
            return _("{vp} VP for each good that you hold.").format(vp=line.vp)
        case b.PerPrestige():
            return _("{vp} VP more for each prestige that you hold.").format(vp=line.vp)
        case b.PerKinds():
            steps = [line.points(b.Holdings(0, 0, 0, 0, KINDS[: count + 1])) for count in range(len(KINDS))]
            return _("{vp} VP if your worlds are of 1/2/3/4 different kinds.").format(vp="/".join(map(str, steps)))
        case b.PerCard(card=str(card)):
            return _("{vp} VP if you have {card}.").format(vp=line.vp, card=cards[card].name)
        case b.PerCard() if others:
            text = _("{vp} VP for each other {cards} (not counted above).")
            return text.format(vp=line.vp, cards=noun(line.match, words))
        case b.PerCard():
            return _("{vp} VP for each {cards}.").format(vp=line.vp, cards=noun(line.match, words))
    raise NotImplementedError(f"no words for {line}")
