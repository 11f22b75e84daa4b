from concurrent.futures import ThreadPoolExecutor

from tests.support.client import ME, OPEN
from tests.support.processes import PATIENCE, eventually


def test_a_move_commits_before_its_wait_and_is_answered_with_the_next_prompt(ada, bob, duel):
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(ada.move, duel, wait=PATIENCE)
        eventually(lambda: not bob.read(duel)["seats"][0]["waiting"])
        assert not waiting.done()
        bob.move(bob.read(duel))
        assert waiting.result()["you"]["prompt"]["kind"] == "action"


def test_when_the_time_is_up_the_answer_is_still_the_game(ada, stranger, duel):
    game = ada.move(duel, wait=0.1)
    assert game["you"]["sealed"]
    assert ada.read(game, wait=0.1) == game
    assert stranger.entries(game, after=game["seq"], wait=0.1) == []


def test_waiting_for_the_table_to_fill_ends_with_the_newcomers_name(ada, bob):
    game = ada.create(ME, OPEN)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(ada.read, game, wait=PATIENCE)
        bob.read(game, wait=0.2)
        bob.join(game)
        assert [seat["player"] for seat in waiting.result()["seats"]] == [ada.name, bob.name]


def test_after_waits_for_the_log_instead_of_a_prompt(ada, bob, stranger, duel):
    with ThreadPoolExecutor() as pool:
        view = pool.submit(ada.read, duel, wait=PATIENCE, after=duel["seq"])
        entries = pool.submit(stranger.entries, duel, wait=PATIENCE, after=duel["seq"])
        bob.move(bob.read(duel, wait=0.2, after=duel["seq"]))
        assert view.result()["seq"] == duel["seq"] + 1
        assert [(entry["type"], entry["seat"]) for entry in entries.result()] == [("move", 1)]


def test_the_log_comes_in_pages(ada, duel):
    path = f"/v1/games/{duel['id']}/events"
    first = ada.get(path, limit=2)
    last = ada.get(path, limit=2, after=first["next"])
    assert [entry["type"] for entry in first["items"] + last["items"]] == ["created", "joined", "started"]
    assert last["next"] is None
    assert ada.get(path, after=99) == {"items": [], "next": None}
