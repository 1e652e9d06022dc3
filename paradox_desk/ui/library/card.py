"""The card of something that has no view of its own open."""

from paradox_desk.desk.cards.content import card_of
from paradox_desk.desk.dossier import Dossier
from paradox_desk.printing.layout import lay_out
from paradox_desk.store.reader import Reader
from paradox_desk.ui.entry.card_preview import MOST_FACES, CardPreview


class LooseCard(CardPreview):
    def show_card(self, held: Dossier, reader: Reader) -> None:
        card = card_of(held, reader)
        if card != self.card:
            self.card, self._faces = card, lay_out(card, limit=MOST_FACES)
            self.setAccessibleName(f"Card of {held.entry.title}")
            self.updateGeometry()
            self.update()
