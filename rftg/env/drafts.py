"""Spell a move as a run of actions: first what tells its option from the others, then its pick, a card at a time."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rftg.env.layout import DONE, PASS
from rftg.shapes import Move, Option, Pick, View

# The actions that name an option, in groups. The groups come in order, and the actions of one group in any order.
Spelling = list[list[str]]


class Candidate(NamedTuple):
    option: Option
    unsaid: Spelling


class Draft:
    """The move that a seat is making. It takes each action that is the only legal one, so `legal` has none or many.

    No list is changed in place, so a shallow copy goes on apart.
    """

    def __init__(self, view: View) -> None:
        you = view["you"]
        assert you
        assert you["prompt"]
        self.prompt = you["prompt"]
        self.chosen: tuple[str, ...] = ()
        self.picked: tuple[str, ...] = ()
        self.legal: list[str] = []
        self.candidates = [
            Candidate(option, _spelling(option, self.prompt["kind"], you["seat"], len(view["seats"])))
            for option in self.prompt["options"]
        ]
        self._is_done = False
        self._go_on()

    @property
    def option(self) -> Option | None:
        """The option, once no other is left."""
        return self.candidates[0].option if len(self.candidates) == 1 else None

    @property
    def move(self) -> Move | None:
        """The move, once it is whole."""
        if self.legal:
            return None
        return {"prompt": self.prompt["id"], "option": self.candidates[0].option["id"], "pick": sorted(self.picked)}

    def take(self, action: str) -> None:
        """Take one of the actions in `legal`."""
        self._take(action)
        self._go_on()

    def toward(self, move: Move) -> str | None:
        """Return the next action of a legal move, or None if the actions so far have ruled that move out."""
        wanted = list(move.get("pick") or ())
        unsaid = next((unsaid for option, unsaid in self.candidates if option["id"] == move["option"]), None)
        if unsaid is None or any(self.picked.count(card) > wanted.count(card) for card in self.picked):
            return None
        if not (self.option and self.option["pick"]):
            return unsaid[0][0]
        left = _without(wanted, self.picked)
        return f"{_role(self.option['pick'])}:{left[0]}" if left else DONE

    def _take(self, action: str) -> None:
        if action != DONE:
            self.chosen += (action,)
        if not self.option:
            self._narrow(action)
        elif action == DONE:
            self._is_done = True
        else:
            self.picked += (action.partition(":")[2],)

    def _narrow(self, action: str) -> None:
        fitting = [
            Candidate(option, [rest, *later] if (rest := _without(group, [action])) else later)
            for option, (group, *later) in self.candidates
            if action in group
        ]
        if action == DONE and len(fitting) > 1:
            # Such as preventing either of one seat's two attacks on one world.
            fitting = [Candidate(option, [[f"variant:{number}"]]) for number, (option, _) in enumerate(fitting)]
        self.candidates = fitting

    def _go_on(self) -> None:
        while len(legal := self._legal()) == 1:
            self._take(legal[0])
        self.legal = legal

    def _legal(self) -> list[str]:
        if not (option := self.option):
            return list(dict.fromkeys(action for _, unsaid in self.candidates for action in unsaid[0]))
        if unsaid := self.candidates[0].unsaid:
            self.chosen += tuple(action for group in unsaid for action in group if action != DONE)
            self.candidates = [Candidate(option, [])]
        pick = option["pick"]
        if not pick or self._is_done or len(self.picked) == pick["max"]:
            return []
        left, role = _without(pick["from"], self.picked), _role(pick)
        if pick["min"] == len(pick["from"]):
            left = left[:1]  # every card must go, and their order is no choice
        cards = [f"{role}:{card}" for card in dict.fromkeys(left)]
        return [*cards, DONE] if len(self.picked) >= pick["min"] else cards


def _spelling(option: Option, prompt_kind: str, seat: int, seats: int) -> Spelling:
    card, source, target = option.get("card"), option.get("source"), option.get("target")
    actions, effect, use = option.get("actions", []), option.get("effect"), option.get("use", [])
    if not (actions or card or source or effect or option["pick"]):
        return [[PASS], [DONE]]
    powers, helpers = ([source], use) if source or card or target else (use, [])
    groups: list[tuple[str, Sequence[str | None]]] = [
        ("action", actions),
        ("use", powers),
        ("effect", [effect]),
        ("keep" if prompt_kind == "found" else "place", [card]),
        ("world", [target["world"]] if target else []),
        ("attacker", [str((target["seat"] - seat) % seats)] if target else []),
        ("use", helpers),
        ("world", option.get("worlds", [])),
        ("kind", [option.get("kind")]),
        ("guess", [str(guess)] if (guess := option.get("guess")) else []),
        ("category", [option.get("category")]),
    ]
    return [*([f"{role}:{name}" for name in names] for role, names in groups if names and names[0]), [DONE]]


def _role(pick: Pick) -> str:
    if pick["zone"] in ("goods", "tableau"):
        return "world"
    return "keep" if pick["purpose"] in ("keep", "save") else "discard"


def _without(names: list[str], taken: Iterable[str]) -> list[str]:
    left = names[:]
    for name in taken:
        left.remove(name)
    return left
