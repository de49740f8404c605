"""A character's card, and the messages about adding or deleting a character or a sheet."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace

import discord

from bot.model.applications import ReviewStatus
from bot.model.characters import ANONYMOUS, Approval, Character, SavedSheet, Secret
from bot.play.characters import budgets
from bot.play.characters.applications import answers
from bot.play.characters.careers import Career
from bot.play.characters.profiles import Profile
from bot.play.characters.public_view import is_hidden, without_secrets
from bot.text.characters import applications, belongings, careers, details, honours
from bot.text.language import N_, _, ngettext
from bot.text.markup import bold, clip, escape, mention, without_masked_links
from bot.text.systems import (
    WORDINGS,
    system_name,
    trait_list,
)
from bot.ui import controls
from bot.ui.characters.application_ids import ApplicationControls
from bot.ui.characters.character_ids import CharacterControls
from bot.ui.control_ids import Controls
from bot.ui.controls import confirmation
from bot.ui.message import BLUE, DESCRIPTION, Message, Upload
from rules.house import HouseRules
from rules.registry import SYSTEMS
from rules.sheet import HP

_APPROVALS = {
    "pending": N_("Waiting for approval."),
    "approved": N_("Approved for regulated play."),
    "rejected": N_("Not approved."),
}
_PORTRAIT = "portrait.png"
# Discord sets these limits on a field's length, an embed's length and its number of fields.
_FIELD, _EMBED, _FIELDS = 1_024, 6_000, 25
_TAGS_SHOWN = 200

_Field = tuple[str, str]


def card(profile: Profile, note: str = "") -> Message:
    """Builds the card that anyone may see, without the character's private details."""
    seen = without_secrets(profile.character)
    portrait = profile.portrait if seen.portrait_id else None
    return _card(replace(profile, character=seen, portrait=portrait), note)


def own_card(profile: Profile, note: str = "", next_steps: Sequence[controls.Item] = ()) -> Message:
    """Builds the card that only the owner sees, with every detail and the controls to edit it.

    The buttons in `next_steps` come above the rest.
    """
    won = replace(profile.honours, cups=len(profile.honours.cup_channels))
    profile = replace(profile, honours=won)
    message = _card(profile, "\n".join(filter(None, (note, *_privacy(profile), _link(profile)))))
    message.view = _controls(profile, next_steps)
    return message


def _card(profile: Profile, note: str) -> Message:
    character = profile.character
    # Inside an embed, a phone may show a mention as a bare number.
    message = Message(note or _("Played by {player}", player=mention(character.user_id)))
    message.embed = _embed(profile, _EMBED)
    if len(message.embed) > _EMBED or len(message.embed.fields) > _FIELDS:
        message.embed = _shortened(profile)
        message.content += "\n" + _("Not all of it fits here. The attached file has everything.")
        message.uploads = [_in_full(profile)]
    if profile.portrait:
        message.embed.set_thumbnail(url=f"attachment://{_PORTRAIT}")
        alt = _("Portrait of {name}", name=character.name)
        message.uploads = [Upload(_PORTRAIT, profile.portrait, alt), *message.uploads]
    elif character.avatar_url:
        message.embed.set_thumbnail(url=character.avatar_url)
    return message


