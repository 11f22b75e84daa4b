"""A push service on loopback, with the browsers behind it. It follows the RFCs, and uses none of the server's code."""

import base64
import hmac
import json
import re
import secrets
import time
from contextlib import contextmanager
from typing import NamedTuple

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from tests.support.receiver import hook_receiver

CURVE = ec.SECP256R1()


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "=" * (-len(text) % 4))


class Pushed(NamedTuple):
    message: dict
    headers: dict
    claims: dict
    status: int


class Device:
    """A browser that has subscribed with a server's key. `service.answer` sets what its push service answers."""

    def __init__(self, service, server_key):
        self.service, self.server_key = service, server_key
        self.key, self.secret = ec.generate_private_key(CURVE), secrets.token_bytes(16)
        form = serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        self.point = self.key.public_key().public_bytes(*form)
        self.keys = {"p256dh": encoded(self.point), "auth": encoded(self.secret)}
        self.subscription = {"endpoint": service.url, "expirationTime": None, "keys": self.keys}

    def take(self):
        """Wait for the next message, check it as a push service must, and decrypt it."""
        request = self.service.take()
        headers = request.headers
        assert headers["Content-Encoding"] == "aes128gcm"
        assert headers["TTL"].isdigit()
        assert re.fullmatch(r"[\w-]{1,32}", headers["Topic"], re.ASCII)
        assert len(request.raw) <= 4096
        claims = self._verified(headers["Authorization"])
        return Pushed(json.loads(self._decrypted(request.raw)), headers, claims, request.status)

    def _verified(self, authorization):
        """RFC 8292."""
        head, payload, signature, key = re.fullmatch(r"vapid t=(.+)\.(.+)\.(.+), ?k=(.+)", authorization).groups()
        assert key == self.server_key
        assert json.loads(decoded(head))["alg"] == "ES256"
        r, s = int.from_bytes(decoded(signature)[:32]), int.from_bytes(decoded(signature)[32:])
        signer = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decoded(key))
        signer.verify(encode_dss_signature(r, s), f"{head}.{payload}".encode(), ec.ECDSA(hashes.SHA256()))
        claims = json.loads(decoded(payload))
        assert claims["aud"] == f"http://127.0.0.1:{self.service.server_port}"
        assert time.time() < claims["exp"] <= time.time() + 86400
        assert claims["sub"].startswith(("mailto:", "https://"))
        return claims

    def _decrypted(self, body):
        """RFC 8291, for one record."""
        salt, sender, record = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        assert len(record) <= int.from_bytes(body[16:20])
        shared = self.key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, sender))
        material = _hkdf(self.secret, shared, b"WebPush: info\0" + self.point + sender)
        key = _hkdf(salt, material, b"Content-Encoding: aes128gcm\0")[:16]
        nonce = _hkdf(salt, material, b"Content-Encoding: nonce\0")[:12]
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]


def _hkdf(salt, material, info):
    return hmac.digest(hmac.digest(salt, material, "sha256"), info + b"\1", "sha256")


@contextmanager
def push_device(server_key):
    with hook_receiver() as service:
        service.answer = lambda: 201
        yield Device(service, server_key)
