"""Letting a player back in who has lost their token."""

from engine.refusal import Refusal
from service import keys
from service.accounts.tokens import add_token, new_token, revoke_all
from service.store.hints import REVOKED
from service.store.store import Store
from service.store.transaction import Transaction

LABEL = "from the operator"


def recovery_token(store: Store, player: str, *, revoke_others: bool) -> str:
    """Make a token even past the limit on tokens, since a player who is locked out can revoke none."""
    token, record = new_token(LABEL)

    def add(transaction: Transaction) -> None:
        account, ban, others = transaction.get_all([keys.player(player), keys.banned(player), keys.tokens(player)])
        if account is None:
            raise Refusal("player_not_found", "The player has just deleted their account.")
        if ban:
            raise Refusal("banned", f"“{account['name']}” is banned. Lift the ban first, with `rftg admin unban`.")
        if record in (others or ()):
            return
        if revoke_others:
            revoke_all(transaction, player)
            transaction.hint(REVOKED)
        add_token(transaction, player, [] if revoke_others else others or [], record)

    store.transact(add)
    return token
