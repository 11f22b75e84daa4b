"""A replay can be followed with the docs alone."""

import re
import subprocess
import sys

import orjson
import pytest

from api.schemas.logs import Entry
from engine.game.events import EVENT_TYPES
from engine.table.table import Table
from examples.read_replay import positions
from tests.frozen.storing import FOLDERS, read
from tests.support.processes import ROOT
from tests.support.tables import EXPANSION_VARIANTS, VARIANTS, finished_table, forked_table, replay_of, variant_name


@pytest.mark.parametrize("variant", [*VARIANTS, *EXPANSION_VARIANTS[::5]], ids=variant_name)
def test_the_example_reader_rebuilds_every_position_as_the_engine_does(variant):
    check_reading(replay_of(forked_table(finished_table(*variant), 60, reshuffle=True)))


def test_the_example_reader_follows_the_rarest_events():
    for document in read(FOLDERS[3] / "answers.json.gz")["answers"]["ada export"]:
        if document["game"]["options"]["expansion"]:
            check_reading(document)


def check_reading(document):
    table = Table(document["entries"][0])
    for entry, game in positions(document):
        if entry["seq"] > 1:
            table.apply(entry)
        state = table.state
        assert (game["round"], game["phase"], game["pool"]) == (state.round, state.phase, state.pool)
        assert (sorted(game["deck"]), game["discards"]) == (state.deck.cards, state.deck.discards)
        for rebuilt, seat in zip(game["seats"], state.seats, strict=True):
            goods = {
                world: [card, *(more for holder, more in seat.stacked if holder == world)]
                for world, card in seat.goods.items()
            }
            true = {name: getattr(seat, name) for name in rebuilt} | {"goods": goods}
            assert rebuilt == orjson.loads(orjson.dumps(true))
    assert game["result"]["scores"] == document["result"]["scores"]


def test_the_example_reader_runs_on_the_standard_library_alone(tmp_path):
    document = replay_of(finished_table())
    (tmp_path / "replay.json").write_bytes(orjson.dumps(document))
    command = [sys.executable, "-S", "-I", ROOT / "examples/read_replay.py", tmp_path / "replay.json"]
    assert subprocess.check_output(command, text=True).endswith(f"Scores: {document['result']['scores']}\n")


def test_the_format_page_defines_every_entry_and_event_with_its_fields():
    rows = re.findall(
        r"^\| `(\w+)` \|(.*?)\|", (ROOT / "docs/replay-format.md").read_text(encoding="utf-8"), re.MULTILINE
    )
    documented = {(name, frozenset(re.findall(r"`(\w+)`", fields))) for name, fields in rows}
    common = {"seq", "at", "type", "by", "events", "text", "inherited"}
    assert documented >= {
        (name, frozenset(schema().fields.keys() - common)) for name, schema in Entry.type_schemas.items()
    }
    assert documented >= {(name, frozenset(cls.__dataclass_fields__) - {"type"}) for name, cls in EVENT_TYPES.items()}
