"""A loopback server that stands in for MLB and Retrosheet, faults and all."""

import json
import threading
from collections import defaultdict
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest

from datastore.sources import client
from tests.support.feeds import TEAM_IDS, whole_game

SCHEDULE = "/api/v1/schedule"
STALL, CUT_OFF, GARBLED = "stall", "cut off", "garbled"


def feed_path(pk):
    return f"/api/v1.1/game/{pk}/feed/live"


def listing(pk, state="F", away="BOS", home="NYY", **fields):
    return {
        "gamePk": pk,
        "gameType": "R",
        "officialDate": "2026-05-01",
        "status": {"abstractGameState": "Final", "codedGameState": state},
        "teams": {
            "away": {"team": {"id": TEAM_IDS[away]}},
            "home": {"team": {"id": TEAM_IDS[home]}},
        },
        **fields,
    }


class Services(ThreadingHTTPServer):
    """`pages` maps a path to bytes, or to a function that gives them.

    `faults` maps it to what goes wrong on its next requests: statuses, STALL, CUT_OFF or GARBLED.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.pages, self.faults, self.requests = {}, defaultdict(list), []
        self.stalled, self.closing = threading.Event(), threading.Event()

    def list_games(self, listings):
        self.pages[SCHEDULE] = json.dumps({"dates": [{"games": listings}]}).encode()

    def offer_games(self, games, also_listed=(), year=2026):
        self.list_games([*map(listing, games), *also_listed])
        self.pages |= {feed_path(pk): whole_game(pk, year).content() for pk in games}

    def feeds_asked_for(self):
        """The gamePks requested since the last call."""
        paths, self.requests = self.requests, []
        return sorted(int(path.split("/")[4]) for path in paths if path.endswith("/live"))

    def handle_error(self, request, client_address):
        """Clients hang up on purpose here."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        server, path = self.server, urlsplit(self.path).path
        server.requests.append(self.path)
        fault = server.faults[path].pop(0) if server.faults[path] else None
        page = server.pages.get(path)
        body = (page() if callable(page) else page) or b""
        body = body[: len(body) // 2] if fault == GARBLED else body
        self.send_response(fault if isinstance(fault, int) else 404 if page is None else 200)
        self.send_header("Content-Length", str(len(body)))
        if fault == 429:
            self.send_header("Retry-After", "1")
        self.end_headers()
        self.close_connection = fault in (STALL, CUT_OFF)
        with suppress(OSError):
            self.wfile.write(body[:10] if self.close_connection else body)
        if fault == STALL:
            server.stalled.set()
            server.closing.wait()

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with Services() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


@pytest.fixture
def services(monkeypatch):
    """Import this fixture to use it. Waits between attempts are cut short."""
    monkeypatch.setattr(client, "FIRST_WAIT", 0.001)
    monkeypatch.setattr(client, "LONGEST_WAIT", 0.01)
    with serving() as server:
        monkeypatch.setenv("BENCHCOACH_STATSAPI_URL", server.url)
        monkeypatch.setenv("BENCHCOACH_RETROSHEET_URL", server.url)
        yield server
