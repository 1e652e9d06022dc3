"""Whether a Narrator's card would tell players something that they may not know."""

from paradox_desk.desk.dossier import Dossier
from paradox_desk.store.markup import Link
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.redaction import Redaction


def is_secret(held: Dossier) -> bool:
    """Whether the entry or its build is secret, by its own flag or by its owner's."""
    flagged = held.entry.secret or bool(held.build and held.build.secret)
    return flagged or bool(held.owner and is_secret(held.owner))


def tells_secrets(held: Dossier, reader: Reader) -> bool:
    if reader.audience is Audience.PLAYERS:
        return False
    if any(map(is_secret, (held, *held.owned))):
        return True

    def leads_to_secret(link: Link) -> bool:
        found = reader.follow(link.target, held.id)
        return found is not None and not found.public

    others = (*held.owned, *filter(None, [held.owner]))
    said = (held.entry, held.build, held.play, *(each.entry.name for each in others))
    # The stored campaign cannot answer this, since the dossier may hold unsaved typing.
    return Redaction(leads_to_secret, lambda _: None, lambda _: True)(said) != said
