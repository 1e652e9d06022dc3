"""A Narrator, a player, and the files that pass between them."""

from dataclasses import replace
from itertools import count

from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.entries.editing import Sheet, add
from paradox_desk.exchange.json_file.document import write_document
from paradox_desk.exchange.round_trip.sending import for_a_player, for_the_narrator
from paradox_desk.store.records.entries import ActorBuild, Entry
from tests.exchange.files import take


class Side:
    def __init__(self, desk, id, folder, name, document):
        self.desk, self.id = desk, id
        self._paths = (folder / f"{name} {number}.json" for number in count())
        self._document = document

    @property
    def who(self):
        return dossier(self.desk.current(), self.id)

    def send(self):
        write_document(self._document(self.desk.campaign, [self.id]), path := next(self._paths))
        return path

    def take(self, *paths, **choices):
        return take(self.desk, *paths, secret=None, **choices)

    def write(self, **parts):
        self.desk.revise("Edit", Entry, self.id, lambda entry: replace(entry, **parts))

    def build(self, change):
        self.desk.revise("Edit", ActorBuild, self.id, lambda e: replace(e, actor=change(e.actor)))

    def set_level(self, key, level):
        self.build(lambda actor: actor.with_level(key, level))

    def level(self, key):
        return self.who.actor.actor.level(self.desk.rulebook.rule(key))


def two_sides(narrators, players, folder, *, made_by_the_player=False):
    """Both have the same Actor, who has gone from one to the other once."""
    id = add(players if made_by_the_player else narrators, Sheet.ACTOR, name="Mara")
    narrator = Side(narrators, id, folder, "Narrator", for_a_player)
    player = Side(players, id, folder, "Player", for_the_narrator)
    maker, other = (player, narrator) if made_by_the_player else (narrator, player)
    maker.write(text="She mends nets.")
    other.take(maker.send())
    return narrator, player
