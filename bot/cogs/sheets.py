"""`/sheet`: making and keeping characters."""

import asyncio

import discord
from discord import app_commands

from bot.cogs import errors, inputs, suggest
from bot.cogs.base import Cog, control
from bot.cogs.options import given
from bot.delivery import replies
from bot.play import characters, portraits
from bot.text.language import _
from bot.text.markup import bold
from bot.ui import sheets
from bot.ui.ids import Act
from rules.errors import Refusal


class Sheets(Cog):
    sheet = app_commands.Group(name="sheet", description="Your characters")
    create = app_commands.Group(name="create", description="Make a character", parent=sheet)

    # The numbers have no range here, so that a refusal can say what is wrong and by how much.
    @create.command(name="tgt", description="Make a TGT character, with up to 5 points")
    @app_commands.describe(
        name="What they are called",
        speed="-3 to +3. Half counts in attack, all in defence",
        strength="-3 to +3. Counts in attack and severity",
        stamina="-3 to +3. 7 HP a point, and softens hits",
        weapon="0 to +3. Counts in attack and severity",
        armor="0 to +3. Counts in defence, and softens hits",
        template="Start from a stock fighter's numbers",
    )
    @app_commands.autocomplete(template=suggest.stock("tgt"))
    async def create_tgt(
        self,
        interaction: discord.Interaction,
        name: str,
        speed: int | None = None,
        strength: int | None = None,
        stamina: int | None = None,
        weapon: int | None = None,
        armor: int | None = None,
        template: str | None = None,
    ) -> None:
        stats = given(speed=speed, strength=strength, stamina=stamina, weapon=weapon, armor=armor)
        await self._create(interaction, "tgt", name, stats, template)

    @create.command(name="3dt", description="Make a 3D&T character")
    @app_commands.describe(
        name="What they are called",
        strength="Counts in melee attacks. 0 is ordinary; heroes have 1 to 5",
        skill="Counts in every attack, defence and dodge",
        constitution="5 HP a level",
        armor="Counts in defence",
        firepower="Counts in ranged attacks",
        template="Start from a stock fighter's numbers",
    )
    @app_commands.autocomplete(template=suggest.stock("3dt"))
    async def create_3dt(
        self,
        interaction: discord.Interaction,
        name: str,
        strength: int | None = None,
        skill: int | None = None,
        constitution: int | None = None,
        armor: int | None = None,
        firepower: int | None = None,
        template: str | None = None,
    ) -> None:
        stats = given(
            strength=strength,
            skill=skill,
            constitution=constitution,
            armor=armor,
            firepower=firepower,
        )
        await self._create(interaction, "3dt", name, stats, template)

    async def _create(
        self,
        interaction: discord.Interaction,
        system: str,
        name: str,
        stats: dict[str, int],
        template: str | None,
    ) -> None:
        profile = await self.play(interaction, characters.create, system, name, stats, template)
        note = _(
            "{name} is ready. Add a description and a portrait with `/sheet edit`, "
            "or try them out with `/duel practice`.",
            name=bold(profile.character.name),
        )
        await replies.reply(interaction, sheets.card(profile, note))

    @sheet.command(description="Show a character's card to the channel")
    @app_commands.describe(
        character="Which one; by default the active one", member="Whose; by default yours"
    )
    @app_commands.autocomplete(character=suggest.character)
    async def show(
        self,
        interaction: discord.Interaction,
        character: str | None = None,
        member: discord.User | None = None,
    ) -> None:
        owner = member.id if member else None
        profile = await self.play(interaction, characters.show, character, owner)
        await replies.announce(interaction, sheets.card(profile))

    @sheet.command(description="Change a character's name, numbers, description or portrait")
    @app_commands.describe(character="Which one; by default the active one")
    @app_commands.autocomplete(character=suggest.character)
    async def edit(self, interaction: discord.Interaction, character: str | None = None) -> None:
        found = await self.play(interaction, characters.find, character)
        await interaction.response.send_modal(sheets.edit_form(found))

    @control(Act.SAVE_SHEET)
    async def save(self, interaction: discord.Interaction, character_id: int) -> None:
        form = inputs.filled(interaction)
        typed = (form.get(key, "") for key in ("name", "numbers", "description"))
        errors.keep(interaction, "\n\n".join(typed))
        portrait = None
        if upload := inputs.uploaded(interaction, "portrait"):
            portraits.check_size(upload.size)
            await replies.hold(interaction)
            portrait = await asyncio.to_thread(portraits.make_portrait, await upload.read())
        edit = characters.Edit(
            name=form.get("name", ""),
            numbers=form.get("numbers", ""),
            description=form.get("description", ""),
            portrait=portrait,
            remove_portrait="remove_portrait" in form,
        )
        profile = await self.play(interaction, characters.edit, character_id, edit)
        note = _("Saved. Matches under way keep the sheet that they began with.")
        await replies.reply(interaction, sheets.card(profile, note))

    @sheet.command(name="list", description="List someone's characters")
    @app_commands.describe(member="Whose; by default yours")
    async def list_(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        owned = await self.play(interaction, characters.roster, member.id if member else None)
        if not owned:
            raise (
                Refusal("has-no-characters", user=member.id) if member else Refusal("no-characters")
            )
        await replies.reply(interaction, sheets.roster(owned))

    @sheet.command(description="Choose your active character")
    @app_commands.describe(character="Which one", here="Only in this channel")
    @app_commands.autocomplete(character=suggest.character)
    async def use(
        self, interaction: discord.Interaction, character: str, here: bool = False
    ) -> None:
        name = bold((await self.play(interaction, characters.use, character, here=here)).name)
        if here:
            await replies.reply(interaction, _("In this channel you now play {name}.", name=name))
        else:
            await replies.reply(interaction, _("In this server you now play {name}.", name=name))

    @sheet.command(description="Delete one of your characters")
    @app_commands.describe(character="Which one")
    @app_commands.autocomplete(character=suggest.character)
    async def delete(self, interaction: discord.Interaction, character: str) -> None:
        found = await self.play(interaction, characters.find, character)
        await replies.reply(interaction, sheets.ask_delete(found))

    @control(Act.DELETE_SHEET)
    async def really_delete(self, interaction: discord.Interaction, character_id: int) -> None:
        gone = await self.play(interaction, characters.delete, character_id)
        await replies.reply(interaction, _("{name} has been deleted.", name=bold(gone.name)))
