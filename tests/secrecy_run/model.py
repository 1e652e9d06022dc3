"""What players must read, may read, and must not. It never asks the players' reader."""

from copy import copy
from dataclasses import dataclass, field
from enum import Enum

_ON_A_SHEET = ("sheet", "award", "deed")


class Is(Enum):
    PUBLIC = "public"
    CONCEALED = "concealed"
    EITHER = "public when it was deleted, or not settled by the promise"


@dataclass
class Standing:
    """The part of the model that Undo takes back. A marker that it lacks must not be read."""

    markers: dict = field(default_factory=dict)
    secret: frozenset = frozenset()
    trashed: frozenset = frozenset()
    told: frozenset = frozenset()
    """Revealed aloud at the Table, so players keep them when the entry is concealed."""
    veiled_in_drafts: frozenset = frozenset()
    hushed: frozenset = frozenset()
    """In a recap's line that was then concealed or reworded."""
    dead_links: frozenset = frozenset()
    """The names of public entries that were deleted for good, which links still spell out."""
    is_covered: bool = True
    has_left_its_source: bool = False
    """The map took another picture while uncovered, so the one in its file is an ordinary one."""
    on_the_left: frozenset = frozenset()
    """The pins and tokens that are under the cover while there is one."""
    secret_sheets: frozenset = frozenset()
    party: frozenset = frozenset()
    scene: str = ""
    """The id of the planned scene in play, or of the recap after which an unnamed one began."""
    played: frozenset = frozenset()
    announced: frozenset = frozenset()


class Model:
    def __init__(self):
        self.now = Standing()
        self.home, self.kind = {}, {}
        """By marker, the entry that it is as secret as, and what it was written as."""
        self.about = {}
        """By the marker of a pin, a token or a place in a cast, the entry that it stands for."""
        self.scene_of = {}
        """By a token's marker, the scene in which it was placed."""
        self.present = frozenset()
        """Who and what is in the scene. That is for the rules to say, so the Narrator is asked."""
        self.wordings = {}
        """By marker, all that one fact or sentence has said."""
        self.retells = {}
        """By the marker of a reworded line, that of the words that it stands for."""
        self.doubtful = set()
        """Once concealed, or close to what was: when carried in, they may arrive concealed."""

    def snapshot(self):
        kept = copy(self.now)
        kept.markers = dict(kept.markers)
        return kept

    def note(self, marker, kind, home="", state=None):
        self.home[marker], self.kind[marker] = home, kind
        if state:
            self.set([marker], state)
        return marker

    def set(self, markers, state):
        self.now.markers.update(dict.fromkeys(markers, state))
        if state is Is.CONCEALED:
            self.doubtful.update(markers)

    def state(self, marker):
        return self.now.markers.get(marker)

    def is_hidden(self, id):
        return id in self.now.secret or id in self.now.trashed

    def is_deleted(self, id):
        return id in self.now.trashed

    def seats(self):
        return {id for id in self.now.party if not self.is_hidden(id)}

    def let_go(self, markers):
        """They were deleted or reworded. What was concealed stays so."""
        self.set([each for each in markers if self.state(each) is Is.PUBLIC], Is.EITHER)

    def reworded(self, old, new):
        self.wordings[new] = self.wordings.setdefault(old, {old})
        self.wordings[new].add(new)

    def conceal_fact(self, markers, on_the_card):
        """Its earlier wordings leave the log with it."""
        self.set(markers, Is.CONCEALED)
        earlier = {one for marker in markers for one in self.wordings.get(marker, ())}
        for each in earlier - on_the_card:
            self.doubtful.add(each)
            if self.state(each) is Is.EITHER:
                del self.now.markers[each]

    def accept(self, home, opened, veiled, before, after):
        """Words were carried in with the Narrator's consent. `before` and `after` are stored."""
        self.doubtful |= veiled
        for marker in opened | veiled | before:
            state, is_sure = self.state(marker), marker not in self.doubtful and marker in after
            if state is Is.PUBLIC and not is_sure:
                self.set([marker], Is.EITHER)
            elif state in (None, Is.EITHER) and marker in opened:
                is_new = is_sure and marker not in before and not self.is_hidden(home)
                self.set([marker], Is.PUBLIC if is_new else Is.EITHER)
            elif state is None and marker in after:
                self.set([marker], Is.CONCEALED)

    def expected(self):
        """The markers that players must be able to read, and all that they may."""
        must, may, now = set(), set(), self.now
        for marker, state in now.markers.items():
            home = self.home[marker]
            if state is Is.CONCEALED or home in now.trashed or self._is_out_of_sight(marker):
                continue
            if home not in now.secret or marker in now.told or self._is_announced(marker):
                may.add(marker)
            if home not in now.secret and state is Is.PUBLIC:
                must.add(marker)
        for line, source in self.retells.items():
            if not may & self.wordings.get(source, {source}):
                may.discard(line)
        may -= {each for each in now.hushed if self.kind[each] in ("jot", "line")}
        return (must & may) - now.hushed, may | now.dead_links

    def public(self, kinds, homes):
        """The markers of some kinds that players must be able to read of some entries."""
        return {e for e in self.expected()[0] if self.kind[e] in kinds and self.home[e] in homes}

    def heading(self):
        """The title and the Agenda of the scene in play, if players must have them."""
        scene, now = self.now.scene, self.now
        if scene not in now.played - now.trashed - (now.secret - now.announced):
            return set()
        own = (e for e in now.markers if self.home[e] == scene and self.state(e) is Is.PUBLIC)
        return {each for each in own if self.kind[each] in ("name", "agenda")}

    def on_the_map(self):
        """What must stand on the scene's map. A token takes the place of its entry's pins."""
        tokens = self.public(["token"], self.present)
        standing = {self.about[each] for each in tokens}
        return tokens | {
            e for e in self.public(["pin"], self.present) if self.about[e] not in standing
        }

    def _is_out_of_sight(self, marker):
        now, about = self.now, self.about.get(marker)
        if about is None:
            return self.kind[marker] in _ON_A_SHEET and self.home[marker] in now.secret_sheets
        if marker in self.scene_of and not (
            self.scene_of[marker] == now.scene and about in self.present
        ):
            return True
        return self.is_hidden(about) or (now.is_covered and marker in now.on_the_left)

    def _is_announced(self, marker):
        return self.home[marker] in self.now.announced and self.kind[marker] in ("name", "agenda")
