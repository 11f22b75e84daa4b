"""Put goals into words."""

from functools import reduce

from engine.cards.goals import TIED_VP, Goal, Need
from engine.text.phrases import SEVERAL, noun
from engine.text.words import Words


def goal_text(goal: Goal, words: Words) -> str:
    _ = words.gettext
    if goal.type == "most":
        ((need,),) = goal.ways
        text = _(
            "{vp} VP for having the most {things}, at least {minimum}. A tie leaves the goal where it is, "
            "and any other player who shares the lead at the end scores {tied} VP."
        )
        return text.format(vp=goal.vp, things=_measured(need, words, SEVERAL), minimum=need.minimum, tied=TIED_VP)
    ways = [words.listing(_needed(need, words) for need in way) for way in goal.ways]
    needs = reduce(lambda first, second: _("{first}, or {second}").format(first=first, second=second), ways)
    return _("{vp} VP for the first to have {needs}.").format(vp=goal.vp, needs=needs)


def _needed(need: Need, words: Words) -> str:
    _, count = words.gettext, need.minimum
    match need.measure:
        case "cards":
            return _("{count} {cards} in their tableau").format(count=count, cards=_measured(need, words, count))
        case "kinds":
            text = _("worlds of {count} different kinds")
        case "phases":
            text = _(
                "powers in all {count} of Explore, Develop, Settle, Trade, Consume and Produce, "
                "where a production world counts for Produce"
            )
        case "six_cost_bonuses":
            text = words.ngettext(
                "{count} development that costs 6 and has an end bonus",
                "{count} developments that cost 6 and have an end bonus",
                count,
            )
        case "takeover_powers":
            text = words.ngettext(
                "{count} power that makes a takeover, if takeovers are on",
                "{count} powers that make a takeover, if takeovers are on",
                count,
            )
        case "military":
            text = _("general military of {count} or more")
        case "negative_military":
            text = _("general military of -{count} or less")
        case "chips":
            text = _("{count} VP in chips")
        case "discards":
            text = _("discarded to the hand limit")
        case "goods":
            return words.goods(count)
        case "prestige":
            return words.prestige(count)
    return text.format(count=count)


def _measured(need: Need, words: Words, count: int) -> str:
    _ = words.gettext
    match need.measure:
        case "cards":
            cards = words.listing(noun(match, words, count) for match in need.cards)
            return _("{cards} together").format(cards=cards) if len(need.cards) > 1 else cards
        case "military":
            return _("general military")
        case "prestige":
            return _("prestige")
    raise NotImplementedError(f"no words for the most of {need.measure!r}")
