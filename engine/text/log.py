"""Put log entries into words. An entry's line sums it up, and its events' lines give every detail.

Names go into a template as values and the result is never a template, so a name may hold any character.
"""

from collections.abc import Collection

from engine.pauses import pause
from engine.text.bots import bot_name
from engine.text.clocks import clock_line
from engine.text.events import Json, event_text
from engine.text.expansion_events import aimed_at
from engine.text.narrator import Narrator, worlds_named

_HEADLINES = (
    *("actions_revealed", "placed", "round_started", "phase_started", "game_ended"),
    *("goals_dealt", "goal_claimed", "goal_lost", "led_in_prestige", "takeover_resolved"),
)
# These events record the engine's own progress, and say nothing of the play.
BOOKKEEPING = ("answered", "prompted", "step_started", "tasks_set", "narrowed", "prestige_faded", "special_used")
_UNTOLD_IN_A_MOVE = (*BOOKKEEPING, "shuffled", "turned_up")


def narrated(entry: Json, narrator: Narrator) -> Json:
    """Return a copy of the entry with `text` on it and on each event. The text hides nothing, so hide secrets first."""
    pause()
    narrator = narrator.telling(entry)
    told = entry | {"events": [event | {"text": event_text(event, entry, narrator)} for event in entry["events"]]}
    return told | {"text": narrator.words.sentences(_sentences(told, narrator))}


def _sentences(entry: Json, narrator: Narrator) -> list[str]:
    _ = narrator.words.gettext
    match entry["type"]:
        case "created" if "tournament" in entry:
            return [_("The tournament seats {count} players at this table.").format(count=len(entry["seats"]))]
        case "created":
            text = _("{player} creates a game for {count} players.")
            return [text.format(player=narrator.name_of(entry["creator_id"]), count=len(entry["seats"]))]
        case "joined" | "left":
            # The seat's label will not do, since it names whoever sits there now.
            joined = entry["type"] == "joined"
            text = _("{player} takes seat {number}.") if joined else _("{player} leaves seat {number}.")
            return [text.format(player=narrator.name_of(entry["player_id"]), number=entry["seat"] + 1)]
        case "cancelled":
            return [_cancellation(entry, narrator)]
        case "started":
            return [_("Every seat is taken, and the game starts."), *_lines(entry, _HEADLINES)]
        case "move":
            return [_move(entry, narrator)]
        case "resolved":
            return _lines(entry, _HEADLINES) or _lines(entry, ("step_started",)) or _lines(entry, ("prompted",))
        case "resigned":
            forfeits = entry["by"] == "timeout"
            text = _("{player} runs out of time too often and forfeits.") if forfeits else _("{player} resigns.")
            outcome = _lines(entry, ("game_ended",))
            # Seats that forfeit together have an entry each, and only the last of those ends the game.
            if not (outcome or (forfeits and narrator.course.ended_at and narrator.course.ended_at == entry["at"])):
                outcome = [_("A bot takes over the seat.")]
            return [text.format(player=narrator.seats[entry["seat"]]), *outcome]
        case "hinted":
            text = _("{player} gets a hint ({bot}).")
            return [text.format(player=narrator.seats[entry["seat"]], bot=bot_name(entry["bot"], narrator.words))]
        case "forked" if "help" in entry:
            return [_("A decision is taken back."), *_lines(entry, ("reshuffled",))]
        case "forked":
            return [_("The game branches off here."), *_lines(entry, ("reshuffled",))]
        case "imported":
            return [
                _("{player} imports the game from another server.").format(player=narrator.name_of(entry["player_id"]))
            ]
        case "claimed":
            claim = _("{player} claims the win.").format(player=narrator.seats[entry["seat"]])
            return [claim, *_lines(entry, ("game_ended",))]
    return [clock_line(entry, narrator)]


def _lines(entry: Json, types: Collection[str]) -> list[str]:
    return [event["text"] for event in entry["events"] if event["type"] in types]


