"""Build the replay document, which is a game's whole log as a file. docs/replay-format.md defines it."""

from typing import Any

from engine.game import flow
from engine.game.modules.goals import goal_points
from engine.game.scoring import end_bonuses
from engine.game.state import State
from engine.table.table import Entry, Table
from engine.table.versions import LATER_VERSION
from engine.table.versions import REPLAY_VERSION as REPLAY_VERSION
from engine.table.view import Json, Names, as_in_replay, entries_seen_by, prompt_json, summary
from engine.text.words import Words

REPLAY_FORMAT = "rftg-replay"
# Packed games keep their head, so raise this whenever `head` gives something new.
HEAD_VERSION = 5


def head(table: Table) -> Json:
    """Return what a replay says besides its entries and its players' names, and what a search needs."""
    return {
        "game": summary(table),
        "version": LATER_VERSION if table.needs_later_version else REPLAY_VERSION,
        "seed": table.created["seed"] if table.is_over else None,
        "start_worlds": table.start_worlds,
        "breakdown": _breakdown(table.state) if table.state.result else None,
    }


def document(head: Json, entries: Any, names: Names, seen_by: int | None = None) -> Json:
    game = as_in_replay(head["game"], names)
    return {
        "format": REPLAY_FORMAT,
        "version": head["version"],
        "game": game,
        "commitment": game["commitment"],
        "seed": head["seed"] if seen_by is None else None,
        "seen_by": seen_by,
        "entries": entries,
        "result": game["result"],
        "breakdown": head["breakdown"],
    }


def replay(table: Table, entries: list[Entry], seat: int | None, names: Names, *, as_seen: bool = False) -> Json:
    """Return the replay as this seat may see it. A game that is over shows everything, unless `as_seen` is set."""
    entries = entries_seen_by(table, entries, seat, as_seen=as_seen)
    if table.is_over and not as_seen:
        return document(head(table), entries, names)
    return document(head(table) | {"seed": None}, entries, names, seat)


def with_prompts(entries: list[Entry], words: Words) -> list[Entry]:
    """Return the entries with each move's prompt added, as today's rules word it."""
    table, prompted = Table(entries[0]), entries[:1]
    for entry in entries[1:]:
        if entry["type"] == "move" and (prompt := flow.prompt_for(table.state, entry["seat"])):
            prompted.append(entry | {"prompt": prompt_json(prompt, table.state.cards, words)})
        else:
            prompted.append(entry)
        table.apply(entry)
    return prompted


def _breakdown(state: State) -> list[Json]:
    """Return where each seat's VP come from.

    Goals and prestige appear only in a game that has them, so that earlier replays still verify.
    """
    rows = []
    for seat, goal_vp in zip(state.seats, goal_points(state), strict=True):
        bonuses = end_bonuses(seat.empire, seat.chips, len(seat.goods_held), seat.prestige)
        cards = [{"card": card.id, "vp": card.vp, "bonus": bonuses.get(card.id, 0)} for card in seat.empire.cards]
        row: Json = {"seat": seat.number, "chips": seat.chips, "cards": cards}
        if state.goals:
            row.update(goals=seat.goals, goal_vp=goal_vp)
        if state.rules.prestige:
            row["prestige"] = seat.prestige
        rows.append(row)
    return rows
