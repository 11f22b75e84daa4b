"""Put a notice into one line for a person."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.text.words import Words


def game_text(id: str, title: str | None, others: Sequence[str], is_own: bool, words: Words) -> str:
    """Name a game and its players. If the game `is_own`, the reader plays in it and `others` are the opponents."""
    _ = words.gettext
    game = _("“{title}”").format(title=title) if title else id
    if not others:
        return game
    text = _("{game} against {players}") if is_own else _("{game} with {players}")
    return text.format(game=game, players=words.listing(others))


def notice_text(type: str, player: str | None, game: str, deadline: str | None, cancelled: bool, words: Words) -> str:
    """Return a notice's line.

    `game` is an id, or comes from `game_text`. The caller escapes names and formats `deadline`, since services differ
    in both.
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


def result_text(result: Mapping[str, Any], seats: Sequence[str], leavers: Sequence[int], words: Words) -> str:
    """Name the winners, and give the scores in the order of the ranks. `seats` has each seat's label."""
    _ = words.gettext
    winners = [seats[seat] for seat in result["winners"]]
    if len(winners) > 1:
        outcome = _("{players} share the win.").format(players=words.listing(winners))
    else:
        outcome = _("{player} wins.").format(player=winners[0]) if winners else _("Nobody wins.")
    scores = _(", ").join(
        _("{vp} VP for {player}").format(player=seats[seat], vp=result["scores"][seat])
        for seat in sorted(range(len(seats)), key=result["ranks"].__getitem__)
    )
    # Without its reason, a win with fewer points would look like a mistake.
    why = [_("{player} left the game, and so ranks last.").format(player=seats[seat]) for seat in leavers if winners]
    return words.sentences([outcome, _("Final scores: {scores}.").format(scores=scores), *why])
