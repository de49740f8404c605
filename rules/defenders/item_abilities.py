"""Ties a 3D&T item to an ability, which is named or else written in the catalogue's format."""

import re
from dataclasses import replace

from rules import current_house, graphemes
from rules.defenders import catalogue, custom_abilities, played_traits, traits
from rules.defenders.abilities import Ability
from rules.defenders.sheet import MP
from rules.defenders.sheet_parser import fields, vocabulary
from rules.errors import Refusal
from rules.house import HouseRules
from rules.items import ItemRules, Tie
from rules.sheet import HP, Trait

_LONGEST_NAME = 32
# A defence's name goes into the id of its button, where these characters would be escaped.
_ESCAPED = re.compile("[:%]")

_EXAMPLES = {
    "healing": Tie('actions = [{ does = "heal", targets = "ally", dice = 1 }]', used_up=True),
    "greater-healing": Tie(
        'actions = [{ does = "heal", targets = "ally", dice = 3 }]', used_up=True
    ),
    "remedy": Tie('actions = [{ does = "cure", targets = "ally" }]', used_up=True),
    "strength": Tie(
        '[[actions]]\ndoes = "affect"\ntargets = "self"\n'
        'effect = { bonuses = [{ to = "strength", add = 2 }], turns = 3 }',
        used_up=True,
    ),
    "bomb": Tie(
        '[[actions]]\ndoes = "attack"\ntargets = "foes"\ndamage_type = "fogo"\ndice = 2',
        used_up=True,
    ),
    "sword": Tie('bonuses = [{ to = "attack", add = 1, when = ["melee"], group = "weapon" }]'),
    "bow": Tie('bonuses = [{ to = "attack", add = 1, when = ["ranged"], group = "weapon" }]'),
    "armour": Tie('bonuses = [{ to = "defence", add = 1, group = "armour" }]'),
}


class DefendersItems(ItemRules):
    can_tie = True
    examples = _EXAMPLES

    def read(self, tie: Tie, house: HouseRules) -> Trait:
        if "=" in tie.text:
            trait, ability = Trait(""), custom_abilities.check_one(tie.text)
        else:
            trait, ability = _known(tie.text, house)
        _check(ability, used_up=tie.used_up)
        return replace(
            trait, rule=played_traits.rule_of(replace(ability, aliases=(), known_by=None))
        )

    def named(self, ability: Trait, name: str) -> Trait:
        whole = played_traits.ability_of(ability)
        assert whole
        plain = graphemes.head(_ESCAPED.sub("", name), _LONGEST_NAME).strip() or whole.name
        # The plain defences have keys in lower case, which an item's name must not be taken for.
        plain = (plain[0].upper() + plain[1:])[:_LONGEST_NAME]
        # A defence that has no key of its own is shown by its ability's name.
        actions = tuple(replace(a, key=None) if a.does == "defend" else a for a in whole.actions)
        rule = played_traits.rule_of(replace(whole, name=plain, actions=actions))
        return replace(ability, name=plain, rule=rule)


def _known(typed: str, house: HouseRules) -> tuple[Trait, Ability]:
    """Reads a name as a sheet would have it, such as `Armadura Extra (fogo)`."""
    known = catalogue.of_server(house.abilities)
    with current_house.use(house):
        held = fields.listed(fields.read({vocabulary.TRAITS: typed}))
    if len(held) > 1:
        raise Refusal("tie-several")
    if not held or held[0].key not in known.abilities:
        near = [known.abilities[key].name for key in known.near(typed)[:5]]
        raise Refusal("tie-misspelt" if near else "tie-unknown", typed=typed, names=near)
    if traits.lacks_type(held[0], known):
        raise Refusal("tie-needs-type", name=held[0].name)
    if len(played := played_traits.played(held, house)) != 1:
        raise Refusal("tie-several" if played else "tie-idle")
    ability = played_traits.ability_of(played[0])
    assert ability
    return played[0], ability


def _check(ability: Ability, *, used_up: bool) -> None:
    if not ability.enters_fights or ability.of:
        raise Refusal("tie-idle")
    if ability.story:
        raise Refusal("tie-story")
    # Wounds carry on between fights, where they are counted against the sheet's own maxima.
    if "limited-shots" in ability.states or any(each.to in (HP, MP) for each in ability.bonuses):
        raise Refusal("tie-maxima")
    answers = any(each.does == "defend" for each in ability.actions)
    if used_up and (ability.bonuses or ability.states or ability.trigger or answers):
        raise Refusal("tie-always-on")
