"""A check's post, and the controls that ask for one."""

from collections.abc import Mapping

import discord
from discord import ButtonStyle

from bot.model.scenes import Scene
from bot.play.dice.checks import LONGEST_SKILL
from bot.play.scenes.adventures.checks import Call
from bot.text.dice.checks import DIFFICULTIES
from bot.text.fights.narration import NarratedLine
from bot.text.language import _
from bot.text.markup import clip, escape, mention, small
from bot.text.scenes import checks as worded
from bot.text.systems import name_in
from bot.ui import controls
from bot.ui.control_ids import Control, Controls
from bot.ui.fights import post_parts
from bot.ui.message import BLUE, DESCRIPTION, GREY, Message
from bot.ui.scenes import fields

# In the menu of what to check, this value stands for a perícia (a 3D&T skill) instead of a stat.
A_SKILL = "-"


def _scene(scene_id: int, /) -> None: ...
def _asked(scene_id: int, stat: str = "", /) -> None: ...


class SecretCheckControls:
    ASK = Control("secret-check", _scene)
    ROLL = Control("secret-check-roll", _asked)


def master_buttons(scene: Scene) -> list[controls.Item]:
    if not scene.party:
        return []
    return [
        controls.button(_("Ask for a check"), Controls.ASK_CHECK.id(scene.id)),
        controls.button(_("Award XP"), Controls.ASK_XP.id(scene.id)),
    ]


def post(call: Call) -> Message:
    scene, called = call.scene, call.called
    players = list(dict.fromkeys(each.user_id for each in call.waiting if each.user_id))
    embed = _embed(call, BLUE if players else GREY)
    embed.set_footer(text=_("Scene {id} · entry {entry}", id=scene.id, entry=call.id))
    content = [*map(post_parts.line, worded.quoted(called.reason)), " ".join(map(mention, players))]
    ping = () if called.message_id else players
    return Message(
        "\n".join(filter(None, content)), embed, controls.rows(_buttons(call)), ping=ping
    )


def secret_results(call: Call) -> Message:
    note = "🔒 " + _("Nobody else sees this check, and the players are not told of it.")
    content = [*map(post_parts.line, worded.quoted(call.called.reason)), small(note)]
    return Message("\n".join(content), _embed(call, GREY))


def _embed(call: Call, colour: discord.Colour) -> discord.Embed:
    title = _("Check: {what}", what=escape(worded.question(call.called.asked)))
    return discord.Embed(title=clip(f"🎲 {title}", 256), description=_results(call), colour=colour)


def _buttons(call: Call) -> list[controls.Item]:
    """Returns the buttons of a check's post.

    One button always stays, because an edit that has no controls is not retried when Discord
    refuses it.
    """
    key = (call.scene.id, call.id)
    rolling = [
        controls.button(_("Roll"), Controls.ROLL_CHECK.id(*key), ButtonStyle.primary, "🎲"),
        controls.button(_("Roll for the rest"), Controls.ROLL_REST.id(*key)),
    ]
    more = controls.button(_("Scene"), Controls.SCENE.id(call.scene.id))
    return [*rolling, more] if call.waiting else [more]


def _results(call: Call) -> str:
    roles = (*call.called.roles, *call.called.unable)
    whole = "\n".join(post_parts.line(_line(call, each)) for each in roles)
    if _width(whole) <= DESCRIPTION:
        return whole
    return "\n".join(_brief(call, each, DESCRIPTION // len(roles) - 1) for each in roles)


def _line(call: Call, number: int) -> NarratedLine:
    role = call.scene.seats[number]
    if answered := call.answers.get(number):
        return worded.answer(answered, role.name)
    if number in call.called.unable:
        return worded.unable(role.name)
    if role.left:
        return NarratedLine(_("{name} has left the scene.", name=role.name), "▫️")
    return NarratedLine(role.name, "⏳")


def _brief(call: Call, number: int, room: int) -> str:
    """Returns a short result: an icon, the die, and as much of the name as there is room for."""
    check = answered.check if (answered := call.answers.get(number)) else None
    die = f" `{check.face}`" if check and check.face else ""
    start, name = f"{_line(call, number).icon}{die} ", call.scene.seats[number].name
    shortened = (start + escape(clip(name, length)) for length in range(room, 0, -1))
    return next(each for each in shortened if _width(each) <= room)


def _width(text: str) -> int:
    """Returns the length in UTF-16 units, because Discord may count an emoji as two characters."""
    return len(text.encode("utf-16-le", "replace")) // 2


def ask_what(scene: Scene, stats: Mapping[str, str]) -> Message:
    """Asks what to check in a menu before the form, because a form holds only five fields."""
    menu = controls.menu(_("What to check"), Controls.ASK_CHECK.id(scene.id), _options(stats))
    view = controls.rows([menu], [secret_menu(_("Or roll it for them in secret"), scene.id, stats)])
    return Message(_("What do you ask them to check?"), view=view)


def secret_menu(placeholder: str, scene_id: int, stats: Mapping[str, str]) -> controls.Item:
    return controls.menu(placeholder, SecretCheckControls.ASK.id(scene_id), _options(stats))


def _options(stats: Mapping[str, str]) -> list[controls.Option]:
    options = [controls.option(_(label), key) for key, label in stats.items()]
    return [*options, controls.option(_("A perícia"), A_SKILL)]


def form(scene: Scene, stat: str, *, secret: bool = False) -> discord.ui.Modal:
    """Builds the form that asks for a check. If `stat` is empty, the check is of a perícia."""
    levels = (controls.option(_(label), key) for key, label in DIFFICULTIES.items())
    skill = controls.text_box("skill", LONGEST_SKILL, required=not stat)
    difficulty = controls.menu(_(DIFFICULTIES["medium"]), "difficulty", levels, required=False)
    modifier = controls.text_box("modifier", 6, required=False)
    what = name_in("stats", stat) if stat else _("A perícia")
    return controls.form(
        _("Secret check: {what}", what=what) if secret else _("Check: {what}", what=what),
        (SecretCheckControls.ROLL if secret else Controls.SAVE_CHECK).id(scene.id, stat),
        [
            fields.who(scene.party),
            fields.reason(),
            controls.field(_("Modifier"), modifier, _("Above 0 is easier")),
            controls.field(_("Perícia"), skill),
            controls.field(_("The perícia's difficulty"), difficulty),
        ],
    )
