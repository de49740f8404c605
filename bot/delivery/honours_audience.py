"""Counts those of a character's cups that all of a channel's readers could look up."""

import asyncio
from dataclasses import replace
from itertools import compress

import discord

from bot.delivery import channel_audience
from bot.model.belts import Honours


async def shown_in(interaction: discord.Interaction, honours: Honours) -> Honours:
    client, here = interaction.client, interaction.channel_id or 0
    sources = set(honours.cup_channels)
    allowed = await asyncio.gather(
        *(channel_audience.may_mention(client, each, here) for each in sources)
    )
    return replace(honours, cups=sum(map(honours.cup_channels.count, compress(sources, allowed))))
