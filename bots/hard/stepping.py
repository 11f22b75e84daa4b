"""Playing the steps that need no thought, so that many games can wait on the network together."""

from collections.abc import Callable, Container

from bots.hard.choices import choices_in, only_move, open_prompt
from bots.hard.encoder import Position
from engine.game import flow
from engine.game.prompts import Move
from engine.game.secrecy import Observation, observe
from engine.game.state import State
from engine.table.shortcuts import forced_move


def next_positions(
    state: State, seats: Container[int] = range(4), others: Callable[[Observation], Move] | None = None
) -> list[tuple[Observation, Position]]:
    """Play on until some of these seats have a real choice, and give their positions; none once the game is over."""
    while state.result is None:
        positions = []
        for seat in state.seats:
            while seat.waiting:
                observation = observe(state, seat.number)
                prompt, choices = open_prompt(observation), choices_in(observation)
                move = only_move(prompt, choices) or (forced_move(state, prompt) if prompt.kind == "consume" else None)
                if move is None and others and seat.number not in seats:
                    move = others(observation)
                if move is None:
                    positions.append((observation, Position(observation, choices)))
                    break
                flow.answer(state, prompt, move.option, move.pick)
        if positions:
            return positions
        flow.advance(state)
        state.events.clear()
    return []
