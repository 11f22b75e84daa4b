"""Train a small policy, then measure it against `random`: python examples/train.py [--games N]

It needs the env extra. It saves policy.npz, by which `play` below is a bot: rftg arena examples.train:play random
"""

import argparse
import math
import time
from functools import cache
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

import rftg
from bots.arena import wilson_interval
from rftg.env import Observation

FILE = "policy.npz"
LEARNING_RATE = 0.03
DISCOUNT = 0.6  # for each round
ROUNDS = 14  # a game between beginners drags on, and its start teaches as much
SCORE, HAND, TABLEAU, GOODS = 0, 3, 10, 11  # columns of the observation's part `seats`

Floats = NDArray[np.floating]


class Policy:
    """A linear softmax over the legal actions. The actions of one sort, such as `place`, share their weights."""

    def __init__(self, weights: Floats | None = None) -> None:
        env = rftg.env.raw_env()
        self.parts, self.cards = env.observation_parts, len(env.cards)
        sorts = [name if name.startswith("action:") else name.partition(":")[0] for name in env.action_names]
        self.sort = np.unique(sorts, return_inverse=True)[1]
        # For each action, a 1 at the card that it names, if any.
        self.card = np.array([name.partition(":")[2] for name in env.action_names])[:, None] == np.array(env.cards)
        self.weights = np.zeros((self.sort.max() + 1, 8 + 2 * self.cards)) if weights is None else weights

    def own(self, seen: Observation, part: str) -> Floats:
        """Return the agent's own row of a part that has a row for each seat."""
        row: Floats = seen["observation"][self.parts[part]].reshape(2, -1)[0]
        return row

    def weigh(self, seen: Observation) -> tuple[NDArray[np.intp], Floats, Floats]:
        """Return the legal actions, the inputs of each, and the chance of each."""
        legal, seat = np.flatnonzero(seen["action_mask"]), np.rint(10 * self.own(seen, "seats"))
        without_goods = self.own(seen, "tableau") - self.own(seen, "goods")
        situation = np.concatenate(([1], seat[HAND] > [0, 2, 4, 6], seat[GOODS] > [0, 1], 0.5 * without_goods))
        prices = 10 * self.card[legal] @ seen["observation"][self.parts["prices"]]
        inputs = np.column_stack((np.tile(situation, (len(legal), 1)), self.card[legal], prices))
        logits = (self.weights[self.sort[legal]] * inputs).sum(axis=1)
        odds = np.exp(logits - logits.max())
        return legal, inputs, odds / odds.sum()

    def draw(self, seen: Observation, rng: np.random.Generator) -> tuple[int, Floats]:
        """Return an action, and the gradient of its log-probability."""
        legal, inputs, chances = self.weigh(seen)
        action, gradient = int(rng.choice(legal, p=chances)), np.zeros_like(self.weights)
        np.add.at(gradient, self.sort[legal], ((legal == action) - chances)[:, None] * inputs)
        return action, gradient


def worth(own: Floats) -> float:
    """Guess what a position is worth. The environment rewards only the win, which would teach far more slowly."""
    return float(own[SCORE] + 0.5 * own[TABLEAU] + own[HAND] ** 0.5 + 0.5 * own[GOODS])


def advantages_from(worths: list[float]) -> Floats:
    """Return how much faster than usual the worth grew in each round and, counting less, in those after it."""
    changes, gains = np.diff(worths), [0.0]
    for change in changes[::-1] - changes.mean():
        gains.append(change + DISCOUNT * gains[-1])
    return np.array(gains[:0:-1])


def train(games: int, seed: int) -> Policy:
    """Learn by REINFORCE, against a rival that takes random actions."""
    env, policy, rng = rftg.env.env(max_rounds=ROUNDS), Policy(), np.random.default_rng(seed)
    squares = np.zeros_like(policy.weights)
    for game in range(1, games + 1):
        env.reset(seed=seed if game == 1 else None)
        learner = env.agents[game % 2]
        worths: dict[float, float] = {}  # by round, as it began
        gradients: dict[float, Floats] = {}
        for agent in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            when = math.inf if terminated else seen["observation"][env.observation_parts["table"]][0]
            if agent == learner:
                worths.setdefault(when, worth(10 * policy.own(seen, "seats")))
            if terminated or truncated:
                action = None
            elif agent == learner:
                action, gradient = policy.draw(seen, rng)
                gradients[when] = gradients.get(when, 0) + gradient
            else:
                action = rng.choice(np.flatnonzero(seen["action_mask"]))
            env.step(action)
        gradient = np.tensordot(advantages_from([*worths.values()]), [*gradients.values()], axes=1)
        squares += (gradient**2 - squares) / min(game, 50)  # RMSProp
        policy.weights += LEARNING_RATE * (1 - game / (games + 1)) * gradient / (np.sqrt(squares) + 1e-3)
        if game % 100 == 0:
            print(f"{game} games, {time.process_time():.0f} s", flush=True)
    return policy


def wins_against_random(bot: rftg.Bot, games: int, seed: int) -> list[float]:
    """Return the bot's share of the win in each game. The seats alternate, and no deal is one from training."""
    shares, rival = [], rftg.bot("random", seed=seed)
    for number in range(games):
        game, own = rftg.Game(seed=seed + 1 + number), number % 2
        while not game.over:
            seat = game.waiting[0]
            game.play(seat, (bot if seat == own else rival)(game.view(seat)))
        assert game.result
        shares.append((own in game.result["winners"]) / len(game.result["winners"]))
    return shares


@cache
def saved_bot() -> rftg.Bot:
    with np.load(FILE) as file:
        policy, rng = Policy(file["weights"]), np.random.default_rng(0)
    # It draws its actions, as in training. Always taking the likeliest can leave it stuck on one that does nothing.
    return rftg.env.as_bot(lambda seen: policy.draw(seen, rng)[0])


def play(view: rftg.View) -> rftg.Move:
    """Play a two-seat base game by the saved policy."""
    return saved_bot()(view)


def main() -> None:
    parser = argparse.ArgumentParser(description="Train a small policy, and measure it against `random`.")
    parser.add_argument("--games", type=int, default=800, help="how many games to learn from")
    parser.add_argument("--test-games", type=int, default=200, help="how many games to play against `random`")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.games < 0 or given.seed < 0 or given.test_games < 1:
        parser.error("--games and --seed start at 0, and --test-games at 1.")
    np.savez(FILE, weights=train(given.games, given.seed).weights)
    print(f"Learned from {given.games} games in {time.process_time():.0f} s of CPU time, and saved {FILE}.")
    shares = wins_against_random(play, given.test_games, given.seed)
    low, high = wilson_interval(fmean(shares), len(shares))
    print(f"It won {fmean(shares):.1%} of {len(shares)} games against random (95% interval: {low:.1%} to {high:.1%}).")


if __name__ == "__main__":
    main()
