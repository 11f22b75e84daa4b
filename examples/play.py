"""Play a whole game against a bot, print the scores and save the replay: python examples/play.py [URL]"""

import json
import random
import secrets
import sys
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SERVER = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8000"
headers = {"Content-Type": "application/json"}


def call(path: str, body: Any = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(SERVER + path, data, headers), timeout=70) as response:
            return json.load(response)
    except HTTPError as error:
        sys.exit(f"{path} was refused: {error.read().decode()}")
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot reach {SERVER}: {error}")


def choose(prompt: Any) -> Any:
    """Choose a random legal move, which needs no knowledge of the rules. Place a card whenever that is possible."""
    placements = [option for option in prompt["options"] if option.get("card")]
    option = random.choice(placements or prompt["options"])
    pick = option["pick"]
    cards = random.sample(pick["from"], pick["min"]) if pick else []
    return {"prompt": prompt["id"], "option": option["id"], "pick": cards}


player = call("/v1/players", {"name": f"example-{secrets.token_hex(4)}"})
headers["Authorization"] = f"Bearer {player['token']}"
game = call("/v1/games", {"seats": [{"kind": "me"}, {"kind": "bot", "level": "normal"}]})
path = f"/v1/games/{game['id']}"

# ?wait= holds each answer until there is a prompt for us, or the game is over.
while game["status"] == "playing":
    prompt = game["you"]["prompt"]
    game = call(f"{path}/moves?wait=60", choose(prompt)) if prompt else call(f"{path}?wait=60")

print(f"Game over after {game['round']} rounds.")
for seat, score in zip(game["seats"], game["result"]["scores"], strict=True):
    won = " (winner)" if seat["seat"] in game["result"]["winners"] else ""
    print(f"{seat['player'] or seat['bot'] + ' bot'}: {score} VP{won}")
file = Path(f"rftg-{game['id']}.json")
file.write_text(json.dumps(call(f"{path}/replay")), encoding="utf-8")
print(f"The replay is in {file}")
