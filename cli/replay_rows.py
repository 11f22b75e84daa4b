"""Flatten a replay into the rows of four tables. docs/statistics.md describes their columns."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from engine.game import events
from engine.game.modules.goals import goal_points
from engine.game.scoring import end_bonuses, score
from engine.game.state import Result, Seat
from engine.proof.reading import Fields, InvalidReplay
from engine.proof.reenacting import open_table
from engine.refusal import Refusal
from engine.table.players import kind_of_player


class GameRow(NamedTuple):
    game_id: str
    title: str | None
    created_at: datetime
    ended_at: datetime
    seats: int
    expansion: str
    advanced: bool
    revised_cards: bool
    new_worlds: bool
    first_game: bool
    goals: bool
    takeovers: bool
    visibility: str
    rated: bool
    imported: bool
    parent_id: str | None
    hints: int
    take_backs: int
    rounds: int
    end_reason: str
    tournament: str | None


class SeatRow(NamedTuple):
    game_id: str
    seat: int
    seats: int
    expansion: str
    player_id: str | None
    player: str | None
    played_by: str
    bot: str | None
    gave_up: bool
    start_world: str | None
    won: bool
    win_share: float
    rank: int
    score: int
    chips: int
    card_vp: int
    bonus_vp: int
    goal_vp: int
    prestige: int
    tableau_size: int


class RoundRow(NamedTuple):
    game_id: str
    round: int
    seat: int
    action: str | None
    second_action: str | None
    score: int
    chips: int
    prestige: int
    military: int
    tableau_size: int
    hand_size: int
    goods: int


class PlacementRow(NamedTuple):
    game_id: str
    seat: int
    number: int
    round: int
    phase: str | None
    seq: int
    card: str
    name: str
    type: str
    military: bool
    cost: int
    vp: int
    how: str
    after_giving_up: bool
    won: bool


class Rows(NamedTuple):
    games: list[GameRow]
    seats: list[SeatRow]
    rounds: list[RoundRow]
    placements: list[PlacementRow]


COLUMNS = dict(zip(Rows._fields, (row._fields for row in (GameRow, SeatRow, RoundRow, PlacementRow)), strict=True))


def rows_of(replay: dict[str, Any]) -> Rows:
    """Return the rows of a finished game. Its events are applied but not proven, which would be slower."""
    fields = Fields(replay)
    if fields.is_null("result"):
        raise InvalidReplay("The game has no result, and the tables hold only finished games.")
    if fields.is_null("seed"):
        raise InvalidReplay("The replay shows only one seat's view. Download it again, whole.")
    try:
        return _Flattening(fields).rows()
    except Refusal:
        raise
    except (ArithmeticError, AssertionError, AttributeError, LookupError, RuntimeError, TypeError, ValueError) as error:
        raise InvalidReplay(
            f"It is not as a server wrote it ({type(error).__name__}). Try `rftg replay verify`."
        ) from error


class _Flattening:
    def __init__(self, replay: Fields) -> None:
        self.game, self.entries = replay.object("game"), replay.items("entries")
        self.id = self.game.id("id")
        self.table = open_table(Fields(self.entries[0], "An entry"))
        self.state = self.table.state
        self.expansion = self.state.options.expansion or "base"
        self.winners = replay.object("result").items("winners")
        self.rounds: list[RoundRow] = []
        self.placements: list[PlacementRow] = []

    def rows(self) -> Rows:
        for seq, entry in enumerate(self.entries, 1):
            if entry["seq"] != seq:
                raise InvalidReplay("It is missing or out of place.", seq)
            for event in entry["events"]:
                if event["type"] in ("round_started", "game_ended") and self.state.round:
                    self.rounds += (self._round(seat) for seat in self.state.seats)
                events.decode(event).apply(self.state)
                self._note_placement(seq, event)
            if result := self.state.result:
                seats = zip(self.state.seats, self.game.items("seats"), strict=True)
                return Rows(
                    [self._game(result, Fields(entry).time("at"))],
                    [self._seat(seat, Fields(who, "A seat"), result) for seat, who in seats],
                    self.rounds,
                    self.placements,
                )
        raise InvalidReplay(f"The log is cut short: the game is not over after entry {len(self.entries)}.")

    def _game(self, result: Result, ended_at: datetime) -> GameRow:
        game, options, created = self.game, self.state.options, self.table.created
        help = None if game.is_null("help") else game.object("help")
        return GameRow(
            game_id=self.id,
            title=created.get("title"),
            created_at=game.time("created_at"),
            ended_at=ended_at,
            seats=len(self.state.seats),
            expansion=self.expansion,
            advanced=options.advanced,
            revised_cards=options.revised_cards,
            new_worlds=options.new_worlds,
            first_game=options.first_game,
            goals=bool(options.goals),
            takeovers=options.takeovers,
            visibility=created["visibility"],
            rated=game.flag("rated"),
            imported=game.flag("imported"),
            parent_id=None if game.is_null("fork") else game.object("fork").id("game"),
            hints=help.number("hints", 0) if help else 0,
            take_backs=help.number("take_backs", 0) if help else 0,
            rounds=self.state.round,
            end_reason=result.reason,
            tournament=game.id_or_null("tournament"),
        )

    def _seat(self, seat: Seat, who: Fields, result: Result) -> SeatRow:
        played_by = kind_of_player(who.values)
        return SeatRow(
            game_id=self.id,
            seat=seat.number,
            seats=len(self.state.seats),
            expansion=self.expansion,
            player_id=who.id_or_null("player_id"),
            player=None if who.is_null("player") else who.text("player"),
            played_by=played_by,
            bot=who.text("bot") if played_by == "built_in" else None,
            gave_up=seat.resigned,
            start_world=next((row.card for row in self._placed_by(seat) if row.how == "start"), None),
            won=seat.number in result.winners,
            win_share=result.share_of_win(seat.number),
            rank=result.ranks[seat.number],
            score=result.scores[seat.number],
            chips=seat.chips,
            card_vp=sum(card.vp for card in seat.empire.cards),
            bonus_vp=sum(end_bonuses(seat.empire, seat.chips, len(seat.goods_held), seat.prestige).values()),
            goal_vp=goal_points(self.state)[seat.number],
            prestige=seat.prestige,
            tableau_size=len(seat.tableau),
        )

    def _round(self, seat: Seat) -> RoundRow:
        action, second_action, *_ = (*seat.actions, None, None)
        goods = len(seat.goods_held)
        return RoundRow(
            game_id=self.id,
            round=self.state.round,
            seat=seat.number,
            action=action,
            second_action=second_action,
            score=score(seat.empire, seat.chips, goods, seat.prestige) + goal_points(self.state)[seat.number],
            chips=seat.chips,
            prestige=seat.prestige,
            military=seat.empire.military,
            tableau_size=len(seat.tableau),
            hand_size=len(seat.hand),
            goods=goods,
        )

    def _note_placement(self, seq: int, event: dict[str, Any]) -> None:
        match event:
            case {"type": "placed", "card": id, "zone": zone}:
                how = "start" if zone == "start_worlds" else "placed"
            case {"type": "replaced", "card": id}:
                how = "replacement"
            case {"type": "takeover_resolved", "outcome": "taken", "world": id}:
                how = "takeover"
            case _:
                return
        seat, card = self.state.seats[event["seat"]], self.state.cards[id]
        self.placements.append(
            PlacementRow(
                game_id=self.id,
                seat=seat.number,
                number=len(self._placed_by(seat)) + 1,
                round=self.state.round,
                phase=self.state.phase,
                seq=seq,
                card=card.id,
                name=card.name,
                type=card.type,
                military=card.military,
                cost=card.cost,
                vp=card.vp,
                how=how,
                after_giving_up=seat.resigned,
                won=seat.number in self.winners,
            )
        )

    def _placed_by(self, seat: Seat) -> Sequence[PlacementRow]:
        return [row for row in self.placements if row.seat == seat.number]
