"""Show a game as one reader may see it, in the shapes of the API."""

from collections.abc import Mapping
from dataclasses import asdict, fields
from datetime import datetime
from typing import Any

from engine.cards.catalogue import Catalogue
from engine.cards.goals import GOALS
from engine.game.modules.goals import standing_of
from engine.game.options import Options
from engine.game.prompts import Option, Prompt
from engine.game.secrecy import Observation, OwnSeat, PublicSeat, entry_seen_by, observe
from engine.game.state import Result
from engine.table import absences, clocks, practice, resigning
from engine.table.bot_accounts import has_bot_creator
from engine.table.ending import tie_break
from engine.table.table import Entry, Table
from engine.table.times import stamp
from engine.table.turns import move_json
from engine.table.versions import without_server_notes
from engine.text.narrator import Course, Narrator, marked_names, seat_labels
from engine.text.prompts import option_text, prompt_text
from engine.text.words import Words

Json = dict[str, Any]
Names = Mapping[str, str]  # by player id
_OPTIONS = tuple(field.name for field in fields(Options))  # `asdict` would take a quarter of a view's time
_SECRET_ZONES = ("hand", "saved", "explored", "start_worlds", "paid")


def summary(table: Table) -> Json:
    """Return what lists and replays say of a game. It has players' ids, and `with_names` adds their names."""
    created, imported = table.created, table.imported
    departures = {departure.seat: departure for departure in table.departures}
    has_bots = table.bot_accounts or has_bot_creator(table)
    return {
        "id": table.id,
        "seq": table.seq,
        "status": table.status,
        "options": {name: getattr(table.state.options, name) for name in _OPTIONS},
        "visibility": created["visibility"],
        "commitment": created["commitment"],
        "seed_chosen": created["seed_chosen"],
        "rated": created["rated"] and not imported,
        **({"rating_rules": created["rating_rules"]} if "rating_rules" in created else {}),
        "rating_range": created.get("rating_range"),
        "title": created.get("title"),
        "tournament": table.tournament,
        "clock": created["clock"],
        "creator_id": table.creator,
        **({"creator_bot_account": has_bot_creator(table)} if has_bots else {}),
        "rematch_of": None if imported else created["rematch_of"],
        "fork": created["fork"],
        "branched_at": table.branched_at,
        "help": asdict(table.help) if table.help.hints or table.help.take_backs else None,
        "continued_in": table.continued_in,
        "imported": bool(imported),
        "cancelled_because": table.cancelled_because,
        "created_at": created["at"],
        "updated_at": table.updated_at,
        "ended_at": table.ended_at,
        "expires_at": (end := clocks.expires_at(table)) and stamp(end),
        "round": table.state.round,
        "seats": [
            {
                "seat": seat,
                "player": who.name,
                "player_id": who.player,
                "bot": who.bot,
                **({"bot_account": who.bot_account} if has_bots else {}),
                "invited_id": who.invited,
                "left": who.left,
                "left_order": departures[seat].order if who.left else None,
                "left_round": departures[seat].round if who.left else None,
                "moved": seat in table.movers,
            }
            for seat, who in enumerate(table.occupants)
        ],
        "result": result_json(table.state.result),
        "tie_break": tie_break(table.state),
    }


def player_ids(game: Json) -> set[str]:
    ids = {game["creator_id"], *(seat[role] for seat in game["seats"] for role in ("player_id", "invited_id"))}
    return ids - {None}


def with_names(game: Json, names: Names) -> Json:
    """Return a summary as the API gives it, which always says who is a bot account."""
    game = as_in_replay(game, names)
    for seat in game["seats"]:
        seat.setdefault("bot_account", False)
    game.setdefault("creator_bot_account", False)
    return game


def as_in_replay(game: Json, names: Names) -> Json:
    """Return a summary with its names. It speaks of bot accounts only if the game has one."""
    seats = [
        seat | {"player": names.get(seat["player_id"], seat["player"]), "invited": names.get(seat["invited_id"])}
        for seat in game["seats"]
    ]
    return game | {"creator": names.get(game["creator_id"]), "seats": seats}


def view(
    table: Table,
    seat: int | None,
    names: Names,
    words: Words,
    *,
    open_hands: bool = False,
    now: datetime | None = None,
    standing_in: bool = False,
) -> Json:
    """Return the game as this seat may see it.

    `open_hands` shows every hand. Use it only for a finished game, though `table` may be an earlier position.
    `now` tells which holidays are over. It defaults to the time of the last entry.
    `standing_in` shows the seat's prompt even if its player has left.
    """
    seen = observe(table.state, seat)
    game = with_names(summary(table), names)
    now, is_playing = now or datetime.fromisoformat(table.updated_at), table.status == "playing"
    for known, public in zip(game["seats"], seen.seats, strict=True):
        deadline = clocks.deadline(table, public.number)
        known.update(_seat_json(public), deadline=deadline and stamp(deadline))
        known["away_until"] = absences.away_until(table, public.number, now)
        known["wants_pause"] = is_playing and public.number in table.standstill.asking
        own = table.state.seats[public.number]
        for zone in _SECRET_ZONES:
            known[zone] = sorted(getattr(own, zone)) if open_hands else None
    game.update(
        paused=is_playing and table.standstill.paused,
        phase=seen.phase,
        step=seen.step,
        repeat=seen.repeat,
        phases=seen.phases,
        pool=seen.pool,
        deck_size=seen.deck_size,
        discard_size=seen.discard_size,
        goals=[_goal_json(goal, seen) for goal in seen.goals],
        takeovers=[asdict(takeover) for takeover in seen.takeovers],
        you=seen.you and _you_json(table, seen, seen.you, words, standing_in),
    )
    return game


