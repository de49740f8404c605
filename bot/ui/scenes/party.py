"""Shows the party's health, and the menus and forms to rest, heal, set values and join a fight."""

from collections.abc import Sequence

import discord

from bot.model.scenes import Role
from bot.play.scenes.adventures.fights import Called, Excuse
from bot.play.scenes.adventures.healing import Healer
from bot.play.scenes.adventures.party import Member
from bot.text.language import N_, _
from bot.text.markup import clip, escape
from bot.text.scenes.adventures import RESTS, condition_name, health, pool_name
from bot.text.systems import mode_name, wording_of
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.fights import abilities, board
from bot.ui.message import CHOICES, Message
from rules.wounds import levels, maxima

_EXCUSES = {
    Excuse.DOWN: N_("Left out at 0 HP: {names}."),
    Excuse.AWAY: N_("Left out, as their players are away: {names}."),
    Excuse.NO_SHEET: N_("Left out, with no sheet that can fight in {mode}: {names}."),
    Excuse.NO_ROOM: N_("Left out, to keep room for foes: {names}."),
}


def line(member: Member) -> str:
    notes = [
        condition_name(member.mode, each)
        for each in member.system.between_fights.lasting_on(member.fighter)
    ]
    parts = [escape(clip(member.name, 32)), _health(member), *notes, *["⚔️"] * member.fighting]
    # The line shows one square of the HP bar, since a whole bar would push the numbers off a
    # phone's line.
    return f"{board.square(member.fighter)} {' · '.join(parts)}"


def left_out(called: Called) -> str:
    lines = [
        _(_EXCUSES[excuse], names=clip(escape(", ".join(names)), 400), mode=mode_name(called.mode))
        for excuse, names in called.left_out.items()
    ]
    return "\n".join([*lines, _("Whoever is standing can still press **Join** on the card.")])


def ask_who_fights(match_id: int, roles: Sequence[Role]) -> Message:
    options = (controls.option(each.name, str(each.number)) for each in roles)
    menu = controls.menu(_("Choose a character"), Controls.JOIN_WITH_PARTY.id(match_id), options)
    return Message(_("Who joins the fight?"), view=controls.rows([menu]))


def ask_rest(scene_id: int) -> Message:
    options = (controls.option(_(label), kind) for kind, label in RESTS.items())
    menu = controls.menu(_("Choose a rest"), Controls.SCENE_REST.id(scene_id), options)
    text = _("The whole party rests. For one character, use `/scene rest`.")
    return Message(text, view=controls.rows([menu]))


def ask_member(scene_id: int, members: Sequence[Member]) -> Message:
    options = (controls.option(each.name, str(each.role.number), _health(each)) for each in members)
    menu = controls.menu(_("Choose a character"), Controls.SCENE_SET.id(scene_id), options)
    text = _("Whose values do you want to set?")
    if len(members) > CHOICES:
        text += " " + _("For one who is not listed, use `/scene set`.")
    return Message(text, view=controls.rows([menu]))


def values_form(scene_id: int, member: Member) -> discord.ui.Modal:
    mode, most = member.mode, maxima(member.fighter)
    fields = [
        controls.field(
            pool_name(mode, pool),
            controls.text_box(pool, 6, str(left)),
            _("From 0 to {most}.", most=most[pool]),
        )
        for pool, left in levels(member.fighter).items()
    ]
    if lasting := member.system.between_fights.lasting:
        options = (
            controls.option(condition_name(mode, each), each, chosen=member.fighter.has(each))
            for each in lasting
        )
        menu = controls.menu(
            _("Optional"), "conditions", options, required=False, most=len(lasting)
        )
        fields.append(controls.field(_("Lasting conditions"), menu))
    return controls.form(
        member.name, Controls.SAVE_SCENE_SET.id(scene_id, member.role.number), fields
    )


def ask_remedy(scene_id: int, healers: Sequence[Healer]) -> Message:
    options = (
        controls.option(
            f"{wording_of(healer.camp.mode).label(each)} · {healer.member.name}",
            f"{healer.member.role.number}:{each.key}",
            abilities.hint(healer.camp.game, each),
        )
        for healer in healers
        for each in healer.remedies
    )
    menu = controls.menu(_("Use an ability"), Controls.SCENE_HEAL.id(scene_id), options)
    return Message(_("What do you heal with?"), view=controls.rows([menu]))


def _health(member: Member) -> str:
    return health(member.mode, levels(member.fighter), maxima(member.fighter))
