"""What phones have chosen: checked as the seat knows play, and then made on the Narrator's desk."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from paradox_desk.base.numbers import parse_faces
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.acting.action import Action, Readied
from paradox_desk.desk.acting.asking import LAST_FOE, Answers, Need, NeedKind
from paradox_desk.desk.acting.venues import Venue
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.play.jots import jot
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.events import Event, Rolled
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, advance
from paradox_desk.seats.holders import new_key
from paradox_desk.seats.venue import SeatVenue
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import ActorPlay, AgentPlay
from paradox_desk.store.records.play import TableState
from paradox_desk.text import link_markup, readable

LONGEST_WORDS = 1000
STALE = "Play has moved on since you chose that. Look again."
_MARKS = re.compile(r"[\[\]%<]")


@dataclass(frozen=True)
class SentForm:
    """What a phone sends. None of it is trusted."""

    number: str = ""
    moment: str = ""
    action: str = ""
    answers: Answers = field(default_factory=dict)
    dice: str = ""
    words: str = ""


@dataclass(frozen=True)
class PhoneChoice:
    """It waits for the Narrator, and once it `is_let_go`, for its player's roll.

    `key` is the action's as the phone knows it, and `desks_key` as the Narrator does.
    """

    who: str
    key: str
    desks_key: str
    name: str
    answers: Answers
    moment: object
    dice: tuple[int, ...] = ()
    is_let_go: bool = False


def as_plain_text(typed: str) -> str:
    """An unseen joiner after each mark keeps it from making a link, a picture or a secret."""
    if len(typed) > LONGEST_WORDS:
        raise Refusal(f"Keep it to {LONGEST_WORDS:,} characters.")
    line = "".join(each for each in " ".join(typed.split()) if each >= " ")
    return _MARKS.sub("\\g<0>\N{WORD JOINER}", line)


def is_the_rollers(need: Need) -> bool:
    """Advantage is spent after the Narrator has set it."""
    return need.key.startswith("way ")


class PhoneChoices:
    """One at most for each seat. Call `catch_up` after the campaign changes."""

    def __init__(self, desk: Desk, changed: Callable[[], None]) -> None:
        self._desk, self._changed = desk, changed
        self.players = Tabletop(desk, desk.campaign.read(Audience.PLAYERS))
        self._narrators = Tabletop(desk, desk.campaign.read(Audience.NARRATOR))
        self.asks_first = True
        self.before_move: Callable[[Move], None] = lambda _: None
        self.after_move: Callable[[Sequence[Event]], None] = lambda _: None
        self._notices: dict[str, tuple[str, str]] = {}
        """By seat, what became of its last choice, and the key of the action to name after that."""
        self._held: dict[str, PhoneChoice] = {}
        self._venues: dict[str, SeatVenue] = {}
        self._last_foe: dict[str, str] = {}
        self._run, self._sent = new_key(), Counter[str]()
        self._jotted: dict[str, str] = {}

    @property
    def held(self) -> list[PhoneChoice]:
        """Oldest first."""
        return list(filter(None, map(self.of, list(self._held))))

    def catch_up(self, events: Sequence[Event]) -> None:
        """Once the Narrator has rolled for someone, what they had chosen lapses."""
        self._venues.clear()
        for each in events:
            if isinstance(each, Rolled) and each.who and not each.trial:
                self._held.pop(each.who.id, None)
                self._notices.pop(each.who.id, None)

    def venue(self, who: str) -> SeatVenue:
        if who not in self._venues:
            self._venues[who] = SeatVenue(self.players, who, self._narrators.play)
        return self._venues[who]

    def of(self, who: str) -> PhoneChoice | None:
        """A choice lapses with the scene, the turn or the step that it was made in."""
        if (choice := self._held.get(who)) and choice.moment != self._moment(who):
            del self._held[who]
        return self._held.get(who)

    def action_name(self, who: str, key: str) -> str:
        """As the seat may read it now, since it may have been concealed after it was chosen."""
        return next((readable(e.name) for e in self.venue(who).actions() if e.key == key), "")

    def notice(self, who: str) -> str:
        words, key = self._notices.get(who, ("", ""))
        return f"{words} {self.action_name(who, key) or 'that'}." if key else words

    def number(self, who: str) -> str:
        """What the seat's next choice must carry. No two choices, and no two states, share one."""
        moves = sum(self._desk.stored[kind] for kind in (TableState, AgentPlay, ActorPlay))
        return f"{self._run}.{moves}.{self._sent[who]}"

    def ready(self, who: str, key: str, answers: Answers) -> tuple[Action, Readied] | None:
        """As the phone shows it, with only those answers that are the player's to give."""
        venue, choice = self.venue(who), self.of(who)
        action = next((each for each in venue.actions() if each.key == key), None)
        if action is None:
            return None
        given: Answers = {LAST_FOE: (self._last_foe.get(who, ""),)}
        if choice and choice.is_let_go:
            given = choice.answers
        tried = venue.ready(action, {**given, **answers})
        is_open = is_the_rollers if choice and choice.is_let_go else _is_the_players
        own = {e.key: answers[e.key] for e in tried.needs if is_open(e) and e.key in answers}
        return action, tried if own == answers else venue.ready(action, {**given, **own})

    def choose(self, who: str, sent: SentForm) -> None:
        """Asks the Narrator, or else rolls."""
        choice = self.of(who)
        is_let_go = bool(choice and choice.is_let_go and choice.key == sent.action)
        found = self.ready(who, sent.action, sent.answers)
        if sent.number != self.number(who) or not found or (choice and not is_let_go):
            raise Refusal(STALE)
        action, readied = found
        if readied.move is None:
            raise Refusal(readied.why_not)
        dice = parse_faces(sent.dice) if sent.dice.strip() else ()
        if dice:
            advance(self.venue(who).play, readied.move, DiceSource(Random(0), dice))
        answers = {
            e.key: tuple(map(as_plain_text, e.given)) if e.kind is NeedKind.WORDS else e.given
            for e in readied.needs
            if (is_the_rollers(e) if is_let_go else _is_the_players(e))
        }
        if choice:
            choice = replace(choice, answers={**choice.answers, **answers}, dice=dice)
        else:
            choice = self._for_the_desk(who, action, answers, dice)
        self._sent[who] += 1
        self._notices.pop(who, None)
        if readied.foe:
            self._last_foe[who] = readied.foe
        may_go = is_let_go or not self.asks_first or needs_no_leave(readied)
        if not (may_go and self._make(choice)):
            self._held[who] = replace(choice, is_let_go=False)
        self._changed()

    def withdraw(self, who: str, sent: SentForm) -> None:
        if sent.number != self.number(who):
            raise Refusal(STALE)
        self.drop(who)

    def jot(self, who: str, sent: SentForm) -> None:
        """Its number is the phone's own, so that a jot is never stale, and is written once."""
        words, listed = as_plain_text(sent.words), self.players.reader.listed(who)
        if not (words and listed):
            raise Refusal("Type what happened first.")
        if self._jotted.get(who) != sent.number:
            jot(self._desk, f"{link_markup(listed.name)}: {words}")
            self._jotted[who] = sent.number

    def let_go(self, who: str, readied: Readied, dice: Sequence[int] = ()) -> None:
        """The Narrator's yes to it as it is now `readied`. With no dice to come, it is made."""
        choice = self.of(who)
        if choice is None or readied.move is None:
            raise Refusal(readied.why_not or "They have taken that choice back.")
        self._sent[who] += 1
        if readied.throws_dice and not dice:
            answers = {each.key: each.given for each in readied.needs}
            self._held[who] = replace(choice, answers=answers, dice=(), is_let_go=True)
        else:
            self._play(who, readied.move, dice)
        self._changed()

    def drop(self, who: str, notice: str = "", *, naming: str = "") -> None:
        self._held.pop(who, None)
        self._sent[who] += 1
        self._notices[who] = notice, naming
        self._changed()

    def refuse(self, choice: PhoneChoice) -> None:
        self.drop(choice.who, "The Narrator said no to", naming=choice.key)

    def _moment(self, who: str) -> object:
        return self.venue(who).moment, self._narrators.play.table.scene.title

    def _for_the_desk(
        self, who: str, action: Action, answers: Answers, dice: tuple[int, ...]
    ) -> PhoneChoice:
        """A name that is a key, such as a Power's, may have a secret passage on the desk."""
        venue, shown = Venue(self._narrators, who), self.players.reader.shown
        offered = venue.actions()
        alike = (each for each in offered if each.key == action.key)
        same = next(alike, None) or next((e for e in offered if shown(e.key) == action.key), None)
        answers = dict(answers)
        for need in venue.ready(same, answers).needs if same else ():
            if need.kind is NeedKind.MANY and need.key in answers:
                values, ticked = (each.value for each in need.alternatives), answers[need.key]
                answers[need.key] = tuple(each for each in values if shown(each) in ticked)
        key = (same or action).key
        return PhoneChoice(who, action.key, key, action.name, answers, self._moment(who), dice)

    def _make(self, choice: PhoneChoice) -> bool:
        """Whether it was made. Why not may rest on a secret, so that is for the Narrator to see."""
        venue = Venue(self._narrators, choice.who)
        action = next((each for each in venue.actions() if each.key == choice.desks_key), None)
        readied = venue.ready(action, choice.answers) if action else None
        if not (readied and readied.move):
            return False
        if any(each.given != choice.answers.get(each.key, each.given) for each in readied.needs):
            return False
        try:
            self._play(choice.who, readied.move, choice.dice)
        except Refusal:
            return False
        return True

    def _play(self, who: str, move: Move, dice: Sequence[int]) -> None:
        """Each is a step of Undo by itself, under its character's name."""
        self.before_move(move)
        by = readable(self._narrators.play.ref(who).name)
        events = self._narrators.make(move, dice, group=object(), by=by)
        self._held.pop(who, None)
        self.after_move(events)


def needs_no_leave(readied: Readied) -> bool:
    """It goes on with a step, and leaves the Narrator nothing to set."""
    is_theirs = all(map(_is_the_players, readied.needs))
    return bool(readied.move and readied.move.continues and is_theirs)


def _is_the_players(need: Need) -> bool:
    return not need.narrators
