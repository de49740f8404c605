"""The messages that someone sees when their request is refused or fails."""

import discord

from bot.text import refusals
from bot.text.language import _
from bot.text.markup import clip, escape
from bot.ui.message import CONTENT, DESCRIPTION, GREY, Message, Upload
from rules.errors import Refusal


def refused(refusal: Refusal) -> Message:
    return Message(clip(refusals.message(refusal, escape), CONTENT - 100))


def failed(reference: str) -> Message:
    return Message(
        _(
            "Something went wrong on my side. `/duel status` shows whether a move was saved. "
            "If it happens again, give my host this reference: `{reference}`",
            reference=reference,
        )
    )


def with_original_text(message: Message, prose: str) -> Message:
    """Adds what the person wrote to a message, both in an embed and as a file.

    The embed's text is escaped, so that copying it keeps its markup.
    """
    message.content += "\n" + _("Here is what you wrote, so that none of it is lost:")
    message.embed = discord.Embed(description=clip(escape(prose), DESCRIPTION), colour=GREY)
    message.uploads = [Upload("your-text.txt", prose.encode())]
    return message
