from collections import Counter

from tests.support.client import ME, OPEN, Client, bot, invite, refusal
from tests.support.processes import eventually


def test_a_career_counts_public_games_for_all_and_private_ones_for_those_who_sat(server, ada, bob, stranger):
    cat = Client(server).register()
    path = f"/v1/careers/{ada.name}"
    assert stranger.get(path)["results"] == {"games": 0, "wins": 0}

    secret = bob.act(bob.join(ada.create(ME, invite(bob), visibility="private")), "resign")
    ada.act(ada.post(f"/v1/games/{secret['id']}/forks", {"at": 3, "seats": [ME, bot()]}), "resign")
    # It ends before the start worlds are chosen.
    ada.act(ada.create(bot("easy"), ME, options={"expansion": "gathering-storm", "new_worlds": True}), "resign")
    rated, ratings = [], []
    for loser in (bob, ada, bob):
        rated.append(loser.act(ada.join(bob.create(ME, OPEN)), "resign"))
        eventually(lambda: ada.get("/v1/me")["rating"]["games"] == len(rated))
        ratings.append(ada.get("/v1/me")["rating"]["rating"])

    public = stranger.get(path)
    history = [(point["game"], point["at"], point["rating"]) for point in public["rating_history"]]
    assert history == [(game["id"], game["updated_at"], rating) for game, rating in zip(rated, ratings, strict=True)]
    assert public["results"] == {"games": 4, "wins": 2}
    assert public["by_expansion"] == [
        {"expansion": None, "games": 3, "wins": 2},
        {"expansion": "gathering-storm", "games": 1, "wins": 0},
    ]
    assert public["by_bot"] == [{"bot": "easy", "games": 1, "wins": 0}]
    worlds = [game["seats"][1]["tableau"][0] for game in rated]
    assert {row["start_world"]: (row["games"], row["wins"]) for row in public["by_start_world"]} == {
        world: (games, worlds[::2].count(world)) for world, games in Counter(worlds).items()
    }
    assert set(worlds) <= {world["id"] for world in stranger.get("/v1/start-worlds")["items"]}
    assert (public["head_to_head"], public["complete"]) == (None, True)

    assert cat.get(path) == public | {"head_to_head": {"games": 0, "ahead": 0, "behind": 0, "tied": 0}}
    assert bob.get(path) == public | {"head_to_head": {"games": 4, "ahead": 1, "behind": 3, "tied": 0}}
    assert ada.get(f"/v1/careers/{ada.id}")["results"] == {"games": 5, "wins": 3}

    ada.call("DELETE", "/v1/me")
    assert refusal(bob.send("GET", f"/v1/careers/{ada.id}")) == (404, "player_not_found")


def test_players_who_both_resign_to_a_bot_are_tied(ada, bob, stranger):
    abandoned = bob.join(ada.create(ME, OPEN, bot()))
    for player in (ada, bob):
        player.act(abandoned, "resign")
    eventually(lambda: stranger.get(f"/v1/careers/{ada.id}")["results"] == {"games": 1, "wins": 0})
    assert bob.get(f"/v1/careers/{ada.id}")["head_to_head"] == {"games": 1, "ahead": 0, "behind": 0, "tied": 1}
