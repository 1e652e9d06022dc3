"""What an Agent can do: take a Step, answer one, and earn Cool or Advantage."""

from collections.abc import Iterator
from functools import partial

from paradox_desk.base.numbers import percent, signed
from paradox_desk.desk.acting.action import OWN, Action
from paradox_desk.desk.acting.asking import AIM, Alternative, Asking
from paradox_desk.desk.event_text.dice import way_to_spend
from paradox_desk.rules.characters.step import Step
from paradox_desk.rules.paradox import offers, outcome
from paradox_desk.rules.paradox.advantage import LARGEST_CALL, Exploit
from paradox_desk.rules.paradox.odds import best_odds, odds_of_each_way
from paradox_desk.rules.paradox.whole_step import RollSidestep, RollStep, StepFooting
from paradox_desk.rules.reasons import total
from paradox_desk.rules.rulebook.paradox import ConditionBehaviour, PartBehaviour, SimpleStep
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.sequence import Attempt, StepInProgress


def steps(play: Play, who: str) -> Iterator[Action]:
    """Its Explicit Steps and its Duty's are its own. The rest are in their published groups."""
    offered = offers.step_offers(play, who)
    usual = min((each.advantage for each in offered), default=0)
    for each in offered:
        rule = play.rulebook.rule(each.step.key)
        is_folded = isinstance(rule, SimpleStep) and each.advantage == usual
        group = rule.group if is_folded and isinstance(rule, SimpleStep) else OWN
        yield _of_offer(each, partial(_take, play, who, each.step), group)


def answers(play: Play, step: StepInProgress, who: str) -> Iterator[Action]:
    """To a condition or a trouble."""
    threat = " and ".join(e.name for e in step.conditions) if step.won else step.trouble.name
    stand = partial(_stand, play, step)
    yield Action("accept", f"Let {threat or 'it'} stand", stand, verb="Let It Stand")
    if not step.won and (price := step.attempt.step.pay_instead) is not None:
        why_not = offers.cannot_afford(play.ref(who), play.agent(who).state.cool, price)
        pay, cost = lambda _: outcome.PayInstead(), f"{price} Cool"
        yield Action("pay", "Pay instead", pay, cost=cost, why_not=why_not, verb="Pay")
    for each in offers.sidestep_offers(play, step):
        yield _of_offer(each, partial(_sidestep, play, who, each.step), OWN, "Sidestep")


def exploits(play: Play, who: str) -> Iterator[Action]:
    rules = play.rulebook.paradox
    for feature in play.agent(who).agent.features:
        if feature.name.strip():
            yield Action(
                f"exploit {feature.name}",
                f"Exploit {feature.name}",
                partial(_exploit, who, feature.name),
                chance=best_odds(rules.exploit_target.value, 0, play.rulebook).win,
                about="A win adds Advantage to the coming roll.",
                why_not=offers.why_not_exploit(play, who, feature),
                rule=rules.exploit_target.key,
            )


def _of_offer(
    offer: offers.StepOffer, fill: partial[Move], group: str, verb: str = "Roll"
) -> Action:
    step, cost = offer.step, f"{offer.price} Cool" if offer.price else ""
    rule = "toolkit" if step.is_explicit else step.key
    return Action(
        step.key,
        step.ref.name,
        fill,
        group,
        cost,
        offer.chance,
        step.sentence,
        offer.why_not,
        rule,
        verb,
    )


def _take(play: Play, who: str, step: Step, ask: Asking) -> Move:
    others = [Alternative(id, e.name) for id, e in play.table.scene.present.items() if id != who]
    if PartBehaviour.GROUP in step.behaviours:
        subjects = ask.many(AIM, "At", others)
    else:
        aimed = ask.one(AIM, "At", [Alternative("", "Nobody in particular"), *others])
        subjects = (aimed,) if aimed else ()
    conditions = (Alternative(each.key, each.name, each.text) for each in step.conditions)
    condition = "" if step.is_explicit else ask.one("condition", "For", conditions)
    brought = (each for each in step.conditions if condition in ("", each.key))
    helps = any(each.behaviour is ConditionBehaviour.HELP for each in brought)
    hinder = helps and ask.tick("hinder", "Hinder them, not help")
    footing = _ask_footing(ask, play, who, step, splits=True)
    ask.say(offers.repetition(play, Attempt(who=play.ref(who), step=step, paid=step.cost)))
    return RollStep(who, step.key, footing, subjects, condition, hinder)


def _sidestep(play: Play, who: str, step: Step, ask: Asking) -> Move:
    return RollSidestep(step.key, _ask_footing(ask, play, who, step, splits=False))


def _stand(play: Play, step: StepInProgress, ask: Asking) -> Move:
    return outcome.Accept()


def _exploit(who: str, feature: str, ask: Asking) -> Move:
    return Exploit(feature)


def _ask_footing(ask: Asking, play: Play, who: str, step: Step, *, splits: bool) -> StepFooting:
    """A Sidestep yields no Cool, so only a Step `splits` its Advantage."""
    held = (each for each in play.agent(who).agent.powers if each.name.strip())
    offered = (Alternative(e.name, f"{signed(e.advantage)} {e.name}", e.detail) for e in held)
    powers = ask.many("powers", "Powers", offered)
    call = ask.number("call", "Narrator's call", -LARGEST_CALL, LARGEST_CALL, narrators=True)
    attempt = Attempt(who=play.ref(who), step=step, paid=0, powers=powers, call=call)
    advantage, lower = total(offers.advantage_of(play, attempt)), None
    if splits:
        ways = [
            Alternative(str(e.roll.lower), f"{way_to_spend(e.roll)} · {percent(e.win)}")
            for e in odds_of_each_way(step.target, advantage, play.rulebook)
        ]
        lower = int(ask.one(f"lower {advantage}", "Advantage", ways, ways[-1].value))
    questions = enumerate(step.questions)
    agreed = [ask.tick(f"holds{place}", text, narrators=True) for place, text in questions]
    return StepFooting(powers, call, lower, all(agreed))
