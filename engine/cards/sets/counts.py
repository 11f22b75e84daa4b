"""Define the counts that many powers share."""

from engine.cards.parts import Count, Match

CHROMOSOME_WORLDS = Count(Match("world", keyword="chromosome"))
IMPERIUM_CARDS = Count(Match(keyword="imperium"))
MILITARY_WORLDS = Count(Match(military=True))
REBEL_MILITARY_WORLDS = Count(Match(military=True, keyword="rebel"))
