"""The `/sheet` commands that create, show, choose and delete characters."""

from collections.abc import Mapping
from dataclasses import replace

import discord
from discord import app_commands

from bot.cogs import autocomplete, errors, groups, inputs, options
from bot.cogs.base import Cog, control
from bot.cogs.characters import shared, sheet_create
from bot.cogs.characters.shared import WHICH_CHARACTER
from bot.delivery import honours_audience, replies
from bot.play.characters import creation, editing, profiles, roster
from bot.play.characters.in_campaigns import cards
from bot.play.characters.public_view import is_hidden
from bot.text.language import _
from bot.text.markup import bold
from bot.text.systems import system_name
from bot.ui import controls
from bot.ui.characters import sheets, story
from bot.ui.control_ids import Controls
from rules.registry import SYSTEMS
from rules.sheet import Stats


class SheetCommands(Cog):
    sheet = groups.sheet()

    _create_group = app_commands.Group(name="create", description="Make a character", parent=sheet)

    async def cog_load(self) -> None:
        for system in SYSTEMS.values():
            self._create_group.add_command(sheet_create.command_for(system, self._create))

    async def _create(
        self,
        interaction: discord.Interaction,
        system: str,
        name: str,
        stats: Stats,
        template: str | None,
        trait_fields: Mapping[str, str],
    ) -> None:
        errors.hand_back_on_error(interaction, "\n".join(trait_fields.values()))
        before = await self.active_character(interaction)
        profile, new = await self.play(
            interaction, editing.create, system, name, stats, template, trait_fields
        )
        note = _(
            "{name} is ready. Add a description and a portrait with `/sheet edit`, "
            "or try them out with `/duel practice`.",
            name=bold(profile.character.name),
        )
        if not new:
            note = _(
                "{name} now has a {system} sheet.",
                name=bold(profile.character.name),
                system=system_name(system),
            )
        note += await self.active_character_note(interaction, before)
        practise = Controls.PRACTICE.id(profile.character.id, system)
        buttons = [controls.button(_("Practise"), practise)]
        await replies.reply(interaction, sheets.own_card(profile, note, buttons))

    @_create_group.command(description="Make a character with no numbers, for writing")
    @app_commands.describe(
        name="What they are called",
        tag="Such as w:text, to post as them whatever you begin with w:",
        portrait="A picture to go beside their posts",
    )
    async def story(
        self,
        interaction: discord.Interaction,
        name: str,
        tag: str | None = None,
        portrait: discord.Attachment | None = None,
    ) -> None:
        await self._create_story(interaction, name, tag, portrait)

    @control(Controls.NEW_CHARACTER)
    async def ask_story(self, interaction: discord.Interaction) -> None:
        await self.open_form(interaction, story.form())

    @control(Controls.SAVE_CHARACTER)
    async def save_story(self, interaction: discord.Interaction) -> None:
        form, upload = inputs.filled(interaction), inputs.uploaded(interaction, "portrait")
        await self._create_story(interaction, form.get("name", ""), form.get("tag"), upload)

    async def _create_story(
        self,
        interaction: discord.Interaction,
        name: str,
        tag: str | None,
        upload: discord.Attachment | None,
    ) -> None:
        before = await self.active_character(interaction)
        portrait = await self.portrait_from(interaction, upload)
        profile = await self.play(interaction, creation.create_story, name, tag, portrait)
        note = await self.active_character_note(interaction, before)
        typing = interaction.client.intents.message_content
        await replies.reply(interaction, story.created(profile, note, typing=typing))

    @sheet.command(description="Show a character's card to the channel")
    @app_commands.describe(
        character=WHICH_CHARACTER,
        member="Whose; by default yours",
        private="Show it to you alone. Your own then has its controls and what is private",
    )
    @app_commands.autocomplete(character=autocomplete.character)
    async def show(
        self,
        interaction: discord.Interaction,
        character: str | None = None,
        member: discord.User | None = None,
        private: bool = False,
    ) -> None:
        owner = member.id if member else None
        profile = await self.play(interaction, cards.as_played_here, character, owner)
        won = await honours_audience.shown_in(interaction, profile.honours)
        profile = replace(profile, honours=won)
        if not (private or is_hidden(profile.character)):
            await replies.announce(interaction, sheets.card(profile))
        elif profile.character.user_id == interaction.user.id:
            if any(each.campaign for each in profile.careers):
                # The controls on someone's own card change the server's sheets, so it shows those.
                profile = await self.play(interaction, profiles.show_by_id, profile.character.id)
            await replies.reply(interaction, sheets.own_card(profile))
        else:
            await replies.reply(interaction, sheets.card(profile))

    @sheet.command(description="Choose your active character")
    @app_commands.describe(character="Which one", here="Only in this channel")
    @app_commands.autocomplete(character=autocomplete.character)
    async def use(
        self, interaction: discord.Interaction, character: str, here: bool = False
    ) -> None:
        name = bold((await self.play(interaction, roster.use, character, here=here)).name)
        if here:
            await replies.reply(interaction, _("In this channel you now play {name}.", name=name))
        else:
            await replies.reply(interaction, _("In this server you now play {name}.", name=name))

    @sheet.command(description="Delete one of your characters")
    @app_commands.describe(character="Which one", system="Remove only their sheet of this system")
    @options.from_systems(system=options.systems)
    @app_commands.autocomplete(character=autocomplete.character)
    async def delete(
        self, interaction: discord.Interaction, character: str, system: str | None = None
    ) -> None:
        profile = await self.play(interaction, profiles.show, character)
        if system:
            await shared.ask_remove_sheet(self, interaction, profile.character.id, system)
        else:
            await replies.reply(interaction, sheets.ask_delete(profile))

    @control(Controls.DELETE_SHEET)
    async def really_delete(self, interaction: discord.Interaction, character_id: int) -> None:
        before = await self.active_character(interaction)
        gone = await self.play(interaction, editing.delete, character_id)
        text = _("{name} has been deleted.", name=bold(gone.name))
        await replies.reply(
            interaction, text + await self.active_character_note(interaction, before)
        )
