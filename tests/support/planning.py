"""A first game, whose hands are known, and ways to plan and answer in it."""

from functools import cache

from engine.game.options import Options
from tests.support.processes import PATIENCE
from tests.support.tables import new_table

GEM_WORLD = {"phase": "settle", "card": "gem-world", "pay": ["colony-ship", "public-works"]}


@cache
def seed_of_the_first_game():
    """Find a seed that deals Epsilon Eridani to seat 0 and New Sparta to seat 1. The first game fixes their hands."""
    tables = (new_table(2, Options(first_game=True), seed) for seed in range(1000))
    return next(table for table in tables if table.start_worlds == ("epsilon-eridani", "new-sparta")).created["seed"]


def plans_of(client, game):
    return client.get(f"/v1/games/{game['id']}/plans")


def answer(client, game, option):
    """Waits for the client's prompt, and answers it with as few cards as it allows."""
    prompt = client.read(game, wait=PATIENCE)["you"]["prompt"]
    pick = next(offered["pick"] for offered in prompt["options"] if offered["id"] == option)
    return client.move(game, {"prompt": prompt["id"], "option": option, "pick": pick and pick["from"][: pick["min"]]})
