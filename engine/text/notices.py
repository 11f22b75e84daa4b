"""Put a webhook notice into one line of chat."""

from engine.text.words import Words


def notice_text(type: str, player: str | None, game: str, deadline: str | None, cancelled: bool, words: Words) -> str:
    """Return a notice's line.

    The caller escapes `player` and formats `deadline`, since chat services differ in both.
    """
    _ = words.gettext
    match type:
        case "turn" if deadline:
            text = _("{player}, it is your move in game {game}. You have until {deadline}.")
        case "turn":
            text = _("{player}, it is your move in game {game}.")
        case "invited":
            text = _("{player}, you are invited to game {game}.")
        case "deadline_near" if deadline:
            text = _("{player}, time is running out in game {game}. Move by {deadline}, or a bot will move for you.")
        case "deadline_near":
            text = _("{player}, time is running out in game {game}.")
        case "game_over" if cancelled:
            text = _("{player}, your game {game} was cancelled.") if player else _("Game {game} was cancelled.")
        case "game_over":
            text = _("{player}, your game {game} is over.") if player else _("Game {game} is over.")
        case _:
            raise NotImplementedError(f"no words for the notice {type!r}")
    return text.format(player=player, game=game, deadline=deadline)
