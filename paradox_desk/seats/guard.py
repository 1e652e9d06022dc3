"""What is turned away before the desk hears of it: a foreign Host or Origin, size and haste."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from time import monotonic

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BYTES, MOST_CHOICES, MOST_READS = 64 * 1024, 10, 60
"""Of one request, and from one phone in a second."""
_SECONDS_TO_SEND = 10
_TOO_LARGE = 413, f"That is more than the desk takes at once, which is {MOST_BYTES // 1024} KB."
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; font-src data:; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class RequestGuard:
    """Stands before every route. `host` is the ADDRESS:PORT that phones were invited to."""

    def __init__(self, app: ASGIApp, host: str) -> None:
        self._app, self._hosts = app, {host, host.removesuffix(":80")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            self._check(scope)
            unread = [await _whole_body(receive)]
        except HTTPException as refused:
            response = PlainTextResponse(refused.detail, refused.status_code)
            await response(scope, receive, send_guarded)
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_guarded)

    def _check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        origins = {f"http://{each}" for each in self._hosts}
        if headers.get("host") not in self._hosts or not origins >= {*headers.getlist("origin")}:
            raise HTTPException(403, "Open the link that the Narrator gave you, just as it is.")
        head = len(scope["raw_path"]) + len(scope["query_string"])
        head += sum(len(name) + len(value) for name, value in headers.raw)
        if head + int(headers.get("content-length", 0)) > MOST_BYTES:
            raise HTTPException(*_TOO_LARGE)


async def _whole_body(receive: Receive) -> Message:
    """A body may come in chunks, with no length given."""
    body, has_more = b"", True
    try:
        async with asyncio.timeout(_SECONDS_TO_SEND):
            while has_more:
                message = await receive()
                if message["type"] != "http.request":
                    raise HTTPException(400, "Only a part of that arrived.")
                body, has_more = body + message.get("body", b""), message.get("more_body", False)
                if len(body) > MOST_BYTES:
                    raise HTTPException(*_TOO_LARGE)
    except TimeoutError:
        raise HTTPException(408, "That took too long to arrive.") from None
    return {"type": "http.request", "body": body}


class Pace:
    """Lets each caller through at `most` so many times in any second."""

    def __init__(self, most: int, clock: Callable[[], float] = monotonic) -> None:
        self._most, self.clock = most, clock
        self._times = defaultdict[Hashable, deque[float]](lambda: deque(maxlen=most))

    def require(self, caller: Hashable) -> None:
        times, now = self._times[caller], self.clock()
        if len(times) == self._most and now - times[0] < 1:
            words = f"That is more than {self._most} in a second. Wait a moment, and try again."
            raise HTTPException(429, words, {"Retry-After": "1"})
        times.append(now)
