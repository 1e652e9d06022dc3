"""The server's thread, which listens on one address from Invite until it is stopped."""

import asyncio
import errno
import socket
from contextlib import suppress
from threading import Thread

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from paradox_desk.base.refusal import Refusal
from paradox_desk.seats.addresses import require_own
from paradox_desk.seats.guard import MOST_BYTES, RequestGuard
from paradox_desk.seats.holders import PhoneSeat
from paradox_desk.seats.hosting import Hosting
from paradox_desk.seats.routes import OnTheWindow, SeatRoutes

_MOST_CONNECTIONS, _SECONDS_TO_STOP = 200, 3


class PhoneServer:
    """It is listening as soon as it is made. Port 0 is any that is free."""

    def __init__(
        self, hosting: Hosting, address: str, port: int, on_the_window: OnTheWindow
    ) -> None:
        self._hosting, self.routes = hosting, SeatRoutes(hosting, on_the_window)
        self._socket = _listen(address, port)
        self.address, self.port = self._socket.getsockname()
        try:
            hosting.holders.remember_address(self.address, self.port)
        except BaseException:
            self._socket.close()
            raise
        config = uvicorn.Config(
            RequestGuard(self.routes.app, f"{self.address}:{self.port}"),
            http=H11Protocol,
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="critical",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            limit_concurrency=_MOST_CONNECTIONS,
            h11_max_incomplete_event_size=MOST_BYTES,
            timeout_graceful_shutdown=1,
        )
        self._server, self._loop = uvicorn.Server(config), asyncio.new_event_loop()
        self._thread = Thread(target=self._serve, name="phones", daemon=True)
        hosting.listeners.append(self._announce)
        self._thread.start()

    def link_to(self, seat: PhoneSeat) -> str:
        return f"http://{self.address}:{self.port}/{seat.link}/"

    def stop(self) -> None:
        self._hosting.listeners.remove(self._announce)
        self.routes.stopping.set()
        self._announce()
        self._server.should_exit = True
        self._thread.join(_SECONDS_TO_STOP)

    def _serve(self) -> None:
        with self._socket, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._server.serve([self._socket]))

    def _announce(self) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self.routes.announce)


def _listen(address: str, port: int) -> socket.socket:
    require_own(address)
    try:
        listening = socket.create_server((address, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(f"Another program is using port {port}. Choose another port.") from None
        raise Refusal(f"Phones cannot be invited to {address}:{port}. {error.strerror}.") from None
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or each reply waits 40 ms.
    return listening
