"""Run a training: imitate `normal`, then learn by self-play. Checkpoints and the learning curve go in one folder."""

import json
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from bots.hard.network import Weights
from bots.hard.weights import UnfitWeights, fitted, load_weights, read_arrays, save_arrays
from bots.training.experience import Experience
from bots.training.learner import PARTS, Learner, as_arrays, first_weights
from bots.training.selfplay import Played, play_games, win_rate_against_normal
from bots.training.task_pool import TaskPool

CHECKPOINT, WEIGHTS, CURVE = "checkpoint.npz", "weights.npz", "curve.jsonl"
GAMES_IN_STEP = 64
IMITATION_RATE, IMITATION_MINIBATCH, IMITATION_WINDOW = 3e-3, 512, 6  # the window counts batches
MINIBATCH, EPOCHS = 2048, 2
BATCHES_PER_CHECKPOINT = 5
BATCHES_PER_VERSION = 25  # each such version joins the pool of opponents
LAST_SHARE = 0.1  # of the rate at the end of a run
# What a checkpoint means depends on these, so a run keeps them.
KEPT_SETTINGS = ("expansions", "batch", "imitation_games")


class CannotTrain(ValueError):
    """The run cannot go on as it was asked to."""


@dataclass(frozen=True, slots=True)
class Plan:
    seed: int
    imitation_games: int
    games: int
    batch: int  # games
    rate: float
    entropy: float
    test_every: int  # batches
    test_games: int
    expansions: bool = False

    @property
    def imitation_batches(self) -> int:
        return -(-self.imitation_games // self.batch)

    @property
    def batches(self) -> int:
        return self.imitation_batches - (-self.games // self.batch)


class Run:
    """Train batch by batch. Each batch is played while the one before is learned, so its players are a batch behind."""

    def __init__(self, folder: Path, plan: Plan, start: Weights | None = None) -> None:
        self.folder, self.plan = folder, plan
        self.players = start or first_weights(plan.seed)
        self.learner = Learner(self.players)
        self.learned = 0  # batches
        self.curve: list[dict[str, float]] = []
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / CHECKPOINT).exists():
            self._resume()

    def train(self, jobs: int) -> Iterator[dict[str, float]]:
        """Train to the end of the plan, and yield each batch's point on the learning curve."""
        plan = self.plan
        if self.learned >= plan.batches:
            return
        window: list[Experience] = []
        with closing(TaskPool(jobs)) as pool:
            played, _ = pool.run(self._games(self.learned), lambda: None)
            while self.learned < plan.batches:
                imitating = self.learned < plan.imitation_batches
                window = window[1 - IMITATION_WINDOW :] if imitating else []
                window.append(Experience.join([part.experience for part in played]))
                point = {"games": (self.learned + 1) * plan.batch, **_pace(played)}
                self.players = as_arrays(self.learner.weights)
                if self.learned % BATCHES_PER_VERSION == 0:
                    save_arrays(self.players, self._version(self.learned))
                played, figures = pool.run(self._games(self.learned + 1), partial(self._learn, window, imitating))
                if not np.isfinite(list(figures.values())).all():
                    raise CannotTrain("The weights have grown without bound. Try a lower --rate.")
                self.learned += 1
                if self.learned % plan.test_every == 0 or self.learned in (plan.imitation_batches, plan.batches):
                    figures["win_rate"] = self._test(pool)
                self.curve.append({name: round(value, 4) for name, value in (point | figures).items()})
                # Imitation reuses earlier batches, which a checkpoint does not hold.
                due = self.learned % BATCHES_PER_CHECKPOINT == 0 and not imitating
                if due or self.learned in (plan.imitation_batches, plan.batches):
                    self._save()
                yield self.curve[-1]

    def _games(self, batch: int) -> list["partial[Played]"]:
        plan = self.plan
        imitating = batch < plan.imitation_batches
        # A folder of version 0.1 has no versions from before its checkpoint.
        versions = [path for path in map(self._version, range(0, batch, BATCHES_PER_VERSION)) if path.exists()]
        earlier = load_weights(Random(f"{plan.seed}/{batch}").choice(versions)) if versions else None
        return [
            partial(play_games, self.players, f"{plan.seed}/{batch}/{part}", games, imitating, plan.expansions, earlier)
            for part, games in enumerate(_parts(plan.batch if batch < plan.batches else 0))
        ]

    def _version(self, batch: int) -> Path:
        return self.folder / f"version-{batch}.npz"

    def _test(self, pool: TaskPool) -> float:
        weights, parts = as_arrays(self.learner.average), _parts(self.plan.test_games)
        seed = f"{self.plan.seed}/{self.learned}/test"
        tests = [
            partial(win_rate_against_normal, weights, f"{seed}/{part}", games, self.plan.expansions)
            for part, games in enumerate(parts)
        ]
        return fmean(pool.run(tests, lambda: None)[0], parts)

    def _learn(self, window: list[Experience], imitating: bool) -> dict[str, float]:
        plan, steps = self.plan, Experience.join(window) if window[1:] else window[0]
        rng = np.random.default_rng([plan.seed, self.learned])
        if imitating:
            rate, size, epochs = IMITATION_RATE, IMITATION_MINIBATCH, 1
            progress = self.learned / plan.imitation_batches
        else:
            rate, size, epochs = plan.rate, MINIBATCH, EPOCHS
            progress = (self.learned - plan.imitation_batches) / (plan.batches - plan.imitation_batches)
        minibatches = max(1, round(len(steps) / size))
        order = [part for _ in range(epochs) for part in np.array_split(rng.permutation(len(steps)), minibatches)]
        rate *= 1 - (1 - LAST_SHARE) * progress
        entropy = plan.entropy * (1 - progress / 2)
        return self.learner.learn(steps, order, rate, imitating=imitating, entropy_weight=entropy)

    def _save(self) -> None:
        save_arrays(as_arrays(self.learner.average), self.folder / WEIGHTS)
        draft = (self.folder / CURVE).with_suffix(".part")
        draft.write_text("".join(f"{json.dumps(point)}\n" for point in self.curve))
        draft.replace(self.folder / CURVE)
        settings = {name: np.array(getattr(self.plan, name)) for name in KEPT_SETTINGS}
        save_arrays({**self._checkpoint(), **settings}, self.folder / CHECKPOINT)

    def _checkpoint(self) -> Weights:
        players = {f"players/{name}": array for name, array in self.players.items()}
        return self.learner.arrays() | players | {"learned": np.array(self.learned, np.float32)}

    def _resume(self) -> None:
        path = self.folder / CHECKPOINT
        arrays, known = read_arrays(path)
        # A checkpoint of version 0.1 has no settings.
        for name in arrays.keys() & KEPT_SETTINGS:
            if (kept := arrays.pop(name).tolist()) != getattr(self.plan, name):
                raise CannotTrain(
                    f"The run in {self.folder} began with --{name.replace('_', '-')} set to {kept}. "
                    f"Resume it so, or train in a new folder with --start {self.folder / WEIGHTS}."
                )
        if arrays.keys() != self._checkpoint().keys():
            raise UnfitWeights(path)
        parts = {
            part: fitted({name: arrays[f"{part}/{name}"] for name in self.players}, known, path)
            for part in (*PARTS, "players")
        }
        self.learner.restore(parts)
        self.players, self.learned = parts["players"], int(arrays["learned"])
        self.curve = _read_curve(self.folder / CURVE, self.learned * self.plan.batch)


def _read_curve(path: Path, games: int) -> list[dict[str, float]]:
    lines = path.read_bytes().splitlines() if path.exists() else []
    try:
        return [point for point in map(json.loads, lines) if point["games"] <= games]
    except (KeyError, TypeError, ValueError):
        raise CannotTrain(f"{path} is damaged. Remove it to resume without the earlier learning curve.") from None


def _parts(games: int) -> list[int]:
    return [min(GAMES_IN_STEP, games - first) for first in range(0, games, GAMES_IN_STEP)]


def _pace(played: list[Played]) -> dict[str, float]:
    rounds = [count for part in played for count in part.rounds]
    scores = [score for part in played for score in part.scores]
    return {"rounds": fmean(rounds), "score": fmean(scores)} if rounds else {}
