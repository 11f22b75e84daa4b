"""The engine agrees with the recorded sample, the sample reaches every card, and a wrong record is caught."""

import gzip
import json
import re
import subprocess
import sys

import pytest

from engine.cards.catalogue import catalogue
from engine.cards.powers import ConsumePower
from engine.cards.second_edition import REVISED
from tests.reference.records import SAMPLE, phases_of, read_games, seat_entries
from tests.reference.replayer import first_difference

GAMES = list(read_games(SAMPLE))
CARDS = catalogue(revised_cards=True, new_worlds=True)
REVISED_IDS = {card.id for card in REVISED}
# (id, is the revised version)
DESIGNS = {(id, False) for id in CARDS} | {(id, True) for id in REVISED_IDS}


def design(game, id):
    return id, game["revised_cards"] and id in REVISED_IDS


def placements(game, *phases):
    return [entry["place"] for entry in seat_entries(game, *phases) if entry["place"]]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["id"])
def test_the_engine_agrees_with(game):
    assert first_difference(game) is None


def test_the_sample_is_a_hundred_whole_games_played_by_programs():
    assert len({game["id"] for game in GAMES}) == len(GAMES) == 100
    assert {player for game in GAMES for player in game["players"]} == {"random", "expert"}
    assert all(game["result"] for game in GAMES)


def test_the_replayer_has_every_list_of_choices_to_compare():
    for game in GAMES:
        assert all("options" in entry for entry in seat_entries(game, "develop", "settle"))
        for entry in seat_entries(game, "consume"):
            assert "declined" in entry
            assert all("offered" in step for step in entry["steps"])


def test_every_recorded_variant_is_played():
    assert {(len(game["players"]), game["advanced"], game["revised_cards"], game["new_worlds"]) for game in GAMES} == {
        *((seats, False, second_edition, second_edition) for seats in (2, 3, 4) for second_edition in (False, True)),
        (2, True, False, False),
        (2, True, True, True),
        (2, False, True, False),
    }


def test_every_design_is_placed_in_each_of_its_versions():
    placed = {design(game, place["card"]) for game in GAMES for place in placements(game, "develop", "settle")}
    assert placed == DESIGNS


def test_every_start_world_starts_a_game():
    started = {seat["world"] for game in GAMES for seat in game["setup"]["seats"]}
    assert started == {card.id for card in CARDS.values() if card.start_world}


def test_every_way_to_settle_is_used():
    places = [place for game in GAMES for place in placements(game, "settle")]
    assert {(CARDS[place["card"]].military, *sorted(place["use"])) for place in places} == {
        (False,),
        (False, "colony-ship"),
        (True,),
        (True, "new-military-tactics"),
        (True, "contact-specialist"),
        (True, "galactic-trade-emissaries"),
        (True, "colony-ship", "contact-specialist"),
        (True, "colony-ship", "galactic-trade-emissaries"),
    }


def test_every_consume_power_is_used_in_each_of_its_versions():
    used = {
        (step["use"], design(game, step["use"].split("/")[0])[1])
        for game in GAMES
        for entry in seat_entries(game, "consume")
        for step in entry["steps"]
    }
    printed = {
        (f"{id}/{power.effect}", revised)
        for id, revised in DESIGNS
        for power in catalogue(revised_cards=revised, new_worlds=True)[id].powers
        if isinstance(power, ConsumePower)
    }
    assert used == printed | {("trade", False)}


def test_the_rarer_turns_of_a_game_occur():
    def anywhere(phase, field):
        return any(entry.get(field) for game in GAMES for entry in seat_entries(game, phase))

    assert anywhere("consume", "declined")
    assert anywhere("produce", "paid_windfall")
    assert anywhere("hand-limit", "discard")
    assert any(len(game["result"]["winners"]) > 1 for game in GAMES)


def tampered(change):
    """Copy the first game that ends with a sole winner and has a consume step, and change one fact in the copy."""
    game = next(game for game in GAMES if consume_steps(game) and len(game["result"]["winners"]) == 1)
    game = json.loads(json.dumps(game))
    change(game)
    return game


def consume_steps(game):
    return [step for entry in seat_entries(game, "consume") for step in entry["steps"]]


def first_options(game, phase):
    return next(entry["options"] for entry in seat_entries(game, phase) if entry["options"])


