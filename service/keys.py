"""The names of keys, but for those that `store/` keeps to itself. docs/architecture.md says what each holds."""

CARDS_CURSOR = "cards-by-player"
CAREERS_CURSOR = "careers"
IMPORTING = "importing"
LEADERBOARD = "leaderboard"
LOOKS_INDEXED = "looks-indexed"
METRICS = "metrics"
NAMES_VERSION = "names-version"
OPEN_TABLES = "games:open"
TALLY_CURSOR = "tally"
UNCOUNTED = "uncounted"
VAPID = "vapid"

# How keys begin. An export holds the first two groups, and `rftg reindex` makes the third again.
VALUES = (
    *("player:", "tokens:", "blocks:", "holidays:", "banned:", "hooks:", "subscriber:", "delivery:", VAPID),
    *("links:", "plans:", "analysis:", "importers:"),
)
LISTS = ("chat:", "attempts:")
INDEXES = ("games:", "private:", "inbox:", "open:", "replays:", "imports:")
TOURNAMENT_INDEXES = "tournaments:"


def player(id: str) -> str:
    return f"player:{id}"


def name(folded: str) -> str:
    return f"name:{folded}"


def look(skeleton: str) -> str:
    return f"look:{skeleton}"


def token(hash: str) -> str:
    return f"token:{hash}"


def tokens(player: str) -> str:
    return f"tokens:{player}"


def closing(player: str) -> str:
    return f"closing:{player}"


def blocks(player: str) -> str:
    return f"blocks:{player}"


def holidays(player: str) -> str:
    return f"holidays:{player}"


def banned(player: str) -> str:
    return f"banned:{player}"


def rating(player: str) -> str:
    return f"rating:{player}"


def deleted_rating(player: str) -> str:
    return f"rating:{player}:deleted"


def career(player: str, part: str) -> str:
    return f"career:{player}:{part}"


def imports(player: str) -> str:
    return f"imports:{player}"


def importers(game: str) -> str:
    return f"importers:{game}"


def hooks(player: str) -> str:
    return f"hooks:{player}"


def subscriber(device: str) -> str:
    return f"subscriber:{device}"


def delivery(id: str) -> str:
    return f"delivery:{id}"


def backlog(player: str) -> str:
    return f"backlog:{player}"


def attempts(hook: str) -> str:
    return f"attempts:{hook}"


def quiet(receiver: str) -> str:
    return f"quiet:{receiver}"


def links(game: str) -> str:
    return f"links:{game}"


def plans(game: str, seat: int) -> str:
    return f"plans:{game}:{seat}"


def chat(game: str) -> str:
    return f"chat:{game}"


def analysis(game: str) -> str:
    return f"analysis:{game}"


def line(kind: str, player: str) -> str:
    return f"line:{kind}:{player}"


def card_counts(expansion: str | None) -> str:
    return f"cards:{expansion}" if expansion else "cards"


def inbox(player: str) -> str:
    return f"inbox:{player}"


def open_games(player: str) -> str:
    return f"open:{player}"


def public_games(status: str, player: str | None = None) -> str:
    return f"games:{status}:{player}" if player else f"games:{status}"


def hosted_games(status: str, player: str) -> str:
    return f"games:{status}:host:{player}"


def private_games(status: str, player: str) -> str:
    return f"private:{status}:{player}"


def replays(facet: str) -> str:
    return f"replays:{facet}"


def private_replays(player: str) -> str:
    return f"replays:private:{player}"


def tournament(id: str) -> str:
    return f"tournament:{id}"


def tournament_summary(id: str) -> str:
    return f"tournament-summary:{id}"


def public_tournaments(status: str) -> str:
    return f"tournaments:{status}"


def entered_tournaments(status: str, player: str) -> str:
    return f"tournaments:{status}:{player}"


def organised_tournaments(status: str, player: str) -> str:
    return f"tournaments:{status}:organiser:{player}"


def open_tournaments(player: str) -> str:
    return f"tournaments:open:{player}"
