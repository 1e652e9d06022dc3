"""The card of something that has no view of its own open."""

from paradox_desk.desk.dossier import Dossier
from paradox_desk.printing.cards.layout import lay_out
from paradox_desk.publish.cards.content import card_of
from paradox_desk.store.reader import Reader
from paradox_desk.ui.entry.card_preview import MOST_FACES, CardPreview
from paradox_desk.ui.kit.print_settings import PrintSettings


class LooseCard(CardPreview):
    def show_card(self, held: Dossier, reader: Reader) -> None:
        card = card_of(held, reader)
        setup = PrintSettings().setup
        if (card, setup) != self._laid_out:
            self.card, self._laid_out = card, (card, setup)
            self._faces = lay_out(card, MOST_FACES, setup.size, saving_ink=setup.saving_ink)
            self.setAccessibleName(f"Card of {held.entry.title}")
            self.updateGeometry()
            self.update()
