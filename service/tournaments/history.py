"""Reading a tournament's history, with names and without secrets."""

from engine.table.table import Entry
from engine.table.view import Json, Names
from service import keys
from service.accounts.players import Accounts
from service.tournaments.tournament import Tournament

_UNSHOWN = ("commit", "key", "history_format", "tournament")
_LISTS_OF_ENTRANTS = ("seeding", "entrants", "byes", "winners", "tournament_winners")


def page(
    accounts: Accounts, tournament: Tournament, after: int, size: int, *, only_rulings: bool
) -> tuple[list[Json], str | None]:
    """Return the entries that follow a seq, with the next cursor."""
    if only_rulings:
        entries = [entry for entry in tournament.rulings if entry["seq"] > after]
    else:
        entries = accounts.store.items(keys.tournament(tournament.id), after, size + 1)
    names = accounts.names({id for entry in entries[:size] for id in _named_in(entry)})
    next = str(entries[size - 1]["seq"]) if entries[size:] else None
    return [_shown(tournament, entry, names) for entry in entries[:size]], next


def _named_in(entry: Entry) -> list[str]:
    ids = [entry[field] for field in ("entrant", "organiser_id") if field in entry]
    ids += [id for field in _LISTS_OF_ENTRANTS for id in entry.get(field, ())]
    return ids + [id for table in entry.get("tables", ()) for id in table["entrants"]]


def _shown(tournament: Tournament, entry: Entry, names: Names) -> Json:
    shown = {field: value for field, value in entry.items() if field not in _UNSHOWN}
    if "entrant" in entry:
        shown["player"] = names.get(entry["entrant"])
    if "name" in entry:
        shown["name"] = tournament.terms.name
    if "reason" in entry and tournament.taken_down:
        shown["reason"] = None
    return shown | {"names": {id: names[id] for id in _named_in(entry) if id in names}}
