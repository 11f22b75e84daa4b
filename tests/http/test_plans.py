import pytest

from tests.support.client import ME, OPEN, refusal
from tests.support.planning import GEM_WORLD, answer, plans_of, seed_of_the_first_game
from tests.support.processes import PATIENCE

NO_DEVELOPMENT = {"phase": "develop", "card": None}


@pytest.fixture
def start(ada, bob):
    seed = seed_of_the_first_game()

    def start(**options):
        return ada.read(bob.join(ada.create(ME, OPEN, seed=seed, options={"first_game": True, **options})))

    return start


def plan(client, game, *plans, round=1):
    return client.send("PUT", f"/v1/games/{game['id']}/plans", {"round": round, "plans": plans})


def test_plans_are_played_when_their_phases_come(ada, bob, start):
    game = start()
    assert [p["card"] for p in plan(ada, game, NO_DEVELOPMENT, GEM_WORLD).json()["plans"]] == [None, "gem-world"]
    for client, option in ((ada, "settle"), (bob, "develop"), (bob, "pass"), (bob, "pass")):
        answer(client, game, option)
    later = ada.read(game, wait=PATIENCE)
    assert (later["round"], later["seats"][0]["tableau"]) == (2, ["epsilon-eridani", "gem-world"])
    assert [entry["via"] for entry in ada.entries(game) if entry.get("seat") == 0] == [None, "plan", "plan"]
    assert [plans_of(ada, game)[name] for name in ("round", "plans", "skipped")] == [2, [], []]


def test_nobody_else_learns_anything_from_a_plan_or_a_sealed_move(ada, bob, stranger, start):
    def seen(game):
        views = [(reader.read(game), reader.entries(game), reader.replay(game)) for reader in (bob, stranger)]
        return [*views, bob.get(f"/v1/games/{game['id']}/plans")]

    def timeless(value, game):
        if isinstance(value, dict):
            return {
                k: timeless(v, game)
                for k, v in value.items()
                if k not in ("at", "created_at", "updated_at", "deadline")
            }
        return [timeless(v, game) for v in value] if isinstance(value, list | tuple) else value != game["id"] and value

    planned, by_hand = start(), start()
    before, inbox = seen(planned), bob.get("/v1/me/turns")
    assert plan(ada, planned, GEM_WORLD).ok
    assert (seen(planned), bob.get("/v1/me/turns")) == (before, inbox)
    for game in (planned, by_hand):
        answer(ada, game, "settle")
        answer(bob, game, "settle")
    # One seat has settled by a plan, and the other passes by hand.
    answer(ada, by_hand, "pass")
    assert bob.read(planned, wait=PATIENCE)["seats"][0]["waiting"] is False
    assert timeless(seen(planned), planned) == timeless(seen(by_hand), by_hand)


@pytest.mark.parametrize("regardless", [False, True])
def test_a_new_card_stops_a_plan_unless_the_player_says_otherwise(ada, bob, start, regardless):
    game = start()
    plan(ada, game, GEM_WORLD | {"regardless": regardless})
    for client, option in ((ada, "explore-5"), (bob, "settle"), (ada, "keep"), (bob, "keep")):
        answer(client, game, option)
    assert bob.read(game, wait=PATIENCE)["seats"][0]["waiting"] is not regardless
    kept = next(event for entry in ada.entries(game) for event in entry["events"] if event["type"] == "kept")
    obstacle = {"reason": "new_card", "cards": kept["cards"], "cost": None}
    assert [one["obstacle"] for one in plans_of(ada, game)["skipped"]] == ([] if regardless else [obstacle])
    assert plans_of(bob, game)["skipped"] == []


def test_a_plan_for_the_open_prompt_is_played_at_once(ada, bob, start):
    game = start()
    answer(ada, game, "settle")
    answer(bob, game, "settle")
    ada.read(game, wait=PATIENCE)
    for _ in range(2):
        answered = plan(ada, game, GEM_WORLD).json()
        assert (answered["plans"], answered["skipped"], answered["played"]) == ([], [], True)
    assert plan(ada, game, NO_DEVELOPMENT).json()["played"] is False
    assert ada.read(game)["you"]["sealed"]["move"]["option"] == "gem-world"


