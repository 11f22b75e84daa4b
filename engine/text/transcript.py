"""Write a replay as a transcript for players to read, round by round."""

from collections.abc import Iterator
from datetime import UTC, datetime

from engine.cards.expansions import EXPANSIONS
from engine.cards.goals import GOALS
from engine.text.events import Json
from engine.text.log import BOOKKEEPING, narrated
from engine.text.narrator import Narrator

# An entry of these types is told event by event, and any other in its one line.
_TOLD_IN_FULL = ("started", "resolved")


def transcript(replay: Json, narrator: Narrator) -> str:
    lines = [*_heading(replay, narrator), *_play(replay["entries"], narrator), *_scores(replay, narrator)]
    return "\n".join(lines) + "\n"


def _heading(replay: Json, narrator: Narrator) -> Iterator[str]:
    _ = narrator.words.gettext
    game = replay["game"]
    yield _("Race for the Galaxy, game {id}").format(id=game["id"])
    if game.get("title"):
        yield _("Title: {title}").format(title=game["title"])
    yield _("Players: {players}").format(players=narrator.seat_labels(range(len(game["seats"]))))
    if expansion := game["options"].get("expansion"):
        yield _("Expansion: {expansion}").format(expansion=EXPANSIONS[expansion].name)
    variants = {
        "advanced": _("the advanced game"),
        "revised_cards": _("revised cards"),
        "new_worlds": _("New Worlds"),
        "first_game": _("first-game hands"),
        "goals": _("goals"),
        "takeovers": _("takeovers"),
    }
    if chosen := [name for option, name in variants.items() if game["options"].get(option)]:
        yield _("Options: {options}").format(options=narrator.words.listing(chosen))
    # A take-back is a fork too, but of the player's own game.
    if game["fork"] and (game.get("branched_at") or not game.get("help")):
        yield _(
            "A fork of game {game} at entry {seq}. Until it branches off, the moves are that game's players'."
        ).format(**game["fork"])
    if game.get("help"):
        yield _("Played with help. Hints: {hints}. Take-backs: {take_backs}.").format(**game["help"])
    if replay["seen_by"] is not None:
        yield _("As {player} saw it.").format(player=narrator.seats[replay["seen_by"]])
    yield _("Each entry has its number, its time in UTC, and who or what made it.")
    yield ""


def _play(entries: list[Json], narrator: Narrator) -> Iterator[str]:
    _ = narrator.words.gettext
    for entry in (narrated(entry, narrator) for entry in entries):
        time = datetime.fromisoformat(entry["at"]).astimezone(UTC)
        margin = f"{entry['seq']:>4}  {time:%Y-%m-%d %H:%M:%S}  {entry['by']:<7}  "
        if any(event["type"] == "narrowed" for event in entry["events"]):
            continue
        if entry["type"] not in _TOLD_IN_FULL:
            yield margin + entry["text"]
            continue
        for event in entry["events"]:
            if event["type"] == "round_started":
                yield from ("", _("Round {round}").format(round=event["round"]))
            elif event["type"] not in BOOKKEEPING:
                yield margin + event["text"]
                margin = " " * len(margin)


def _scores(replay: Json, narrator: Narrator) -> Iterator[str]:
    _ = narrator.words.gettext
    for seat in replay["breakdown"] or ():
        number, result = seat["seat"], replay["result"]
        line = _("{player}: {vp} VP, place {rank}") if result["winners"] else _("{player}: {vp} VP")
        yield from (
            "",
            line.format(player=narrator.seats[number], vp=result["scores"][number], rank=result["ranks"][number]),
        )
        for vp, label in _points(seat, narrator):
            yield f"{vp:>4}  {label}"


def _points(seat: Json, narrator: Narrator) -> Iterator[tuple[int, str]]:
    _ = narrator.words.gettext
    yield seat["chips"], _("VP chips")
    for card in seat["cards"]:
        name = narrator.cards[card["card"]].name
        yield card["vp"] + card["bonus"], _("{card} (end bonus)").format(card=name) if card["bonus"] else name
    goals = [GOALS[id] for id in seat.get("goals", ())]
    for goal in goals:
        yield goal.vp, _("{goal} (goal)").format(goal=goal.name)
    if tied := seat.get("goal_vp", 0) - sum(goal.vp for goal in goals):
        yield tied, _("Shared leads in goals")
    if "prestige" in seat:
        yield seat["prestige"], _("Prestige")