def _shortened(profile: Profile) -> discord.Embed:
    """Fits the card into an embed by cutting the lists of traits, and then the description."""
    for room in (_FIELD, _FIELD // 2, _FIELD // 4, 1):
        if len(embed := _embed(profile, room)) <= _EMBED:
            return embed
    description = embed.description or ""
    embed.description = clip(description, max(1, len(description) + _EMBED - len(embed)))
    return embed


def _privacy(profile: Profile) -> Iterator[str]:
    character = profile.character
    if character.secrets:
        parts = " · ".join(_(details.SECRETS[each]) for each in character.secrets)
        yield "🔒 " + _("Private: {parts}", parts=parts)
    if Secret.NAME in character.secrets and not character.post_name:
        yield "⚠️ " + _(
            "Others know them as {name} until you give them a name for posts, in **Details**.",
            name=ANONYMOUS,
        )
    waits = any(each.approval == Approval.PENDING for each in character.sheets)
    if is_hidden(character) and profile.vetted and waits:
        yield "⚠️ " + _("Moderators can't approve a sheet while its character is hidden.")


def _link(profile: Profile) -> str:
    """Warns that the picture is still a link, so the other bot's character is still needed."""
    if profile.portrait or not profile.character.avatar_url:
        return ""
    return "🔗 " + _("Their picture is still a link, so it will go if the original is deleted.")


def _controls(profile: Profile, next_steps: Sequence[controls.Item]) -> discord.ui.View | None:
    character = profile.character

    def sheet_button(system: str) -> controls.Item:
        label = N_("{system} sheet") if character.sheet_for(system) else N_("Add a {system} sheet")
        custom_id = Controls.EDIT_NUMBERS.id(character.id, system)
        return controls.button(_(label, system=system_name(system)), custom_id)

    def secret_option(secret: Secret) -> discord.SelectOption:
        hint = _(details.SECRET_HINTS[secret]) if secret in details.SECRET_HINTS else ""
        label = "🔒 " + _(details.SECRETS[secret])
        return controls.option(label, secret.value, hint, chosen=secret in character.secrets)

    secrets = controls.menu(
        _("Choose what is private"),
        Controls.KEEP_PRIVATE.id(character.id),
        map(secret_option, Secret),
        required=False,
        most=len(Secret),
    )
    forms = [
        controls.button(_("Edit"), Controls.EDIT_CHARACTER.id(character.id)),
        controls.button(_("Details"), Controls.EDIT_DETAILS.id(character.id)),
    ]
    if character.group:
        forms.append(controls.button(_("Group"), CharacterControls.EDIT_GROUP.id(character.id)))
    if character.saved_rolls:
        saved = CharacterControls.SAVED_ROLLS.id(character.id)
        forms.append(controls.button(_("Saved rolls"), saved))
    if profile.fields or profile.takes_applications:
        is_new = profile.takes_applications and character.standing == ReviewStatus.UNREVIEWED
        label = _("Apply") if is_new else _("Profile")
        forms.append(controls.button(label, ApplicationControls.OPEN.id(character.id)))
    spend = map(_spend_button, filter(_has_points_to_spend, profile.careers))
    return controls.rows(
        [*next_steps, *spend], forms, [sheet_button(each) for each in SYSTEMS], [secrets]
    )


def _spend_button(career: Career) -> controls.Item:
    label = ngettext("Spend {n} point", "Spend {n} points", career.budget.left)
    custom_id = Controls.BUILD.id(career.sheet.character_id, career.sheet.system)
    return controls.button(label, custom_id, discord.ButtonStyle.primary)


def _embed(profile: Profile, room: int) -> discord.Embed:
    """Builds the card's embed. Each list of traits may take `room` characters."""
    character = profile.character
    embed = discord.Embed(
        title=escape(character.name),
        description=clip(without_masked_links(character.description), DESCRIPTION),
        colour=BLUE if character.colour is None else character.colour,
    )
    for name, value in (
        (_("Name for posts"), character.post_name if character.post_name != character.name else ""),
        (_("Pronouns"), character.pronouns),
        (_("Birthday"), applications.birthday(character.birthday)),
        (_("Group"), details.group(character.group) if character.group else ""),
        (_("Tags"), clip(details.patterns(character.tags), _TAGS_SHOWN)),
        (_("Starts a campaign with"), clip(belongings.listed(character.belongings), _TAGS_SHOWN)),
    ):
        if value:
            embed.add_field(name=name, value=escape(value))
    for name, value in _answers(profile, room):
        embed.add_field(name=name, value=value)
    if profile.takes_applications or character.standing == ReviewStatus.RETIRED:
        embed.set_footer(text=applications.standing(character))
    for career in profile.careers:
        for name, value in (
            (system_name(career.sheet.system), _numbers(career, profile.house)),
            *_traits(career.sheet, profile.house, room),
            (_("Campaign") if career.campaign else _("Record"), _record(career, profile.vetted)),
        ):
            embed.add_field(name=name, value=value, inline=False)
    if won := honours.summary(profile.honours):
        embed.add_field(name=_("Honours"), value=won, inline=False)
    return embed


def _answers(profile: Profile, room: int) -> list[_Field]:
    """Returns a field for each answer, or one for them all if the card has to be shortened."""
    given = [(escape(label), escape(said)) for label, said in _given_answers(profile)]
    if room > _FIELD or not given:
        return given
    return [(_("Profile"), clip("\n".join(f"**{label}:** {said}" for label, said in given), room))]


def _given_answers(profile: Profile) -> list[_Field]:
    given = answers.of(profile.character, profile.fields)
    return [(each.label, said) for each, said in given.items() if said]


def _traits(sheet: SavedSheet, house: HouseRules, room: int) -> Iterator[_Field]:
    for title, listed in WORDINGS[sheet.system].trait_groups(sheet.traits, house).items():
        text = " · ".join(map(escape, listed))
        if room <= _FIELD:
            parts = [clip(text, room)] if text else []
        else:
            parts = textwrap.wrap(text, _FIELD, break_on_hyphens=False)
        yield from (("…" if number else title, part) for number, part in enumerate(parts))


def _in_full(profile: Profile) -> Upload:
    blocks = [
        "\n".join([title, *(f"- {each}" for each in listed)])
        for sheet in (career.sheet for career in profile.careers)
        for title, listed in WORDINGS[sheet.system]
        .trait_groups(sheet.traits, profile.house)
        .items()
        if listed
    ]
    blocks += [f"{label}: {said}" for label, said in _given_answers(profile)]
    return Upload(
        "traits.txt", "\n\n".join([*blocks, profile.character.description]).strip().encode()
    )


def _numbers(career: Career, house: HouseRules) -> str:
    sheet = career.sheet
    system, wording, stats = SYSTEMS[sheet.system], WORDINGS[sheet.system], sheet.stats
    lines = [
        f"**{wording.stat(stat.key)} {wording.level(stats, stat.key)}** · "
        f"{wording.meaning(stats, stat.key)}".removesuffix(" · ")
        for stat in system.stats
    ]
    maxima = {**system.following(stats, sheet.traits, house), **sheet.pools}
    totals = [f"❤️ **{_('HP {hp}', hp=maxima.pop(HP))}**"]
    totals += [f"**{wording.pool(key)} {most}**" for key, most in maxima.items()]
    lines += ["", " · ".join([*totals, _points(career, house)])]
    lines += _budget(career)
    if sheet.pools:
        by_hand = ", ".join(f"{wording.pool(key)} {most}" for key, most in sheet.pools.items())
        lines.append("✍️ " + _("Set by hand: {values}", values=by_hand))
    lines += map(escape, trait_list(sheet.system, sheet.traits, wording.folded))
    lines += [f"💡 {escape(advice)}" for advice in wording.advice(stats, house, sheet.traits)]
    return clip("\n".join(lines), _FIELD)


def _points(career: Career, house: HouseRules) -> str:
    sheet, budget = career.sheet, career.budget
    if career.campaign:
        return _("{spent} of {total} points", spent=budget.spent, total=budget.total)
    if budget.spent > budget.base and not budget.limited:
        # A game's own words would name the tier that holds this total, and not the sheet's own.
        return ngettext(
            "{n} point, built to {base}",
            "{n} points, built to {base}",
            budget.spent,
            base=budget.base,
        )
    return WORDINGS[sheet.system].points(sheet.stats, house, sheet.traits, sheet.pools)


def _budget(career: Career) -> Iterator[str]:
    budget = career.budget
    if career.campaign and budget.left > 0:
        yield "⭐ " + ngettext("{n} point to spend", "{n} points to spend", budget.left)
    elif _has_points_to_spend(career):
        yield f"⭐ {careers.to_spend(budget.left)}"
    elif budget.left < 0 and not budget.limited:
        yield "✍️ " + ngettext(
            "{n} point is over the budget, and XP will pay for it first.",
            "{n} points are over the budget, and XP will pay for them first.",
            -budget.left,
        )
    if (stated := budgets.misstated(career.sheet, budget)) is not None:
        yield f"⚠️ {careers.misstated(stated, budget.spent)}"


def _has_points_to_spend(career: Career) -> bool:
    """In a game without tiers, leaving points unspent is how a weaker character is made."""
    return career.budget.left > 0 and bool(SYSTEMS[career.sheet.system].experience.tiers)


def _record(career: Career, vetted: bool) -> str:
    sheet = career.sheet
    if career.campaign:
        return escape(f"{career.campaign} · {careers.progress(career.progress)}")
    lines = [escape(careers.progress(career.progress)), careers.record(career.record)]
    if vetted:
        lines.append(f"{_(_APPROVALS[sheet.approval])} {escape(sheet.remark)}".strip())
    return clip("\n".join(lines), _FIELD)


def active_line(before: Character | None, now: Character | None) -> str:
    """Returns a line that says which character is active, or an empty string.

    A person's first character needs no such line, unless they are hidden and a plain `/say` would
    reveal them.
    """
    if not (now and (before or is_hidden(now))):
        return ""
    if before and before.id == now.id:
        text = N_("{name} is still your active character. `/sheet use` changes that.")
    else:
        text = N_("{name} is now your active character. `/sheet use` changes that.")
    return "\n" + _(text, name=bold(now.name))


def ask_delete(profile: Profile) -> Message:
    character = profile.character
    question = _(
        "Delete {name} for good? Matches that they are in will go on.", name=bold(character.name)
    )
    return confirmation(
        question + _losses(profile), _("Delete"), Controls.DELETE_SHEET.id(character.id)
    )


def ask_remove(profile: Profile) -> Message:
    sheet = profile.careers[0].sheet
    question = _(
        "Remove the {system} sheet of {name} for good? The character stays.",
        system=system_name(sheet.system),
        name=bold(profile.character.name),
    )
    return confirmation(
        question + _losses(profile), _("Remove"), Controls.REMOVE_SHEET.id(sheet.id)
    )


def _losses(profile: Profile) -> str:
    return "".join(
        "\n⚠️ "
        + _(
            "Their career goes too: {progress}; {record}; their rating, and any role that it "
            "earned you. An export does not hold it, so an import will not bring it back.",
            progress=escape(careers.progress(career.progress)),
            record=careers.record(career.record),
        )
        for career in profile.careers
        if career.progress.xp or career.record.matches
    )
