"""Who acts next and what they aim at: chosen on the cards, or in a page's own fields."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal


class Picks(QObject):
    """It is not stored: a move takes these as its `who` and its subjects."""

    changed = Signal()
    settled = Signal()
    """The dice panel has come to someone else who acts, or to another aim."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.acting = ""
        self.aimed: tuple[str, ...] = ()

    def choose(self, acting: str, aimed: Iterable[str] = ()) -> None:
        """A person's choice, after which the cards and the page are refreshed."""
        self.acting, self.aimed = acting, tuple(aimed)
        self.changed.emit()

    def settle(self, acting: str, aimed: Iterable[str]) -> None:
        """What the dice panel has come to, such as a default, for the cards to mark."""
        if (picked := (acting, tuple(aimed))) != (self.acting, self.aimed):
            self.acting, self.aimed = picked
            self.settled.emit()
