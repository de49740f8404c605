"""`/sheet bring`, which previews and then copies a person's characters from another server."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot import workers
from bot.cogs import autocomplete, groups, inputs
from bot.cogs.base import Cog, caller, control
from bot.cogs.characters import shared
from bot.cogs.characters.shared import SMALL_ROSTER
from bot.delivery import replies
from bot.play.characters import copy_from_server, roster_snapshot
from bot.play.characters.copy_from_server import CopyPlan, CopyRequest
from bot.ui.characters import copy_from_server as drawn
from bot.ui.control_ids import Controls
from rules import names
from rules.errors import Refusal


def _source_server(typed: str | None, labels: dict[int, str]) -> int:
    """Finds a server's id from a suggestion's value or from the server's name.

    If nothing was typed, it returns the only server, and refuses if there are several.
    """
    if typed is None:
        if len(labels) > 1:
            raise Refusal("bring-which-server")
        return next(iter(labels))
    found = names.find(typed, labels, str) or names.find_part(typed, labels, labels.__getitem__)
    if found is None:
        raise Refusal("bring-server-unknown")
    return found


class CopyFromServerCommands(Cog):
    sheet = groups.sheet()

    @sheet.command(description="Copy your characters from another server that has this bot")
    @app_commands.describe(
        server="Where they are",
        character="Which one; by default all of them",
        sheets="Whether their sheets come too; by default they do",
    )
    async def bring(
        self,
        interaction: discord.Interaction,
        server: str | None = None,
        character: str | None = None,
        sheets: bool = True,
    ) -> None:
        replies.defer(interaction)
        labels = await self._server_labels(interaction)
        if len(labels) > 1 and server is None and character is None:
            await replies.reply(interaction, drawn.ask_server(labels, sheets))
            return
        source = _source_server(server, labels)
        asked = await self.play(interaction, copy_from_server.request, source, character, sheets)
        await self._ask_to_bring(interaction, asked)

    @bring.autocomplete("server")
    async def suggest_server(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        try:
            labels = await self._server_labels(interaction)
        except Refusal:
            return []
        return autocomplete.best_matches(
            [(label, str(key)) for key, label in labels.items()], typed
        )

    @bring.autocomplete("character")
    async def suggest_brought(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        try:
            source = _source_server(
                interaction.namespace.server or None, await self._server_labels(interaction)
            )
            theirs = await self.engine.ask(copy_from_server.listed, caller(interaction), source)
        except Refusal:
            return []
        return autocomplete.best_matches([each.name for each in theirs], typed)

    @control(Controls.BRING_FROM)
    async def bring_from(self, interaction: discord.Interaction, sheets: bool) -> None:
        replies.defer(interaction)
        await self._ask_to_bring(
            interaction, CopyRequest(int(inputs.chosen(interaction)), 0, sheets)
        )

    @control(Controls.BRING)
    async def really_bring(
        self,
        interaction: discord.Interaction,
        source: int,
        character_id: int,
        sheets: bool,
        agreed: int | None = None,
    ) -> None:
        """Copies the characters once the preview has been confirmed.

        `agreed` is the fingerprint of what may be overwritten. If it is None, nothing may be.
        """
        asked = CopyRequest(source, character_id, sheets)
        async with (
            self._planned(interaction, asked, overwrite=agreed is not None) as (worker, plan),
            shared.spare_portraits(self.engine) as spare,
        ):
            if plan.changed and plan.fingerprint != agreed:
                raise Refusal("bring-stale")
            before, copied = await self.active_character(interaction), dict[int, int]()
            for batch in roster_snapshot.batches(plan.new_portraits):
                copied |= await self.play(interaction, copy_from_server.copy_portraits, batch)
                spare[:] = copied.values()
            rows = await worker.run(copy_from_server.rewrite, plan, copied)
            await self.play(interaction, copy_from_server.bring, asked, plan, rows)
            spare[:] = plan.old_portraits
            await shared.forget_forms(
                self, interaction, worker, [e.character.id for e in plan.changed]
            )
        text = drawn.brought(plan) + await self.active_character_note(interaction, before)
        await replies.reply(interaction, text)

    async def _ask_to_bring(self, interaction: discord.Interaction, asked: CopyRequest) -> None:
        async with self._planned(interaction, asked, overwrite=True) as (_worker, plan):
            server = (await self._server_labels(interaction)).get(asked.source, "")
            await replies.reply(interaction, drawn.preview(server, asked, plan))

    @asynccontextmanager
    async def _planned(
        self, interaction: discord.Interaction, asked: CopyRequest, *, overwrite: bool
    ) -> AsyncIterator[tuple[workers.Worker, CopyPlan]]:
        theirs = await self.play(interaction, copy_from_server.listed, asked.source)
        is_heavy = not asked.character_id and len(theirs) > SMALL_ROSTER
        async with (
            self.worker(interaction, is_heavy=is_heavy) as worker,
            shared.changing_roster(self.engine, interaction),
        ):
            sides = await self.play(interaction, copy_from_server.sides, asked.source)
            pairs, same = (
                await worker.run(copy_from_server.portraits_to_compare, sides, asked),
                set(),
            )
            for batch in roster_snapshot.batches(pairs):
                same |= await self.engine.ask(copy_from_server.same_portraits, batch)
            yield worker, await worker.run(copy_from_server.plan, sides, asked, same, overwrite)

    async def _server_labels(self, interaction: discord.Interaction) -> dict[int, str]:
        """Returns a label for each server that the caller could copy characters from, by id."""
        labels = {}
        for home in await self.engine.ask(copy_from_server.source_servers, caller(interaction)):
            guild = interaction.client.get_guild(home.guild_id)
            labels[home.guild_id] = drawn.label(home, guild.name if guild else None)
        return labels
