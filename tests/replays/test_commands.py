import gzip

import orjson
import pytest
from click.testing import CliRunner

from cli.main import rftg
from engine.table.replay import replay
from tests.support.tables import finished_table, new_table, replay_of


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, **files):
        for name, content in files.items():
            (tmp_path / name.replace("_", ".")).write_bytes(
                content if isinstance(content, bytes) else orjson.dumps(content)
            )
        result = CliRunner().invoke(rftg, ["replay", *arguments], catch_exceptions=False)
        return result.exit_code, result.output.splitlines()

    return run


def test_verify_exits_0_only_if_every_file_holds_and_names_each_fault(run):
    good, edited = replay_of(finished_table()), replay_of(finished_table())
    edited["entries"][1]["events"][0]["pool"] = 25
    assert run("verify", "good", good=good) == (0, [f"good: ok, {good['game']['seq']} entries"])
    files = {
        "edited": edited,
        "cut": orjson.dumps(good)[:-9],
        "newer": good | {"version": 2},
        "huge": b" " * (2**20 + 1),
    }
    status, lines = run("verify", "--max-mb=1", *files, "missing", "good", **files)
    assert status == 1
    assert lines[0] == "edited: invalid. Entry 2: `events.0.pool` is 25, but should be 24."
    expected = ["cut short", "newer: unsupported", "cannot be read. It is over", "missing: cannot be read", "good: ok"]
    assert all(named in line for named, line in zip(expected, lines[1:], strict=True))


def test_verify_takes_a_bulk_export(run):
    lines = b"".join(
        orjson.dumps(replay_of(finished_table(seed=seed)) | {"cursor": "1"}) + b"\r\n" for seed in range(2)
    )
    status, output = run("verify", "all.ndjson", all_ndjson=lines)
    assert (status, [line.partition(",")[0] for line in output]) == (
        0,
        ["all.ndjson line 1: ok", "all.ndjson line 2: ok"],
    )


@pytest.mark.parametrize("name", ["game_json", "game_json_gz", "all_ndjson", "ALL_NDJSON_gz"])
def test_a_gzipped_download_is_read_whatever_its_name(run, name):
    files, path = {name: gzip.compress(orjson.dumps(replay_of(finished_table())))}, name.replace("_", ".")
    assert run("verify", path, **files)[0] == 0
    assert run("show", path)[1][1] == "Players: Ada and ボブ"


def test_a_gzipped_download_can_be_piped_in():
    data = gzip.compress(orjson.dumps(replay_of(finished_table())))
    assert CliRunner().invoke(rftg, ["replay", "verify", "-"], input=data).output.startswith("-: ok")


@pytest.mark.parametrize(
    ("data", "named"),
    [
        *(
            (f"{start}{{}}\n{{}}\n".encode(encoding), "UTF-16")
            for encoding in ("utf-16", "utf-16-le", "utf-16-be", "utf-32")
            for start in ("", "\n")
        ),
        (gzip.compress("\n{}\n".encode("utf-16")), "UTF-16"),
        (gzip.compress(b"x" * 2**21), "Line 1 is over the limit of 1 MB"),
        (gzip.compress(b"{}")[:-9], "damaged or cut short"),
    ],
    ids=range(11),
)
def test_a_bulk_export_that_cannot_be_read_gets_one_message(run, data, named):
    status, (line,) = run("verify", "--max-mb=1", "all.ndjson", all_ndjson=data)
    assert (status, line.startswith("all.ndjson: cannot be read."), named in line) == (1, True, True)


def test_a_bulk_export_may_begin_with_a_byte_order_mark_and_a_blank_line(run):
    data = "\r\n".encode("utf-8-sig") + orjson.dumps(replay_of(finished_table()))
    status, (line,) = run("verify", "all.ndjson", all_ndjson=data)
    assert (status, line.partition(",")[0]) == (0, "all.ndjson line 2: ok")


@pytest.mark.parametrize("name", ["game_json", "game_json_gz", "all_ndjson"])
def test_a_limit_far_beyond_the_machines_memory_is_only_a_limit(run, name):
    data = orjson.dumps(replay_of(finished_table()))
    files = {name: gzip.compress(data) if name.endswith("gz") else data}
    assert run("verify", f"--max-mb={2**20}", name.replace("_", "."), **files)[0] == 0


def test_an_empty_export_proves_nothing(run):
    assert run("verify", "all.ndjson", all_ndjson=b"\n")[0] == 1


def test_show_gives_times_in_utc(run):
    table = new_table()
    document = replay(table, table.unsaved, 0, {})
    document["entries"][0]["at"] = "2026-03-14T18:26:53+09:00"
    assert any(line.startswith("   1  2026-03-14 09:26:53") for line in run("show", "game", game=document)[1])


def test_show_tells_the_game_round_by_round_and_the_score_card_by_card(run):
    table = finished_table()
    status, lines = run("show", "game", game=replay_of(table))
    assert (status, lines[1]) == (0, "Players: Ada and ボブ")
    assert [line for line in lines if line.startswith("Round")] == [f"Round {n + 1}" for n in range(table.state.round)]
    assert sum("2026-03-14 09:26:53  player " in line for line in lines) == sum(
        e["by"] == "player" for e in table.unsaved
    )
    last_seat = lines[-len(table.state.seats[1].tableau) - 2 :]
    assert last_seat[0].startswith(f"ボブ: {table.state.result.scores[1]} VP")
    assert sum(int(line.split()[0]) for line in last_seat[1:]) == table.state.result.scores[1]
    assert "第1ラウンド" in run("show", "game", "--language", "ja")[1]


def test_show_takes_an_unfinished_game_and_prints_no_control_character(run):
    table = new_table()
    status, lines = run("show", "game", game=replay(table, table.unsaved, 0, {"player-0": "A\x1b[2J"}))
    assert status == 0
    assert "As A\ufffd[2J saw it." in lines
    assert any(line.endswith("Seat 2 draws 6 cards.") for line in lines)
