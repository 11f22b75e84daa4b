"""Write the transcript of a replay file. The file may be unfinished or one seat's view, so it is not proven first."""

import unicodedata

from engine.game.options import InvalidSetup, Options
from engine.proof.reading import Fields, InvalidReplay
from engine.proof.verify import names_in
from engine.table.bot_accounts import bot_accounts_in
from engine.table.view import Json
from engine.text.narrator import Course, Narrator, marked_names, seat_labels
from engine.text.transcript import transcript
from engine.text.words import Words


def transcribe(replay: Json, words: Words) -> str:
    game = Fields(replay).object("game")
    names = names_in(game)
    try:
        names |= replay["entries"][-1].get("names", {})
        names = marked_names(names, bot_accounts_in(replay["entries"]), words)
        cards = Options(**game.values["options"]).cards
        seats = seat_labels(game.values["seats"], words)
        text = transcript(replay, Narrator(cards, seats, names, words, Course.of(game.values)))
    except InvalidSetup as error:
        raise InvalidReplay(str(error).encode("ascii", "backslashreplace").decode()[:1000]) from error
    except (
        AttributeError,
        ArithmeticError,
        LookupError,
        RuntimeError,  # with NotImplementedError, RecursionError and a search for a power that finds none
        TypeError,
        ValueError,
    ) as error:
        raise InvalidReplay(
            f"It is not as a server wrote it ({type(error).__name__}). Try `rftg replay verify`."
        ) from error
    # The file's text must not be able to steer a terminal.
    return "".join(c if c == "\n" or unicodedata.category(c) != "Cc" else "\ufffd" for c in text)
