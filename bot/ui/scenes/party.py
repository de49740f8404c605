"""Shows the party's health, and the menus and forms to rest, set values and join a fight."""

from collections.abc import Sequence

import discord

from bot.model.scenes import Role
from bot.play.scenes.adventures.conditions import Bearer
from bot.play.scenes.adventures.fights import Called, Excuse
from bot.play.scenes.adventures.party import Member
from bot.text.language import N_, _
from bot.text.markup import clip, escape
from bot.text.scenes.adventures import RESTS, condition_name, health, named_condition, pool_name
from bot.text.systems import mode_name
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.fights import board
from bot.ui.message import CHOICES, Message
from rules.effects import LONGEST_EFFECT
from rules.wounds import levels, maxima

# In the form's menu, this comes before the name of a condition that is to be lifted.
LIFT = "lift:"

# A form holds this many fields.
_FIELDS = 5
# A character's conditions take at most this many characters, so that one player's five fit a page.
_NOTES = 400
_EXCUSES = {
    Excuse.DOWN: N_("Left out at 0 HP: {names}."),
    Excuse.AWAY: N_("Left out, as their players are away: {names}."),
    Excuse.NO_SHEET: N_("Left out, with no sheet that can fight in {mode}: {names}."),
    Excuse.NO_ROOM: N_("Left out, to keep room for foes: {names}."),
}


def line(bearer: Bearer) -> str:
    """Returns a character's name, with their health and conditions if they have any."""
    member = bearer.member
    notes = clip(escape(" · ".join(_conditions(bearer))), _NOTES)
    parts = (escape(clip(bearer.name, 32)), _health(member), notes, "⚔️" * bearer.fighting)
    # The line shows one square of the HP bar, since a whole bar would push the numbers off a
    # phone's line.
    square = f"{board.square(member.fighter)} " if member else ""
    return square + " · ".join(filter(None, parts))


def _conditions(bearer: Bearer) -> list[str]:
    named = [named_condition(each) for each in bearer.conditions]
    if not (member := bearer.member):
        return named
    lasting = member.system.between_fights.lasting_on(member.fighter)
    return [*(condition_name(member.mode, each) for each in lasting), *named]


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
    menu = controls.menu(_("Choose a rest"), Controls.SCENE_REST.id(scene_id), rest_options())
    text = _("The whole party rests. For one character, use `/scene rest`.")
    return Message(text, view=controls.rows([menu]))


def rest_options() -> list[controls.Option]:
    return [controls.option(_(label), kind) for kind, label in RESTS.items()]


def ask_member(scene_id: int, everyone: Sequence[Bearer]) -> Message:
    custom_id = Controls.SCENE_SET.id(scene_id)
    menu = controls.menu(_("Choose a character"), custom_id, choices(everyone))
    text = _("Whose values do you want to set?")
    if len(everyone) > CHOICES:
        text += " " + _("For one who is not listed, use `/scene set`.")
    return Message(text, view=controls.rows([menu]))


def choices(everyone: Sequence[Bearer]) -> list[controls.Option]:
    return [controls.option(each.name, str(each.role.number), summary(each)) for each in everyone]


def summary(bearer: Bearer) -> str:
    """Returns a character's health and conditions in plain text, for a menu."""
    return " · ".join(filter(None, (_health(bearer.member), *_conditions(bearer))))


def values_form(bearer: Bearer, custom_id: str) -> discord.ui.Modal:
    fields, options = _pool_fields(bearer.member), _lasting_options(bearer.member)
    # A named condition is lifted by a tick, so that a form that was opened before it was given
    # leaves it alone.
    options += [
        controls.option(_("Lift “{condition}”", condition=each.name), LIFT + each.name)
        for each in bearer.conditions
    ]
    if options:
        most = min(len(options), CHOICES)
        menu = controls.menu(_("Optional"), "conditions", options, required=False, most=most)
        fields.append(controls.field(_("Lasting conditions"), menu))
    box = controls.text_box("give", LONGEST_EFFECT, required=False)
    hint = _("Any name will do, such as Poisoned. It stands until you lift it.")
    fields.append(controls.field(_("A new condition"), box, hint))
    return controls.form(bearer.name, custom_id, fields[:_FIELDS])


def _pool_fields(member: Member | None) -> list[controls.Item]:
    if not member:
        return []
    return [
        controls.field(
            pool_name(member.mode, pool),
            controls.text_box(pool, 6, str(left)),
            _("From 0 to {most}.", most=maxima(member.fighter)[pool]),
        )
        for pool, left in levels(member.fighter).items()
    ]


def _lasting_options(member: Member | None) -> list[controls.Option]:
    if not member:
        return []
    return [
        controls.option(condition_name(member.mode, each), each, chosen=member.fighter.has(each))
        for each in member.system.between_fights.lasting
    ]


def _health(member: Member | None) -> str:
    return health(member.mode, levels(member.fighter), maxima(member.fighter)) if member else ""
