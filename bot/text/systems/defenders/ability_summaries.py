"""Describes a server's custom ability in plain text, from the ability's data."""

from collections.abc import Iterator

from bot.text.language import N_, _, ngettext, signed
from bot.text.systems.defenders.combat_text import DAMAGE_TYPES, EFFECT_STATS, MARKS, POOLS, STATS
from rules.defenders.abilities import Ability, Action, Drain, Lasting, Modifier, Trigger

# These keys mean nothing to a player, unlike a group that their own server has named.
_BUILT_IN_GROUPS = ("extra-armor", "invulnerable")

NUMBERS = {
    **STATS,
    **EFFECT_STATS,
    **POOLS,
    "power": N_("Strength or Firepower"),
    "chosen": N_("a chosen characteristic"),
    "damage": N_("damage taken"),
    "dodge": N_("dodges"),
    "initiative": N_("Initiative"),
    "resist": N_("tests to resist"),
    "critical": N_("faces that are critical"),
    "regeneration": N_("HP regained each turn"),
}
CIRCUMSTANCES = {
    **DAMAGE_TYPES,
    "attack": N_("attacking"),
    "defence": N_("defending"),
    "dodge": N_("dodging"),
    "melee": N_("in melee"),
    "ranged": N_("at range"),
    "magic": N_("magic"),
    "critical": N_("on a critical"),
    "grounded": N_("if the attacker has neither flight nor reach"),
}
STATES = {
    "helpless": MARKS["helpless"],
    "blind": MARKS["blind"],
    "exposed": N_("open to attack"),
    "invisible": N_("invisible"),
    "raging": N_("must attack"),
    "recovering": N_("restores all HP"),
    "costly-spells": N_("spells cost double"),
    "magical": N_("melee counts as magic"),
    "keen": N_("fights well without sight"),
    "sees-invisible": N_("sees the invisible"),
    "adaptable": N_("changes damage type freely"),
    "caster": N_("knows every caster's spells"),
    "elementalist": N_("spells of the listed element cost half"),
    "pays-with-hp": N_("2 HP can pay for 1 MP"),
    "vengeful": N_("loses 1 HP with each use of MP"),
    "limited-shots": N_("has 3 × Firepower shots"),
    "costly-powers": N_("everything costs double the MP"),
    "flying": N_("flying"),
    "reach": N_("reaches those who fly"),
    "quick": N_("makes each plain attack twice"),
    "silenced": N_("cannot cast spells"),
    "silent-caster": N_("casts spells in silence"),
    "revealed": N_("cannot be invisible"),
    "poisoned": N_("poisoned"),
}
ENDS = {
    "damage": N_("until hurt"),
    "attacked": N_("until attacked"),
    "attack": N_("for the next attack"),
    "ranged": N_("for the next shot"),
    "spell": N_("until they cast a spell"),
}

_DOES = {
    "attack": N_("An attack"),
    "defend": N_("A defence"),
    "affect": N_("An action"),
    "heal": N_("Healing"),
    "cure": N_("Ends blindness or paralysis"),
    "cancel": N_("Ends a spell"),
}
_TARGETS = {
    "foe": N_("on one foe"),
    "foes": N_("on several foes"),
    "self": N_("on yourself"),
    "ally": N_("on you or an ally"),
    "allies": N_("on you and any allies"),
    "anyone": N_("on anyone"),
    "fallen": N_("on a foe at 0 HP"),
}
_STYLES = {
    "melee": CIRCUMSTANCES["melee"],
    "ranged": CIRCUMSTANCES["ranged"],
    "either": N_("in melee or at range"),
    "listed": N_("in melee or at range, as the sheet says"),
}
_FLAGS = {
    "near_death": N_("only with HP down to Constitution"),
    "exposes": N_("leaves you open to attack"),
    "joins": N_("can go with each of several blows"),
    "harmless": N_("deals no damage"),
    "unavoidable": N_("DF is Armor alone"),
    "undodgeable": N_("cannot be dodged"),
    "halved": N_("a test of Constitution halves the damage"),
    "spares_flyers": N_("cannot reach those who fly"),
    "dodges": N_("is a dodge"),
    "reflects": N_("sends back an attack that it stops"),
}
_PER = {
    "level": N_("{what} a level"),
    "amount": N_("{what} a step"),
    "target": N_("{what} a target"),
    "spell": N_("{what} for each MP of the spell"),
}
TIMES = {"doubles": "×2", "cancels": "×0", "tenths": "÷10"}


def lines(ability: Ability) -> Iterator[str]:
    if always := [*map(_bonus, ability.bonuses), *(_(STATES[each]) for each in ability.states)]:
        yield _("Always: {what}.", what="; ".join(always))
    for action in ability.actions:
        name = _("It adds") if ability.of else _(_DOES[action.does])
        yield f"{name}: {'; '.join(_action(action, whole=not ability.of))}."
        if action.effect:
            yield _effect(
                action.effect,
                _("On yourself") if action.effect.on == "self" else _("On the target"),
            )
    if ability.trigger:
        yield _trigger(ability.trigger)
    if ability.element:
        yield _("Element: {name}.", name=ability.element)


