"""Play many training games in step, so that the network judges their positions together."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import partial
from random import Random

import numpy as np

from bots.hard.actions import ACTION_NUMBERS, ACTION_SETS
from bots.hard.encoder import Batch, Position, encode
from bots.hard.facts import Floats
from bots.hard.network import Network, Weights, chance, judge
from bots.hard.policy import EXPLORING, KEEPING, Decision, decide
from bots.hard.stepping import Asked, next_positions, play_together
from bots.normal import player as normal
from bots.training.advantages import Step, advantages_and_targets, note_rival_actions
from bots.training.experience import OFFERED, PICKED, Experience
from bots.training.imitation import imitate
from bots.training.tables import new_game, training_game
from engine.game import flow
from engine.game.state import State

# A network that meets only itself learns only its own habits. So in some games others take all seats but one.
AGAINST_NORMAL, AGAINST_EARLIER = 0.08, 0.1


@dataclass(slots=True)
class Played:
    experience: Experience
    rounds: list[int]  # of the plain two-player games
    scores: list[int]


class Opponents:
    """Play the seats that do not learn: by `normal`, or by an earlier version of the network."""

    def __init__(self, states: list[State], earlier: Weights | None, imitating: bool, rng: Random) -> None:
        self.rng, self.earlier = rng, earlier and Network(earlier)
        self.learners: dict[State, Sequence[int]] = {state: range(len(state.seats)) for state in states}
        self.against_normal = set[State]()
        for state in () if imitating else states:
            lot = rng.random()
            if lot < AGAINST_NORMAL + AGAINST_EARLIER * bool(earlier):
                self.learners[state] = [rng.randrange(len(state.seats))]
            if lot < AGAINST_NORMAL:
                self.against_normal.add(state)

    def play_on(self, states: list[State]) -> list[tuple[State, Asked]]:
        """Play until some learners have a choice, and give their positions; none once every game is over."""
        spar = partial(normal.play, rng=self.rng)
        while True:
            asked, theirs = [], []
            for state in states:
                learners = self.learners[state]
                for seen, position in next_positions(state, learners, spar if state in self.against_normal else None):
                    if position.prompt.seat in learners:
                        asked.append((state, (seen, position)))
                    else:
                        theirs.append((state, position))
            if self.earlier:
                play_together(self.earlier, theirs, self.rng)
            if asked or not theirs:
                return asked


def play_games(
    weights: Weights, seed: str, games: int, imitating: bool, expansions: bool = False, earlier: Weights | None = None
) -> Played:
    """Play games in which the network makes the moves, or `normal` does when imitating, and record the decisions."""
    rng, network = Random(seed), Network(weights)
    states = [training_game(rng, expansions) for _ in range(games)]
    histories: dict[State, list[list[Step]]] = {state: [[] for _ in state.seats] for state in states}
    opponents = Opponents(states, earlier, imitating, rng)
    batches: list[Batch] = []
    values: list[Floats] = []
    picks: list[int] = []
    offered_actions: list[tuple[int, int]] = []
    notes: list[tuple[int, int, int, float]] = []
    while asked := [(state, *seen) for state, seen in opponents.play_on(states)]:
        positions = [position for _, _, position in asked]
        batches.append(encode(positions))
        judgement = judge(network, batches[-1])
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
            if actions:
                offered_actions += [(len(notes), ACTION_NUMBERS[option.actions]) for option, _ in position.choices]
            notes.append((position.first_choice, len(actions), chosen, decision.log_chance))
            picks += _marks(position, decision)
            if actions and flow.can_advance(state):
                note_rival_actions(state, histories[state])

    columns = np.array(notes).T
    first_choice, action_count, chosen_by_step = columns[:3].astype(np.int64)
    advantage, targets = advantages_and_targets(histories, np.concatenate(values).tolist())
    legal_actions = np.zeros((len(notes), len(ACTION_SETS)), bool)
    legal_actions[tuple(np.array(offered_actions).T)] = True
    experience = Experience(
        **{field.name: np.concatenate([getattr(batch, field.name) for batch in batches]) for field in fields(Batch)},
        picks=np.array(picks),
        first_choice=first_choice,
        action_count=action_count,
        legal_actions=legal_actions,
        chosen=chosen_by_step,
        log_chance=columns[3].astype(np.float32),
        advantage=advantage,
        targets=targets,
    )
    plain = [state for state in states if opponents.learners[state] == range(2) and not state.options.advanced]
    scores = [score for state in plain if state.result for score in state.result.scores]
    return Played(experience, [state.round for state in plain], scores)


def win_rate_against_normal(weights: Weights, seed: str, games: int, expansions: bool = False) -> float:
    """Return the network's share of wins against `normal` in the advanced game."""
    rng, network = Random(seed), Network(weights)
    seats = {new_game(rng, 2, True, expansions): game % 2 for game in range(games)}
    spar = partial(normal.play, rng=rng)
    while asked := [(state, seen) for state in seats for _, seen in next_positions(state, [seats[state]], spar)]:
        play_together(network, asked, rng)
    return sum(state.result.share_of_win(seat) for state, seat in seats.items() if state.result) / games


def _marks(position: Position, decision: Decision) -> list[int]:
    marks = [0] * position.row_count
    pick = position.choices[decision.choice][0].pick
    sign = 1 if pick and pick.purpose in KEEPING else -1
    for row in decision.pickable:
        marks[row] = sign * (PICKED if row in decision.picked else OFFERED)
    return marks
