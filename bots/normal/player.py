"""Hands each prompt to the module that judges it."""

from random import Random

from bots import easy
from bots.narrowing import seeing_through_headings
from bots.normal.actions import choose_actions
from bots.normal.consuming import choose_consumption
from bots.normal.keeping import choose_discards, choose_explored
from bots.normal.placing import choose_placement
from bots.normal.producing import choose_windfalls
from bots.normal.valuing import Valuer
from engine.game.prompts import Move
from engine.game.secrecy import Observation

CHOOSERS = {
    "setup": choose_discards,
    "explore": choose_explored,
    "develop": choose_placement,
    "settle": choose_placement,
    "consume": choose_consumption,
    "produce": choose_windfalls,
    "hand-limit": choose_discards,
}


@seeing_through_headings
def play(observation: Observation, rng: Random) -> Move:
    if observation.options.expansion:
        return easy.play(observation, rng)
    you = observation.you
    assert you
    prompt = you.prompt
    assert prompt
    if len(prompt.options) == 1 and prompt.options[0].pick is None:
        return Move(prompt.id, prompt.options[0].id)
    valuer = Valuer(observation, observation.seats[you.number], you.hand)
    if prompt.kind == "action":
        return Move(prompt.id, choose_actions(valuer, prompt.options, rng).id)
    option, cards = CHOOSERS[prompt.kind](valuer, prompt.options)
    return Move(prompt.id, option.id, tuple(card.id for card in cards))
