"""Put a tournament's notices into lines for people. The caller escapes names and reasons."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.text.bots import bot_name
from engine.text.narrator import marked
from engine.text.words import Words


def entrant_label(name: str | None, bot: str | None, bot_account: bool, words: Words) -> str:
    if bot:
        return bot_name(bot, words)
    if not name:
        return words.gettext("(deleted account)")
    return marked(name, words) if bot_account else name


def heading(type: str, name: str, round: int, status: str, words: Words) -> str:
    _ = words.gettext
    match type:
        case "pairings":
            text = _("Tournament “{name}”: pairings of round {round}.")
        case "result":
            text = _("Tournament “{name}”: decided in round {round}.")
        case "entrant_out":
            text = _("Tournament “{name}”: an entrant is out.")
        case "standings" if status == "finished":
            text = _("Tournament “{name}”: final standings.")
        case "standings":
            text = _("Tournament “{name}”: standings after round {round}.")
        case "tournament_over" if status == "cancelled":
            text = _("Tournament “{name}” was cancelled.")
        case "tournament_over":
            text = _("Tournament “{name}” is over.")
        case _:
            raise NotImplementedError(f"no words for the notice {type!r}")
    return text.format(name=name, round=round)


def continued(heading: str, words: Words) -> str:
    return words.sentences([heading, words.gettext("(Continued.)")])


def table_text(number: int, sentences: Sequence[str], words: Words) -> str:
    return words.gettext("Table {number}: {text}").format(number=number, text=words.sentences(sentences))


def pairing_text(seats: Sequence[str], words: Words) -> str:
    return words.gettext("{player} against {players}.").format(player=seats[0], players=words.listing(seats[1:]))


def bye_text(player: str, words: Words) -> str:
    return words.gettext("{player} has a bye.").format(player=player)


def unplayed_text(outcome: str, winners: Sequence[str], words: Words) -> str:
    """Say how a table was decided, if not by play."""
    _ = words.gettext
    if outcome == "void" and len(winners) > 1:
        return _("The game was cancelled, and counts as a draw.")
    if not winners:
        return _("Nobody scores.")
    text = _("The organiser awards the game to {players}.") if outcome == "awarded" else _("Walkover for {players}.")
    return text.format(players=words.listing(winners))


def better_seed_text(player: str, words: Words) -> str:
    return words.gettext("The tie goes to {player}, as the better seed.").format(player=player)


def out_text(player: str, status: str, words: Words) -> str:
    _ = words.gettext
    text = _("The organiser has removed {player}.") if status == "removed" else _("{player} has withdrawn.")
    return text.format(player=player)


def reason_text(reason: str, words: Words) -> str:
    return words.gettext("Reason: {reason}").format(reason=reason)


def standing_text(player: str, row: Mapping[str, Any], words: Words) -> str:
    _ = words.gettext
    points = words.ngettext("{count} point", "{count} points", 1 if row["points"] == 1 else 2)
    line = _("Rank {rank}: {player}, {points}").format(
        rank=row["rank"], player=player, points=points.format(count=f"{round(row['points'], 2):g}")
    )
    marks = {"eliminated": _("{line} (eliminated)"), "withdrawn": _("{line} (withdrawn)")}
    return (marks | {"removed": _("{line} (removed)")}).get(row["status"], "{line}").format(line=line)


def winners_lines(winners: Sequence[str], words: Words) -> list[str]:
    """Name the winners. Each has a line, since any number of entrants can be level."""
    _ = words.gettext
    if len(winners) > 1:
        return [_("These entrants share the win:"), *winners]
    return [_("{player} wins the tournament.").format(player=winners[0]) if winners else _("Nobody wins.")]
