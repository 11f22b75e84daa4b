"""The game's terms, and the small phrases that sentences are built from."""

from collections.abc import Iterable
from functools import reduce
from gettext import NullTranslations


class Words:
    def __init__(self, translations: NullTranslations) -> None:
        self.gettext = _ = translations.gettext
        self.ngettext = translations.ngettext
        self.pgettext = translations.pgettext
        self.kinds = {"novelty": _("novelty"), "rare": _("rare"), "genes": _("genes"), "alien": _("alien")}
        self.keywords = {"alien": _("Alien"), "rebel": _("Rebel")}
        self.phases = {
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
        }

    def cards(self, count: int) -> str:
        return self.ngettext("{count} card", "{count} cards", count).format(count=count)

    def goods(self, count: int, kind: str | None = None) -> str:
        if kind:
            text = self.ngettext("{count} {kind} good", "{count} {kind} goods", count)
            return text.format(count=count, kind=self.kinds[kind])
        return self.ngettext("{count} good", "{count} goods", count).format(count=count)

    def reward(self, vp: int, cards: int) -> str:
        points = [self.gettext("{count} VP").format(count=vp)] if vp or not cards else []
        return self.listing([*points, self.cards(cards)] if cards else points)

    def listing(self, items: Iterable[str]) -> str:
        *others, last = items
        if not others:
            return last
        if len(others) == 1:
            return self.gettext("{first} and {second}").format(first=others[0], second=last)
        return self.gettext("{others} and {last}").format(others=self.gettext(", ").join(others), last=last)

    def sentences(self, sentences: Iterable[str]) -> str:
        """Not every language puts a space between them."""
        pair = self.pgettext("two sentences", "{first} {second}")
        return reduce(lambda first, second: pair.format(first=first, second=second), sentences)


ENGLISH = Words(NullTranslations())