@pytest.mark.parametrize(
    ("plans", "named"),
    [
        ([GEM_WORLD | {"card": "death-star"}], "death-star"),
        ([GEM_WORLD | {"pay": ["gem-world"]}], "gem-world"),
        ([GEM_WORLD | {"phase": "develop"}], "not a development"),
        ([GEM_WORLD | {"card": None}], "passes"),
        ([GEM_WORLD | {"use": ["warp-drive"]}], "warp-drive"),
        ([GEM_WORLD | {"use": ["drop-ships"]}], "drop-ships"),
        ([GEM_WORLD | {"repeat": True}], "advanced"),
        ([GEM_WORLD | {"pay": []}], "a `pay` of 2, not 0"),
        ([GEM_WORLD | {"use": ["public-works"]}], "cannot place"),
        ([GEM_WORLD, GEM_WORLD], "two plans"),
    ],
)
def test_a_plan_that_could_never_be_played_is_refused_and_the_old_one_kept(ada, start, plans, named):
    game = start()
    kept = plan(ada, game, NO_DEVELOPMENT).json()
    response = plan(ada, game, *plans)
    assert refusal(response) == (422, "invalid_plan")
    assert named in response.json()["detail"]
    assert refusal(plan(ada, game, GEM_WORLD, round=2)) == (409, "wrong_round")
    assert plans_of(ada, game) | {"played": False} == kept


def test_the_options_of_a_plan_follow_the_sealed_action_and_are_those_of_the_prompt(ada, bob, start):
    game = start()
    free = {"phase": "develop", "card": "public-works", "pay": []}
    assert plan(ada, game, free).json()["plans"][0]["obstacle"] == {"reason": "other_cost", "cards": [], "cost": 1}
    answer(ada, game, "develop")
    planned = plans_of(ada, game)
    develop, settle = planned["prospects"]
    assert planned["plans"][0]["obstacle"] is None
    assert sorted([*settle["hand"], "public-works"]) == develop["hand"]
    plan(ada, game)
    answer(bob, game, "develop")
    assert ada.read(game, wait=PATIENCE)["you"]["prompt"]["options"] == develop["options"]


def test_each_skipped_plan_keeps_its_reason_into_later_rounds(ada, bob, start):
    game = start()
    paid = {"phase": "develop", "card": "public-works", "pay": ["colony-ship"]}
    plan(ada, game, paid, GEM_WORLD)
    answer(ada, game, "develop")
    # A plan that no longer fits does not stand in the way of saving the others.
    assert plan(ada, game, paid, GEM_WORLD | {"regardless": True}).ok
    for client, option in ((bob, "develop"), (ada, "pass"), (bob, "pass")):
        answer(client, game, option)
    assert ada.read(game, wait=PATIENCE)["round"] == 2
    skipped = plan(ada, game, NO_DEVELOPMENT, round=2).json()["skipped"]
    assert [(one["round"], one["card"], one["obstacle"]["reason"], one["obstacle"]["cost"]) for one in skipped] == [
        (1, "public-works", "other_cost", 0),
        (1, "gem-world", "not_called", None),
    ]
    bob.act(game, "resign")
    after = plans_of(ada, game)
    assert (after["skipped"], after["plans"], plans_of(bob, game)["skipped"]) == (skipped, [], [])


def test_auto_pass_passes_only_for_a_player_who_asked_and_can_place_nothing(ada, bob, start):
    game = start()
    assert ada.call("PATCH", "/v1/me", {"auto_pass": True})["auto_pass"]
    answer(ada, game, "settle")
    answer(bob, game, "settle")
    prompt = ada.read(game, wait=PATIENCE)["you"]["prompt"]
    ada.move(game, {"prompt": prompt["id"], "option": "gem-world", "pick": GEM_WORLD["pay"]})
    for client, option in ((bob, "pass"), (ada, "develop"), (bob, "develop")):
        answer(client, game, option)
    assert [seat["waiting"] for seat in bob.read(game, wait=PATIENCE)["seats"]] == [False, True]
    assert ada.entries(game)[-1]["via"] == "auto_pass"
    assert bob.entries(game)[-1]["via"] is None
