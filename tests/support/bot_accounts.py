import secrets

from tests.support.client import Client


def bot_account(url, name=None):
    client = Client(url)
    player = client.post("/v1/players", {"name": name or f"bot-{secrets.token_hex(6)}", "bot": True})
    client.id, client.name, client.token = player["id"], player["name"], player["token"]
    return client.with_token(client.token)
