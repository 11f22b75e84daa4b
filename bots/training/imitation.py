"""Express `normal`'s move as a decision of the network, so that the network can imitate it."""

from random import Random

from bots.hard.choices import move_for
from bots.hard.encoder import Position
from bots.hard.policy import Decision
from bots.normal import player as normal
from engine.game.prompts import Move
from engine.game.secrecy import Observation


def imitate(observation: Observation, position: Position, rng: Random) -> Decision:
    asked = position.prompt.kind, position.prompt.options
    # `normal` is shown only the options that the network chooses among.
    position.prompt.kind = position.kind
    position.prompt.options = list({option.id: option for option, _ in position.choices}.values())
    decision = _decision_for(position, normal.play(observation, rng))
    position.prompt.kind, position.prompt.options = asked
    decision.move = move_for(position.prompt, position.choices[decision.choice][0], decision.move.pick)
    return decision


def _decision_for(position: Position, move: Move) -> Decision:
    choice = [(option.id, size) for option, size in position.choices].index((move.option, len(move.pick)))
    pickable = position.pickable(choice) if move.pick else []
    if len(move.pick) == len(pickable):
        return Decision(move, choice)
    left, picked = list(move.pick), []
    # Of two copies, the second is the one to give up.
    for row, card in pickable if position.prompt.kind == "explore" else reversed(pickable):
        if card in left:
            left.remove(card)
            picked.append(row)
    return Decision(move, choice, [row for row, _ in pickable], picked)
