"""Play a `Game` through PettingZoo's AEC interface."""

from copy import copy
from random import Random
from typing import Any, ClassVar, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from rftg.env.drafts import Draft
from rftg.env.layout import NAME
from rftg.env.observations import BOUND, Observation, observation, position
from rftg.env.policies import layout_of, legal_name
from rftg.game import Game
from rftg.moves import IllegalMove
from rftg.shapes import Move, Result


class Environment(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """Race for the Galaxy, with one agent for each seat. `options` are those of `Game`, such as `expansion`.

    A game that lasts beyond `max_rounds` is truncated. An action that the mask forbids raises `IllegalMove`.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": NAME,
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
        "render_fps": 2,
    }

    def __init__(
        self,
        seats: int = 2,
        expansion: str | None = None,
        *,
        max_rounds: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}.")
        if max_rounds is not None and not (hasattr(max_rounds, "__index__") and max_rounds >= 1):
            raise ValueError(f"max_rounds is a whole number from 1, or None, not {max_rounds!r}.")
        if "seed" in options:
            raise TypeError("An environment takes its seed in reset(seed=...).")
        self.render_mode, self.max_rounds = render_mode, max_rounds
        self._seats, self._options, self._seeds = seats, {"expansion": expansion, **options}, Random()
        self.game = Game(seats, **self._options)
        self._layout = layout = layout_of(self.game.view(0))
        self.action_names = layout.action_names
        self.cards = tuple(layout.cards)
        self.observation_parts = dict(layout.parts)
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self.action_spaces = {agent: spaces.Discrete(len(layout.actions)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-BOUND, BOUND, (layout.size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(layout.actions),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._is_dealt = False
        self._draft: Draft | None = None  # of the agent whose turn it is
        self._position: NDArray[np.float32]  # as that agent sees it

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as `Game(seed=seed)` does. Without a seed, deal the next game that follows from the last seed given."""
        self.game = Game(self._seats, self._seeds.getrandbits(256) if seed is None else seed, **self._options)
        if seed is not None:
            self._seeds = Random(self.game.seed)
        self._is_dealt, self.agents = True, self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on()

    def step(self, action: SupportsIndex | None) -> None:
        if not (self._is_dealt and self.agents):
            raise _no_game()
        if self._has_ended(self.agent_selection):
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalMove("invalid_request", f"{self.agent_selection} is still playing, so it needs an action.")
        assert self._draft
        self._draft.take(legal_name(self._layout, self._draft, action))
        if move := self._draft.move:
            self.game.play(self.possible_agents.index(self.agent_selection), move)
            self._go_on()

    def observe(self, agent: str) -> Observation:
        if agent not in self.possible_agents:
            raise ValueError(f"There is no agent {agent!r}. Choose from: {', '.join(self.possible_agents)}.")
        if not self._is_dealt:
            raise _no_game()
        if agent == self.agent_selection and not self._has_ended(agent):
            return observation(self._layout, self._position, self._draft)
        view = self.game.view(self.possible_agents.index(agent))
        return observation(self._layout, position(self._layout, view), None)

    def actions_for(self, move: Move) -> list[int]:
        """Return the actions that make this move of the agent whose turn it is, or the rest of that move."""
        if not self._draft or self._has_ended(self.agent_selection):
            raise _no_game()
        self.game.copy().play(self.possible_agents.index(self.agent_selection), move)
        if move["prompt"] != self._draft.prompt["id"]:
            raise IllegalMove("unknown_prompt", f"The open prompt is {self._draft.prompt['id']}, not {move['prompt']}.")
        draft, actions = copy(self._draft), []
        while draft.legal:
            if not (name := draft.toward(move)):
                raise IllegalMove("unknown_option", f"The move under way began with {', '.join(draft.chosen)}.")
            draft.take(name)
            actions.append(self._layout.actions[name])
        return actions

    def render(self) -> str | None:
        """Print the position with every hand open, or in the mode `ansi`, return it."""
        if self.render_mode is None:
            gymnasium.logger.warn("render() needs a render_mode. Pass render_mode='human' or 'ansi' to env().")
        elif self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Do nothing, since a game holds no window, file or connection."""

    def _has_ended(self, agent: str) -> bool:
        return agent not in self.agents or self.terminations[agent] or self.truncations[agent]

    def _go_on(self) -> None:
        """Give the turn to the first seat that has a choice, or end the episode."""
        self._draft = None
        while not (self._draft or self.game.over):
            seat = self.game.waiting[0]
            view = self.game.view(seat)
            self.agent_selection: str = self.possible_agents[seat]
            if self.max_rounds and view["round"] > self.max_rounds:
                self.truncations = dict.fromkeys(self.agents, True)
                self.infos = {agent: {"score": view["seats"][seat]["score"]} for seat, agent in enumerate(self.agents)}
                break
            draft = Draft(view)
            if move := draft.move:
                self.game.play(seat, move)
            else:
                self._draft, self._position = draft, position(self._layout, view)
        if result := self.game.result:
            self._end(result)
        if self.render_mode == "human":
            self.render()

    def _end(self, result: Result) -> None:
        for seat, agent in enumerate(self.agents):
            share = (seat in result["winners"]) / len(result["winners"])
            self.rewards[agent] = (share * self._seats - 1) / (self._seats - 1)
            self.terminations[agent] = True
            self.infos[agent] = {"score": result["scores"][seat], "rank": result["ranks"][seat]}
        self._accumulate_rewards()


def _no_game() -> IllegalMove:
    return IllegalMove("not_playing", "No game is under way. Call reset() to deal one.")


raw_env = Environment


def env(seats: int = 2, expansion: str | None = None, **options: Any) -> AECEnv:
    """Return an `Environment` in the wrappers of PettingZoo's classic games.

    An action that the mask forbids then ends the episode, with a reward of -1 for its agent.
    """
    wrapped = wrappers.TerminateIllegalWrapper(Environment(seats, expansion, **options), illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(wrapped))
