"""Reports a refusal or an error in any command, button or form, and hands back typed prose."""

import logging
import secrets

import discord
from discord import app_commands

from bot.cogs import inputs
from bot.delivery import replies
from bot.delivery.failures import FAILURES
from bot.ui import errors
from rules.errors import Refusal

log = logging.getLogger(__name__)

_PROSE = "prose"


def hand_back_on_error(interaction: discord.Interaction, prose: str | None) -> None:
    """Notes `prose`, so that any later failure of this interaction hands it back to its writer."""
    interaction.extras[_PROSE] = prose


def prose_to_hand_back(interaction: discord.Interaction) -> str | None:
    prose: str | None = interaction.extras.get(_PROSE)
    return prose


def hand_back_input_on_error(interaction: discord.Interaction) -> None:
    """Notes what was typed, for a request that is turned away before its handler runs."""
    if interaction.type is discord.InteractionType.modal_submit:
        hand_back_on_error(interaction, "\n\n".join(inputs.filled(interaction).values()))
    elif interaction.type is discord.InteractionType.application_command:
        hand_back_on_error(interaction, interaction.namespace.post or interaction.namespace.text)


async def report(interaction: discord.Interaction, error: BaseException) -> bool:
    """Shows the person a refusal or an error's reference, and tells whether that was sent."""
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, Refusal):
        message = errors.refused(error)
    else:
        reference = secrets.token_hex(4)
        log.error("Unexpected error, reference %s", reference, exc_info=error)
        message = errors.failed(reference)
    if prose := prose_to_hand_back(interaction):
        message = errors.with_original_text(message, prose)
    try:
        await replies.reply_beside(interaction, message)
    except FAILURES as failure:
        log.warning("Could not answer interaction %s: %s", interaction.id, failure)
        return False
    return True
