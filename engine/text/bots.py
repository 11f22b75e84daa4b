"""The bots' levels in words."""

from engine.text.words import Words


def bot_text(level: str, words: Words) -> str:
    _ = words.gettext
    return {
        "easy": _("Plays like a beginner: it places the biggest card that it can afford and ignores its rivals."),
        "normal": _("Plays like a club player: it builds to suit its tableau and watches its rivals and the end."),
        "random": _("Makes any legal move at random, which is of use in tests."),
    }[level]


def bot_name(level: str, words: Words) -> str:
    _ = words.gettext
    return {"easy": _("Easy bot"), "normal": _("Normal bot"), "random": _("Random bot")}.get(
        level, level
    )  # An imported game may have a level that this server lacks.
