"""`/sheet tag`, which manages the tags that mark a typed message as a character's."""

import discord
from discord import app_commands

from bot.cogs import autocomplete, groups
from bot.cogs.base import Cog
from bot.delivery import replies
from bot.play.characters import roster, tag_editing
from bot.play.context import Caller, Context
from bot.text.characters import details
from bot.ui.characters import tags


@autocomplete.suggester
def _existing_tag(
    ctx: Context, who: Caller, options: app_commands.Namespace
) -> list[tuple[str, str]]:
    return [
        (details.pattern(tag), text) for tag, text in tag_editing.held(ctx, who, options.character)
    ]


class SheetTagCommands(Cog):
    sheet = groups.sheet()

    @sheet.command(description="List, add or remove the tags that post a message as a character")
    @app_commands.describe(
        character="Which one",
        pattern="Such as w:text or [text]. Leave it out to list their tags",
        remove="Take that tag away instead",
    )
    @app_commands.autocomplete(character=autocomplete.character, pattern=_existing_tag)
    async def tag(
        self,
        interaction: discord.Interaction,
        character: str,
        pattern: str | None = None,
        remove: bool = False,
    ) -> None:
        typing = interaction.client.intents.message_content
        if remove:
            answer = tags.removed(
                *await self.play(interaction, tag_editing.remove, character, pattern)
            )
        elif pattern is None:
            answer = tags.listed(await self.play(interaction, roster.find, character), typing)
        else:
            tagged, tag = await self.play(interaction, tag_editing.add, character, pattern)
            answer = tags.added(tagged, tag, typing)
        await replies.reply(interaction, answer)
