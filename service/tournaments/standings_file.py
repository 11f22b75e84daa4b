"""A tournament's standings as a CSV file."""

from io import BytesIO

from engine.table.view import Names
from service.csv_tables import CsvTable
from service.tournaments.tournament import Tournament
from service.tournaments.view import standings_json

COLUMNS = (
    *("rank", "player", "points", "played", "wins", "draws", "losses", "byes", "round_reached"),
    *("opponents_points", "beaten_points", "head_to_head", "vp_margin"),
    *("status", "seed", "entrant", "bot", "bot_account"),
)


def standings_csv(tournament: Tournament, names: Names) -> bytes:
    table = CsvTable(file := BytesIO(), COLUMNS)
    # A level has no player, and its row should not be nameless.
    rows = (row | {"player": row["player"] or row["bot"]} for row in standings_json(tournament, names))
    table.write([row[column] for column in COLUMNS] for row in rows)
    return file.getvalue()
