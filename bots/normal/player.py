"""Hand each prompt to the module that judges it."""

from random import Random

from bots.narrowing import seeing_through_headings
from bots.normal.actions import choose_actions
from bots.normal.consuming import choose_consumption
from bots.normal.keeping import choose_discards, choose_kept
from bots.normal.placing import choose_placement
from bots.normal.producing import choose_windfalls
from bots.normal.searching import choose_category, choose_found
from bots.normal.spending import choose_good, choose_purchase
from bots.normal.takeovers import choose_attack, choose_defense, choose_prevention, choose_target
from bots.normal.valuing import Valuer
from engine.game.prompts import Move
from engine.game.secrecy import Observation

CHOOSERS = {
    "setup": choose_discards,
    "search": choose_category,
    "found": choose_found,
    "before-explore": choose_purchase,
    "explore": choose_kept,
    "mix": choose_discards,
    "discard": choose_discards,
    "develop": choose_placement,
    "settle": choose_placement,
    "further": choose_placement,
    "save": choose_kept,
    "spend": choose_good,
    "stock": choose_windfalls,
    "takeover": choose_target,
    "attack": choose_attack,
    "prevent": choose_prevention,
    "defend": choose_defense,
    "consume": choose_consumption,
    "winnings": choose_kept,
    "produce": choose_windfalls,
    "hand-limit": choose_discards,
}


@seeing_through_headings
def play(observation: Observation, rng: Random) -> Move:
    you = observation.you
    assert you
    prompt = you.prompt
    assert prompt
    if len(prompt.options) == 1 and prompt.options[0].pick is None:
        return Move(prompt.id, prompt.options[0].id)
    valuer = Valuer(observation, observation.seats[you.number], you.hand)
    if prompt.kind in ("action", "late-action"):
        return Move(prompt.id, choose_actions(valuer, prompt.options, rng).id)
    option, cards = CHOOSERS[prompt.kind](valuer, prompt.options)
    return Move(prompt.id, option.id, tuple(card.id for card in cards))
