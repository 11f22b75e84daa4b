"""Put prompts into words for people. Programs read the typed fields instead."""

from engine.cards.catalogue import catalogue
from engine.cards.expansions import EXPANSIONS
from engine.game.prompts import Prompt
from engine.text.options import option_text as option_text
from engine.text.options import target_values
from engine.text.words import Words

# A prompt does not say which game it is from, and a card has the same name and kind in all of them.
_CARDS = {
    id: card
    for expansion in EXPANSIONS
    for id, card in catalogue(revised_cards=True, new_worlds=True, expansion=expansion).items()
}


def prompt_text(prompt: Prompt, words: Words) -> str:
    first = prompt.options[0]
    named = first.card or first.source or prompt.options[-1].source
    return _template(prompt, words).format(
        card=named and _CARDS[named].name,
        category=first.category and words.categories[first.category],
        **target_values(first.target, _CARDS) if first.target else {},
    )


def _template(prompt: Prompt, words: Words) -> str:
    _ = words.gettext
    first = prompt.options[0]
    match prompt.kind:
        case "setup":
            return _("Choose your start world and opening hand") if first.card else _("Choose your opening hand")
        case "action":
            return _("Choose your two actions") if len(first.actions) > 1 else _("Choose your action")
        case "late-action" if len(first.actions) > 1:
            return _("The other actions are revealed. Choose a second action to go with your first")
        case "late-action":
            return _("The other actions are revealed. Choose yours")
        case "search":
            return _("Choose what to search for. Cards are turned up until one fits")
        case "found" if first.category == "alien-world" and first.card and _CARDS[first.card].kind == "any":
            return _("Your search for {category} has found {card}. You may always refuse this world")
        case "found":
            return _("Your search for {category} has found {card}. If you go on, you must keep the next that fits")
        case "before-explore":
            return _("Before you explore, choose whether to discard for prestige")
        case "explore":
            return _("Choose what to keep from your exploration")
        case "mix":
            return _("Your exploration is mixed with your hand. Choose what to discard, and keep the rest")
        case "develop":
            return _("Choose a development to place")
        case "settle":
            return _("Choose a world to place")
        case "discard":
            return _("The power that drew you cards also has you discard. Choose from your hand")
        case "save" if first.pick and first.pick.zone == "paid":
            return _("Choose which of the cards that you paid to save under {card}, until the next Produce phase")
        case "save":
            return _("Choose a card from your hand to save under {card}, until the next Produce phase")
        case "spend":
            return _("You used {card}. Choose the good that pays for it")
        case "stock":
            return _("Choose whether to discard a card for a good on {card}")
        case "further":
            return _("Choose a further Settle power to use")
        case "takeover":
            return _("You placed no world. Choose whether to attack another player's")
        case "attack" if not first.target:
            return _("The world that you chose to attack has left play")
        case "attack":
            return _("Choose how to attack {world} of seat {owner}. Your attack must reach its defense of {defense}")
        case "prevent":
            return _("Choose whether to stop a takeover with {card}")
        case "defend":
            return _(
                "Seat {seat} attacks {world} with {attack} against your defense of {defense}. "
                "To keep the world, your defense must exceed the attack"
            )
        case "consume":
            return _("Choose your next Consume step")
        case "winnings":
            return _("You won your bet. Choose one of the cards turned up to keep")
        case "produce" if any(option.effect == "paid_production" for option in prompt.options):
            return _("Choose whether to discard a card for a good")
        case "produce":
            return _("Choose where to put a windfall good")
        case "hand-limit":
            return _("Discard down to the hand limit")
        case "narrow" if first.worlds:
            return _("There are still many ways to do this. Choose another world to include")
        case "narrow":
            return _("Choose what to do. You will then choose how")
    raise NotImplementedError(f"no words for the prompt {prompt.kind!r}")
