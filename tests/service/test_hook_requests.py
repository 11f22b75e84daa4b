"""One request to a receiver that is slow, huge or otherwise odd."""

import gzip
import socket
import ssl
import time
from email.utils import formatdate
from itertools import chain, repeat
from threading import Event

import pytest
import trustme

from service.notices.addresses import is_chat_service, is_public, plain_url
from tests.support.processes import PATIENCE
from tests.support.receiver import raw_receiver
from workers import hook_requests

MEGABYTE = 1 << 20


def post(url, allow_private=True):
    return hook_requests.post(url, ["whsec_c2VjcmV0"], "id", b"{}", allow_private=allow_private)


@pytest.fixture(scope="module")
def contexts():
    authority, serving, trusting = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), ssl.create_default_context()
    authority.issue_cert("127.0.0.1").configure_cert(serving)
    authority.configure_trust(trusting)
    return serving, trusting


@pytest.fixture(params=["http", "https"])
def tls(request, contexts, monkeypatch):
    monkeypatch.setattr(hook_requests, "_TLS", contexts[1])
    return contexts[0] if request.param == "https" else None


@pytest.fixture
def short_limit(monkeypatch):
    monkeypatch.setattr(hook_requests, "TIMEOUT_SECONDS", 0.2)
    return (None, "No answer within 0.2 s.", 0)


@pytest.mark.parametrize(
    ("scheme", "start", "drip"),
    [
        ("http", b"HTTP/1.1 200 O", b"K"),
        ("http", b"HTTP/1.1 200 OK\r\n", b"More: soon\r\n"),
        ("http", b"", b"HTTP/1.1 102 Processing\r\n\r\n"),
        ("https", b"\x16\x03\x03\x10\x00", b"\x02"),
    ],
    ids=["status line", "headers", "interim answers", "handshake"],
)
def test_the_limit_covers_an_answer_that_never_pauses_for_long(short_limit, scheme, start, drip):
    def chunks():
        yield start
        while True:
            time.sleep(0.05)
            yield drip

    with raw_receiver(chunks) as receiver:
        assert post(receiver.url.replace("http", scheme)) == short_limit
        assert receiver.hung_up.wait(PATIENCE)


def test_the_limit_covers_the_name_lookup(short_limit, receiver, monkeypatch):
    released, answered = Event(), Event()

    def look_up(*_):
        released.wait(PATIENCE)
        answered.set()
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    assert post(receiver.url.replace("127.0.0.1", "localhost")) == short_limit
    assert not answered.is_set()
    released.set()


