"""Count the standings again as docs/tournaments.md states them, in fractions and with none of the product's code."""

from fractions import Fraction

ORDER = {
    "round_robin": ("points", "head_to_head", "beaten_points", "wins", "vp_margin"),
    "swiss": ("points", "opponents_points", "beaten_points", "head_to_head", "vp_margin"),
    "knockout": ("round_reached", "points", "vp_margin"),
}
FIELDS = {*ORDER["swiss"], "round_reached", "played", "wins", "draws", "losses", "byes"}


class Recount:
    """This is the spreadsheet of an organiser who notes what happens at each table."""

    def __init__(self, format, seeding):
        self.format, self.seeding = format, seeding
        self.out = {}  # withdrawn or removed, by entrant
        self.tables = []
        self.byes = []  # each with its round
        self.round = 0

    def paired(self, entry):
        self.round = entry["round"]
        self.byes += [(entrant, self.round) for entrant in entry["byes"]]
        for drawn in entry["tables"]:
            table = {**drawn, "round": self.round, "merits": None, "vp": None, "removed": set()}
            table["present"] = [entrant for entrant in drawn["entrants"] if entrant not in self.out]
            self.tables.append(table)
            if table["present"] != drawn["entrants"]:
                self.awarded(table, table["present"])

    def awarded(self, table, winners):
        table["merits"], table["vp"] = dict.fromkeys(winners, 0), None

    def ended(self, table, scores, left):
        if table["merits"] is None:
            counted = [entrant for entrant in table["entrants"] if entrant not in {*left, *table["removed"]}]
            table["merits"], table["vp"] = {entrant: scores[entrant] if scores else 0 for entrant in counted}, scores

    def went(self, entrant, how):
        self.out[entrant] = how
        for table in self.tables:
            if table["merits"] is None and entrant in table["entrants"]:
                if how == "removed":
                    table["removed"].add(entrant)
                staying = [other for other in table["entrants"] if other not in self.out]
                if table["removed"] and len(staying) <= 1:
                    self.awarded(table, staying)

    def survivors(self):
        beaten = set()
        for table in self.tables:
            if table["merits"] is not None:
                beaten |= set(table["entrants"]) - set(sorted(_best(table), key=self.seeding.index)[:1])
        return set(self.seeding) - beaten - set(self.out)

    def standings(self):
        rows = {entrant: dict.fromkeys(FIELDS, 0) for entrant in self.seeding}
        for entrant, round in self.byes:
            rows[entrant]["byes"] += 1
            rows[entrant]["points"] += self.format != "round_robin"
            rows[entrant]["round_reached"] = round
        duels = []
        for table in self.tables:
            for entrant in table["present"]:
                rows[entrant]["round_reached"] = max(rows[entrant]["round_reached"], table["round"])
            if table["merits"] is not None:
                duels += _count(table, rows)
        for entrant, rival, weight, share in duels:
            row, theirs = rows[entrant], rows[rival]["points"]
            row["opponents_points"] += weight * theirs
            row["beaten_points"] += weight * share * theirs
            row["head_to_head"] += weight * share * (theirs == row["points"])
        alive = self.survivors() if self.format == "knockout" else set(rows)
        merits = {id: [id in alive, *(row[field] for field in ORDER[self.format])] for id, row in rows.items()}
        order = sorted(merits.values(), reverse=True)
        for id, row in rows.items():
            row.update({field: round_off(value) for field, value in row.items()})
            row.update(entrant=id, seed=self.seeding.index(id) + 1, rank=order.index(merits[id]) + 1)
            row["status"] = self.out.get(id, "in" if id in alive else "eliminated")
        return sorted(rows.values(), key=lambda row: (row["rank"], row["seed"]))


def round_off(value):
    return round(float(value), 4)


def _best(table):
    return [entrant for entrant, merit in table["merits"].items() if merit == max(table["merits"].values())]


def _count(table, rows):
    merits, best, weight = table["merits"], _best(table), Fraction(1, len(table["entrants"]) - 1)
    for entrant in table["entrants"]:
        row, rivals = rows[entrant], [other for other in table["entrants"] if other != entrant]
        row["played"] += 1
        row["losses" if entrant not in best else "wins" if best == [entrant] else "draws"] += 1
        if table["vp"]:
            margin = table["vp"][entrant] - max(table["vp"][rival] for rival in rivals)
            row["vp_margin"] += margin if (margin > 0) == (entrant in best) else 0
        for rival in rivals:
            share = 0
            if entrant in merits and merits[entrant] >= merits.get(rival, -1):
                share = Fraction(1, 2) if merits[entrant] == merits.get(rival) else 1
            row["points"] += weight * share
            yield entrant, rival, weight, share
