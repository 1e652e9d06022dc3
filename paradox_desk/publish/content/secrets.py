"""What keeps secrets off the players' cards, and marks them on the Narrator's."""

from dataclasses import replace

from paradox_desk.desk.dossier import Dossier, is_secret
from paradox_desk.publish.content.blocks import Card
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import SceneBuild
from paradox_desk.store.secrecy.redaction import Redaction
from paradox_desk.text import Link, is_secret_part


def tells_secrets(held: Dossier, reader: Reader) -> bool:
    if reader.audience is Audience.PLAYERS:
        return False
    if any(map(is_secret, (held, *held.owned))):
        return True

    def leads_to_secret(link: Link) -> bool:
        found = reader.follow(link.target, held.id)
        if found and found.public and link.heading and (entry := reader.entry(found.id)):
            return is_secret_part(entry.text, link.heading)
        return found is not None and not found.public

    def public_name(id: str) -> str | None:
        # What is in the trash is on nobody's card, and so gives nothing away.
        found = reader.listed(id)
        return "" if found is None else found.name if found.public else None

    others = (*held.owned, *filter(None, [held.owner]))
    on_stage = held.build.cast if isinstance(held.build, SceneBuild) else ()
    names = [each.entry.name for each in others]
    names += [public_name(each.entry_id) or "" for each in (*held.entry.relationships, *on_stage)]
    said = (held.entry, held.build, held.play, *names)
    # The stored campaign cannot answer this, since the dossier may hold unsaved typing.
    return Redaction(leads_to_secret, public_name, lambda _: True)(said) != said


def flagged(card: Card) -> Card:
    """The card, marked as secret if any of its words are."""
    marked = any(span.secret for text in card.passages() for span in text)
    return replace(card, secret=True) if marked and not card.secret else card