def _action(action: Action, *, whole: bool) -> Iterator[str]:
    """Describes an action. An option is not `whole`, so only what it changes is described."""
    yield _per(
        f"{action.mp} {_(POOLS['mp'])}", "spell" if action.does == "cancel" else action.mp_per
    )
    if action.mp_base:
        yield _("{mp} MP in all", mp=signed(action.mp_base))
    if action.most != 1:
        yield _("from {least} to {most} steps", least=action.least, most=_limit(action.most))
    if action.at_level:
        yield _("only at level {level}", level=action.at_level)
    if action.does not in ("defend", "cancel") and (whole or action.targets != "foe"):
        yield _(_TARGETS[action.targets])
    if action.style:
        yield _(_STYLES[action.style])
    if action.does == "attack" and whole:
        yield from _attack(action)
    if action.does == "heal" and action.dice:
        yield _per(_("heals {dice}d", dice=action.dice), "amount" if action.most != 1 else None)
    yield from filter(None, (restores(action), action.drain and drain(action.drain)))
    if action.picks:
        names = (_(STATS.get(each) or CIRCUMSTANCES[each]) for each in action.picks)
        yield _("you choose among {names}", names=", ".join(names))
    yield from map(_bonus, action.bonuses)
    yield from (_(text) for flag, text in _FLAGS.items() if getattr(action, flag))


def restores(action: Action) -> str:
    if action.restores == "all":
        return _(STATES["recovering"])
    return _("heals {hp} HP", hp=action.restores) if action.restores else ""


def drain(taken: Drain) -> str:
    amount = "+".join([f"{taken.dice}d"] * bool(taken.dice) + [str(taken.add)] * bool(taken.add))
    pool = _(POOLS[taken.pool])
    what = f"{amount} {pool}" if amount else _("{pool} equal to the damage", pool=pool)
    return _("steals {what}", what=what) if taken.keeps else _("drains {what}", what=what)


def _attack(action: Action) -> Iterator[str]:
    terms = [_(STATS[each]) for each in action.force]
    terms += [_(NUMBERS["power"])] * bool(action.style)
    terms += [_per(f"{action.dice}d", action.dice_per)] * bool(action.dice)
    yield _("AF {total}", total=" + ".join(terms) or 0)
    if action.damage_type:
        yield _(DAMAGE_TYPES[action.damage_type])
    if action.blows == "amount":
        yield _per(_("one blow"), "amount")
    elif action.blows:
        yield _per(_("one more blow without Skill"), "level")


def _bonus(bonus: Modifier) -> str:
    change = f"≥ {bonus.add}" if bonus.does == "raises" else signed(bonus.add)
    text = _per(f"{_(NUMBERS[bonus.to])} {TIMES.get(bonus.does, change)}", bonus.per)
    notes = [_("the opponent's")] * bonus.foe + [_(CIRCUMSTANCES[each]) for each in bonus.when]
    notes += [_("for the listed types")] * bonus.listed
    if bonus.group in _BUILT_IN_GROUPS:
        notes.append(_("only the best of its kind"))
    elif bonus.group:
        notes.append(_("only the best of “{group}”", group=bonus.group))
    return f"{text} ({', '.join(notes)})" if notes else text


def _trigger(trigger: Trigger) -> str:
    parts = [_("As a fight begins") if trigger.on == "start" else _("When you are hurt")]
    if trigger.roll:
        parts.append(_("on a roll of {face} or more", face=trigger.roll))
    if trigger.mp:
        parts.append(f"{trigger.mp} {_(POOLS['mp'])}")
    parts.append(_("on every foe") if trigger.effect.on == "foes" else _(_TARGETS["self"]))
    return _effect(trigger.effect, ", ".join(parts))


def _effect(effect: Lasting, heading: str) -> str:
    parts = [*map(_bonus, effect.bonuses), *(_(STATES[each]) for each in effect.states)]
    if effect.trades:
        parts.append(_("the chosen characteristic trades places with the highest"))
    parts += list(_duration(effect)) or [_("for the fight")]
    if effect.resist_at:
        parts.append(_("a test of Constitution {by} avoids it", by=signed(effect.resist_at)))
    elif effect.resisted:
        parts.append(_("a test of Constitution avoids it"))
    if effect.spares_tougher:
        parts.append(_("not on those whose Constitution is above your Skill"))
    if effect.stacks != 1:
        parts.append(_("adds up, to a limit of {most}", most=_limit(effect.stacks)))
    return f"{heading}: {'; '.join(parts)}."


def _duration(effect: Lasting) -> Iterator[str]:
    if effect.turns == "amount":
        yield _per(ngettext("{n} turn", "{n} turns", 1), "amount")
    elif effect.turns:
        yield ngettext("{n} turn", "{n} turns", effect.turns)
    elif effect.turns == 0:
        yield _("until their next turn")
    yield from (_(ENDS[each]) for each in effect.ends)
    if effect.sustained:
        yield _("paid for again each turn")
    if effect.shared:
        yield _("one payment serves every target")
    if effect.held:
        yield _("while it is kept up")


def _per(what: str, per: str | None) -> str:
    return _(_PER[per], what=what) if per else what


def _limit(most: int | str) -> str:
    return str(most) if isinstance(most, int) else _(STATS[most])
