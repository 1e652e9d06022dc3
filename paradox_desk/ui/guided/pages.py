"""The steps of guided creation, and what each explains."""

from dataclasses import dataclass

from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.library.creation import NAME, PICKS


@dataclass(frozen=True)
class GuidedPage:
    """One page of guided creation.

    `name` is its widget's. It explains `rules`, and is where their problems are settled.
    """

    name: str
    title: str
    intro: str
    rules: tuple[str, ...] = ()
    also_settles: tuple[str, ...] = ()


_REVIEW = GuidedPage(
    "review",
    "Ready?",
    "The card shows your character as it will print. Everything can be changed later on the sheet.",
)
PAGES = {
    Sheet.AGENT: (
        GuidedPage(
            "who",
            "Who you are",
            "Agents hunt the Karbons, who pass as human, in the year 2212. Name yours, and say in "
            "a sentence who they are.",
            also_settles=(NAME,),
        ),
        GuidedPage(
            "duty_page",
            "Duty",
            "To act, you take a Step and roll three dice. Anyone may take any Simple Step, but you "
            "are better at those of your Duty: your job on the team.",
            ("duty_advantage",),
            ("duties",),
        ),
        GuidedPage(
            "powers_page",
            "Powers",
            "A Power is a broad asset, such as “Military implants”, with one telling detail, such "
            "as “they tick as they cool”. When it applies, it makes a roll easier.",
            ("most_powers", "power_budget"),
        ),
        GuidedPage(
            "aspects_page",
            "Aspects and Features",
            "An Aspect is a side of you that makes for good trouble, such as “Never leaves a debt "
            "unpaid”. You need one. Features are smaller knacks, and are up to you.",
            (
                "highest_aspect_rank",
                "aspect_budget",
                "playing_aspects",
                "features",
                "feature_budget",
            ),
        ),
        GuidedPage(
            "guide_picks",
            "Explicit Steps",
            "An Explicit Step is a signature move, paid for in the Cool that good rolls earn. Say "
            "what yours should do, or leave it for later.",
            ("toolkit", "step_budget"),
            (PICKS,),
        ),
        _REVIEW,
    ),
    Sheet.ACTOR: (
        GuidedPage(
            "who",
            "Who you are",
            "An Actor is someone whose belief is strong enough to bend the Realm. Any belief will "
            "do, if it is truly held: all your magic will follow from it.",
            ("belief", "morality"),
            (NAME,),
        ),
        GuidedPage(
            "levels_page",
            "Attributes and skills",
            "A test adds an attribute, a skill and the dice. To cast at once you want WILL and "
            "Focus, and for rites, Ritual. Leave some points for your FX.",
            ("actor_points", "test_dice", "qi_per_will"),
        ),
        GuidedPage(
            "guide_picks",
            "Magical FX",
            "An FX is one thing that your magic does, paid for in Qi. Say what it should do, "
            "and then how it works by your own belief.",
            ("qi_per_fx_point", "levels_and_will"),
            (PICKS,),
        ),
        GuidedPage(
            "drawbacks_page",
            "Drawbacks",
            "A drawback, such as a Delusion, an enemy or a vow, gives points back. You need none.",
            ("drawback_values", "drawback_limit"),
        ),
        _REVIEW,
    ),
}
