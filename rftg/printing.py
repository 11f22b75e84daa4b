"""Put a position into words, with every hand open."""

from collections import Counter
from collections.abc import Iterable, Sequence
from textwrap import fill

from engine.cards.catalogue import Catalogue
from engine.cards.goals import GOALS
from rftg.shapes import Seat, View, You

WIDTH = 100


def position_text(views: Sequence[View], cards: Catalogue) -> str:
    """Describe the position that these views show, one for each seat."""
    game = views[0]
    parts = ["\n".join(_table_lines(game, cards))]
    for seat, view in zip(game["seats"], views, strict=True):
        assert view["you"]
        parts.append("\n".join(_seat_lines(seat, view["you"], cards)))
    return "\n\n".join(parts)


def _table_lines(game: View, cards: Catalogue) -> Iterable[str]:
    if result := game["result"]:
        winners = " and ".join(f"seat {seat}" for seat in result["winners"]) or "nobody"
        yield f"Over after round {game['round']} ({result['reason']}), won by {winners}"
    else:
        step = f", {game['step']}" if game["step"] != game["phase"] else ""
        phases = f" (this round: {', '.join(game['phases'])})" if game["phases"] else ""
        yield f"Round {game['round']}: {game['phase'] or game['status']}{step}{phases}"
    yield f"Pool {game['pool']} VP, deck {game['deck_size']}, discards {game['discard_size']}"
    if game["goals"]:
        yield fill("Goals: " + "; ".join(GOALS[goal["id"]].name for goal in game["goals"]), WIDTH)
    for takeover in game["takeovers"]:
        yield (
            f"Seat {takeover['seat']} attacks {cards[takeover['world']].name} of seat {takeover['owner']}, "
            f"{takeover['attack']} against {takeover['defense']}: {takeover['outcome'] or 'undecided'}"
        )


def _seat_lines(seat: Seat, own: You, cards: Catalogue) -> Iterable[str]:
    def named(ids: Iterable[str]) -> list[str]:
        return [cards[id].name for id in ids]

    title, name = f"Seat {seat['seat']}", seat["player"] or seat["bot"]
    if name and not name.isprintable():
        name = repr(name)  # A replay's text must not be able to steer a terminal.
    prestige = f", prestige {seat['prestige']}" if seat["prestige"] else ""
    yield (
        f"{title}{f' ({name})' if name not in (None, title) else ''}: "
        f"{seat['score']} VP ({seat['chips']} in chips), military {seat['military']}{prestige}"
    )
    goods = Counter(seat["goods"])
    rows = {
        "Actions": seat["actions"],
        "Tableau": [cards[card].name + " [good]" * goods[card] for card in seat["tableau"]],
        "Goals": [GOALS[goal].name for goal in seat["goals"]],
        "Start": named(own["start_worlds"]),
        "Hand": named(own["hand"]),
        "Explored": named(own["explored"]),
        "Paid": named(own["paid"]),
        "Saved": named(own["saved"]),
        "Shown": named(seat["shown"]),
    }
    if prompt := own["prompt"]:
        rows |= {"Prompt": [f"{prompt['text']} ({prompt['id']})"], "Options": [one["id"] for one in prompt["options"]]}
    elif sealed := own["sealed"]:
        rows["Sealed"] = [sealed["move"]["option"], *named(sealed["move"].get("pick") or ())]
    for label, items in rows.items():
        if items:
            yield fill(f"  {label:<10}{'; '.join(items)}", WIDTH, subsequent_indent=" " * 12, break_on_hyphens=False)
