import orjson
import pytest

from engine.refusal import UnsupportedLog
from engine.table.table import Table
from service.archive import packs
from service.archive.tally import tally_finished_games
from service.games.commits import Games
from service.store.packing import pack, unpack
from tests.support.tables import EXPANSION_VARIANTS, VARIANTS, as_stored, finished_table, snapshot, variant_name


@pytest.mark.parametrize("variant", [*VARIANTS[::3], *EXPANSION_VARIANTS[::6]], ids=variant_name)
def test_a_log_comes_back_byte_for_byte_and_a_base_game_keeps_the_first_format(variant):
    json = orjson.dumps(finished_table(*variant).unsaved)
    packed = pack(json)
    assert (unpack(packed), packed[0]) == (json, 2 if variant[1].expansion else 1)


@pytest.mark.parametrize(
    "text", ["%b %d %%", "gem-world", 'a"gem-world', '"seq":1,"at":"x"', '"prompt":"x"', "\x01\x04", "ボブ\\"]
)
def test_no_text_in_a_log_confuses_the_packing(text):
    json = orjson.dumps([{"seq": 1, "at": "now", "names": {text: text, "prompt": text}}])
    assert unpack(pack(json)) == json


def test_a_later_packing_is_refused():
    with pytest.raises(UnsupportedLog, match="format 3"):
        unpack(b"\x03")


@pytest.fixture
def game(service):
    log = as_stored(finished_table().unsaved)
    log[0]["game"] = "0" * 12

    def make(now, transaction):
        table = Table.from_log(log)
        table.unsaved = log
        return table

    return service.games.create("0" * 12, make).id


def reads(games, game):
    table = games.load(game)
    stored, summaries = packs.stored(games, [game])[game], packs.summaries(games, [game])[game]
    return (
        snapshot(table),
        games.entries(table),
        games.entries(table, 5, 9),
        as_stored([stored.head, summaries]),
        stored.entries,
    )


def test_a_game_reads_the_same_before_and_after_it_is_packed(service, redis, game):
    before = reads(service.games, game)
    tally_finished_games(service.store, service.games)
    for _ in range(2):
        packs.pack(service.games, game)
        assert redis.client.keys(f"*{game}") == [f"rftg:pack:{game}"]
        assert reads(service.games, game) == reads(Games(service.store, 1), game) == before
    assert redis.client.zscore("rftg:due", f"pack:{game}") is None


def test_a_head_packed_by_another_version_is_worked_out_again(service, game, monkeypatch):
    before = reads(service.games, game)
    with monkeypatch.context() as older:
        older.setattr("service.archive.packs.HEAD_VERSION", 0)
        older.setattr("service.archive.packs.head", lambda table: {"game": {}})
        packs.pack(service.games, game)
    assert reads(service.games, game) == before
