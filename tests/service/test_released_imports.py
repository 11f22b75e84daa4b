import orjson

from service.archive.importing import import_replay
from tests.frozen.storing import FOLDERS, load_keys, read


def test_a_file_that_the_first_release_imported_is_a_duplicate_and_a_changed_one_is_not(redis, service):
    load_keys(redis, FOLDERS[0])
    (replay,) = (r for r in read(FOLDERS[0] / "answers.json.gz")["answers"]["ada export"] if r["game"]["imported"])

    def imported():
        table, is_new = import_replay(service.games, service.limits, "someone", orjson.dumps(replay))
        return table.id == replay["game"]["id"], is_new

    assert imported() == (True, False)
    replay["entries"][-1]["names"]["player-0"] = "Impostor"
    assert imported() == (False, True)
