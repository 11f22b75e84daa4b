"""A game that is dealt from a record, and answering its prompts as the record says."""

from engine.game import flow
from engine.game.deck import Deck


class Difference(Exception):
    pass


def compare(what, ours, recorded):
    if ours != recorded:
        raise Difference(f"{what}: the engine has {ours}, the record has {recorded}")


class RecordedDeck(Deck):
    """Hands each seat the cards that it is recorded to have drawn, and keeps no count."""

    def __init__(self, setup, goals):
        super().__init__()
        self.worlds = [seat.get("offered", [seat["world"]]) for seat in setup]
        self.dealt_goals = goals
        self.draws = []
        self.turned_up = []
        self.showing = False

    def top(self, count, seat, purpose):
        self.showing = purpose in ("gamble", "show")
        if purpose == "good":
            return ["any-card"]
        if self.showing:
            if not self.turned_up:
                raise Difference(f"seat {seat} turns up more than the record has")
            return self.turned_up[:count]
        cards, self.draws[seat] = self.draws[seat][:count], self.draws[seat][count:]
        if len(cards) < count:
            raise Difference(f"seat {seat} draws {count - len(cards)} more than the record has")
        return cards

    def start_world(self, seat, among):
        for world in self.worlds[seat]:
            if world in among:
                return world
        raise Difference(f"seat {seat} cannot be dealt {self.worlds[seat]}")

    def goals(self, among, count):
        return [goal for goal in self.dealt_goals if goal in among][:count]

    def take(self, cards):
        if self.showing:
            del self.turned_up[: len(cards)]

    def discard(self, cards):
        pass


class RecordedTable:
    """Play recorded answers on the engine. A subclass sets `state`, and `over` once its phase has no step left."""

    def kind(self, seat):
        return flow.prompt_for(self.state, seat).kind if self.state.seats[seat].waiting else None

    def options(self, seat):
        """Return all that the seat can choose, under whatever headings."""
        options = flow.prompt_for(self.state, seat).options if self.state.seats[seat].waiting else []
        return [inner for option in options for inner in option.within or [option]]

    def choose(self, seat, wanted, fits, pick=()):
        options = self.options(seat)
        option = next(filter(fits, options), None)
        if option is None:
            raise Difference(f"seat {seat} is not offered {wanted}, only {[option.id for option in options]}")
        while (prompt := flow.prompt_for(self.state, seat)).kind == "narrow":
            flow.answer(self.state, prompt, next(heading.id for heading in prompt.options if option in heading.within))
        if pick and not option.pick and not option.worlds:
            raise Difference(f"seat {seat} gives up nothing for {wanted}, but the record has {pick}")
        self.answer(prompt, option, pick if option.pick else ())
        return option

    def answer(self, prompt, option, pick):
        flow.answer(self.state, prompt, option.id, pick)

    def choose_id(self, seat, id, pick=()):
        self.choose(seat, id, lambda option: option.id == id, pick)

    def stop(self, seat):
        if self.options(seat):
            self.choose_id(seat, "pass")

    def resolve(self):
        """Go on to the phase's next step that asks anyone."""
        for seat in self.state.seats:
            if seat.waiting:
                raise Difference(
                    f"seat {seat.number} must still choose among {[o.id for o in self.options(seat.number)]}"
                )
        self.over = self.over or flow.resolve_phase(self.state)

    def do_tasks(self, seat, record):
        """Answer what follows a move, and see that the record has no answer left over."""
        picks = {
            "spend": [[world] for world in record.get("goods", ())],
            **{kind: [[record[kind]]] if record.get(kind) else [] for kind in ("save", "stock")},
            "discard": [record["discard"]] if record.get("discard") else [],
        }
        while (kind := self.kind(seat)) in picks:
            offered = self.options(seat)[-1].pick.cards
            # Goods are recorded in sorted order, and not in the order of the powers that take them.
            pick = next((pick for pick in picks[kind] if pick[0] in offered), None)
            if pick:
                picks[kind].remove(pick)
            self.choose_id(seat, kind if pick else "pass", pick)
        compare(f"seat {seat} answers not asked for", {}, {kind: left for kind, left in picks.items() if left})
