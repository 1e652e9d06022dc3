"""`fight`: play a fight many times, and say how it goes."""

import json
from itertools import islice
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from paradox_desk.base.numbers import counted
from paradox_desk.base.refusal import require_range
from paradox_desk.cli.options import AsJson, Seed, number, printable

MOST_RUNS = 100_000


def fight(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The campaign.")],
    ally: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="An Actor of the party. Repeat it for each."),
    ] = None,
    opponent: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="An Actor against them. Repeat it for each."),
    ] = None,
    runs: Annotated[int, number("How many times to play it.")] = 1000,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Play a Paradigm fight many times, from rested, with a day for rituals. It changes nothing."""
    from paradox_desk.desk.play.trial_fights import fighter_named
    from paradox_desk.rules.analysis.simulation.fighting import fights
    from paradox_desk.rules.analysis.simulation.lineup import line_up
    from paradox_desk.rules.analysis.simulation.tally import FightTally, Result, mean
    from paradox_desk.store.campaign import Campaign
    from paradox_desk.store.reader import Audience

    require_range("The number of runs", runs, 1, MOST_RUNS)
    with Campaign(file, writing=False) as campaign:
        reader = campaign.read(Audience.NARRATOR)
        sides = ([fighter_named(reader, name) for name in side or ()] for side in (ally, opponent))
        lineup, rulebook = line_up(*sides), reader.rulebook
    tally = FightTally()
    for outcome in islice(filter(None, fights(lineup, rulebook, Random(seed))), runs):
        tally.add(outcome)
    actors = list(zip(lineup.everyone, tally.tolls, strict=True))
    if as_json:
        answer = {
            **{result.value: tally.share(result).mean for result in Result},
            "mean_turns": tally.turns.mean,
            "runs": runs,
            "margin": tally.share(Result.WON).margin,
            "actors": [
                {
                    "name": actor.ref.name,
                    "side": "ally" if place < len(lineup.allies) else "opponent",
                    "fell": tolls.fell.mean,
                    "health_lost": mean(tolls.health).mean,
                    "qi_spent": mean(tolls.qi).mean,
                    "uses_spent": mean(tolls.uses).mean,
                }
                for place, (actor, tolls) in enumerate(actors)
            ],
        }
        print(json.dumps(answer))
        return
    shares = (f"{result} {tally.share(result).as_share()}" for result in Result)
    print(f"In {counted(runs, 'fight')}: {', '.join(shares)}. {tally.turns.as_mean()} turns.")
    for actor, tolls in actors:
        health, qi, uses = (mean(each).mean for each in (tolls.health, tolls.qi, tolls.uses))
        spent = f"loses {health:.0f} Health, spends {qi:.0f} Qi"
        spent += f" and {uses:.1f} stored uses" if uses else ""
        print(printable(f"  {actor.ref.name} falls {tolls.fell.as_share()}, {spent}"))
        print(printable(f"    {tolls.habits() or 'Never acts'}"))
    print("  Fights are played by house rules.")
