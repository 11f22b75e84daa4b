"""`rftg replay tables`."""

import csv
import gzip
import json
import random
import re
import sqlite3
import tracemalloc
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from cli.main import rftg
from cli.replay_rows import COLUMNS, rows_of
from engine.game import flow
from engine.game.options import Options
from engine.table import resigning, turns
from engine.table.replay import replay
from engine.table.table import table_at
from engine.table.view import view
from engine.text.words import ENGLISH
from tests.frozen.storing import FOLDERS, read
from tests.support.client import ME, Client, bot
from tests.support.imports import resigned_replay
from tests.support.tables import NOW, as_stored, finished_table, new_table, random_move, replay_of, waiting_seats

MANUAL = (Path(__file__).parents[2] / "docs/statistics.md").read_text(encoding="utf-8")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(data, *flags, name="games.ndjson"):
        Path(name).write_bytes(data)
        return CliRunner().invoke(rftg, ["replay", "tables", name, "tables", *flags], catch_exceptions=False)

    return run


@pytest.fixture(scope="module")
def game():
    return replay_of(finished_table())


def lines(*replays):
    return "".join(f"{json.dumps(replay)}\n" for replay in replays).encode()


def table(name):
    with open(f"tables/{name}.csv", encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def written():
    return {path.name: path.read_bytes() for path in Path("tables").iterdir()}


def test_a_servers_export_becomes_tables(run, server):
    player = Client(server).register("=1+1 表")
    game = player.act(player.create(ME, bot("easy"), title='@宇宙, "x"'), "resign")
    export = player.send("GET", "/v1/replays", params={"player": player.id}, headers={"Accept": "application/x-ndjson"})
    assert run(export.content).exit_code == 0
    (row,) = table("games")
    assert (row["game_id"].removeprefix("'"), row["title"], row["end_reason"]) == (
        game["id"],
        '\'@宇宙, "x"',
        "resigned",
    )
    seats = [[seat[name] for name in ("player", "played_by", "bot", "gave_up", "won")] for seat in table("seats")]
    assert seats == [["'=1+1 表", "person", "", "True", "False"], ["", "built_in", "easy", "False", "True"]]
    assert all(data.startswith(b'\xef\xbb\xbf"game_id",') for data in written().values())


def test_the_manuals_query_says_which_start_world_wins(run, game):
    run(lines(game))
    (query,) = re.findall(r"```sql\n(.*?)```", MANUAL, re.DOTALL)
    with closing(sqlite3.connect(":memory:")) as database:
        columns = COLUMNS["seats"]
        database.execute(f"CREATE TABLE 'tables/seats.csv' ({', '.join(f'{name} NUMERIC' for name in columns)})")
        rows = [list(seat.values()) for seat in table("seats")]
        database.executemany(f"INSERT INTO 'tables/seats.csv' VALUES ({', '.join('?' * len(columns))})", rows)
        found = database.execute(query).fetchall()
    (winner,) = game["result"]["winners"]
    worlds = [seat["cards"][0]["card"] for seat in game["breakdown"]]
    assert found == [(worlds[winner], 1, 1), (worlds[1 - winner], 1, 0)]


def test_the_manual_names_every_column():
    assert [name for columns in COLUMNS.values() for name in columns if f"`{name}`" not in MANUAL] == []


@pytest.mark.parametrize("folder", [FOLDERS[0], *FOLDERS[3:5]], ids=lambda folder: folder.name)
def test_earlier_versions_exports_give_their_scores_and_tableaux(folder):
    for old in read(folder / "answers.json.gz")["answers"]["ada export"]:
        rows = rows_of(old)
        for seat, breakdown in zip(rows.seats, old["breakdown"], strict=True):
            parts = seat.chips + seat.card_vp + seat.bonus_vp + seat.goal_vp + seat.prestige
            assert seat.score == parts == old["result"]["scores"][seat.seat]
            placed = {row.card for row in rows.placements if row.seat == seat.seat}
            assert placed >= {card["card"] for card in breakdown["cards"]}
        assert len(rows.rounds) == old["game"]["round"] * len(rows.seats)


def test_a_round_has_the_actions_and_the_totals_at_its_end():
    played = finished_table(2, Options(advanced=True))
    rows = rows_of(replay_of(played))
    events = [(entry["seq"], event) for entry in played.unsaved for event in entry["events"]]
    actions = [tuple(own) for _, event in events if event["type"] == "actions_revealed" for own in event["actions"]]
    assert [(row.action, row.second_action) for row in rows.rounds] == actions
    ends = [seq for seq, event in events if event["type"] in ("round_started", "game_ended")][1:]
    seats = [seat for seq in ends for seat in view(table_at(played.unsaved, seq), None, {}, ENGLISH)["seats"]]
    assert [(row.score, row.hand_size, row.goods, row.military) for row in rows.rounds] == [
        (seat["score"], seat["hand_size"], len(seat["goods"]), seat["military"]) for seat in seats
    ]


def test_a_world_that_is_taken_over_enters_its_second_tableau():
    rows = rows_of(replay_of(finished_table(3, Options(expansion="rebel-vs-imperium", takeovers=True), seed=14)))
    taken = next(row for row in rows.placements if row.how == "takeover")
    assert any(row.card == taken.card and row.seat != taken.seat and row.seq < taken.seq for row in rows.placements)


def test_a_seat_that_a_bot_took_over_stays_its_players():
    played, rng = new_table(4), random.Random(0)
    resigning.resign(played, 3, NOW)
    while not played.is_over:
        for seat in waiting_seats(played):
            turns.play(played, seat, random_move(flow.prompt_for(played.state, seat), rng), "bot", NOW)
        turns.resolve(played, NOW)
    rows = rows_of(replay_of(played))
    assert (rows.seats[3].played_by, rows.seats[3].bot, rows.seats[3].gave_up) == ("person", None, True)
    assert {row.after_giving_up for row in rows.placements if row.seat == 3} == {False, True}


def test_text_that_a_reader_would_take_for_something_else_gets_an_apostrophe(run):
    marked = ["=1+1", " +1", "-x", "\uff1d1", "007", "1e5", "0x1f", "1/2", "2026-03-14", "NA", "null", "TRUE", "'tis"]
    plain = ["ボブ", "1up", "Nat", 'a,"b"', "O'Neil", "🚀"]
    replays = [as_stored(resigned_replay()) for _ in marked + plain]
    for one, name in zip(replays, marked + plain, strict=True):
        one["game"]["id"], one["game"]["seats"][0]["player"] = "012345678e12", name
    result = run(lines(*replays))
    assert [seat["player"] for seat in table("seats")[::2]] == [f"'{name}" for name in marked] + plain
    assert {row["game_id"] for name in COLUMNS for row in table(name)} == {"'012345678e12"}
    assert "1 game id came more than once, such as 012345678e12" in result.stderr


def test_the_form_of_the_file_makes_no_difference(run, game):
    run(lines(game))
    one = written()
    for data in (json.dumps(game, indent=2).encode("utf-8-sig"), json.dumps(game).encode("utf-16"), lines(game)):
        assert (run(gzip.compress(data), "--force", name="download").exit_code, written()) == (0, one)
    run(b"\r\n" + lines(game, game).replace(b"\n", b"\r\n"), "--force", name="download")
    assert len(table("games")) == 2


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda game: lines(game)[:-99], "not one JSON document"),
        (lambda game: b"[]", "not a replay"),
        (lambda game: lines(game | {"version": 9}), "version 9"),
        (lambda game: lines(game | {"entries": game["entries"][:-1]}), "cut short"),
        (lambda game: lines(game | {"entries": game["entries"][::2]}), "Entry 2: It is missing"),
        (lambda game: lines(game | {"entries": [game["entries"][0], 7]}), "not as a server wrote it"),
        (lambda game: lines(game | {"seed": None}), "one seat's view"),
        (lambda game: lines(as_stored(replay(new_table(), new_table().unsaved, 0, {}))), "no result"),
    ],
)
def test_a_bad_line_is_named_and_leaves_no_table_unless_it_is_skipped(run, game, spoil, cause):
    data = lines(game) + spoil(game)
    result = run(data)
    assert (result.exit_code, written()) == (1, {})
    assert re.search(f"games.ndjson line 2: .*{cause}", result.stderr)
    result = run(data, "--skip-bad")
    assert (result.exit_code, len(table("games")), "line 2: left out" in result.stderr) == (0, 1, True)


def test_existing_tables_are_replaced_only_when_asked_and_only_by_whole_ones(run, game):
    run(lines(game))
    before = written()
    assert "games.csv exists already. --force" in run(lines(game, game)).stderr
    assert "cut short" in run(gzip.compress(lines(game, game))[:-20], "--force", "--skip-bad").stderr
    assert "holds no finished game" in run(b"\n", "--force").stderr
    assert written() == before
    assert (run(lines(game, game), "--force").exit_code, len(table("games"))) == (0, 2)


def test_memory_does_not_grow_with_the_export(run):
    line = lines(resigned_replay() | {"padding": "x" * 2**18})
    data = gzip.compress(line * 20, 1)
    run(line)
    tracemalloc.start()
    try:
        run(data, "--force")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (len(table("games")), peak < 10 * len(line)) == (20, True)
