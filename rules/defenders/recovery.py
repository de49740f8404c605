"""Says which of 3D&T's conditions outlast a fight, and how a fighter recovers between fights."""

from rules.defenders.combat import hp_loss
from rules.defenders.combat.scoring import BLIND
from rules.defenders.sheet import MP
from rules.effects import Effect
from rules.sheet import HP
from rules.state import Fighter
from rules.wounds import Rest, WoundChange, maxima

FATES = tuple(dict.fromkeys(hp_loss.FATES))
LASTING = (BLIND, *FATES)


def lasting_on(fighter: Fighter) -> tuple[str, ...]:
    blinded = any(map(_blinds_for_good, fighter.effects))
    return tuple(each for each in LASTING if fighter.has(each) or (each == BLIND and blinded))


def _blinds_for_good(effect: Effect) -> bool:
    endless = effect.turns is None and not (effect.ends or effect.upkeep or effect.held)
    return BLIND in effect.states and bool(effect.magic) and endless


def rest(fighter: Fighter, kind: Rest) -> WoundChange:
    most = maxima(fighter)
    by = most if kind == Rest.SHELTER else dict.fromkeys((HP, MP), fighter.stats["constitution"])
    return WoundChange(most, by, needs_hp=True)
