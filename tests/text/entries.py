"""Entries built by hand, among them those that playing a game through does not make."""

from engine.cards.catalogue import catalogue
from engine.text.narrator import Narrator
from service.languages import words_for

CARDS = catalogue(revised_cards=True, new_worlds=True)


def narrator(language, names=("Ada", "Bob"), cards=CARDS):
    return Narrator(cards, names, {f"player-{seat}": name for seat, name in enumerate(names)}, words_for(language))


def event(type, **fields):
    return {"type": type, **fields}


def entry(type, *events, by="player", **facts):
    return {"type": type, "by": by, **facts, "events": list(events)}


def move(*events, by="player", via=None, option="pass"):
    return entry("move", *events, by=by, seat=0, move={"option": option}, via=via)


def ended(reason, winners, ranks):
    return event("game_ended", reason=reason, scores=[9, 4], winners=winners, ranks=ranks)


def cancelled(reason, player=None):
    return entry("cancelled", event("game_cancelled"), reason=reason, player_id=player)


OUTSIDE_PLAY = [
    (
        entry("forked", event("reshuffled", goods=[[], []]), by="rules", reshuffled=True),
        "The game branches off here. The cards that nobody has seen are shuffled anew.",
        "ここからゲームが分岐します。誰も見ていないカードをシャッフルし直しました。",
    ),
    (
        entry(
            "forked",
            event("reshuffled", goods=[[], []]),
            event("taken_back"),
            by="rules",
            help={"hints": 0, "take_backs": 1},
        ),
        "A decision is taken back. The cards that nobody has seen are shuffled anew.",
        "待ったで手を戻しました。誰も見ていないカードをシャッフルし直しました。",
    ),
    (
        cancelled("taken_back", "player-0"),
        "Ada takes back a decision, and play goes on in a new game.",
        "Adaが待ったをしたため、新しいゲームで続きます。",
    ),
    (
        entry("hinted", seat=0, bot="hard", move={"option": "pass"}),
        "Ada gets a hint (Hard bot).",
        "Adaがヒントを見ました（上級ボット）。",  # noqa: RUF001
    ),
    (
        entry("imported", player_id="player-1"),
        "Bob imports the game from another server.",
        "Bobが別のサーバーからゲームを取り込みました。",
    ),
    (
        entry("created", creator_id="player-0", seats=[{}, {}]),
        "Ada creates a game for 2 players.",
        "Adaが2人用のゲームを作成しました。",
    ),
    (entry("joined", seat=1, player_id="player-1"), "Bob takes seat 2.", "Bobが2番席に着きました。"),
    (
        entry("left", seat=1, player_id="deleted"),
        "A former player leaves seat 2.",
        "退会したプレイヤーが2番席を離れました。",
    ),
    (cancelled("creator", "player-0"), "Ada cancels the game.", "Adaがゲームを中止しました。"),
    (
        cancelled("declined", "player-1"),
        "Bob declines the invitation, which cancels the game.",
        "Bobが招待を辞退したため、ゲームは中止になりました。",
    ),
    (
        cancelled("unfilled"),
        "The game is cancelled because its seats were not filled in time.",
        "期限までに席が埋まらなかったため、ゲームは中止になりました。",
    ),
    (
        cancelled("idle"),
        "The game is cancelled because nobody has moved for too long.",
        "長い間だれもプレイしなかったため、ゲームは中止になりました。",
    ),
    (
        entry("clock_extended", by="rules", seat=1, deadline="2026-03-14T09:26:53.000Z"),
        "The server was down, so Bob has until 2026-03-14 09:26:53 UTC to move.",
        "サーバーが停止していたため、Bobの期限を2026-03-14 09:26:53 UTCまで延長しました。",
    ),
    (cancelled("operator"), "The server's operator cancels the game.", "サーバーの運営者がゲームを中止しました。"),
    (
        entry("time_given", seat=1, giver=0, deadline="2026-03-14T09:26:53.000Z"),
        "Ada gives Bob more time, until 2026-03-14 09:26:53 UTC.",
        "AdaがBobの期限を2026-03-14 09:26:53 UTCまで延長しました。",
    ),
    (
        entry("created", creator_id="player-0", seats=[{}, {}], tournament="league"),
        "The tournament seats 2 players at this table.",
        "大会の組み合わせにより、2人がこのテーブルに着きました。",
    ),
    (
        entry("time_given", seat=1, giver=None, deadline="2026-03-14T09:26:53.000Z"),
        "The organiser gives Bob more time, until 2026-03-14 09:26:53 UTC.",
        "主催者がBobの期限を2026-03-14 09:26:53 UTCまで延長しました。",
    ),
    (
        cancelled("organiser"),
        "The game is cancelled because the tournament no longer needs it.",
        "大会でこの対戦が不要になったため、ゲームは中止されました。",
    ),
    (
        entry("holiday", seat=1, player_id="player-1", until="2026-03-14T09:26:53.000Z", deadline=None),
        "Bob is on holiday until 2026-03-14 09:26:53 UTC.",
        "Bobは2026-03-14 09:26:53 UTCまで休暇中です。",
    ),
    (
        entry("holiday", seat=1, player_id="player-1", until=None, deadline=None),
        "Bob is back from holiday.",
        "Bobが休暇から戻りました。",
    ),
    (entry("pause_asked", seat=1, wanted=True), "Bob asks for a pause.", "Bobが一時停止を求めました。"),
    (
        entry("pause_asked", seat=1, wanted=False),
        "Bob no longer asks for a pause.",
        "Bobが一時停止の希望を取り下げました。",
    ),
    (entry("paused", by="rules"), "Everyone agrees, so the clocks stop.", "全員が同意したため、時計を止めました。"),
    (entry("resumed", seat=0), "Ada ends the pause.", "Adaが一時停止を解除しました。"),
    (
        entry("resumed", seat=0, slowed=True),
        "Ada ends the pause. Not everyone came back in time, so each move now has a day.",
        "Adaが一時停止を解除しました。時間内に全員が戻らなかったため、持ち時間は1手1日になります。",
    ),
    (
        entry("claimed", ended("claimed", [1], [2, 1]), seat=1),
        "Bob claims the win. Every opponent has left, so the game ends. Bob wins. "
        "Final scores: 4 VP for Bob, 9 VP for Ada.",
        "Bobが勝利を宣言しました。対戦相手が全員席を離れたため、ゲーム終了です。Bobの勝利です。"
        "最終得点は、Bobが4点、Adaが9点です。",
    ),
    (
        entry("resigned", event("resigned", seat=1), by="timeout", seat=1, bot="normal"),
        "Bob runs out of time too often and forfeits. A bot takes over the seat.",
        "Bobは時間切れが続いたため、棄権となりました。この席はボットが引き継ぎます。",
    ),
    (
        entry("resigned", event("resigned", seat=0), ended("resigned", [1], [2, 1]), seat=0, bot="normal"),
        "Ada resigns. The game ends by resignation. Bob wins. Final scores: 4 VP for Bob, 9 VP for Ada.",
        "Adaが投了しました。投了によりゲーム終了です。Bobの勝利です。最終得点は、Bobが4点、Adaが9点です。",
    ),
]
