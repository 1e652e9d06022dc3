"""What players must read, may read, and must not. It never asks the players' reader."""

from copy import copy
from dataclasses import dataclass, field
from enum import Enum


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
    is_covered: bool = True


class Model:
    def __init__(self):
        self.now = Standing()
        self.home, self.kind = {}, {}
        """By marker, the entry that it is as secret as, and what it was written as."""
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
            if state is Is.CONCEALED or home in now.trashed:
                continue
            if home not in now.secret or marker in now.told:
                may.add(marker)
            if home not in now.secret and state is Is.PUBLIC:
                must.add(marker)
        for line, source in self.retells.items():
            if not may & self.wordings.get(source, {source}):
                may.discard(line)
        may -= {each for each in now.hushed if self.kind[each] in ("jot", "line")}
        return (must & may) - now.hushed, may
