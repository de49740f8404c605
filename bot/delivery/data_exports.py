"""Sends someone an export of their data, part by part.

A button fetches the rest of a large export.
"""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing

import discord

from bot import workers
from bot.delivery import replies
from bot.delivery.failures import FAILURES
from bot.play.account import exports
from bot.play.account.exports import ExportPosition
from bot.play.engine import Engine
from bot.storage.account.personal_data import Section
from bot.ui.account import export
from bot.ui.account.export import ExportPage, ExportPart
from rules.errors import Refusal


async def send(
    interaction: discord.Interaction, engine: Engine, sent: int, start: ExportPosition, most: int
) -> None:
    """Sends up to `most` parts, of which the first begins at `start` and follows `sent` others."""
    user_id = interaction.user.id
    contents = await engine.ask(exports.contents, user_id)
    if not contents.starting_at(start):
        sent, start = 0, ExportPosition(contents.tables[0].name)
    part = ExportPart(sent + 1, [each.name for each in contents.tables])
    async with aclosing(_pages(engine, user_id, contents.starting_at(start), start.after)) as pages:
        async for place, page in pages:
            if not part.has_room_for(page):
                await _hand_over(interaction, part, last=False)
                if part.number == sent + most or replies.ends_soon(interaction):
                    await replies.reply_beside(
                        interaction, export.ask_for_rest(part.number, *place)
                    )
                    return
                part = ExportPart(part.number + 1, part.tables)
            part.add(page)
    await _hand_over(interaction, part, last=True)


async def _pages(
    engine: Engine, user_id: int, sections: Sequence[Section], after: int
) -> AsyncGenerator[tuple[ExportPosition, ExportPage], None]:
    for section in sections:
        while True:
            rows, last = await engine.ask(exports.page, user_id, section, after)
            if rows:
                page = await workers.FILES.run(export.page, section.name, rows)
                yield ExportPosition(section.name, after), page
            after = last or 0
            if last is None:
                break


async def _hand_over(interaction: discord.Interaction, part: ExportPart, *, last: bool) -> None:
    message = await workers.FILES.run(part.message, last=last)
    try:
        await replies.reply(interaction, message)
    except FAILURES as error:
        raise Refusal("export-unsent", number=part.number) from error
