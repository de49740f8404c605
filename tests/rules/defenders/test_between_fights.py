"""Every spell in the catalogue can be cast between fights."""

from dataclasses import replace

from rules.actions import Entrant, Use
from rules.defenders.catalogue import BUILT_IN
from rules.dice import CheckableDice
from rules.house import HouseRules
from rules.match import enter, usable_between_fights, use_between_fights
from rules.registry import SYSTEMS
from rules.sheet import Trait
from rules.state import Match
from rules.wounds import ONLOOKERS, PARTY

MAGE, FRIEND = 1, 2


def camp(key):
    """Returns a party of a mage who knows that spell, a hurt friend and an onlooker."""
    system, house = SYSTEMS["3dt"], HouseRules()
    traits = system.played(
        tuple(Trait(BUILT_IN.abilities[e].name, e) for e in ("arcano", key)), house
    )
    onlooker = enter("3dt", house, Entrant(ONLOOKERS, {}))
    mage = enter("3dt", house, Entrant(PARTY, {"skill": 3, "constitution": 20}, traits=traits))
    friend = replace(enter("3dt", house, Entrant(PARTY, {"constitution": 3})), hp=5)
    return Match("3dt", house, (onlooker, mage, friend, onlooker), (MAGE,), version=system.version)


def test_every_spell_is_paid_for_and_none_harms_the_party():
    uncast = set()
    for key in (key for key, each in BUILT_IN.abilities.items() if each.kind == "spell"):
        party = camp(key)
        own = [each for each in usable_between_fights(party) if each.key.partition("/")[0] == key]
        uncast |= set() if own else {key}
        for ability in own:
            for targets in [(each,) for each in ability.targets] or [()]:
                use = Use(MAGE, ability.key, targets)
                after = use_between_fights(party, use, CheckableDice(b"", 0, None)).match
                assert after.fighters[MAGE].pools["mp"] <= 100 - ability.cost.get("mp", 0), key
                assert after.fighters[FRIEND].hp >= 5, key
                assert not any("helpless" in e.states for e in after.fighters[FRIEND].effects), key
    # These need a spell to cancel, or someone at 0 HP.
    assert uncast == {"cancelamento-de-magia", "cancelamento-superior", "cura-magica-minima"}
