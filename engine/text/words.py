"""Define the game's terms, and the small phrases that sentences are built from."""

from collections.abc import Iterable
from functools import reduce
from gettext import NullTranslations

from engine.game.actions import STRENGTHENED


class Words:
    def __init__(self, translations: NullTranslations) -> None:
        self.gettext = _ = translations.gettext
        self.ngettext = translations.ngettext
        self.pgettext = translations.pgettext
        self.kinds = {"novelty": _("novelty"), "rare": _("rare"), "genes": _("genes"), "alien": _("alien")}
        self.keywords = {
            "alien": _("Alien"),
            "rebel": _("Rebel"),
            "imperium": _("Imperium"),
            "uplift": _("Uplift"),
            "chromosome": _("Chromosome"),
            "terraforming": _("Terraforming"),
            "xeno": _("Xeno"),
            "anti-xeno": _("Anti-Xeno"),
        }
        self.phases = {
            "search": _("Search"),
            "explore": _("Explore"),
            "develop": _("Develop"),
            "settle": _("Settle"),
            "trade": _("Trade"),
            "consume": _("Consume"),
            "produce": _("Produce"),
        }
        self.actions = {
            "explore-5": _("Explore +5"),
            "explore-1-1": _("Explore +1+1"),
            "develop": _("Develop"),
            "settle": _("Settle"),
            "trade": _("Trade"),
            "consume-x2": _("Consume x2"),
            "produce": _("Produce"),
            "search": _("Search"),
        }
        for stronger, plain in STRENGTHENED.items():
            self.actions[stronger] = _("Strengthened {action}").format(action=self.actions[plain])
        # What a search of each category finds.
        self.categories = {
            "military-development": _("a development that always gives military +1 or +2"),
            "small-military-windfall": _("a military windfall world with defense 1 or 2"),
            "small-windfall": _("a non-military windfall world that costs 1 or 2"),
            "chromosome-world": _("a world with the keyword Chromosome"),
            "alien-world": _("a world of the alien kind"),
            "consumes-two": _("a card with a Consume power that can spend 2 or more goods"),
            "large-military-world": _("a military world with defense 5 or more"),
            "six-cost-development": _("a development that costs 6 and has an end bonus"),
            "takeover": _("a card that makes, defends against or prevents takeovers"),
        }

    def cards(self, count: int) -> str:
        return self.ngettext("{count} card", "{count} cards", count).format(count=count)

    def goods(self, count: int, kind: str | None = None) -> str:
        if kind and kind != "any":
            text = self.ngettext("{count} {kind} good", "{count} {kind} goods", count)
            return text.format(count=count, kind=self.kinds[kind])
        return self.ngettext("{count} good", "{count} goods", count).format(count=count)

    def prestige(self, count: int) -> str:
        return self.gettext("{count} prestige").format(count=count)

    def reward(self, vp: int, cards: int, prestige: int = 0) -> str:
        gains = [self.gettext("{count} VP").format(count=vp)] if vp or not (cards or prestige) else []
        if cards:
            gains.append(self.cards(cards))
        if prestige:
            gains.append(self.prestige(prestige))
        return self.listing(gains)

    def listing(self, items: Iterable[str]) -> str:
        *others, last = items
        if not others:
            return last
        if len(others) == 1:
            return self.gettext("{first} and {second}").format(first=others[0], second=last)
        return self.gettext("{others} and {last}").format(others=self.gettext(", ").join(others), last=last)

    def sentence(self, clause: str) -> str:
        return self.gettext("{clause}.").format(clause=clause[0].upper() + clause[1:])

    def sentences(self, sentences: Iterable[str]) -> str:
        """Join sentences. Not every language puts a space between them."""
        pair = self.pgettext("two sentences", "{first} {second}")
        return reduce(lambda first, second: pair.format(first=first, second=second), sentences)


ENGLISH = Words(NullTranslations())
