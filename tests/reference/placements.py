"""Replaying Develop and Settle, with further steps and takeovers."""

from engine.game.modules.takeovers import attacks
from tests.reference.table import Difference, RecordedTable, compare


def cost_of(option):
    return option.pick.min if option.pick else 0


def step_name(option):
    return f"{option.source}/{option.effect}"


class Guesses:
    """Track guesses at which way each card was placed, since people's games do not always say.

    A wrong guess shows by the end of its phase.
    """

    def __init__(self):
        self.chosen = {}  # by the number of the guess in the game
        self.made = 0
        self.in_phase = []

    def begin_phase(self):
        self.in_phase = []

    def among(self, ways):
        self.made += 1
        self.in_phase.append((self.made, len(ways)))
        return ways[self.chosen.get(self.made, 0) % len(ways)]

    def try_another(self):
        """Move to the failed phase's next combination of guesses, and return whether there was one."""
        self.made = 0
        for number, ways in reversed(self.in_phase):
            self.chosen[number] = (self.chosen.get(number, 0) + 1) % ways
            if self.chosen[number]:
                return True
        return False


class Placements(RecordedTable):
    def develop(self, phase):
        for seat, record in enumerate(phase["seats"]):
            self.do_tasks(seat, {"discard": record.get("discard")})
        self.reveal(phase)

    def reveal(self, phase):
        for seat, record in enumerate(phase["seats"]):
            self.compare_options(seat, record, self.options(seat))
            if record["place"]:
                self.place(seat, record["place"])
            else:
                self.choose_id(seat, "pass")
        self.resolve()
        for seat, record in enumerate(phase["seats"]):
            self.do_tasks(seat, record["place"] or {})

    def compare_options(self, seat, record, options):
        if "options" in record:
            ours = [(option.card, sorted(option.use), cost_of(option)) for option in options if option.card]
            recorded = [(option["card"], sorted(option["use"]), option["cost"]) for option in record["options"]]
            compare(f"seat {seat} options", sorted(ours), sorted(recorded))

    def place(self, seat, place, step=None):
        def fits(option):
            return (
                (option.card, cost_of(option)) == (place["card"], len(place["pay"]))
                and sorted(option.use) == sorted(place.get("use", option.use))
                and step in (None, step_name(option))
            )

        if "use" not in place and (ways := list(filter(fits, self.options(seat)))):
            place = place | {"use": self.guesses.among(ways).use}
        self.choose(seat, place, fits, place["pay"])

    def settle(self, phase):
        self.reveal(phase)
        for seat, record in enumerate(phase["seats"]):
            declaring = self.kind(seat) == "takeover"
            self.compare_targets(seat, record, self.options(seat) if declaring else [])
            if "takeover" in record:
                self.declare(seat, record["takeover"])
            elif declaring:
                self.choose_id(seat, "pass")
            for step in record.get("steps", ()):
                self.further_step(seat, step)
            if "options" in record:
                compare(f"seat {seat} declined", self.steps_offered(seat), sorted(record.get("declined", ())))
            self.stop(seat)
        self.resolve()
        self.resolve_takeovers(phase.get("takeovers", []))

    def steps_offered(self, seat):
        return sorted({step_name(option) for option in self.options(seat) if option.effect})

    def further_step(self, seat, step):
        name = step["step"]
        if "offered" in step:
            compare(f"seat {seat} offered", self.steps_offered(seat), sorted(step["offered"]))
        options = [option for option in self.options(seat) if step_name(option) == name]
        self.compare_options(seat, step, options)
        self.compare_targets(seat, step, options)
        if "power" in step:
            self.declare(seat, step)
            return
        if "turned_up" in step:
            self.deck.turned_up = list(step["turned_up"])
            self.choose(seat, name, options.__contains__)
        elif "replaces" in step:
            self.choose(
                seat, step, lambda option: option in options and option.card == step["card"], [step["replaces"]]
            )
        else:
            self.place(seat, step, name)
        self.do_tasks(seat, step)

    def compare_targets(self, seat, record, options):
        if "targets" in record:
            state, targets = self.state, [option.target for option in options if option.target]
            ours = {
                (attack.source, target.world)
                for target in targets
                for attack in attacks(state, state.seats[seat], state.seats[target.owner], state.cards[target.world])
            }
            compare(f"seat {seat} targets", sorted(ours), sorted((t["power"], t["world"]) for t in record["targets"]))

    def declare(self, seat, takeover):
        self.choose(seat, takeover, lambda option: option.target and option.target.world == takeover["world"])
        way = takeover["power"], sorted(takeover["use"])
        self.choose(seat, takeover, lambda option: (option.source, sorted(option.use)) == way, takeover["pay"])
        self.do_tasks(seat, takeover)

    def resolve_takeovers(self, recorded):
        state = self.state
        order = sorted(range(len(state.takeovers)), key=lambda number: state.takeovers[number].seat)
        declared = [(state.takeovers[number].seat, state.takeovers[number].world) for number in order]
        compare("takeovers", declared, [(takeover["seat"], takeover["world"]) for takeover in recorded])
        for seat in range(len(state.seats)):
            if self.kind(seat) == "prevent":
                stopped = [
                    number for number, takeover in zip(order, recorded, strict=True) if takeover.get("prevented")
                ]
                self.choose(seat, stopped, lambda option, at=stopped: option.takeover == next(iter(at), None))
                self.resolve()
        for number, takeover in zip(order, recorded, strict=True):
            self.resolve_takeover(number, takeover)

    def resolve_takeover(self, number, recorded):
        owner, defense = self.state.takeovers[number].owner, recorded.get("defense")
        if self.kind(owner) == "defend" and self.options(owner)[0].takeover == number:
            if defense:
                way = "defend", sorted(defense["use"])
                self.choose(owner, defense, lambda option: (option.effect, sorted(option.use)) == way, defense["pay"])
                self.do_tasks(owner, defense)
            else:
                self.choose_id(owner, "pass")
            self.resolve()
        elif defense:
            raise Difference(f"seat {owner} is not asked to defend {recorded['world']}")
        if "discard" in recorded:
            self.do_tasks(recorded["seat"], {"discard": recorded["discard"]})
            self.resolve()
        takeover = self.state.takeovers[number]
        ours = takeover.prevented, takeover.outcome in ("taken", "destroyed")
        compare(f"takeover of {takeover.world}", ours, (recorded.get("prevented", False), recorded["succeeded"]))