def entries_seen_by(table: Table, entries: list[Entry], seat: int | None, *, as_seen: bool = False) -> list[Entry]:
    entries = without_server_notes(entries)
    return entries if table.is_over and not as_seen else [entry_seen_by(entry, seat) for entry in entries]


def named_in(table: Table, entries: list[Entry]) -> set[str]:
    """Return the players of this server whose names the entries' lines need."""
    visitors = {entry["player_id"] for entry in entries if entry.get("player_id") and not table.imported}
    return table.insiders | visitors


def narrator_for(table: Table, names: Names, words: Words) -> Narrator:
    game = with_names(summary(table), names)
    known = {**names, **table.imported["names"]} if table.imported else names
    known = marked_names(known, table.bot_accounts | ({table.creator} if has_bot_creator(table) else set()), words)
    return Narrator(table.state.cards, seat_labels(game["seats"], words), known, words, Course.of(game))


def result_json(result: Result | None) -> Json | None:
    return (
        {"reason": result.reason, "scores": result.scores, "winners": result.winners, "ranks": result.ranks}
        if result
        else None
    )


def prompt_json(prompt: Prompt, cards: Catalogue, words: Words) -> Json:
    options = [_option_json(prompt.kind, option, cards, words) for option in prompt.options]
    return {"id": prompt.id, "kind": prompt.kind, "text": prompt_text(prompt, words), "options": options}


def _seat_json(seat: PublicSeat) -> Json:
    return {
        "waiting": seat.waiting,
        "actions": seat.actions,
        "tableau": seat.tableau,
        "goods": seat.goods,
        "hand_size": seat.hand_size,
        "known_hand": seat.known_hand,
        "chips": seat.chips,
        "military": seat.empire.military,
        "score": seat.score,
        "goals": seat.goals,
        "goal_vp": seat.goal_vp,
        "prestige": seat.prestige,
        "fresh_prestige": seat.fresh,
        "special_used": seat.special_used,
        "saved_size": seat.saved,
        "shown": seat.shown,
        "has_sealed": seat.sealed,
        "explored_size": seat.explored,
        "paid_size": seat.paid,
        "this_phase": _this_phase_json(seat),
    }


def _this_phase_json(seat: PublicSeat) -> Json:
    so_far = seat.so_far
    return {
        "used": [{"card": card, "effect": effect} for card, effect in seat.used],
        "produced": seat.produced,
        "won": so_far.won,
        "helpers": so_far.helpers,
        "first": so_far.first,
        "first_use": so_far.first_use,
        "mustered": so_far.mustered,
        "named_kind": so_far.named_kind,
        "category": so_far.category,
        "tasks": seat.tasks,
        "started_with": seat.started_with and [card.id for card in seat.started_with.cards],
    }


def _goal_json(id: str, seen: Observation) -> Json:
    progress = [standing_of(seen, seat).progress(GOALS[id]) for seat in seen.seats]
    return {
        "id": id,
        "holders": [seat.number for seat in seen.seats if id in seat.goals],
        "progress": [{"count": count, "needed": needed} for count, needed in progress],
    }


def _you_json(table: Table, seen: Observation, you: OwnSeat, words: Words, standing_in: bool) -> Json:
    own: Json = {
        "seat": you.number,
        "hand": you.hand,
        "saved": you.saved,
        "explored": you.explored,
        "start_worlds": you.start_worlds,
        "paid": you.paid,
        "discards": you.known_discards,
        "heading": you.narrowed,
        "prompt": None,
        "sealed": None,
    }
    own["timeouts"] = table.timeouts.get(you.number, 0)
    own["can_claim"] = bool(table.departures) and resigning.can_claim(table, you.number)
    is_practising = table.status == "playing" and practice.is_practice(table, you.number)
    own["practice"] = {"may_take_back": practice.may_take_back(table)} if is_practising else None
    if you.prompt and (standing_in or not table.occupants[you.number].left):
        prompt = prompt_json(you.prompt, seen.cards, words)
        if seen.seats[you.number].waiting:
            own["prompt"] = prompt
        else:
            answer = table.answers[you.number, you.prompt.id]
            own["sealed"] = {"seq": answer.seq, "prompt": prompt, "move": move_json(answer.move)}
    return own


def _option_json(kind: str, option: Option, cards: Catalogue, words: Words) -> Json:
    pick = option.pick
    json: Json = {
        "id": option.id,
        "text": option_text(kind, option, cards, words),
        "pick": pick
        and {"zone": pick.zone, "purpose": pick.purpose, "min": pick.min, "max": pick.max, "from": pick.cards},
    }
    if kind in ("action", "late-action"):
        json["actions"] = option.actions
    elif kind in ("setup", "develop", "settle"):
        json.update(card=option.card, use=option.use)
    elif kind not in ("explore", "mix", "hand-limit"):
        yields = {name: getattr(option, name) for name in ("vp", "cards", "prestige", "vp_per_pick", "cards_per_pick")}
        json.update(effect=option.effect, use=option.use, worlds=option.worlds, kind=option.kind, yields=yields)
        if kind in ("consume", "produce"):
            json["guess"] = option.guess
        else:
            target = option.target and asdict(option.target)
            json.update(card=option.card, source=option.source, category=option.category, target=target)
    return json
