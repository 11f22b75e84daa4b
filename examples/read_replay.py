"""Rebuild every position of a replay, with no rules: python examples/read_replay.py FILE

It needs the whole replay of a game that is over. docs/replay-format.md defines what it reads.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]
ZONES = ("hand", "explored", "start_worlds", "paid", "saved", "shown")


def positions(replay: Json) -> Iterator[tuple[Json, Json]]:
    """Yield each entry with the position after it. The position is one object, changed in place."""
    game: Json = {"round": 0, "phase": None, "pool": 0, "deck": [], "discards": [], "result": None}
    game["seats"] = [
        {zone: [] for zone in ZONES}
        | {"tableau": [], "goods": {}, "chips": 0, "prestige": 0, "goals": [], "actions": [], "waiting": False}
        for _ in replay["game"]["seats"]
    ]
    for entry in replay["entries"]:
        for event in entry["events"]:
            apply(game, game["seats"][event["seat"]] if "seat" in event else {}, event)
        yield entry, game


def move(cards: list[str], source: list[str], target: list[str]) -> None:
    for card in cards:
        source.remove(card)
        target.append(card)


def add_good(seat: Json, world: str, card: str) -> None:
    seat["goods"].setdefault(world, []).append(card)


def take_good(seat: Json, world: str) -> str:
    goods: list[str] = seat["goods"][world]
    if len(goods) > 1:
        return goods.pop(1)
    del seat["goods"][world]
    return goods[0]


def lose(seat: Json, card: str) -> list[str]:
    """Take a card out of the tableau, and give its goods."""
    seat["tableau"].remove(card)
    return [take_good(seat, card) for _ in range(len(seat["goods"].get(card, ())))]


def apply(game: Json, seat: Json, event: Json) -> None:
    deck, discards = game["deck"], game["discards"]
    match event["type"]:
        case "game_started":
            game["pool"] = event["pool"]
            deck += [card for card, copies in event["deck"].items() for _ in range(copies)]
        case "round_started":
            game["round"] = event["round"]
            for each in game["seats"]:
                each["actions"] = []
        case "phase_started":
            game["phase"] = event["phase"]
        case "prompted":
            for number in event["seats"]:
                game["seats"][number]["waiting"] = True
        case "sealed" | "answered":
            seat["waiting"] = False
        case "actions_revealed":
            for each, actions in zip(game["seats"], event["actions"], strict=True):
                each["actions"] = actions
        case "drew":
            move(event["cards"], deck, seat[event["zone"]])
        case "kept":
            move(event["cards"], seat["explored"], seat["hand"])
        case "discarded" | "discarded_openly":
            move(event["cards"], seat[event["zone"]], discards)
        case "placed":
            move([event["card"]], seat[event["zone"]], seat["tableau"])
        case "discarded_from_tableau":
            discards += [*lose(seat, event["card"]), event["card"]]
        case "good_placed":
            deck.remove(event["card"])
            add_good(seat, event["world"], event["card"])
        case "goods_spent" | "goods_paid":
            discards += [take_good(seat, world) for world in event["worlds"]]
        case "chips_gained":
            seat["chips"] += event["vp"]
            game["pool"] -= event["vp"]
        case "turned_up":
            deck.remove(event["card"])
        case "gambled":
            (seat["hand"] if event["kept"] else discards).append(event["card"])
        case "shuffled":
            move(discards[:], discards, deck)
        case "reshuffled":
            deck += [card for each in game["seats"] for goods in each["goods"].values() for card in goods]
            for each, cards in zip(game["seats"], event["goods"], strict=True):
                move(cards, deck, [])
                dealt = iter(cards)
                each["goods"] = {world: [next(dealt) for _ in goods] for world, goods in sorted(each["goods"].items())}
        case "game_ended" | "game_cancelled":
            game["phase"], game["result"] = None, event if event["type"] == "game_ended" else None
            for each in game["seats"]:
                each["waiting"] = False
        case _:
            apply_from_expansions(game, seat, event)


def apply_from_expansions(game: Json, seat: Json, event: Json) -> None:
    match event["type"]:
        case "moved":
            move(event["cards"], seat[event["zone"]], seat[event["to"]])
        case "handed":
            move(event["cards"], game["seats"][event["giver"]][event["zone"]], seat[event["zone"]])
        case "shown":
            move(event["cards"], game["deck"], seat["shown"])
        case "shown_kept":
            move([event["card"]], seat["shown"], seat["hand"])
        case "goods_gathered":
            for world in event["worlds"]:
                add_good(seat, event["world"], take_good(seat, world))
        case "replaced":
            game["discards"] += [*lose(seat, event["world"]), event["world"]]
            move([event["card"]], seat["hand"], seat["tableau"])
        case "goal_claimed":
            seat["goals"].append(event["goal"])
        case "goal_lost":
            seat["goals"].remove(event["goal"])
        case "prestige_gained":
            seat["prestige"] += event["prestige"]
        case "prestige_spent":
            seat["prestige"] -= event["prestige"]
        case "takeover_resolved" if event["outcome"] == "destroyed":
            game["discards"] += [*lose(game["seats"][event["owner"]], event["world"]), event["world"]]
        case "takeover_resolved" if event["outcome"] == "taken":
            for good in lose(game["seats"][event["owner"]], event["world"]):
                add_good(seat, event["world"], good)
            seat["tableau"].append(event["world"])


def main(path: str) -> None:
    replay = json.loads(Path(path).read_bytes())
    if replay["seed"] is None:
        sys.exit("This replay hides cards: download it whole, after the game's end.")
    for entry, game in positions(replay):
        if any(event["type"] in ("round_started", "game_ended") for event in entry["events"]):
            print("At the end:" if game["result"] else f"Round {game['round']}, {game['pool']} VP in the pool:")
            for number, seat in enumerate(game["seats"]):
                print(
                    f"  seat {number}: {seat['chips']} chips, {len(seat['hand'])} cards; {', '.join(seat['tableau'])}"
                )
    print("Scores:", replay["result"] and replay["result"]["scores"])


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
