"""A character in the making: a dossier that is stored, whole, only when it is finished."""

from dataclasses import replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.library.copying import copy_for, fresh_play, records_of, remembering
from paradox_desk.desk.library.editions import edition_of
from paradox_desk.rules.characters.agent import Agent, Aspect, Power, new_agent_state
from paradox_desk.rules.reasons import Problem
from paradox_desk.rules.rulebook.paradigm import ModifierBehaviour
from paradox_desk.rules.rulebook.rule import find
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import (
    ActorBuild,
    ActorPlay,
    AgentBuild,
    AgentPlay,
    Entry,
    FXBuild,
    StepBuild,
)
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.provenance import Provenance

NAME, PICKS = "name", "picks"
"""They stand for the rule of a problem with the name, or with a Step or an FX."""
_THE_NARRATORS = ("approval", "free_step")


class Creation:
    """Each change gives a new draft. It remembers where each Step or FX came from."""

    def __init__(self, sheet: Sheet, rulebook: Rulebook) -> None:
        self._sheet, self._rulebook = sheet, rulebook
        self.origins: dict[str, Dossier] = {}

    def blank(self) -> Dossier:
        entry = Entry(kind=Kind.CHARACTER, name="")
        if self._sheet is Sheet.ACTOR:
            return Dossier(entry, ActorBuild(id=entry.id), ActorPlay(id=entry.id))
        build = AgentBuild(id=entry.id, agent=Agent(powers=(Power(),), aspects=(Aspect(),)))
        return Dossier(entry, build, AgentPlay(id=entry.id, state=new_agent_state(self._rulebook)))

    def modelled_on(self, draft: Dossier, model: Dossier | None) -> Dossier:
        """With a ready-made character's sheet, or a blank one. The name and the player stay."""
        model = model or self.blank()
        build = model.build
        if isinstance(build, AgentBuild) and draft.agent:
            build = replace(build, agent=replace(build.agent, player=draft.agent.player))
        if isinstance(build, ActorBuild) and draft.actor:
            build = replace(build, actor=replace(build.actor, player=draft.actor.actor.player))
        assert build
        play = fresh_play(draft.id, model) if model.actor else draft.play
        draft = Dossier(draft.entry, replace(build, id=draft.id, secret=False), play)
        for each in model.owned:
            draft = self._taking(draft, each) if each.build else draft
        return draft

    def _taking(self, draft: Dossier, item: Dossier) -> Dossier:
        """An FX keeps its tie, since the belief comes with the sheet."""
        copy = copy_for(draft.id, replace(item, owner=None))
        self.origins[copy.id] = item
        return replace(draft, owned=(*draft.owned, copy))

    def blank_pick(self, draft: Dossier) -> Dossier:
        """A new Step or FX for the draft, which does not hold it yet."""
        entry = Entry(kind=Kind.STEP if draft.agent else Kind.FX, name="", owner=draft.id)
        return Dossier(entry, StepBuild(id=entry.id) if draft.agent else FXBuild(id=entry.id))

    def unsettled(self, draft: Dossier) -> list[Problem]:
        """What keeps it from being legal, apart from approvals and the score: the Narrator's.

        Whatever is wrong with a Step or an FX has the rule `PICKS`.
        """
        draft = tidied(draft)
        found = [] if draft.entry.name.strip() else [Problem("Give the character a name.", NAME)]
        own = list(draft.problems(self._rulebook))
        for each in draft.owned:
            problems = list(replace(each, owner=draft).problems(self._rulebook))
            del own[len(own) - len(problems) :]
            if not each.entry.name.strip():
                found.append(Problem(f"Name the new {each.entry.kind.label}.", PICKS))
            found += (
                Problem(f"{each.entry.title}: {problem.text}", PICKS)
                for problem in problems
                if problem.rule not in _THE_NARRATORS and not self._is_about_the_score(problem)
            )
        return found + own

    def _is_about_the_score(self, problem: Problem) -> bool:
        modifier = find(self._rulebook.paradigm.modifiers, problem.rule)
        sides = (ModifierBehaviour.WICKED, ModifierBehaviour.RIGHTEOUS)
        return modifier is not None and modifier.behaviour in sides and not modifier.retired

    def needing_approval(self, draft: Dossier) -> list[Dossier]:
        return [
            each
            for each in draft.owned
            if any(
                problem.rule in _THE_NARRATORS
                for problem in replace(each, owner=draft).problems(self._rulebook)
            )
        ]

    def finish(self, desk: Desk, draft: Dossier, *, approved: bool) -> str:
        if problems := self.unsettled(draft):
            raise Refusal(problems[0].text)
        if draft.actor and not approved:
            draft = replace(draft, play=ActorPlay(id=draft.id))
        records = records_of(tidied(draft))
        records += (e.approval_as_it_stands() for e in self.needing_approval(draft) if approved)
        known: list[Provenance] = [
            remembering(each.id, self.origins[each.id])
            for each in draft.owned
            if each.id in self.origins
        ]
        desk.apply(Edit(f"Create {draft.entry.title}", creating(*records, *known)))
        return draft.id


def is_like(draft: Dossier, other: Dossier) -> bool:
    """Apart from the name and the player."""
    return (edition_of(draft), draft.owned) == (edition_of(other), other.owned)


def tidied(draft: Dossier) -> Dossier:
    """Without the rows that were offered and left empty."""
    build = draft.build
    if isinstance(build, AgentBuild):
        agent = build.agent
        agent = replace(
            agent,
            powers=tuple(each for each in agent.powers if (each.name + each.detail).strip()),
            features=tuple(each for each in agent.features if each.name.strip()),
            aspects=tuple(each for each in agent.aspects if each.name.strip()),
        )
        return replace(draft, build=replace(build, agent=agent))
    return draft
