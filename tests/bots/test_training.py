import json
from importlib.util import find_spec

import numpy as np
import pytest
from click.testing import CliRunner

from bots.hard.network import Network, judge
from bots.hard.weights import SHIPPED, SHIPPED_FOR_EXPANSIONS, UnfitWeights, load_weights, save_arrays
from bots.training.selfplay import play_games
from cli.main import rftg
from tests.support.processes import ROOT
from tests.support.requiring import require

needs_torch = pytest.mark.usefixtures("torch_installed")
TINY = ["--batch", "2", "--test-games", "1", "--jobs", "1"]


@pytest.fixture
def torch_installed():
    require(find_spec("torch"), "PyTorch: run `make .venv/requirements-train.done`")
    yield
    import torch

    # The learner turns this on for the whole process, and Hypothesis refuses to run with it.
    torch.set_flush_denormal(False)


def shipped_weights():
    return load_weights(SHIPPED)


def train(folder, *arguments):
    return CliRunner().invoke(rftg, ["train", str(folder), *TINY, *arguments])


def same(first, second):
    return all(np.array_equal(first[name], second[name]) for name in first)


def test_without_torch_the_command_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr("cli.train.find_spec", lambda name: None)
    result = train(tmp_path)
    assert result.exit_code == 1
    assert "rftg-server[train]" in result.output


def test_a_minibatch_is_judged_as_its_positions_were():
    steps = play_games(shipped_weights(), "seed", 2, imitating=False).experience
    some = np.array([40, 3, 17])
    assert np.allclose(
        judge(Network(shipped_weights()), steps.take(some)).win,
        judge(Network(shipped_weights()), steps).win[some],
        atol=1e-4,
    )


@needs_torch
def test_training_gives_each_move_the_chance_that_play_gave_it():
    from bots.training.learner import Learner
    from bots.training.losses import TORCH, log_chances

    weights = load_weights(SHIPPED_FOR_EXPANSIONS)
    steps = play_games(weights, "seed", 12, imitating=False, expansions=True, earlier=shipped_weights()).experience
    log_chance, *_ = log_chances(judge(Network(Learner(weights).weights, TORCH), steps), steps)
    assert np.allclose(log_chance.detach().numpy(), steps.log_chance, atol=1e-3)


@needs_torch
def test_imitation_makes_the_teachers_moves_likelier():
    from bots.training.learner import Learner, first_weights

    steps = play_games(first_weights(0), "seed", 2, imitating=True, expansions=True).experience
    learner, order = Learner(first_weights(0)), [np.arange(len(steps))] * 5
    before, after = (learner.learn(steps, order, 3e-3, imitating=True, entropy_weight=0) for _ in range(2))
    assert after["surprise"] < before["surprise"]


@needs_torch
def test_a_resumed_run_with_more_jobs_gives_the_same_weights(tmp_path, monkeypatch):
    from bots.training import run

    monkeypatch.setattr(run, "BATCHES_PER_CHECKPOINT", 1)
    plan = run.Plan(seed=1, imitation_games=2, games=6, batch=2, rate=1e-3, entropy=0.01, test_every=9, test_games=1)
    whole = list(run.Run(tmp_path / "whole", plan).train(jobs=1))
    stopped = run.Run(tmp_path / "parts", plan).train(jobs=1)
    next(stopped), next(stopped), stopped.close()
    assert list(run.Run(tmp_path / "parts", plan).train(jobs=2)) == whole[2:]
    assert same(load_weights(tmp_path / "whole" / run.WEIGHTS), load_weights(tmp_path / "parts" / run.WEIGHTS))


@needs_torch
def test_the_command_goes_on_from_the_shipped_weights_and_draws_its_curve(tmp_path):
    result = train(tmp_path, "--start", "shipped", "--games", "4")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "4 games" in result.stdout
    assert [json.loads(line)["games"] for line in (tmp_path / "curve.jsonl").read_text().splitlines()] == [2, 4]
    weights = load_weights(tmp_path / "weights.npz")
    assert not same(weights, shipped_weights())
    assert np.allclose(weights["table"], shipped_weights()["table"], atol=0.01)


@needs_torch
def test_a_folder_of_the_first_release_resumes(tmp_path):
    released = ROOT / "tests/frozen/hard-0.1/weights.npz"
    first = dict(np.load(released))
    assert "facts" not in first
    arrays = {f"{part}/{name}": first[name] for part in ("weights", "average", "players") for name in first}
    arrays |= {f"{part}/{name}": np.zeros_like(first[name]) for part in ("momentum", "squares") for name in first}
    np.savez(tmp_path / "checkpoint.npz", learned=1, **arrays)
    (tmp_path / "curve.jsonl").write_text('{"games": 2}\n')
    assert train(tmp_path, "--imitation-games", "0", "--games", "6").exit_code == 0
    assert [json.loads(line)["games"] for line in (tmp_path / "curve.jsonl").read_text().splitlines()] == [2, 4, 6]
    assert np.allclose(load_weights(tmp_path / "weights.npz")["table"], load_weights(released)["table"], atol=0.01)


@needs_torch
def test_missing_weights_and_a_broken_checkpoint_are_named(tmp_path):
    missing = train(tmp_path, "--start", str(tmp_path / "nowhere.npz"))
    (tmp_path / "checkpoint.npz").write_text("broken")
    broken = train(tmp_path)
    assert (missing.exit_code, broken.exit_code) == (1, 1)
    assert "nowhere.npz" in missing.output
    assert "checkpoint.npz" in broken.output


@needs_torch
@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--start", "shipped", "--expansions"], "--expansions set to False"),
        (["--start", "shipped", "--batch", "4"], "--batch set to 2"),
        ([], "--imitation-games set to 0"),
    ],
)
def test_a_run_is_not_resumed_as_another_kind_of_run(tmp_path, arguments, named):
    assert train(tmp_path, "--start", "shipped", "--games", "2").exit_code == 0
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result = train(tmp_path, "--games", "8", *arguments)
    assert (result.exit_code, named in result.output) == (1, True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@needs_torch
@pytest.mark.parametrize("name", ["curve.jsonl", "version-0.npz"])
def test_a_damaged_file_is_named_and_the_run_goes_on_without_it(tmp_path, name):
    assert train(tmp_path, "--start", "shipped", "--games", "2").exit_code == 0
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:9])
    result = train(tmp_path, "--start", "shipped", "--games", "4")
    assert (result.exit_code, name in result.output) == (1, True)
    (tmp_path / name).unlink()
    assert train(tmp_path, "--start", "shipped", "--games", "4").exit_code == 0
    assert json.loads((tmp_path / "curve.jsonl").read_text().splitlines()[-1])["games"] == 4


@needs_torch
def test_a_rate_that_ruins_the_weights_is_named(tmp_path):
    result = train(tmp_path, "--start", "shipped", "--games", "8", "--rate", "5e4")
    assert (result.exit_code, "lower --rate" in result.output) == (1, True)


def test_weights_that_are_not_numbers_or_do_not_unpack_are_refused(tmp_path):
    weights, path = shipped_weights(), tmp_path / "weights.npz"
    save_arrays(weights | {"table": weights["table"] * np.nan}, path)
    with pytest.raises(UnfitWeights):
        load_weights(path)
    np.savez_compressed(path, **weights)
    packed = path.read_bytes()
    path.write_bytes(packed[:60] + b"\xff" * 40 + packed[100:])
    with pytest.raises(UnfitWeights):
        load_weights(path)
