"""The figures on a character's card, and what typing over one of them means."""

import re
from dataclasses import dataclass

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.play.gauges import Adjust, Gauge
from paradox_desk.rules.table.held_qi import qi_in_magic
from paradox_desk.rules.table.machine import Play

_TYPED = re.compile(r"([-+]?)(\d{1,6})")
_COOL = "Won on rolls, and spent on Steps and Sidesteps. It is lost when the sequence ends."
_AWESOME = "Bought with Cool, and kept. Tap or burn one for more Cool."
_HELD = "Qi tied up in magic."
_RIGHT = "Moral standing. Good deeds raise it."
_WICKED = "Moral standing. Evil deeds raise it, and your card shows it as a score below 0."
_GAUGES = {
    Gauge.HEALTH: "Damage takes it away, and at 0 you are out.",
    Gauge.QI: "Spent to cast FX. It comes back with rest.",
}


@dataclass(frozen=True)
class CardFigure:
    """One with a `gauge` can be changed by hand, and one with a `full` amount has a bar.

    `meaning` explains one whose `text` a new player would not understand.
    """

    who: str
    text: str
    gauge: Gauge | None = None
    left: int = 0
    full: int = 0
    tone: str = ""
    meaning: str = ""

    def changed_to(self, typed: str) -> Adjust | None:
        """A number sets it, and one with a sign adds or takes away. None if it stays as it is."""
        assert self.gauge
        found = _TYPED.fullmatch("".join(typed.split()).replace("−", "-").replace("–", "-"))
        if not found:
            raise Refusal(f"Type the {self.gauge} that is left, or a change such as -3 or +3.")
        by = int(found[0]) if found[1] else int(found[0]) - self.left
        return Adjust(self.who, self.gauge, by) if by else None


def figures_of(play: Play, id: str, tabletop: Tabletop | None = None) -> tuple[CardFigure, ...]:
    """None for a thing, or for a character whose sheet the reader cannot see.

    Held Qi is told only with a `tabletop`, since what holds it may be outside the scene.
    """
    if agent := play.agents.get(id):
        cool, awesome = agent.state.cool, agent.state.awesome
        kept = len(awesome)
        tapped = f" ({sum(map(bool, awesome))} tapped)" if any(awesome) else ""
        return (
            CardFigure(id, f"{cool} Cool", Gauge.COOL, cool, meaning=_COOL),
            CardFigure(id, f"{kept} Awesome{tapped}", Gauge.AWESOME, kept, meaning=_AWESOME),
        )
    if not (actor := play.actors.get(id)):
        return ()
    rulebook, morality = play.rulebook, actor.state.morality
    gauges = (
        (Gauge.HEALTH, actor.health(rulebook), actor.full_health(rulebook)),
        (Gauge.QI, actor.qi(rulebook), actor.qi_pool(rulebook)),
    )
    figures = [
        CardFigure(
            who=id,
            text=f"{gauge} {left}/{full}",
            gauge=gauge,
            left=left,
            full=full,
            tone="bad" if left * 4 <= full else "",
            meaning=_GAUGES[gauge],
        )
        for gauge, left, full in gauges
        if full
    ]
    if tabletop and (spent := actor.state.qi_spent):
        states = tabletop.bearers() | {key: each.state for key, each in play.actors.items()}
        if held := min(qi_in_magic(id, play.table, states), spent):
            figures.append(CardFigure(id, f"{held} held", meaning=_HELD))
    if morality.wicked:
        return (*figures, CardFigure(id, f"Wicked {morality.wicked}", tone="bad", meaning=_WICKED))
    if morality.right:
        return (*figures, CardFigure(id, f"Right {morality.right}", tone="good", meaning=_RIGHT))
    return tuple(figures)
