"""The controls of the panel that walks an owner through a server's set-up."""

from collections.abc import Callable, Sequence
from typing import Any, cast

import discord

from bot.cogs.base import Cog, caller, control
from bot.delivery import permissions, replies, setup_check
from bot.model.arena import Arena
from bot.play.arena.settings import posting_settings, server_setup
from bot.play.arena.settings.posting_settings import PostingChanges
from bot.play.arena.settings.server_setup import ChannelChanges, SetupChanges
from bot.play.prose.staff_log import log_queue
from bot.ui.arena import setup, setup_panel
from bot.ui.arena.setup_ids import SetupControls
from bot.ui.arena.setup_menus import DEFAULT
from bot.ui.control_ids import Controls
from rules.errors import Refusal


async def current_settings(cog: Cog, interaction: discord.Interaction) -> Arena:
    """Returns the settings to a manager, once any deleted channels have left them."""
    arena = await cog.play(interaction, server_setup.current)
    guild = setup_check.available_guild(interaction)
    if guild and (gone := setup_check.deleted_channels(arena, guild)):
        return await cog.engine.ask(posting_settings.forget_channels, guild.id, gone)
    return arena


async def show_panel(interaction: discord.Interaction, arena: Arena, page: int) -> None:
    who = caller(interaction)
    findings = setup_check.findings(
        arena,
        setup_check.require_guild(interaction),
        who.parent_id or who.channel_id,
        typing=interaction.client.intents.message_content,
    )
    await replies.reply(interaction, setup_panel.panel(arena, findings, page))


class SetupPanelControls(Cog):
    @control(Controls.SETUP)
    async def open_panel(self, interaction: discord.Interaction) -> None:
        await self.turn_to(interaction, 0)

    @control(SetupControls.SETUP_PAGE)
    async def turn_to(self, interaction: discord.Interaction, page: int) -> None:
        arena = await current_settings(self, interaction)
        # The owner may have just mended the log's permissions.
        self.dispatcher.resume(log_queue(arena.guild_id))
        await show_panel(interaction, arena, page)

    @control(SetupControls.SETUP_CHANGE)
    async def change(
        self, interaction: discord.Interaction, page: int, setting: str, clear: bool = False
    ) -> None:
        arena = await current_settings(self, interaction)
        setup_check.require_guild(interaction)
        try:
            changes = (
                PostingChanges(clear="posting_channels") if clear else _read(interaction, setting)
            )
            if isinstance(changes, SetupChanges):
                arena = await self.play(interaction, server_setup.change, changes)
            else:
                arena = await self.play(interaction, posting_settings.change, changes)
                self.dispatcher.resume(log_queue(arena.guild_id))
        except Refusal:
            # Discord would leave the refused choice standing in the menu, as if it were saved.
            await show_panel(interaction, arena, page)
            raise
        await show_panel(interaction, arena, page)

    @control(SetupControls.HOUSE_RULES)
    async def house_rules(self, interaction: discord.Interaction) -> None:
        arena = await self.play(interaction, server_setup.current)
        await replies.reply(interaction, setup.rules(arena.house))


def _read(interaction: discord.Interaction, setting: str) -> SetupChanges | PostingChanges:
    """Reads what was chosen in a setting's menu."""
    values: list[str] = cast(dict[str, Any], interaction.data).get("values", [])
    if setting == "channels":
        return SetupChanges(channels=_channel_changes(interaction, values))
    if setting == "posting_channels":
        return PostingChanges(channels=_channel_changes(interaction, values))
    readers: dict[str, Callable[[str], SetupChanges | PostingChanges]] = {
        "plays": lambda _first: SetupChanges(plays=tuple(values)),
        "language": lambda value: SetupChanges(language=value),
        "results_channel_id": lambda value: SetupChanges(
            results_channel_id=writable_channel(interaction, value)
        ),
        "moderator_role_id": lambda value: SetupChanges(moderator_role_id=int(value)),
        "challenge_role_id": lambda value: SetupChanges(challenge_role_id=int(value)),
        "log_channel_id": lambda value: PostingChanges(
            log_channel_id=writable_channel(interaction, value)
        ),
        "deadline": lambda value: SetupChanges(deadline=value),
        "timeout": lambda value: SetupChanges(timeout=value),
        "approval": lambda _yes: SetupChanges(approval=True),
    }
    if setting not in readers:
        raise Refusal("control-unknown")
    if values and values != [DEFAULT]:
        return readers[setting](values[0])
    return (PostingChanges if setting == "log_channel_id" else SetupChanges)(clear=setting)


def _channel_changes(interaction: discord.Interaction, values: Sequence[str]) -> ChannelChanges:
    """Compares the choice with what its menu showed.

    Only the difference is saved, so a channel stays if the menu had no room for it, or if it was
    added elsewhere after this panel was drawn.
    """
    rows = interaction.message.components if interaction.message else []
    shown = {
        default.id
        for row in rows
        if isinstance(row, discord.ActionRow)
        for menu in row.children
        if isinstance(menu, discord.SelectMenu) and menu.custom_id == interaction.custom_id
        for default in menu.default_values
    }
    chosen = set(map(int, values))
    return ChannelChanges(added=frozenset(chosen - shown), removed=frozenset(shown - chosen))


def writable_channel(interaction: discord.Interaction, value: str) -> int:
    channel = setup_check.require_guild(interaction).get_channel(int(value))
    if channel is None:
        raise Refusal("chosen-channel-gone")
    permissions.require_in(channel)
    return channel.id
