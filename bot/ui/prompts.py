"""The controls with which a turn is played."""

import discord
from discord import ButtonStyle

from bot.storage.records import Bout
from bot.text.language import _
from bot.text.lines import hp
from bot.text.systems import choice_name, option_name, wording_of
from bot.ui import controls
from bot.ui.ids import Act
from rules.autopilot import plan_attack
from rules.registry import system_of


def turn_controls(bout: Bout) -> discord.ui.View | None:
    match, system = bout.match, system_of(bout.mode)
    ref = (bout.id, match.decision)
    more = controls.button(_("More"), Act.MORE.id(bout.id))
    if match.waiting_on is None:
        return controls.rows([more])
    if match.incoming:
        defences = [
            controls.button(choice_name(how), Act.DEFEND.id(*ref, how), ButtonStyle.primary)
            for how in system.defence_menu(match)
        ]
        return controls.rows([*defences, more])
    target = plan_attack(match, match.current).target
    (main, values), *extras = system.attack_menu(match, match.current, target).items()
    others = [controls.button(_("Pass"), Act.PASS.id(*ref)), more]
    if not extras:
        attacks = [
            controls.button(
                choice_name(value), Act.ATTACK.id(*ref, main, value), ButtonStyle.primary
            )
            for value in values
        ]
        return controls.rows(attacks, others)
    menu = controls.menu(
        _("Choose where to aim"), Act.ATTACK.id(*ref, main), _options(bout, target, values)
    )
    attacks = [controls.button(_("Attack"), Act.ATTACK.id(*ref), ButtonStyle.primary)]
    if any(values for _option, values in extras):
        attacks.append(controls.button(_("Special move"), Act.PLAN.id(*ref)))
    return controls.rows([menu], attacks, others)


def plan_form(bout: Bout) -> discord.ui.Modal:
    """Every choice that an attack allows."""
    match = bout.match
    target = plan_attack(match, match.current).target
    fields = []
    if len(foes := match.foes_of(match.current)) > 1:
        targets = (
            controls.option(
                bout.names[foe], bout.names[foe], hp(match.fighters[foe]), chosen=foe == target
            )
            for foe in foes
        )
        fields.append(controls.field(_("Target"), controls.menu(_("Target"), "target", targets)))
    offered = system_of(bout.mode).attack_menu(match, match.current, target)
    for place, (key, values) in enumerate(offered.items()):
        if values:
            placeholder = _("Optional") if place else _("Choose one")
            menu = controls.menu(
                placeholder, key, _options(bout, target, values), required=not place
            )
            fields.append(controls.field(option_name(key), menu))
    title = _("Attack as {name}", name=bout.names[match.current])
    return controls.form(title, Act.SAVE_PLAN.id(bout.id, match.decision), fields)


def _options(bout: Bout, target: int, values: tuple[str, ...]) -> list[discord.SelectOption]:
    match, hint = bout.match, wording_of(bout.mode).hint
    attacker, defender = match.fighters[match.current], match.fighters[target]
    return [
        controls.option(choice_name(value), value, hint(match, attacker, defender, value))
        for value in values
    ]
