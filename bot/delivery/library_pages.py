"""Puts a page of the library together for whoever asks."""

import discord

from bot.delivery.visible_places import visible_places
from bot.model.library import LibraryQuery
from bot.play.context import Caller
from bot.play.engine import Engine
from bot.play.library import browsing
from bot.ui.library import pages
from bot.ui.message import Message


async def library_page(
    interaction: discord.Interaction, engine: Engine, reader: Caller, query: LibraryQuery
) -> Message:
    """Each stage of a search is a transaction of its own, so that play goes on in between."""
    places = await visible_places(interaction, engine)
    prepared = await engine.ask(browsing.begin, reader, places, query)
    page = await engine.ask(browsing.list_stories, prepared)
    search = await engine.ask(browsing.search_posts, prepared)
    while search.left:
        page, search = await engine.ask(browsing.go_on, page, search)
    return pages.page(page)
