"""Tells whether a 3D&T fighter is simple enough for a match's odds to be worked out exactly."""

from rules.defenders.combat import kit
from rules.defenders.combat.kit import kit_of
from rules.defenders.sheet import SHOTS
from rules.state import Fighter


def is_steady(fighter: Fighter) -> bool:
    """Tells whether the fighter's numbers stay the same on autopilot, once the fight has begun."""
    own = kit_of(fighter.traits)
    return (
        all(map(kit.is_common, own.techniques.values()))
        and all(trigger.on == "start" for _trait, trigger in own.triggers)
        and all(e.turns is None and not (e.ends or e.upkeep) for e in fighter.effects)
        and not any(b.against for b in own.bonuses if b.to == "regeneration")
        and SHOTS not in fighter.pools
    )
