"""Answers an interaction, whether it is fresh, deferred or already answered.

A panel is a private message with controls.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta

import discord

from bot.delivery.failures import FAILURES
from bot.ui.message import Message
from rules.errors import Refusal

# A slow interaction is deferred after this many seconds. Discord allows three, and the deferral has
# to get there too.
_HOLD_AFTER = 1.8
# An interaction can be answered for 15 minutes. This much is kept for one more upload.
_SPARE = timedelta(minutes=5)


@dataclass
class _Progress:
    # This lock guards the first answer, which a handler and `in_time` may both be about to give.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    # The response shows "thinking…" or a used panel, so it must be replaced or deleted.
    provisional: bool = False
    public: bool = False
    # This task runs beside the handler. The event loop keeps no task alive by itself.
    deferral: asyncio.Task[None] | None = None


def _progress(interaction: discord.Interaction) -> _Progress:
    if "progress" not in interaction.extras:
        interaction.extras["progress"] = _Progress()
    progress: _Progress = interaction.extras["progress"]
    return progress


def on_panel(interaction: discord.Interaction) -> bool:
    """Tells whether the interaction came from a control on a private message."""
    return bool(interaction.message and interaction.message.flags.ephemeral)


def ends_soon(interaction: discord.Interaction) -> bool:
    """Tells whether the interaction expires so soon that a long answer should stop here."""
    return interaction.expires_at - discord.utils.utcnow() < _SPARE


@contextmanager
def in_time(interaction: discord.Interaction) -> Iterator[None]:
    """Defers the interaction if the code inside has not answered it in time."""
    timer = asyncio.get_running_loop().call_later(_HOLD_AFTER, defer, interaction)
    try:
        yield
    finally:
        timer.cancel()


def defer(interaction: discord.Interaction | None, *, public: bool = False) -> None:
    """Defers an unanswered interaction, to meet Discord's three-second limit.

    The deferral is sent in the background, so the next request need not wait for it. Whatever
    answers the interaction afterwards does wait for it to arrive.
    """
    if interaction and is_unanswered(interaction):
        _progress(interaction).deferral = asyncio.create_task(_send_deferral(interaction, public))


def is_unanswered(interaction: discord.Interaction) -> bool:
    """Tells whether the first answer is still free, with no deferral on its way."""
    deferral = _progress(interaction).deferral
    return not interaction.response.is_done() and (deferral is None or deferral.done())


async def _send_deferral(interaction: discord.Interaction, public: bool = False) -> None:
    """Returns once the interaction has its first answer, which is a deferral if it had none."""
    progress = _progress(interaction)
    async with progress.lock:
        if interaction.response.is_done():
            return
        # A deferral that comes too late is ignored, since what was saved must still be posted.
        with suppress(*FAILURES):
            thinking = interaction.message is None
            await interaction.response.defer(ephemeral=not public, thinking=thinking)
            progress.provisional, progress.public = thinking or on_panel(interaction), public


async def answer_with(
    interaction: discord.Interaction, message: Message, edit_of: int | None = None
) -> int | None:
    """Makes a public message the first answer, and returns its id.

    It returns None if the interaction has already been answered or deferred.
    """
    async with _progress(interaction).lock:
        if interaction.response.is_done():
            return None
        if edit_of:
            await interaction.response.edit_message(**message.to_edit())
            return edit_of
        answer = await interaction.response.send_message(**message.to_send())
    return answer.message_id or (await interaction.original_response()).id


async def show_form(interaction: discord.Interaction, form: discord.ui.Modal) -> None:
    async with _progress(interaction).lock:
        if interaction.response.is_done():
            raise Refusal("form-too-late")
        await interaction.response.send_modal(form)


async def reply(interaction: discord.Interaction, message: Message | str) -> None:
    """Answers privately. An answer to a panel takes that panel's place."""
    message = Message(message) if isinstance(message, str) else message
    async with _progress(interaction).lock:
        if interaction.response.is_done():
            await _after_holding(interaction, message, public=False)
        elif on_panel(interaction):
            await interaction.response.edit_message(**message.to_edit())
        else:
            await interaction.response.send_message(ephemeral=True, **message.to_send())


async def meanwhile(interaction: discord.Interaction, message: Message) -> None:
    """Shows a message in a deferred answer's place, until `reply` replaces it."""
    await _send_deferral(interaction)
    with suppress(*FAILURES):
        await interaction.edit_original_response(**message.to_edit())


async def reply_beside(interaction: discord.Interaction, message: Message) -> None:
    """Answers privately, and leaves a panel there to be used again."""
    if not on_panel(interaction):
        await reply(interaction, message)
        return
    await _send_deferral(interaction)
    _progress(interaction).provisional = False
    await interaction.followup.send(ephemeral=True, **message.to_send())


async def announce(interaction: discord.Interaction, message: Message) -> None:
    """Answers for all to see."""
    if not interaction.app_permissions.attach_files and interaction.guild_id:
        message.drop_uploads()
    if not await answer_with(interaction, message):
        await _after_holding(interaction, message, public=True)


async def finish(interaction: discord.Interaction) -> None:
    """Tidies up after a handler whose answer went to the channel."""
    await _send_deferral(interaction)
    progress = _progress(interaction)
    if progress.provisional:
        progress.provisional = False
        with suppress(*FAILURES):
            await interaction.delete_original_response()


async def _after_holding(
    interaction: discord.Interaction, message: Message, *, public: bool
) -> None:
    progress = _progress(interaction)
    provisional, progress.provisional = progress.provisional, False
    if provisional and progress.public == public:
        await interaction.edit_original_response(**message.to_edit())
        return
    if provisional:
        # Discord fixes who can see an answer when it is deferred, and a follow-up would fill that
        # answer in. So it is filled in first, and deleted afterwards.
        await interaction.edit_original_response(**Message("…").to_edit())
    await interaction.followup.send(ephemeral=not public, **message.to_send())
    if provisional:
        with suppress(*FAILURES):
            await interaction.delete_original_response()
