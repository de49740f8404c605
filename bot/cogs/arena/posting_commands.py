"""`/arena posting`, which sets where people may post in character and where that is logged."""

import discord
from discord import app_commands

from bot.cogs import groups, options
from bot.cogs.arena.setup_panel import current_settings
from bot.cogs.base import Cog
from bot.delivery import permissions, replies, setup_check
from bot.model.arena import Arena
from bot.play.arena.settings import posting_settings, server_setup
from bot.play.prose.staff_log import log_queue
from bot.text.arena.setting_changes import LABELS
from bot.ui.arena import posting_panels as drawn
from bot.ui.message import Message

_CLEARABLE = {key: LABELS[key] for key in ("posting_channels", "log_channel_id")}
_PostingChannel = (
    discord.TextChannel
    | discord.ForumChannel
    | discord.VoiceChannel
    | discord.StageChannel
    | discord.CategoryChannel
)


class PostingSettingsCommands(Cog):
    arena = groups.arena()

    @arena.command(
        name="posting",
        description="Show or change where people may post in character, and the staff's log",
    )
    @app_commands.describe(
        channel="Allow posts here, or stop allowing them. With none chosen, anywhere will do",
        log="Where staff see each post's author, edits and deletion",
        clear="Put a setting back to its default",
    )
    @app_commands.choices(clear=options.choices(_CLEARABLE))
    async def posting_settings(
        self,
        interaction: discord.Interaction,
        channel: _PostingChannel | None = None,
        log: discord.TextChannel | None = None,
        clear: str | None = None,
    ) -> None:
        await current_settings(self, interaction)
        if log:
            permissions.require_in(log)
        changes = posting_settings.PostingChanges(
            channels=server_setup.ChannelChanges(toggled=channel.id) if channel else None,
            log_channel_id=log.id if log else None,
            clear=clear,
        )
        after = await self.play(interaction, posting_settings.change, changes)
        self.dispatcher.resume(log_queue(after.guild_id))
        guild = setup_check.available_guild(interaction)
        await replies.reply(interaction, _settings_message(after, guild))

    @Cog.listener()
    async def on_guild_channel_update(
        self, _before: discord.abc.GuildChannel, channel: discord.abc.GuildChannel
    ) -> None:
        """Posts and log entries that are waiting go out as soon as their channel lets them in."""
        if channel.permissions_for(channel.guild.me).send_messages:
            self.dispatcher.resume(channel.id)
        guild_id = channel.guild.id
        is_log = channel.id == await self.engine.ask(posting_settings.log_channel, guild_id)
        if is_log and not permissions.missing_in(channel, permissions.FOR_THE_LOG):
            self.dispatcher.resume(log_queue(guild_id))


def _settings_message(settings: Arena, guild: discord.Guild | None) -> Message:
    log = guild.get_channel(settings.log_channel_id or 0) if guild else None
    if log is None:
        return drawn.settings(settings, [], log_is_open=False)
    missing = permissions.missing_in(log, permissions.FOR_THE_LOG)
    return drawn.settings(
        settings, missing, log_is_open=setup_check.log_is_open(settings, log.guild)
    )
