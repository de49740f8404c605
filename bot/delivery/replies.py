"""Answering an interaction, whatever has been done with it so far."""

from contextlib import suppress

import discord

from bot.ui.message import Message

# Set while an interaction shows something provisional: "thinking…", or a panel that has been used.
_PROVISIONAL = "provisional"


def on_panel(interaction: discord.Interaction) -> bool:
    """Whether it came from a control on a private message."""
    return bool(interaction.message and interaction.message.flags.ephemeral)


async def hold(interaction: discord.Interaction | None) -> None:
    """Meets Discord's three-second limit when the real answer may take longer."""
    if interaction and not interaction.response.is_done():
        # Too late is no reason to stop: what was saved must still be posted.
        with suppress(discord.HTTPException):
            await interaction.response.defer(ephemeral=True, thinking=interaction.message is None)
            interaction.extras[_PROVISIONAL] = interaction.message is None or on_panel(interaction)


async def reply(interaction: discord.Interaction, message: Message | str) -> None:
    """Answers privately. An answer to a panel takes that panel's place."""
    message = Message(message) if isinstance(message, str) else message
    if interaction.extras.pop(_PROVISIONAL, False):
        await interaction.edit_original_response(**message.to_edit())
    elif interaction.response.is_done():
        await interaction.followup.send(ephemeral=True, **message.to_send())
    elif on_panel(interaction):
        await interaction.response.edit_message(**message.to_edit())
    else:
        await interaction.response.send_message(ephemeral=True, **message.to_send())


async def reply_beside(interaction: discord.Interaction, message: Message) -> None:
    """Answers privately, and leaves a panel there to be used again."""
    if not on_panel(interaction):
        await reply(interaction, message)
        return
    await hold(interaction)
    interaction.extras[_PROVISIONAL] = False
    await interaction.followup.send(ephemeral=True, **message.to_send())


async def announce(interaction: discord.Interaction, message: Message) -> None:
    """Answers for all to see."""
    if not interaction.app_permissions.attach_files and interaction.guild_id:
        message.drop_uploads()
    await interaction.response.send_message(**message.to_send())


async def finish(interaction: discord.Interaction) -> None:
    """Tidies up after a handler whose answer went to the channel."""
    await hold(interaction)
    if interaction.extras.pop(_PROVISIONAL, False):
        with suppress(discord.HTTPException):
            await interaction.delete_original_response()
