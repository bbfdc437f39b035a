"""An HTTP client that retries a busy or failing service with backoff, but never a refusal."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TypeVar

import httpx
import stamina

from engine.background import Progress, no_progress
from engine.errors import BadInputError, BenchcoachError

Parsed = TypeVar("Parsed")

ATTEMPTS = 7
CONNECT_ATTEMPTS = 3
FIRST_WAIT = 0.5  # seconds, doubling with each attempt
LONGEST_WAIT = 60
SILENCE = 15  # seconds without a byte, after which a request has stalled
LONGEST_REQUEST = 180
MOST_BYTES = 50_000_000  # ten times a season's schedule

stamina.instrumentation.set_on_retry_hooks([])


@dataclass(frozen=True)
class Service:
    name: str
    variable: str  # the environment variable that overrides the address
    address: str
    if_refused: str


MLB = Service(
    "MLB's Stats API",
    "BENCHCOACH_STATSAPI_URL",
    "https://statsapi.mlb.com",
    "it turns some networks away. For a past season use `benchcoach sync YEAR --source "
    "retrosheet`, or bring saved feeds with `benchcoach import`",
)
RETROSHEET = Service(
    "Retrosheet",
    "BENCHCOACH_RETROSHEET_URL",
    "https://www.retrosheet.org",
    "fetch the season's zip in a browser and bring it with `benchcoach import`",
)


class UnavailableError(BenchcoachError):
    """One request failed for good, though the service may still answer others."""

    retry_after = 0.0  # seconds, if the service asked for a pause


class RefusedError(BenchcoachError):
    """The service turns this client away, so there is no use in trying again."""


class NotFoundError(UnavailableError):
    pass


class _TransientError(Exception):
    """A transient failure, after which the request is retried."""

    def __init__(self, what: str, retry_after: str = "") -> None:
        super().__init__(what)
        self.wait = min(float(retry_after), LONGEST_WAIT) if retry_after.isdecimal() else 0


class Client:
    def __init__(self, service: Service, http: httpx.AsyncClient) -> None:
        self.service = service
        self._http = http

    async def get(
        self,
        path: str,
        parse: Callable[[bytes], Parsed],
        *,
        attempts: int = ATTEMPTS,
        progress: Progress = no_progress,
    ) -> Parsed:
        """Fetch and parse a path. A body that `parse` rejects may be cut short, so is retried."""
        name = self.service.name
        try:
            async for attempt in stamina.retry_context(
                on=lambda error: isinstance(error, _TransientError) and (error.wait or True),
                attempts=attempts,
                timeout=None,
                wait_initial=FIRST_WAIT,
                wait_jitter=FIRST_WAIT,
                wait_max=LONGEST_WAIT,
            ):
                with attempt:
                    last_try = attempt.num >= min(attempts, CONNECT_ATTEMPTS)
                    parsed = await self._try(path, parse, progress, last_try)
        except _TransientError as fault:
            failure = UnavailableError(f"{name} {fault}; try again later")
            failure.retry_after = fault.wait
            raise failure from fault
        return parsed

    async def _try(
        self, path: str, parse: Callable[[bytes], Parsed], progress: Progress, last_try: bool
    ) -> Parsed:
        """Make one request. On the `last_try`, a failure to connect or to parse is final."""
        try:
            async with asyncio.timeout(LONGEST_REQUEST):
                return parse(await self._body(path, progress))
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            if last_try:
                raise BenchcoachError(
                    f"can't reach {self.service.name}; check the network connection"
                ) from error
            raise _TransientError("can't be reached") from error
        except (httpx.TimeoutException, TimeoutError) as error:
            raise _TransientError("stopped answering") from error
        except httpx.HTTPError as error:
            raise _TransientError("broke off its answer") from error
        except BadInputError as error:
            if last_try:
                raise UnavailableError(f"the answer was {error}") from error
            raise _TransientError("sent an answer that can't be read") from error

    async def _body(self, path: str, progress: Progress) -> bytes:
        async with self._http.stream("GET", path) as response:
            self._check(response)
            declared = int(response.headers.get("Content-Length", 0))
            self._check_size(declared)
            body = bytearray()
            async for chunk in response.aiter_bytes():
                body += chunk
                self._check_size(len(body))
                progress(response.num_bytes_downloaded, declared)
            return bytes(body)

    def _check(self, response: httpx.Response) -> None:
        name, status = self.service.name, response.status_code
        if status in (httpx.codes.FORBIDDEN, httpx.codes.NOT_ACCEPTABLE):
            raise RefusedError(f"{name} refused (HTTP {status}); {self.service.if_refused}")
        if status == httpx.codes.TOO_MANY_REQUESTS or response.is_server_error:
            raise _TransientError(
                f"kept answering HTTP {status}", response.headers.get("Retry-After", "")
            )
        if not response.is_success:
            failure = NotFoundError if status == httpx.codes.NOT_FOUND else UnavailableError
            raise failure(f"{name} answered HTTP {status}")

    def _check_size(self, size: int) -> None:
        if size > MOST_BYTES:
            raise UnavailableError(
                f"{self.service.name} sent more than the limit of {MOST_BYTES // 1_000_000} MB"
            )


@asynccontextmanager
async def connect(service: Service) -> AsyncIterator[Client]:
    try:
        http = httpx.AsyncClient(
            base_url=_address(service),
            timeout=SILENCE,
            follow_redirects=True,
            headers={"User-Agent": "benchcoach"},
        )
    except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
        raise BenchcoachError(f"can't use the proxy or certificate settings: {error}") from error
    async with http:
        yield Client(service, http)


def _address(service: Service) -> httpx.URL:
    text = os.environ.get(service.variable) or service.address
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or (url.port or 0) > 65535:
        raise BadInputError(f"{service.variable} must be like {service.address}, not {text!r}")
    return url
