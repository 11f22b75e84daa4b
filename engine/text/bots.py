"""Put the bots' levels into words."""

from engine.text.words import Words


def bot_text(level: str, words: Words) -> str:
    _ = words.gettext
    return {
        "easy": _("Plays like a beginner: it places the biggest card that it can afford and ignores its rivals."),
        "casual": _("Plays like a learner: it thinks some rounds through, and plays the others on impulse."),
        "normal": _("Plays like a club player: it builds to suit its tableau and watches its rivals and the end."),
        "hard": _("The strongest level: a neural network that learned the game by playing against itself."),
        "random": _("Makes any legal move at random, which is of use in tests."),
    }[level]


def bot_name(level: str, words: Words) -> str:
    _ = words.gettext
    names = {
        "easy": _("Easy bot"),
        "casual": _("Casual bot"),
        "normal": _("Normal bot"),
        "hard": _("Hard bot"),
        "random": _("Random bot"),
    }
    # An imported game may have a level that this server lacks.
    return names.get(level, level)
