"""`/library` with its controls, and the events that tell which threads are public."""

from collections.abc import Callable
from typing import cast

import discord
from discord import app_commands

from bot.cogs import autocomplete, inputs
from bot.cogs.base import Cog, caller, control
from bot.delivery import replies
from bot.delivery.library_pages import library_page
from bot.delivery.stories import book_sender, story_sender
from bot.delivery.visible_places import visible_places
from bot.model.library import LibraryQuery, Shelf, StoryKind
from bot.model.stories import Bookmark
from bot.model.visible_places import VisiblePlaces
from bot.play import known_threads
from bot.play.context import Caller, Context
from bot.play.library import browsing
from bot.play.prose.stories import transcripts
from bot.play.scenes import stories
from bot.ui.library import pages
from bot.ui.library.library_ids import LibraryControls
from rules.errors import Refusal


def _suggester(
    source: Callable[[Context, Caller, VisiblePlaces], list[str]],
) -> autocomplete.Suggester:
    async def suggest(
        interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        engine = cast(autocomplete.HasEngine, interaction.client).engine
        try:
            places = await visible_places(interaction, engine)
            found = await engine.ask(source, caller(interaction), places)
        except Refusal:
            return []
        return autocomplete.best_matches(found, typed)

    return suggest


class LibraryCommands(Cog):
    @app_commands.command(description="Find scenes, matches and campaigns, and search their posts")
    @app_commands.describe(
        search="Words of a title or of a post", character="Only stories with this character"
    )
    @app_commands.autocomplete(
        search=_suggester(browsing.titles), character=_suggester(browsing.cast)
    )
    async def library(
        self,
        interaction: discord.Interaction,
        search: app_commands.Range[str, 1, 100] | None = None,
        character: app_commands.Range[str, 1, 100] | None = None,
    ) -> None:
        await self.turn_page(interaction, Shelf.ALL, 0, search or "", character or "")

    @control(LibraryControls.PAGE)
    async def turn_page(
        self,
        interaction: discord.Interaction,
        shelf: Shelf = Shelf.ALL,
        page: int = 0,
        search: str = "",
        character: str = "",
    ) -> None:
        query = LibraryQuery(shelf, page, search, character)
        message = await library_page(interaction, self.engine, caller(interaction), query)
        await replies.reply(interaction, message)

    @control(LibraryControls.SHELF)
    async def choose_shelf(
        self, interaction: discord.Interaction, search: str, character: str
    ) -> None:
        shelf = Shelf(int(inputs.chosen(interaction)))
        await self.turn_page(interaction, shelf, 0, search, character)

    @control(LibraryControls.ASK)
    async def ask(
        self, interaction: discord.Interaction, shelf: Shelf, search: str, character: str
    ) -> None:
        await self.open_form(interaction, pages.form(LibraryQuery(shelf, 0, search, character)))

    @control(LibraryControls.SEARCH)
    async def search(self, interaction: discord.Interaction, shelf: Shelf) -> None:
        form = inputs.filled(interaction)
        await self.turn_page(
            interaction, shelf, 0, form.get("search", ""), form.get("character", "")
        )

    @control(LibraryControls.READ)
    async def read(self, interaction: discord.Interaction) -> None:
        kind, number = inputs.chosen(interaction).split()
        async with self.heavy(interaction):
            places = await visible_places(interaction, self.engine)
            if kind == StoryKind.SCENE:
                scene = await self.play(interaction, stories.readable, int(number), places)
                await story_sender.send_scene(interaction, self.engine, scene, Bookmark())
            elif kind == StoryKind.MATCH:
                match = await self.play(interaction, transcripts.readable, int(number), places)
                await story_sender.send_match(interaction, self.engine, match, Bookmark())
            else:
                reader = caller(interaction)
                await book_sender.send(
                    interaction, self.engine, reader, int(number), Bookmark(), places
                )

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("archived"):
            is_public = event.thread_type is not discord.ChannelType.private_thread
            await self.engine.ask(known_threads.note, event.guild_id, {event.thread_id: is_public})

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.engine.ask(known_threads.note, event.guild_id, {event.thread_id: False})