def _cancellation(entry: Json, narrator: Narrator) -> str:
    _ = narrator.words.gettext
    match entry["reason"]:
        case "creator":
            text = _("{player} cancels the game.")
        case "declined":
            text = _("{player} declines the invitation, which cancels the game.")
        case "taken_back":
            text = _("{player} takes back a decision, and play goes on in a new game.")
        case "unfilled":
            return _("The game is cancelled because its seats were not filled in time.")
        case "idle":
            return _("The game is cancelled because nobody has moved for too long.")
        case "operator":
            return _("The server's operator cancels the game.")
        case "organiser":
            return _("The game is cancelled because the tournament no longer needs it.")
        case _:
            return _("The game is cancelled.")
    return text.format(player=narrator.name_of(entry["player_id"]))


def _move(entry: Json, narrator: Narrator) -> str:
    _ = narrator.words.gettext
    # A declaration names its power itself.
    untold = (*_UNTOLD_IN_A_MOVE, "power_used") if _lines(entry, ("takeover_declared",)) else _UNTOLD_IN_A_MOVE
    lines = [event["text"] for event in entry["events"] if event["type"] not in untold or aimed_at(event)]
    if lines := lines or _lines(entry, ("narrowed",)):
        move = _exchange(entry, narrator) or narrator.words.sentences(lines)
    else:
        move = _("{player} does nothing more.").format(player=narrator.seats[entry["seat"]])
    if entry["by"] == "timeout":
        return _("{move} (Time ran out, so a bot chose.)").format(move=move)
    if entry["via"] == "plan":
        return _("{move} (Planned ahead.)").format(move=move)
    if entry["by"] == "rules" or entry["via"] == "auto_pass":
        return _("{move} (Played automatically.)").format(move=move)
    return move


def _exchange(entry: Json, narrator: Narrator) -> str | None:
    """Describe a Consume step that gains something in one sentence, in place of one for each event."""
    words = narrator.words
    _ = words.gettext
    events = {event["type"]: event for event in entry["events"]}
    gain = _gain(entry, narrator)
    if not gain or "power_used" not in events:
        return None
    card = events["power_used"]["card"]
    match events["power_used"]["effect"]:
        case "sell" if card:
            text = _("{player} uses {card} to sell the good on {spent} for {gain}.")
        case "sell":
            text = _("{player} trades the good on {spent} for {gain}.")
        case "goods":
            text = _("{player} uses {card} to consume from {spent} for {gain}.")
        case "hand" | "before_explore":
            text = _("{player} uses {card} to discard {spent} for {gain}.")
        case "draw":
            text = _("{player} uses {card} to draw {gain}.")
        case "vp":
            text = _("{player} uses {card} to gain {gain}.")
        case "prestige":
            text = _("{player} uses {card} to spend {spent} for {gain}.")
        case _:
            return None
    spent = ""
    if "goods_spent" in events:
        spent = worlds_named(events["goods_spent"]["worlds"], narrator.cards, words)
    elif "discarded" in events:
        spent = narrator.named_or_counted(events["discarded"]["cards"], events["discarded"]["count"])
    elif "prestige_spent" in events:
        spent = words.prestige(events["prestige_spent"]["prestige"])
    source = narrator.cards[card].name if card else words.actions["prestige-trade"]
    line = text.format(player=narrator.seats[entry["seat"]], card=source, spent=spent, gain=gain)
    return words.sentences([*_lines(entry, ("kind_named",)), line, *_lines(entry, ("goal_lost",))])


def _gain(entry: Json, narrator: Narrator) -> str | None:
    words = narrator.words
    gains = [words.reward(event["vp"], 0) for event in entry["events"] if event["type"] == "chips_gained"]
    # A shuffle splits a draw in two.
    if draws := [event for event in entry["events"] if event["type"] == "drew"]:
        names = [narrator.cards[card].name for draw in draws for card in draw["cards"] or ()]
        gains += names or [words.cards(sum(draw["count"] for draw in draws))]
    gains += [words.prestige(event["prestige"]) for event in entry["events"] if event["type"] == "prestige_gained"]
    return words.listing(gains) if gains else None
