"""Split a prompt that has too many options. The seat first chooses a heading, and then an option under it.

A heading starts with the card placed or the power used. If that still leaves too many, worlds are added to it.
"""

from collections import Counter
from collections.abc import Sequence

from engine.game.prompts import Option

NARROW = "narrow"


def under(heading: Sequence[str], options: Sequence[Option]) -> list[Option]:
    subject, *worlds = heading
    return [option for option in options if _subject(option) == subject and Counter(worlds) <= Counter(option.worlds)]


def headings(chosen: Sequence[str], options: Sequence[Option]) -> list[Option]:
    """Return the headings that divide these options one step further than the heading `chosen`."""
    if chosen:
        worlds = {world for option in options for world in Counter(option.worlds) - Counter(chosen[1:])}
        longer = [(*chosen, world) for world in sorted(worlds)]
    else:
        longer = list(dict.fromkeys((_subject(option),) for option in options))
    return [_heading(heading, under(heading, options)) for heading in longer]


def _heading(heading: tuple[str, ...], options: list[Option]) -> Option:
    first = options[0]
    return Option(
        ":".join(heading),
        card=first.card,
        effect=first.effect,
        worlds=heading[1:],
        source=_source(first),
        target=first.target,
        heading=heading,
        within=options,
    )


def _source(option: Option) -> str | None:
    return option.source or (None if option.card else next(iter(option.use), None))


def _subject(option: Option) -> str:
    named = (_source(option), option.effect, option.card or (option.target.world if option.target else None))
    return "/".join(filter(None, named)) or option.id
