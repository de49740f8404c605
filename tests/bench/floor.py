"""The least that such a bot can do: one durable SQLite write through SQLAlchemy, and an answer."""

import asyncio

import discord
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import create_async_engine

from bot.cli.serve import point_at
from bot.settings import Settings

moves = sa.Table(
    "moves",
    sa.MetaData(),
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("n", sa.Integer),
)


async def main():
    settings = Settings()
    point_at(settings)
    engine = create_async_engine("sqlite+aiosqlite:///floor.db", pool_size=1)
    async with engine.begin() as conn:
        await conn.exec_driver_sql("PRAGMA journal_mode=WAL")
        await conn.exec_driver_sql("PRAGMA synchronous=FULL")
        await conn.run_sync(moves.metadata.create_all)
    # Riposte's intents, and like Riposte it keeps no messages. It has no handler for them at all.
    typing = settings.message_content
    intents = discord.Intents(
        guilds=True,
        webhooks=True,
        guild_messages=True,
        guild_reactions=True,
        message_content=typing,
    )
    client = discord.Client(intents=intents, max_messages=None)

    @discord.app_commands.CommandTree(client).command()
    async def ping(interaction: discord.Interaction):
        async with engine.begin() as conn:
            await conn.execute(moves.insert(), {"n": interaction.id})
        await interaction.response.send_message("Pong.")

    await client.start(settings.discord_token.get_secret_value())


if __name__ == "__main__":
    asyncio.run(main())
