"""Put the entries about clocks into words: outages, gifts of time, holidays and pauses."""

from datetime import datetime

from engine.text.events import Json
from engine.text.narrator import Narrator


def clock_line(entry: Json, narrator: Narrator) -> str:
    _ = narrator.words.gettext
    values = {}
    match entry["type"]:
        case "clock_extended":
            text = _("The server was down, so {player} has until {deadline} to move.")
        case "time_given" if entry["giver"] is None:
            text = _("The organiser gives {player} more time, until {deadline}.")
        case "time_given":
            text = _("{giver} gives {player} more time, until {deadline}.")
            values["giver"] = narrator.seats[entry["giver"]]
        case "holiday" if entry["until"]:
            text = _("{player} is on holiday until {until}.")
        case "holiday":
            text = _("{player} is back from holiday.")
        case "pause_asked" if entry["wanted"]:
            text = _("{player} asks for a pause.")
        case "pause_asked":
            text = _("{player} no longer asks for a pause.")
        case "paused":
            return _("Everyone agrees, so the clocks stop.")
        case "resumed" if "slowed" in entry:
            text = _("{player} ends the pause. Not everyone came back in time, so each move now has a day.")
        case "resumed":
            text = _("{player} ends the pause.")
        case _:
            raise NotImplementedError(f"no words for the entry {entry['type']!r}")
    for name in ("deadline", "until"):
        if entry.get(name):
            values[name] = f"{datetime.fromisoformat(entry[name]):%Y-%m-%d %H:%M:%S %Z}"
    player = narrator.name_of(entry["player_id"]) if "player_id" in entry else narrator.seats[entry["seat"]]
    return text.format(player=player, **values)
