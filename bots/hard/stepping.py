"""Play the steps that offer no real choice, so that the network can judge many games in one batch."""

from collections.abc import Callable, Container
from random import Random

from bots.hard.choices import TAKEOVER_KINDS, choices_in, only_move, open_prompt
from bots.hard.encoder import Position, encode
from bots.hard.network import Network, judge
from bots.hard.policy import PLAYING, decide
from bots.normal import player as normal
from engine.game import flow
from engine.game.prompts import Move
from engine.game.secrecy import Observation, observe
from engine.game.state import Seat, State
from engine.table.shortcuts import forced_move

Asked = tuple[Observation, Position]
Other = Callable[[Observation], Move]
_NO_LUCK = Random(0)  # `normal` draws on it only for actions


def next_positions(state: State, seats: Container[int] = (), others: Other | None = None) -> list[Asked]:
    """Play on until some of these seats have a real choice, and give their positions; none once the game is over.

    The other seats are played by `others`. Without it, every seat is asked.
    """
    while state.result is None:
        asked = [next_position(state, seat, None if seat.number in seats else others) for seat in state.seats]
        if any(asked):
            return [one for one in asked if one]
        flow.advance(state)
        state.events.clear()
    return []


def next_position(state: State, seat: Seat, played_by: Other | None = None) -> Asked | None:
    """Play the seat's forced moves, and return its next real choice in this phase, or None if it has none."""
    while seat.waiting:
        observation = observe(state, seat.number)
        prompt, choices = open_prompt(observation), choices_in(observation)
        move = only_move(prompt, choices) or (forced_move(state, prompt) if prompt.kind == "consume" else None)
        if move is None:
            if played_by:
                move = played_by(observation)
            elif prompt.kind in TAKEOVER_KINDS:
                move = normal.play(observation, _NO_LUCK)
            else:
                return observation, Position(observation, choices)
        flow.answer(state, prompt, move.option, move.pick)
    return None


def play_together(network: Network, asked: list[tuple[State, Position]], rng: Random) -> None:
    if positions := [position for _, position in asked]:
        decisions = decide(positions, judge(network, encode(positions)), PLAYING, rng)
        for (state, position), decision in zip(asked, decisions, strict=True):
            flow.answer(state, position.prompt, decision.move.option, decision.move.pick)
