"""A character's card, the list of them, and the form that edits one."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.play import limits
from bot.play.characters import Profile
from bot.storage.records import Character
from bot.text import careers
from bot.text.language import N_, _
from bot.text.markup import bold, clip, escape, mention
from bot.text.systems import WORDINGS, editable_stats, stat_name, system_name
from bot.ui import controls
from bot.ui.ids import Act
from bot.ui.message import BLUE, DESCRIPTION, Message, Upload
from rules.registry import SYSTEMS

_APPROVALS = {
    "pending": N_("Waiting for approval."),
    "approved": N_("Approved for regulated play."),
    "rejected": N_("Not approved."),
}
_PORTRAIT = "portrait.png"


def card(profile: Profile, note: str = "") -> Message:
    character, stats = profile.character, profile.character.stats
    system, wording = SYSTEMS[character.system], WORDINGS[character.system]
    embed = discord.Embed(
        title=escape(character.name),
        description=clip(escape(character.description), DESCRIPTION),
        colour=BLUE,
    )
    lines = [
        f"**{stat_name(stat.key)} {wording.level(stats, stat.key)}** · "
        f"{wording.meaning(stats, stat.key)}"
        for stat in system.stats
    ]
    lines += [
        "",
        f"❤️ **{_('HP {hp}', hp=system.max_hp(stats))}** · {wording.points(stats, profile.house)}",
    ]
    lines += [f"💡 {advice}" for advice in wording.advice(stats)]
    embed.add_field(name=wording.title, value="\n".join(lines), inline=False)
    career = [escape(careers.progress(profile.progress)), careers.record(profile.results)]
    if profile.vetted:
        career.append(f"{_(_APPROVALS[character.approval])} {escape(character.remark)}".strip())
    embed.add_field(name=_("Record"), value=clip("\n".join(career), 1_024), inline=False)
    # Inside an embed, a phone may show a mention as a bare number.
    note = note or _("Played by {player}", player=mention(character.user_id))
    if not profile.portrait:
        return Message(note, embed)
    embed.set_thumbnail(url=f"attachment://{_PORTRAIT}")
    alt = _("Portrait of {name}", name=character.name)
    return Message(note, embed, uploads=[Upload(_PORTRAIT, profile.portrait, alt)])


def roster(characters: Sequence[Character]) -> Message:
    """The active character comes first."""

    def line(character: Character, name: str) -> str:
        return f"{name} · {system_name(character.system)}"

    active, *others = characters
    lines = [f"▶️ {line(active, bold(active.name))} · {_('active here')}"]
    lines += [line(each, escape(each.name)) for each in others]
    heading = _("Characters of {player}", player=mention(active.user_id))
    text = "\n".join(lines)
    message = Message(heading, discord.Embed(description=clip(text, DESCRIPTION), colour=BLUE))
    if len(text) > DESCRIPTION:
        whole = "\n".join(line(each, each.name) for each in characters)
        message.uploads = [Upload("characters.txt", whole.encode())]
    return message


def sheet_fields(system: str, character: Character | None = None) -> list[controls.Item]:
    numbers = editable_stats(system, character.stats if character else {})
    return [
        controls.field(
            _("Name"), controls.text_box("name", limits.NAME, character.name if character else "")
        ),
        controls.field(
            _("Numbers"),
            controls.text_box("numbers", 500, numbers, long=True),
            _(WORDINGS[system].numbers_hint),
        ),
    ]


def edit_form(character: Character) -> discord.ui.Modal:
    description = controls.text_box(
        "description", limits.DESCRIPTION, character.description, long=True, required=False
    )
    upload: controls.Item = discord.ui.FileUpload(custom_id="portrait", required=False)
    fields = [
        *sheet_fields(character.system, character),
        controls.field(_("Description"), description),
        controls.field(_("Portrait"), upload, _("Leave this empty to keep things as they are.")),
    ]
    if character.portrait_id:
        fields.append(controls.checkbox(_("Remove the portrait"), "remove_portrait"))
    title = _("Edit {name}", name=character.name)
    return controls.form(title, Act.SAVE_SHEET.id(character.id), fields)


def ask_delete(character: Character) -> Message:
    question = _(
        "Delete {name} for good? Matches that they are in will go on.", name=bold(character.name)
    )
    return confirmation(question, _("Delete"), Act.DELETE_SHEET.id(character.id))


def confirmation(question: str, label: str, custom_id: str) -> Message:
    buttons = [
        controls.button(label, custom_id, ButtonStyle.danger),
        controls.button(_("Cancel"), Act.CANCEL.id()),
    ]
    return Message(question, view=controls.rows(buttons))
