"""Several cogs add to one command group, and no bot shares a group with another."""

import discord
import pytest
from discord import app_commands

from bot.app import COGS, create_bot
from bot.cogs import groups
from bot.cogs.base import Cog
from bot.settings import Settings


async def new_bot():
    bot = create_bot(Settings(discord_token="x", database_url="sqlite:///:memory:"))
    await bot.add_commands()
    return bot


def test_no_cog_inherits_from_another():
    assert [cog for cog in COGS if cog.__bases__ != (Cog,)] == []


async def test_two_bots_have_the_same_commands_and_share_none():
    first, second = await new_bot(), await new_bot()
    ours, theirs = list(first.tree.walk_commands()), list(second.tree.walk_commands())
    assert [each.qualified_name for each in ours] == [each.qualified_name for each in theirs]
    assert not set(map(id, ours)) & set(map(id, theirs))
    for command in first.tree.get_command("mod").commands:
        assert command.parent is first.tree.get_command("mod")
        assert command.binding in first.cogs.values()


async def test_two_cogs_cannot_declare_the_same_subcommand():
    class Rival(Cog):
        mod = groups.mod()

        @mod.command(description="A second one")
        async def pause(self, interaction: discord.Interaction):
            pass

    bot = await new_bot()
    with pytest.raises(app_commands.CommandAlreadyRegistered):
        await bot.add_cog(Rival(bot.engine, bot.dispatcher))
