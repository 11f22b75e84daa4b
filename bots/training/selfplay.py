"""Play many training games in step, so that the network judges their positions together."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import partial
from random import Random

import numpy as np

from bots.hard.encoder import Batch, Position, encode
from bots.hard.facts import Floats
from bots.hard.network import ACTION_NUMBERS, Weights, chance, judge
from bots.hard.policy import EXPLORING, Decision, decide
from bots.hard.stepping import next_positions, play_together
from bots.normal import player as normal
from bots.training.advantages import Step, advantages_and_targets, note_rival_actions
from bots.training.experience import OFFERED, PICKED, Experience
from bots.training.imitation import imitate
from engine.game import flow
from engine.game.deck import SEED_BYTES, SeededDeck
from engine.game.options import Options
from engine.game.state import State

TABLES = {(2, False): 0.5, (2, True): 0.32, (3, False): 0.05, (4, False): 0.13}  # (seats, advanced): share of games
# Games in which `normal` takes the other seats, since a network that meets only itself learns only its own habits.
SPARRING = 0.2


@dataclass(slots=True)
class Played:
    experience: Experience
    rounds: list[int]  # of the plain two-player games
    scores: list[int]


def play_games(weights: Weights, seed: str, games: int, imitating: bool) -> Played:
    """Play games in which the network makes the moves, or `normal` does when imitating, and record the decisions."""
    rng = Random(seed)
    states = [_new_game(rng, *table) for table in rng.choices(list(TABLES), list(TABLES.values()), k=games)]
    histories: dict[State, list[list[Step]]] = {state: [[] for _ in state.seats] for state in states}
    learners = {state: _learners(state, rng, imitating) for state in states}
    batches: list[Batch] = []
    values: list[Floats] = []
    picks: list[int] = []
    notes: list[tuple[int, int, int, float]] = []
    playing, spar = states, partial(normal.play, rng=rng)
    while asked := [(state, *seen) for state in playing for seen in next_positions(state, learners[state], spar)]:
        positions = [position for _, _, position in asked]
        batches.append(encode(positions))
        judgement = judge(weights, batches[-1])
        values.append(np.stack([chance(judgement.win), judgement.margin], axis=1))
        if imitating:
            decisions = [imitate(observation, position, rng) for _, observation, position in asked]
        else:
            decisions = decide(positions, judgement, EXPLORING, rng)
        for (state, _, position), decision in zip(asked, decisions, strict=True):
            flow.answer(state, position.prompt, decision.move.option, decision.move.pick)
            histories[state][position.prompt.seat].append(Step(len(notes), state.round))
            actions = position.choices[decision.choice][0].actions
            chosen = ACTION_NUMBERS[actions] if actions else decision.choice
            notes.append((position.first_choice, len(actions), chosen, decision.log_chance))
            picks += _marks(position, decision)
            if actions and flow.can_advance(state):
                note_rival_actions(state, histories[state])
        playing = [state for state in playing if state.result is None]

    columns = np.array(notes).T
    first_choice, action_count, chosen_by_step = columns[:3].astype(np.int64)
    advantage, targets = advantages_and_targets(histories, np.concatenate(values).tolist())
    experience = Experience(
        **{field.name: np.concatenate([getattr(batch, field.name) for batch in batches]) for field in fields(Batch)},
        picks=np.array(picks),
        first_choice=first_choice,
        action_count=action_count,
        chosen=chosen_by_step,
        log_chance=columns[3].astype(np.float32),
        advantage=advantage,
        targets=targets,
    )
    plain = [state for state in states if len(learners[state]) == len(state.seats) == 2 and not state.options.advanced]
    scores = [score for state in plain if state.result for score in state.result.scores]
    return Played(experience, [state.round for state in plain], scores)


def win_rate_against_normal(weights: Weights, seed: str, games: int) -> float:
    """Return the network's share of wins against `normal` in the plain two-player game."""
    rng = Random(seed)
    seats = {_new_game(rng, 2, False): game % 2 for game in range(games)}
    spar = partial(normal.play, rng=rng)
    while asked := [(state, seen) for state in seats for _, seen in next_positions(state, [seats[state]], spar)]:
        play_together(weights, asked, rng)
    return sum(state.result.share_of_win(seat) for state, seat in seats.items() if state.result) / games


def _new_game(rng: Random, seats: int, advanced: bool) -> State:
    start = rng.random()
    options = Options(advanced, revised_cards=rng.random() < 0.5, new_worlds=start < 0.15, first_game=start > 0.97)
    state = State(options, seats, SeededDeck(rng.randbytes(SEED_BYTES)))
    flow.start(state)
    return state


def _learners(state: State, rng: Random, imitating: bool) -> Sequence[int]:
    seats = range(len(state.seats))
    return [rng.choice(seats)] if not imitating and rng.random() < SPARRING else seats


def _marks(position: Position, decision: Decision) -> list[int]:
    marks = [0] * position.row_count
    for row in decision.pickable:
        marks[row] = PICKED if row in decision.picked else OFFERED
    return marks