@pytest.mark.parametrize("status", [200, 302, 429, 500])
@pytest.mark.parametrize("gzipped", [False, True])
def test_no_body_is_read(tls, status, gzipped):
    head = f"HTTP/1.1 {status} X\r\nLocation: /\r\nContent-Encoding: {'gzip' if gzipped else 'identity'}\r\n\r\n"
    chunk = gzip.compress(bytes(MEGABYTE)) if gzipped else bytes(MEGABYTE)
    with raw_receiver(lambda: chain([head.encode()], repeat(chunk, 300 * MEGABYTE // len(chunk))), tls) as receiver:
        outcome = post(receiver.url)
        assert receiver.hung_up.wait(PATIENCE)
    assert (outcome.status, outcome.error is None) == (status, status == 200)
    assert receiver.sent < 30 * MEGABYTE


@pytest.mark.parametrize(
    ("start", "chunk"),
    [
        (b"HTTP/1.1 200 OK\r\n", b"a" * 8000),
        (b"HTTP/1.1 200 OK\r\n", b"A: " + b"b" * 8000 + b"\r\n"),
        (b"", b"HTTP/1.1 100 Continue\r\n\r\n" * 320),
    ],
    ids=["one", "many", "interim answers"],
)
def test_huge_headers_are_a_failure(tls, start, chunk):
    with raw_receiver(lambda: chain([start], repeat(chunk, 40_000)), tls) as receiver:
        assert "too large" in post(receiver.url).error
        assert receiver.hung_up.wait(PATIENCE)
    assert receiver.sent < 30 * MEGABYTE


def test_retry_after_is_seconds_or_a_date(receiver):
    receiver.answer = lambda: 429
    asked = {"120": 120, "1.5": 1.5, "9" * 400: float("inf"), formatdate(0, usegmt=True): 0}
    asked |= dict.fromkeys(["", "-5", "nan", "soon", "\xb2", "Mon, 01 Jan 99999999999999999999 00:00:00 GMT"], 0)
    asked[formatdate(time.time() + 600, usegmt=True)] = pytest.approx(600, abs=PATIENCE)
    for header, seconds in asked.items():
        receiver.answer_headers = {"Retry-After": header}
        assert post(receiver.url)[::2] == (429, seconds), header


def test_a_url_is_sent_with_its_own_escapes_and_its_password(receiver):
    assert post(receiver.url.replace("//", "//ada:p%40ss@") + "/é%2Fx?sp=%2Frun%3A&sig=a%2Bb%3D#part").status == 200
    request = receiver.take()
    assert request.path == "/hook/%C3%A9%2Fx?sp=%2Frun%3A&sig=a%2Bb%3D"
    assert request.headers["Authorization"] == "Basic YWRhOnBAc3M="
    assert post(receiver.url.removesuffix("/hook")).status == 200
    assert receiver.take().path == "/"


def test_https_needs_a_certificate_from_a_known_authority(contexts):
    with raw_receiver(lambda: [b"HTTP/1.1 204 OK\r\n\r\n"], contexts[0]) as receiver:
        assert "Certificate" in post(receiver.url).error


def test_a_name_that_stands_for_loopback_is_not_reached(receiver):
    assert "private or loopback" in post(receiver.url.replace("127.0.0.1", "localhost"), allow_private=False).error
    assert post(receiver.url.replace("127.0.0.1", "2130706433"), allow_private=False).status is None
    assert receiver.received == []


def test_only_ordinary_addresses_are_public():
    special = "0.0.0.0 10.0.0.1 100.64.0.1 169.254.0.1 192.0.0.9 192.88.99.1 224.0.0.1 240.0.0.1 :: ::1 ::ffff:10.0.0.1"
    special += " ::a00:1 64:ff9b::a00:1 2001:20::1 2002:a00:1:: 3fff::1 5f00::1 fc00::1 fe80::1%lo fec0::1 ff0e::1"
    assert [address for address in special.split() if is_public(address)] == []
    assert all(map(is_public, ["11.0.0.1", "::ffff:11.0.0.1", "2600::1"]))


def test_spellings_of_a_url_are_one_receiver_and_other_urls_are_not():
    groups = [
        ["https://a.invalid", "HTTPS://A.Invalid:443/", "https://a.invalid./?", "https://a.invalid/x/..#top"],
        ["https://a.invalid/~é?q=é", "https://a.invalid/./%7e%c3%a9?q=%C3%A9"],
        ["https://é.invalid/", "https://xn--9ca.invalid/"],
        ["https://discord.com/api/webhooks/1/t", "https://canary.discordapp.com/api/v10/webhooks/1/t/"],
        ["http://[::1]/", "http://[0:0::1]:80"],
        *([f"https://a.invalid{rest}"] for rest in (":444", "/x", "/X", "/x/", "/x?a=1", "/x?a=2", "/x%2F")),
        ["http://a.invalid"],
        ["https://ada:pw@a.invalid"],
    ]
    plain = [{plain_url(url) for url in group} for group in groups]
    assert [each for each in plain if len(each) > 1] == []
    assert len(set.union(*plain)) == len(groups)


def test_a_chat_service_is_known_by_its_host():
    hosts = {"DiscordApp.com": True, "hooks.slack.com:443": True, "discord.com.invalid": False, "a.invalid": False}
    assert {host: is_chat_service(f"https://{host}/discord.com/") for host in hosts} == hosts