def last_after(game):
    return phases_of(game)[-1]["after"]


def change_after(field, value):
    return lambda game: last_after(game)["seats"][1].update({field: value})


# Each change, and how the report of it begins.
TAMPERING = {
    "an option missing": (lambda game: first_options(game, "develop").pop(), r"round \d+, develop: seat \d options"),
    "an option's cost": (
        lambda game: first_options(game, "settle")[0].update(cost=9),
        r"round \d+, settle: seat \d options",
    ),
    "an option's use": (
        lambda game: first_options(game, "settle")[0].update(use=["drop-ships"]),
        r"round \d+, settle: seat \d options",
    ),
    "offered": (
        lambda game: consume_steps(game)[0]["offered"].append("old-earth/draw"),
        r"round \d+, consume: seat \d offered",
    ),
    "declined": (
        lambda game: seat_entries(game, "consume")[0]["declined"].append("old-earth/hand"),
        r"round \d+, consume: seat 0 declined",
    ),
    "a card drawn too many": (
        lambda game: seat_entries(game, "explore")[0]["drew"].append("gem-world"),
        r"round \d+, explore: seat 0 does not draw",
    ),
    "a card drawn too few": (
        lambda game: seat_entries(game, "explore")[0]["drew"].pop(),
        r"round \d+, explore: seat 0 draws 1 more",
    ),
    "after set-up": (lambda game: game["setup"]["after"].update(pool=99), "setup: pool"),
    "after: pool": (lambda game: last_after(game).update(pool=99), r"round \d+, \S+: pool"),
    **{
        f"after: {field}": (change_after(field, value), rf"round \d+, \S+: seat 1 {field}")
        for field, value in {
            "hand": ["x"],
            "tableau": [],
            "goods": ["x"],
            "chips": 99,
            "military": 99,
            "score": 0,
        }.items()
    },
    "result: scores": (lambda game: game["result"]["scores"].append(0), "the end: result"),
    "result: winners": (lambda game: game["result"].update(winners=[0, 1]), "the end: result"),
    "the last round missing": (lambda game: game["rounds"].pop(), "the end: result"),
}


@pytest.mark.parametrize("what", TAMPERING)
def test_tampering_is_reported_where_it_is(what):
    change, report = TAMPERING[what]
    assert re.match(report, first_difference(tampered(change)) or "no difference")


def run_command(*files):
    command = [sys.executable, "-m", "tests.reference", *files]
    return subprocess.run(command, cwd=SAMPLE.parents[2], capture_output=True, text=True)


def json_lines(games):
    return "".join(json.dumps(game) + "\n" for game in games).encode()


def test_the_command_succeeds_when_every_game_matches(tmp_path):
    path = tmp_path / "games.jsonl.gz"
    path.write_bytes(gzip.compress(json_lines(GAMES[:2])))
    done = run_command(path)
    assert (done.returncode, done.stdout) == (0, "2 of 2 games match\n")


def test_the_command_prints_the_first_difference_of_each_game_and_fails(tmp_path):
    changes = ("an option missing", "offered", "declined", "after: chips", "result: winners")
    games = [tampered(TAMPERING[what][0]) | {"id": f"game-{number}"} for number, what in enumerate(changes)]
    for game in games:
        game["result"]["scores"][0] += 1  # a later difference, which must not be the one printed
    (tmp_path / "bad.jsonl").write_bytes(json_lines(games))
    (tmp_path / "good.jsonl").write_bytes(json_lines(GAMES[:1]))
    done = run_command(tmp_path / "bad.jsonl", tmp_path / "good.jsonl")
    *differences, summary = done.stdout.splitlines()
    for game, what, line in zip(games, changes, differences, strict=True):
        assert re.match(f"{game['id']}: {TAMPERING[what][1]}", line)
    assert (done.returncode, summary) == (1, "1 of 6 games match")


@pytest.mark.parametrize(("text", "code", "said"), [("", 1, "0 of 0 games match"), ("{", 2, "line 1 is not JSON")])
def test_the_command_fails_on_a_file_without_games(tmp_path, text, code, said):
    (tmp_path / "games.jsonl").write_text(text)
    done = run_command(tmp_path / "games.jsonl")
    assert done.returncode == code
    assert said in done.stdout + done.stderr
