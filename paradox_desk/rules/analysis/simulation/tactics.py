"""Which action looks best. Every Actor, on either side, goes by these same tactics.

An action is worth the turns that it gains in the race to put the other side out. An Actor's best
blow gains about one, so anything else must do better than that to be chosen.
"""

from dataclasses import dataclass, replace

from paradox_desk.rules.analysis.simulation import arsenal
from paradox_desk.rules.analysis.simulation.arsenal import AimedAction
from paradox_desk.rules.analysis.simulation.foresight import Foresight, Prospect, turns_left
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.basics.sight import can_see
from paradox_desk.rules.paradigm.basics.turns import require_fight, set_stance, sheltered
from paradox_desk.rules.paradigm.fight.manoeuvres import Dodge
from paradox_desk.rules.paradigm.magic.withstanding import Withstand, price_of_freedom
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.under_way import Stance

_SLOWEST, _FURTHEST = 0.5, 10
"""A pace counts as at least this much Health a turn, and nobody looks further ahead than this."""
_THRIFT = 0.02
"""Of two actions that are as good, the one that spends nothing is better."""


@dataclass(frozen=True)
class Battlefield:
    """A fight, as one Actor sees it.

    By id, it has the Health of each who stands. `friends` has the Actor too.
    """

    play: Play
    who: str
    friends: dict[str, int]
    foes: dict[str, int]


def pick_foe(field: Battlefield, foresight: Foresight) -> str:
    """The foe in sight who does the most harm for their Health."""
    play, who = field.play, field.who
    if len(field.foes) == 1:
        return next(iter(field.foes))

    def urgency(foe: str) -> tuple[bool, float]:
        threat = max(foresight.pace(play, foe, who).harm, _SLOWEST)
        turns = field.foes[foe] / max(foresight.pace(play, who, foe).harm, _SLOWEST)
        return can_see(play, who, foe), threat / turns

    return max(field.foes, key=urgency)


def best_first(field: Battlefield, foe: str, foresight: Foresight) -> list[AimedAction]:
    play, who = field.play, field.who
    # The last Dodge ends whatever is done now, so ending it is no mark against any action.
    if require_fight(play).stance(who).dodging:
        set_stance(play := replace(play), Stance(who))
        field = replace(field, play=play)
    weighed = [(each, who) for each in foresight.against(play, who, foe)]
    can_aid = any(each.traits.at_friends for each in foresight.ready(play, who))
    if can_aid and len(field.friends) > 1:
        friend = min((id for id in field.friends if id != who), key=field.friends.__getitem__)
        weighed += [(each, friend) for each in foresight.for_friend(play, who, friend, foe)]
    gains = [
        (_gain(field, foresight, prospect, friend, foe), prospect.choice)
        for prospect, friend in weighed
    ]
    gains.sort(key=lambda each: -each[0])
    return [choice for gain, choice in gains if gain > 0 or isinstance(choice.move, Dodge)]


def out_of_harms_way(field: Battlefield, foe: str, foresight: Foresight) -> list[AimedAction]:
    """Hiding or flying, unless it has done so already. Then whatever else is no attack."""
    play, who = field.play, field.who
    others = [each for each in best_first(field, foe, foresight) if each.subject != foe]
    if who in sheltered(play):
        return others
    shelters = (each for each in foresight.ready(play, who) if each.traits.shelters)
    return [*(arsenal.using(play, who, each, who, 0) for each in shelters), *others]


def worth_its_price(field: Battlefield, foe: str, foresight: Foresight) -> Withstand | None:
    """Throwing off a foe's magic, if that gains more turns than the damage loses."""
    play, who = field.play, field.who
    held = play.actors[who].state.magic
    for magic in (each for each in held if each.forced):
        freed = replace(play)
        freed.set_actor(who, magic=tuple(each for each in held if each is not magic))
        dealt, taken = _paces(play, who, foe, foresight)
        deals, takes = _paces(freed, who, foe, foresight)
        turns = min(
            field.foes[foe] / deals, field.friends[who] / takes, turns_left(magic, play) + 1
        )
        gain = turns * (1 - dealt / deals + 1 - takes / taken)
        gain += behaviour_of(magic.behaviour).takes_an_action
        price = arsenal.mean_of(price_of_freedom(magic, play.rulebook))
        if price < field.friends[who] and price / takes < gain:
            return Withstand(who, who, magic.sheet, summary=magic.summary)
    return None


def _paces(play: Play, who: str, foe: str, foresight: Foresight) -> tuple[float, float]:
    """The Health that the Actor takes from the foe in a turn, and that it loses."""
    ours, theirs = foresight.pace(play, who, foe), foresight.pace(play, foe, who)
    return max(ours.harm, _SLOWEST), max(theirs.harm, _SLOWEST)


def aimed_now(field: Battlefield, choice: AimedAction) -> AimedAction:
    """An Area takes in whoever still stands."""
    if not (choice.means and choice.means.traits.spreads):
        return choice
    return arsenal.using(field.play, field.who, choice.means, choice.subject, choice.aim.metres)


def _gain(
    field: Battlefield, foresight: Foresight, prospect: Prospect, friend: str, foe: str
) -> float:
    play, choice = field.play, prospect.choice
    ours, theirs = foresight.pace(play, friend, foe), foresight.pace(play, foe, friend)
    dealt, taken = max(ours.harm, _SLOWEST), max(theirs.harm, _SLOWEST)
    # What is done to one foe counts for less among many, as does one blow among many friends'.
    odds = len(field.friends) / len(field.foes)
    to_win = sum(field.foes.values()) / len(field.friends) / max(prospect.dealt, _SLOWEST)
    to_lose = sum(field.friends.values()) / len(field.foes) / max(prospect.taken, _SLOWEST)
    later = max(min(to_win, to_lose - 1, prospect.turns, _FURTHEST), 0)
    is_due = foe not in require_fight(play).acted
    blows = later + (is_due or isinstance(choice.move, Dodge))

    traits = choice.means.traits if choice.means else None
    on_foe, spreads = choice.subject == foe, bool(traits and traits.spreads)
    caught = field.foes.values() if spreads else (field.foes[foe],)
    gain = sum(min(prospect.harm, health) for health in caught) / dealt
    if prospect.harm >= field.foes[foe]:
        gain += odds
    change = later * (prospect.dealt - ours.harm) / dealt
    change += blows * (theirs.harm - prospect.taken) / taken * (odds if on_foe else 1)
    change += odds * prospect.stuns
    if traits and traits.healing and not on_foe and friend not in require_fight(play).healed:
        change += min(traits.healing, play.actors[friend].state.damage) / taken * odds
    gain += change * (len(field.foes if on_foe else field.friends) if spreads else 1)
    if traits and spreads and traits.damage:
        friends = sum(id in field.friends for id in aimed_now(field, choice).aim.subjects)
        gain -= friends * traits.damage / taken * odds
    if traits and traits.full_turn and is_due:
        gain *= 1 - theirs.chance * min(1 / odds, 1)
    return gain * prospect.chance - _THRIFT * bool(traits)
