import json
import multiprocessing

import pytest
from click.testing import CliRunner

from bots.arena import Match, Outcome, outcomes, summarize, wilson_interval
from bots.levels import BOTS
from cli.arena import arena
from engine.cards.expansions import EXPANSIONS
from engine.game.options import Options


def run(arguments):
    return CliRunner().invoke(arena, arguments.split())


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_bot_takes_every_seat_in_turn(seats):
    match = Match(("easy",) * seats, Options(), games=seats, seed=1)
    seatings = [match.seating(game) for game in range(seats)]
    for entrants in [*seatings, *zip(*seatings, strict=True)]:
        assert sorted(entrants) == list(range(seats))


def test_a_result_follows_its_bot_round_the_table():
    for outcome in outcomes(Match(("random", "normal", "random"), Options(), games=3, seed=1)):
        assert outcome.winners == (1,)
        assert outcome.scores[1] == max(outcome.scores)


def test_games_depend_on_the_seed_and_not_on_the_jobs():
    def played(seed, jobs):
        return list(outcomes(Match(("normal", "easy"), Options(), games=6, seed=seed), jobs))

    alone = played(1, jobs=1)
    assert played(1, jobs=2) == alone
    assert played(2, jobs=1) != alone


def test_stopping_early_leaves_no_process():
    before = set(multiprocessing.active_children())
    played = outcomes(Match(("random", "random"), Options(), games=10_000, seed=1), jobs=2)
    next(played)
    played.close()
    assert set(multiprocessing.active_children()) <= before


def test_a_shared_win_is_split():
    summary = summarize(("easy", "normal"), [Outcome(10, (30, 30), (0, 1)), Outcome(13, (20, 40), (1,))])
    assert (summary.games, summary.mean_rounds) == (2, 11.5)
    assert [(bot.win_rate, bot.mean_score) for bot in summary.bots] == [(0.25, 25), (0.75, 35)]


@pytest.mark.parametrize(
    ("rate", "games", "interval"), [(0.5, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (1, 10, (0.7225, 1))]
)
def test_the_wilson_interval(rate, games, interval):
    assert wilson_interval(rate, games) == pytest.approx(interval, abs=1e-4)


def test_json_lists_the_bots_in_the_order_given():
    result = run("random easy random --games 3 --jobs 1 --seed 7 --new-worlds --no-revised-cards --json")
    report = json.loads(result.stdout)
    assert [bot["level"] for bot in report["bots"]] == ["random", "easy", "random"]
    assert sum(bot["win_rate"] for bot in report["bots"]) == pytest.approx(1)
    assert (report["games"], report["seed"]) == (3, 7)
    assert report["options"] == {"advanced": False, "revised_cards": False, "new_worlds": True, "first_game": False}


@pytest.mark.parametrize(("flags", "goals", "takeovers"), [("", True, False), ("--no-goals --takeovers", False, True)])
def test_six_seats_play_an_expansion_with_the_switches_given(flags, goals, takeovers):
    report = json.loads(run("easy " * 6 + f"--games 1 --expansion rebel-vs-imperium {flags} --json").stdout)
    assert len(report["bots"]) == 6
    assert (
        report["options"].items() >= {"expansion": "rebel-vs-imperium", "goals": goals, "takeovers": takeovers}.items()
    )


def test_the_help_names_every_expansion():
    help = "".join(run("--help").stdout.split())
    assert all(id in help for id in EXPANSIONS)


def test_the_table_shows_the_same_figures():
    arguments = "easy random --games 4 --jobs 1 --seed 7"
    report, table = json.loads(run(f"{arguments} --json").stdout), run(arguments).stdout
    easy = report["bots"][0]
    low, high = easy["win_rate_interval"]
    row = f"easy {easy['win_rate']:.1%} {low:.1%} to {high:.1%} {easy['mean_score']:.1f}"
    assert table.splitlines()[1].split() == row.split()
    assert f"Mean rounds: {report['mean_rounds']:.1f}" in table


def test_a_run_without_a_seed_tells_how_to_repeat_it():
    arguments = "easy random --games 2 --jobs 1 --json"
    first = run(arguments).stdout
    assert run(f"{arguments} --seed {json.loads(first)['seed']}").stdout == first


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("normal expert", "no bot level 'expert'. The levels are: easy, casual, normal, hard, random"),
        ("normal", "2 to 4 seats, not 1"),
        ("easy easy easy easy easy", "2 to 4 seats, not 5"),
        ("easy easy easy --advanced", "advanced game is for 2 seats"),
        ("easy easy --first-game --new-worlds", "--first-game cannot be combined with --new-worlds"),
        ("easy easy --expansion storm", "no expansion 'storm'. Choose from: gathering-storm, rebel-vs-imperium"),
        ("easy " * 6 + "--expansion xeno-invasion", "In Xeno Invasion, a game has 2 to 5 seats, not 6"),
        ("easy " * 7 + "--expansion brink-of-war", "In The Brink of War, a game has 2 to 6 seats, not 7"),
        ("easy easy --takeovers", "no takeovers in the base game"),
        ("easy easy --expansion gathering-storm --takeovers", "no takeovers in The Gathering Storm"),
        ("easy easy --expansion alien-artifacts --goals", "no goals in Alien Artifacts"),
        ("easy easy --expansion brink-of-war --first-game", "--first-game cannot be combined with an expansion"),
        ("easy easy --games 0", "at least 1 game, not 0"),
        ("easy easy --jobs 0", "--jobs"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, cause):
    result = run(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_ctrl_c_stops_it_quietly(monkeypatch):
    def interrupted(observation, rng):
        raise KeyboardInterrupt

    monkeypatch.setitem(BOTS, "easy", interrupted)
    result = run("easy easy --jobs 1")
    assert (result.exit_code, result.stdout) == (130, "")
    assert result.stderr == ""  # not even a progress bar, off a terminal
