"""`/sheet edit` and `/sheet trait`, and the controls on the card that a character's owner sees."""

from typing import Any, cast

import discord
from discord import app_commands

from bot.cogs import autocomplete, errors, groups, inputs, options
from bot.cogs.base import Cog, control
from bot.cogs.characters import shared
from bot.cogs.characters.shared import WHICH_CHARACTER
from bot.delivery import replies
from bot.model.characters import Group
from bot.play.characters import details, editing, profiles, roster, traits
from bot.play.characters import groups as character_groups
from bot.play.context import Caller, Context
from bot.text.language import N_, _
from bot.ui.characters import forms as drawn
from bot.ui.characters import sheets
from bot.ui.characters.character_ids import CharacterControls
from bot.ui.control_ids import Controls

_DETAILS = "details"


def _parts() -> dict[str, str]:
    return {_DETAILS: N_("Name for posts, pronouns and colour"), **options.systems()}


@autocomplete.suggester
def _known_trait(ctx: Context, who: Caller, options: object) -> list[str]:
    return traits.known(ctx, who)


@autocomplete.suggester
def _trait_on_sheet(ctx: Context, who: Caller, options: app_commands.Namespace) -> list[str]:
    return traits.held(ctx, who, options.character)


class SheetEditCommands(Cog):
    sheet = groups.sheet()

    _trait_group = app_commands.Group(name="trait", description="A sheet's traits", parent=sheet)

    @sheet.command(description="Change a character's name, numbers, description or portrait")
    @app_commands.describe(
        character=WHICH_CHARACTER, part="Their details, or one system's sheet, instead"
    )
    @options.from_systems(part=_parts)
    @app_commands.autocomplete(character=autocomplete.character)
    async def edit(
        self,
        interaction: discord.Interaction,
        character: str | None = None,
        part: str | None = None,
    ) -> None:
        found, house = await self.play(interaction, editing.named_to_edit, character)
        if part is None:
            await self.open_form(interaction, drawn.edit_form(found, house))
        elif part == _DETAILS:
            await self.open_form(interaction, drawn.details_form(found))
        else:
            await self.open_form(interaction, drawn.numbers_form(found, part, house))

    @control(Controls.EDIT_CHARACTER)
    async def edit_character(self, interaction: discord.Interaction, character_id: int) -> None:
        found, house = await self.play(interaction, editing.to_edit, character_id)
        await self.open_form(interaction, drawn.edit_form(found, house))

    @control(Controls.SAVE_SHEET)
    async def save(self, interaction: discord.Interaction, character_id: int) -> None:
        form = inputs.filled(interaction)
        typed = (form.get(key, "") for key in ("name", "numbers", "description"))
        errors.hand_back_on_error(interaction, "\n\n".join(typed))
        upload = inputs.uploaded(interaction, "portrait")
        edit = editing.Edit(
            name=form.get("name", ""),
            numbers=form.get("numbers"),
            description=form.get("description", ""),
            portrait=await self.portrait_from(interaction, upload),
            remove_portrait="remove_portrait" in form,
        )
        profile = await self.play(interaction, editing.edit, character_id, edit)
        await self._show_saved(interaction, profile)

    @control(Controls.EDIT_NUMBERS)
    async def edit_numbers(
        self, interaction: discord.Interaction, character_id: int, system: str
    ) -> None:
        found, house = await self.play(interaction, editing.to_edit, character_id)
        await self.open_form(interaction, drawn.numbers_form(found, system, house))

    @control(Controls.SAVE_NUMBERS)
    async def save_numbers(
        self, interaction: discord.Interaction, character_id: int, system: str
    ) -> None:
        form = inputs.filled(interaction)
        if "remove" in form:
            await shared.ask_remove_sheet(self, interaction, character_id, system)
            return
        errors.hand_back_on_error(interaction, numbers := form.get("numbers", ""))
        profile = await self.play(interaction, editing.edit_sheet, character_id, system, numbers)
        await self._show_saved(interaction, profile)

    @control(Controls.REMOVE_SHEET)
    async def remove_sheet(self, interaction: discord.Interaction, sheet_id: int) -> None:
        await self._show_saved(
            interaction, await self.play(interaction, editing.remove_sheet, sheet_id)
        )

    @control(Controls.EDIT_DETAILS)
    async def edit_details(self, interaction: discord.Interaction, character_id: int) -> None:
        found = await self.play(interaction, roster.own, character_id)
        await self.open_form(interaction, drawn.details_form(found))

    @control(Controls.SAVE_DETAILS)
    async def save_details(self, interaction: discord.Interaction, character_id: int) -> None:
        form = inputs.filled(interaction)
        form |= dict.fromkeys(inputs.all_chosen(interaction, drawn.FLAGS), "chosen")
        profile = await self.play(interaction, details.change, character_id, form)
        await replies.reply(interaction, sheets.own_card(profile, _("Saved.")))

    @control(CharacterControls.EDIT_GROUP)
    async def edit_group(self, interaction: discord.Interaction, character_id: int) -> None:
        group = await self.play(interaction, character_groups.of_character, character_id)
        await self.open_form(interaction, drawn.group_form(character_id, group))

    @control(CharacterControls.SAVE_GROUP)
    async def save_group(
        self, interaction: discord.Interaction, character_id: int, group_id: int
    ) -> None:
        form = inputs.filled(interaction)
        typed = Group(form.get("name", ""), form.get("tag", ""), "private" in form, group_id)
        profile = await self.play(interaction, character_groups.change, character_id, typed)
        await replies.reply(interaction, sheets.own_card(profile, _("Saved.")))

    @control(Controls.KEEP_PRIVATE)
    async def keep_private(self, interaction: discord.Interaction, character_id: int) -> None:
        chosen = cast(dict[str, Any], interaction.data).get("values", ())
        profile = await self.play(interaction, details.keep_private, character_id, chosen)
        await replies.reply(interaction, sheets.own_card(profile, _("Saved.")))

    @_trait_group.command(name="add", description="Add an advantage, a spell or any other trait")
    @app_commands.describe(
        name="From the list, or any other name",
        details="Such as: F, poderoso",
        character=WHICH_CHARACTER,
    )
    @app_commands.autocomplete(name=_known_trait, character=autocomplete.character)
    async def add_trait(
        self,
        interaction: discord.Interaction,
        name: str,
        details: str | None = None,
        character: str | None = None,
    ) -> None:
        errors.hand_back_on_error(interaction, details)
        profile = await self.play(interaction, traits.add, character, name, details or "")
        await self._show_saved(interaction, profile)

    @_trait_group.command(name="remove", description="Take a trait off a sheet")
    @app_commands.describe(name="Which one", character=WHICH_CHARACTER)
    @app_commands.autocomplete(name=_trait_on_sheet, character=autocomplete.character)
    async def remove_trait(
        self, interaction: discord.Interaction, name: str, character: str | None = None
    ) -> None:
        profile = await self.play(interaction, traits.remove, character, name)
        await self._show_saved(interaction, profile)

    async def _show_saved(
        self, interaction: discord.Interaction, profile: profiles.Profile
    ) -> None:
        note = await shared.after_saving(self, interaction, profile.character.id)
        await replies.reply(interaction, sheets.own_card(profile, note))
