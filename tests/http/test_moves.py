import pytest

from tests.support.client import ME, OPEN, Client, any_move, bot, refusal
from tests.support.processes import PATIENCE


def discarding(game, first):
    prompt = game["you"]["prompt"] or game["you"]["sealed"]["prompt"]
    return {"prompt": prompt["id"], "option": "discard", "pick": game["you"]["hand"][first : first + 2]}


def test_a_sealed_move_is_shown_to_its_seat_alone(ada, bob, stranger, duel):
    move = discarding(duel, 0)
    game = ada.move(duel, move)
    assert game["you"]["prompt"] is None
    assert game["you"]["sealed"] == {"seq": game["seq"], "prompt": duel["you"]["prompt"], "move": move}
    assert ada.entries(game)[-1]["move"] == move
    for other in (bob, stranger):
        assert [seat["waiting"] for seat in other.read(game)["seats"]] == [False, True]
        assert other.entries(game)[-1]["move"] is None
        shown = str([other.read(game), other.entries(game), other.replay(game)])
        assert not any(card in shown for card in set(duel["you"]["hand"]) - set(bob.read(game)["you"]["hand"]))
        assert other.replay(game)["seed"] is None


def test_the_public_view_is_a_spectators(ada, stranger, duel):
    assert ada.read(duel, view="public") == stranger.read(duel) == duel | {"you": None}
    assert ada.entries(duel, view="public") == stranger.entries(duel) != ada.entries(duel)
    assert ada.replay(duel, view="public") == stranger.replay(duel)


def test_sending_a_move_again_changes_nothing_even_after_the_game(ada):
    game = ada.create(ME, bot())
    move = discarding(game, 0)
    ada.move(game, move)
    later = ada.play(game, until=lambda game: game["round"] == 3)
    again = ada.move(game, move | {"pick": move["pick"][::-1]})
    assert again["you"] == later["you"]
    assert sum(entry.get("move") == move for entry in ada.entries(game)) == 1
    finished = ada.play(game)
    assert ada.move(game, move) == finished
    assert refusal(ada.try_move(game, {"prompt": "r99-action-1", "option": "develop"})) == (409, "not_playing")


def test_another_move_for_an_answered_prompt_gets_the_one_that_stands(ada, duel):
    game = ada.move(duel, discarding(duel, 0))
    for other in (discarding(duel, 2), discarding(duel, 2) | {"replaces": 1}):
        response = ada.try_move(game, other)
        assert refusal(response) == (409, "already_answered")
        assert response.json()["standing"] == {"seq": game["seq"], "move": discarding(duel, 0)}
    assert ada.read(game) == game


def test_a_replacement_is_played_and_a_late_retry_does_not_undo_it(ada, bob, duel):
    first = ada.move(duel, discarding(duel, 0))
    replacement = discarding(duel, 2) | {"replaces": first["you"]["sealed"]["seq"]}
    second = ada.move(duel, replacement)
    assert ada.move(duel, replacement) == second
    assert ada.try_move(duel, discarding(duel, 0)).json()["standing"]["move"] == discarding(duel, 2)
    bob.move(bob.read(duel))
    hand = duel["you"]["hand"]
    assert ada.read(duel, wait=PATIENCE)["you"]["hand"] == hand[:2] + hand[4:]
    too_late = discarding(duel, 4) | {"replaces": second["seq"]}
    assert refusal(ada.try_move(duel, too_late)) == (409, "already_answered")


def test_a_move_can_be_replaced_ten_times(ada, duel):
    game = ada.move(duel, discarding(duel, 0))
    for count in range(1, 11):
        game = ada.move(game, discarding(game, count % 2 * 2) | {"replaces": game["seq"]})
    response = ada.try_move(game, discarding(game, 4) | {"replaces": game["seq"]})
    assert refusal(response) == (409, "too_many_replacements")
    assert game["seq"] == duel["seq"] + 11


@pytest.mark.parametrize(
    ("change", "code", "named"),
    [
        ({"prompt": "r1-action-2"}, "unknown_prompt", "r0-setup-1"),
        ({"option": "conquer-everything"}, "unknown_option", "conquer-everything"),
        ({"pick": ["death-star", "death-star"]}, "illegal_pick", "death-star"),
        ({"pick": []}, "illegal_pick", "pick of 2, not 0"),
        ({"pick": None}, "illegal_pick", "pick of 2, not 0"),
        ({"replaces": 3}, "nothing_to_replace", "replaces"),
        ({"replaces": "3"}, "invalid_request", "replaces"),
        ({"pick": "gem-world"}, "invalid_request", "pick"),
        ({"pick": [1, 2]}, "invalid_request", "pick.0"),
        ({"seat": 1}, "invalid_request", "seat: Unknown field"),
    ],
)
def test_an_illegal_move_is_refused_with_the_reason(ada, duel, change, code, named):
    response = ada.try_move(duel, discarding(duel, 0) | change)
    assert refusal(response) == (422, code)
    assert named in response.json()["detail"]
    assert ada.read(duel) == duel


def test_nobody_can_move_for_another_seat(server, ada, bob, stranger, duel):
    move = discarding(duel, 0)
    assert refusal(stranger.try_move(duel, move)) == (401, "unauthenticated")
    assert refusal(Client(server).register().try_move(duel, move)) == (403, "not_seated")
    assert refusal(bob.try_move(duel, move)) == (422, "illegal_pick")
    assert refusal(ada.try_move(ada.create(bot(), bot()), move)) == (403, "not_seated")
    assert ada.read(duel) == duel


def test_a_game_that_has_not_started_takes_no_move(ada, duel):
    game = ada.create(ME, OPEN)
    assert refusal(ada.try_move(game, any_move(duel["you"]["prompt"]))) == (409, "not_playing")
