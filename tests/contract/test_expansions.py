"""All that the engine can show of an expansion game is in the spec."""

from api.schemas.moves import Prompt
from engine.game.flow import STEPS
from engine.game.narrowing import NARROW
from engine.game.phases.step import FOLLOW_UPS, Decision
from engine.table.table import Table
from engine.table.view import view
from service.languages import words_for
from tests.frozen.storing import FOLDERS, read
from tests.support.contract import check_shape
from tests.support.tables import as_stored


def test_every_decision_has_its_kind_of_prompt():
    asking = {name for name, one in (STEPS | FOLLOW_UPS).items() if type(one).options is not Decision.options}
    assert asking | {NARROW, "mix"} == Prompt.type_schemas.keys()


def test_the_views_of_the_rarest_positions_fit_the_spec():
    kinds = set()
    for replay in read(FOLDERS[3] / "answers.json.gz")["answers"]["ada export"]:
        if replay["game"]["options"]["expansion"]:
            check_shape("Replay", {**replay, "entries": replay["entries"][-5:]})
            table = Table(replay["entries"][0])
            for entry in replay["entries"][1:]:
                # Each kind of prompt, and each use of a power, once.
                if entry["type"] == "move" and (kind := _kind(entry)) not in kinds:
                    kinds.add(kind)
                    check_shape("Game", as_stored(view(table, entry["seat"], {}, words_for("en")) | {"links": None}))
                table.apply(entry)
    assert {kind for kind, _ in kinds} >= {"narrow", "takeover", "attack", "prevent", "defend", "further", "found"}


def _kind(entry):
    effects = tuple(event["effect"] for event in entry["events"] if event["type"] == "power_used")
    return entry["move"]["prompt"].partition("-")[2].rpartition("-")[0], effects
