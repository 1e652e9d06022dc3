"""The players' site, for phones. It is written when one asks, if the campaign has changed."""

from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Lock

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange.exporting import select
from paradox_desk.publish.site.document import write_site
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience


class SiteCopy:
    """It reads the file by a connection of its own, so the window does not wait for it."""

    def __init__(self, campaign: Path, stopping: Event) -> None:
        self._campaign, self._stopping = campaign, stopping
        self._lock, self._edition, self._page = Lock(), -1, b""

    def as_of(self, edition: int) -> bytes:
        with self._lock:
            if self._edition < edition:
                self._page, self._edition = self._written(), edition
            return self._page

    def _written(self) -> bytes:
        with Campaign(self._campaign, writing=False) as campaign, TemporaryDirectory() as folder:
            chosen, out = select(campaign, Audience.PLAYERS), Path(folder, "Our Story.html")
            write_site(chosen.reader, chosen.ids, out, self._unless_stopping, whole=True)
            return out.read_bytes()

    def _unless_stopping(self, doing: str, done: int, total: int) -> None:
        if self._stopping.is_set():
            raise Refusal("The desk has closed.")
