import copy
import gzip
import json
import pickle
import random
import sys
from typing import get_type_hints

import numpy as np
import pytest
from click.testing import CliRunner

import rftg
from api.schemas import games, moves
from bots.hard.weights import SHIPPED, SHIPPED_FOR_EXPANSIONS
from cli.main import rftg as command
from engine.proof.reading import difference
from rftg import shapes
from rftg.loading import UnknownBot, load_bot
from tests.support.client import ME, OPEN, any_move
from tests.support.processes import PATIENCE, ROOT
from tests.support.tables import eventful_table, finished_table, forked_table, replay_of

SERVERS_OWN = ("id", "creator", "creator_id", "created_at", "updated_at", "ended_at", "expires_at")


def without_servers_own(view):
    seats = [seat | {"player": None, "player_id": None} for seat in view["seats"]]
    return view | {name: view[name] and "given" for name in SERVERS_OWN} | {"seats": seats}


def played_out(game):
    rng = random.Random(0)
    while not game.over:
        game.play(seat := game.waiting[0], any_move(game.view(seat)["you"]["prompt"], rng))
    return game


@pytest.fixture(scope="module")
def finished():
    return played_out(rftg.Game(seed=1, names=["Ada", "ボブ"], expansion="brink-of-war", advanced=True))


@pytest.mark.parametrize("options", [{}, {"expansion": "brink-of-war", "takeovers": True}], ids=["base", "war"])
def test_the_same_seed_and_moves_give_the_same_views_offline_and_over_http(ada, bob, options):
    options = options | {"advanced": True}
    offline, players = rftg.Game(seed=5, **options), [ada, bob]
    online = ada.create(ME, OPEN, seed=f"{5:064x}", options=options, clock=None)
    bob.join(online)
    here, there = rftg.bot("normal", seed=1), rftg.bot("normal", seed=1)
    while True:
        ours = [offline.view(seat) for seat in (0, 1)]
        theirs = [player.read(online, after=ours[0]["seq"] - 1, wait=PATIENCE) for player in players]
        assert difference(list(map(without_servers_own, ours)), list(map(without_servers_own, theirs))) is None
        if offline.over:
            break
        seat = offline.waiting[0]
        offline.play(seat, here(ours[seat]))
        players[seat].move(online, there(theirs[seat]))
    assert offline.result == theirs[0]["result"]
    assert without_servers_own(offline.view(None)) == without_servers_own(ada.read(online, view="public"))
    assert rftg.Replay(ada.replay(online)).end.view(0) == theirs[0]


def test_a_view_is_plain_data_that_cannot_harm_the_game():
    def wreck(value):
        for inner in value.values() if isinstance(value, dict) else value:
            if isinstance(inner, (dict, list)):
                wreck(inner)
        value.clear()

    game, twin, rng = *(rftg.Game(seed=2, expansion="rebel-vs-imperium") for _ in range(2)), random.Random(0)
    for _ in range(30):
        view = game.view(seat := game.waiting[0])
        assert view == json.loads(json.dumps(view)) == twin.view(seat)
        move = any_move(view["you"]["prompt"], rng)
        for one in (game, twin):
            one.play(seat, move)
        for data in (view, move, game.replay()):
            wreck(data)
    assert game.replay() == twin.replay()


def test_a_number_is_the_seed_whose_hex_digits_spell_it():
    assert rftg.Game(seed=255).seed == "0" * 62 + "ff"
    assert rftg.Game(seed=np.int64(255)).view(0) == rftg.Game(seed="0" * 62 + "FF").view(0) != rftg.Game(seed=1).view(0)
    assert rftg.Game().seed != rftg.Game().seed


