"""What a character has earned, for a full-page sheet."""

from collections.abc import Iterator

from paradox_desk.base.numbers import counted, signed
from paradox_desk.desk.advancement.ledger import purse, session_title
from paradox_desk.desk.dossier import Dossier
from paradox_desk.publish.content.blocks import Block, ParagraphBlock, TextRole
from paradox_desk.publish.content.tabulating import section, table
from paradox_desk.publish.content.wording import aside
from paradox_desk.rules.advancement import Unit
from paradox_desk.rules.rulebook.rulebook import Rulebook

_LATEST = 5


def advancement(who: Dossier | None, unit: Unit, rulebook: Rulebook) -> Iterator[Block]:
    awards = who.awards if who else ()
    rows = [
        (each.reason or "An award", session_title(each.session), signed(each.amount))
        for each in awards[-_LATEST:]
    ]
    if earlier := awards[:-_LATEST]:
        amount = signed(sum(each.amount for each in earlier))
        rows.insert(0, (counted(len(earlier), "earlier award"), "", amount))
    yield section("Advancement†")
    head = ("<Earned for", "<When", "^Advances" if unit is Unit.ADVANCE else "^Points")
    yield table(head, rows, blank=1 if who else 3)
    if who:
        held = purse(who, rulebook)
        yield ParagraphBlock(aside(f"{held.summary if awards else held.headline}."), TextRole.SMALL)