def test_a_bots_seed_may_come_from_numpy():
    view = rftg.Game(seed=1).view(0)
    assert rftg.bot("random", seed=np.int64(2))(view) == rftg.bot("random", seed=2)(view)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *(({"seed": seed}, "A seed is a whole number") for seed in (-1, 2**256, "12", 1.5)),
        ({"seats": 5}, "2 to 4 seats, not 5"),
        ({"seats": "2"}, "whole number, not '2'"),
        ({"expansion": "orb"}, "There is no expansion 'orb'"),
        ({"takeovers": True}, "There are no takeovers"),
        ({"advanced": "no"}, "True or False"),
        ({"advnced": True}, "There is no option 'advnced'"),
        ({"names": ["Ada"]}, "a name for each of the 2 seats"),
    ],
)
def test_a_game_that_cannot_be_dealt_is_refused_with_the_cause(arguments, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        rftg.Game(**arguments)


def test_an_illegal_move_names_its_cause_as_the_server_does_and_changes_nothing(ada, duel):
    game = rftg.Game(seed="01" * 32)
    before, legal = game.view(0), any_move(duel["you"]["prompt"])
    for move, cause in [
        (legal | {"prompt": "r9-settle-1"}, "Yours is r0-setup-1"),
        (legal | {"option": "pass"}, "It offers: discard"),
        (legal | {"pick": legal["pick"][:1]}, "a pick of 2, not 1"),
        (legal | {"pick": None}, "a pick of 2, not 0"),
        (legal | {"pick": ["earth", "mars"]}, "'earth' is not on offer"),
        (legal | {"replaces": 3}, "has no answer yet"),
        (legal | {"replaces": "3"}, "`replaces` must be"),
        (legal | {"pick": "gem-world"}, "`pick` must be a list"),
        (legal | {"pick": [1, 2]}, "`pick` must be a list"),
        (legal | {"option": duel["you"]["prompt"]["options"][0]}, "`option` must be"),
        (legal | {"cards": []}, "no field 'cards'"),
        ({"option": "discard"}, "`prompt` must be"),
        (["discard"], "A move is a dict"),
    ]:
        with pytest.raises(rftg.IllegalMove, match=cause) as refused:
            game.play(0, move)
        assert refused.value.code == ada.try_move(duel, move).json()["code"]
        assert game.view(0) == before
    assert str(pickle.loads(pickle.dumps(refused.value))) == str(refused.value)
    for seat in (-1, 2, "0", None):
        with pytest.raises(rftg.IllegalMove, match="the seats 0 to 1"):
            game.play(seat, legal)
    with pytest.raises(ValueError, match="the seats 0 to 1"):
        game.view(-1)


def test_a_sealed_move_can_be_repeated_or_replaced_and_a_finished_game_takes_no_new_one(finished):
    game = rftg.Game(seed=1, first_game=True)
    move = {"prompt": game.view(0)["you"]["prompt"]["id"], "option": "settle"}
    game.play(np.int64(0), move)
    sealed = game.view(0)
    game.play(0, move)
    assert game.view(0) == sealed
    with pytest.raises(rftg.IllegalMove, match="To change it, send `replaces"):
        game.play(0, move | {"option": "trade"})
    with pytest.raises(ValueError, match="no prompt to answer"):
        rftg.bot("easy")(sealed)
    game.play(0, move | {"option": "trade", "replaces": sealed["you"]["sealed"]["seq"]})
    assert game.view(0)["you"]["sealed"]["move"]["option"] == "trade"
    assert rftg.Replay(played_out(game).replay()).end.result == game.result
    with pytest.raises(rftg.IllegalMove, match="is finished"):
        finished.play(0, {"prompt": "r99-action-1", "option": "settle"})


@pytest.mark.parametrize("clone", [rftg.Game.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_goes_on_apart_with_the_same_cards(clone):
    game = rftg.Game(seed=4, advanced=True)
    before = game.view(0), game.replay()
    twin = played_out(clone(game))
    assert (game.view(0), game.replay()) == before
    assert played_out(game).replay() == twin.replay()


def test_the_replay_verifies_and_a_server_imports_it(finished, ada, tmp_path):
    (file := tmp_path / "game.json").write_text(json.dumps(finished.replay()))
    verified = CliRunner().invoke(command, ["replay", "verify", str(file)])
    assert verified.exit_code == 0, verified.output
    imported = ada.post("/v1/replays", finished.replay())
    assert imported["result"] == finished.result
    assert [seat["player"] for seat in imported["seats"]] == ["Ada", "ボブ"]
    assert "Seat 1 (ボブ)" in str(next(iter(rftg.Replay(ada.replay(imported)))).game)


def test_stepping_through_a_replay_plays_the_same_game_again(finished, tmp_path):
    (file := tmp_path / "game").write_bytes(gzip.compress(json.dumps(finished.replay()).encode()))
    again = rftg.Game(seed=1, names=["Ada", "ボブ"], expansion="brink-of-war", advanced=True)
    for position, seat, move in rftg.Replay(file):
        assert position.view(seat) == again.view(seat)
        position.play(seat, move)
        again.play(seat, move)
    assert position.replay() == again.replay() == finished.replay()


@pytest.mark.parametrize("table", [eventful_table, lambda: forked_table(finished_table(), 40, reshuffle=True)])
def test_a_servers_game_with_clocks_leavers_or_a_parent_can_be_played_on_from_a_step(table):
    steps = list(rftg.Replay(replay_of(table())))
    for game, seat, move in steps[::5]:
        you = game.view(seat)["you"]
        assert (you["prompt"] or you["sealed"]["prompt"])["id"] == move["prompt"]
        game.play(seat, move)
    game = played_out(steps[-len(steps) // 4].game)
    assert rftg.Replay(game.replay()).end.result == game.result


def test_a_replay_that_does_not_hold_is_refused_with_the_cause(finished, tmp_path):
    (cut := tmp_path / "cut.gz").write_bytes(gzip.compress(json.dumps(finished.replay()).encode())[:-40])
    (lines := tmp_path / "many.ndjson").write_text("{}\n{}\n")
    for source, cause in [
        (finished.replay() | {"seed": "0" * 64}, "does not agree"),
        (rftg.Game().replay(), "the game was not over"),
        (finished.view(0), "It is not a replay"),
        (finished, "a dict or the name of a file"),
        (cut, "cut short"),
        (lines, "many replays"),
    ]:
        with pytest.raises(ValueError, match=cause):
            rftg.Replay(source)


def test_printing_shows_the_position_as_the_docs_do(finished):
    assert f"```text\n{rftg.Game(seed=1, names=['Ada', 'Bob'])}\n```" in (ROOT / "docs/python.md").read_text()
    assert f"won by seat {finished.result['winners'][0]}" in str(finished)
    assert f"Seat 0 (Ada): {finished.result['scores'][0]} VP" in str(finished)
    assert "\x1b" not in str(rftg.Game(names=["\x1b[2J", "Bob"]))


def test_the_types_have_the_fields_of_the_apis_schemas(finished):
    def fields(*schemas):
        return {name: field for schema in schemas for name, field in schema().fields.items()}

    options = (moves.ActionOption, moves.PlaceOption, moves.StepOption, moves.PowerOption)
    for typed, declared in [
        (rftg.View, fields(games.Game)),
        (rftg.Move, fields(moves.NewMove)),
        (shapes.Seat, fields(games.Seat)),
        (shapes.You, fields(games.You)),
        (shapes.SealedMove, fields(games.SealedMove)),
        (shapes.Result, fields(games.Result)),
        (shapes.Prompt, fields(*moves.Prompt.type_schemas.values())),
        (shapes.Option, fields(*options)),
        (shapes.Pick, fields(moves.Pick)),
    ]:
        nullable = {name: str(hint).endswith("| None") for name, hint in get_type_hints(typed).items()}
        assert nullable == {name: field.allow_none for name, field in declared.items()}
    view = finished.view(0)
    assert view.keys() == rftg.View.__required_keys__
    assert view["seats"][0].keys() == shapes.Seat.__required_keys__


def test_hard_plays_by_the_weights_that_it_is_given():
    game, choices = rftg.Game(seed=1, seats=4), {}
    for name, bot in [
        ("shipped", rftg.bot("hard", seed=1)),
        ("same", rftg.bot("hard", seed=1, weights=SHIPPED)),
        ("other", load_bot(str(SHIPPED_FOR_EXPANSIONS), seed=1)),
    ]:
        choices[name] = [bot(game.view(seat)) for seat in range(4)]
    assert choices["shipped"] == choices["same"] != choices["other"]
    with pytest.raises(ValueError, match="Only `hard` takes weights"):
        rftg.bot("easy", weights=SHIPPED)
    with pytest.raises(ValueError, match="There is no level 'best'"):
        rftg.bot("best")


def test_a_bot_is_found_by_its_name_in_the_working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    (tmp_path / "my_found_bot.py").write_text("level = 3\ndef play(view):\n    return 'mine'\n")
    (tmp_path / "my_broken_bot.py").write_text("import absent_library\n")
    (tmp_path / "my_script.py").write_text("raise SystemExit(0)\n")
    (tmp_path / "my_typo.py").write_text("\ndef play(view)\n")
    (tmp_path / "engine.py").write_text("play = print\n")
    (tmp_path / "bots").mkdir()
    (tmp_path / "bots/mine.py").write_text("play = print\n")
    (tmp_path / "notes.txt").write_text("no weights")
    assert load_bot("my_found_bot:play")(None) == "mine"
    assert load_bot("normal")(rftg.Game(seed=1).view(0))["prompt"] == "r0-setup-1"
    for spec, cause in [
        ("best", "There is no bot 'best'"),
        ("my_found_bot.py:play", "such as mybot:play"),
        ("my_lost_bot:play", "There is no module 'my_lost_bot'"),
        ("my_broken_bot:play", "No module named 'absent_library'"),
        ("my_broken_bot:play", 'last.:\n  File ".*my_broken_bot.py", line 1'),
        ("my_script:play", "SystemExit: 0"),
        ("my_typo:play", 'my_typo.py", line 2'),
        ("engine:play", "Rename engine.py, since"),
        ("bots.mine:play", "Rename bots, since"),
        ("my_found_bot:move", "has no 'move'"),
        ("my_found_bot:level", "not a function"),
        ("lost.npz", "No such file"),
        ("notes.txt", "holds no weights"),
    ]:
        with pytest.raises(UnknownBot, match=cause):
            load_bot(spec)
