"""`/duel`: starting a match, and all that is not an attack or a defence."""

import discord
from discord import app_commands

from bot.cogs import options, suggest
from bot.cogs.base import Cog, caller
from bot.delivery import permissions, replies
from bot.play import access, challenges, moves, orders, outbox, proposals
from bot.play.access import HERE
from bot.storage.records import Bout
from bot.text.systems.tgt import GEAR
from bot.ui import panels, turns
from rules.errors import Refusal


def _gear_choices(item: str) -> list[app_commands.Choice[int]]:
    return [app_commands.Choice(name=name, value=level) for level, name in enumerate(GEAR[item])]


class Duels(Cog):
    duel = app_commands.Group(name="duel", description="Start and run a match")

    @duel.command(description="Challenge someone to a match")
    @app_commands.describe(
        opponent="Whom to challenge",
        character="Who you fight as; by default your active character",
        mode="The rules; by default those of your character",
        auto="Let the autopilot fight it out for both sides",
    )
    @app_commands.choices(mode=options.MODES)
    @app_commands.autocomplete(character=suggest.character_or_stock)
    async def challenge(
        self,
        interaction: discord.Interaction,
        opponent: discord.User,
        character: str | None = None,
        mode: str | None = None,
        auto: bool = False,
    ) -> None:
        _require_arena(interaction)
        if opponent.bot:
            raise Refusal("challenge-bot")
        await self.play(
            interaction,
            challenges.challenge,
            opponent.id,
            opponent.display_name,
            character=character,
            mode=mode,
            automatic=auto,
        )

    @duel.command(description="Fight a stock fighter, who answers at once")
    @app_commands.describe(
        foe="Which stock fighter; by default any",
        character="Who you fight as; by default your active character",
        auto="Let the autopilot fight it out for both sides",
    )
    @app_commands.autocomplete(foe=suggest.stock(), character=suggest.character_or_stock)
    async def practice(
        self,
        interaction: discord.Interaction,
        foe: str | None = None,
        character: str | None = None,
        auto: bool = False,
    ) -> None:
        _require_arena(interaction)
        lent = await self.play(
            interaction, challenges.practice, foe=foe, character=character, automatic=auto
        )
        if lent:
            await replies.reply(interaction, panels.lent(lent))

    @duel.command(name="pass", description="Spend your turn on something other than an attack")
    async def pass_(self, interaction: discord.Interaction) -> None:
        await self.play(interaction, moves.pass_turn, HERE)

    @duel.command(
        description="TGT: choose gear before a match, or put it away and take it up in one"
    )
    @app_commands.describe(
        weapon="0 to 3. In a match, bare hands puts your weapon away",
        armor="0 to 3. In a match, clothes takes your armor off",
    )
    @app_commands.choices(weapon=_gear_choices("weapon"), armor=_gear_choices("armor"))
    async def gear(
        self, interaction: discord.Interaction, weapon: int | None = None, armor: int | None = None
    ) -> None:
        levels = options.given(weapon=weapon, armor=armor)
        if seat := await self.play(interaction, moves.set_gear, levels):
            await replies.reply(interaction, panels.lineup_changed(seat))

    @duel.command(description="3D&T: give a standing order on dodging, or be caught by surprise")
    @app_commands.describe(
        dodge="What to do whenever you could dodge",
        surprised="Declare your fighter surprised",
        character="Which of your fighters, if you have several",
    )
    @app_commands.choices(dodge=options.choices(panels.STANCES))
    @app_commands.autocomplete(character=suggest.own_fighter)
    async def stance(
        self,
        interaction: discord.Interaction,
        dodge: str | None = None,
        surprised: bool | None = None,
        character: str | None = None,
    ) -> None:
        seat = await self.play(
            interaction, orders.stance, HERE, dodge=dodge, surprised=surprised, character=character
        )
        if dodge or not surprised:
            await replies.reply(interaction, panels.stance_set(seat))

    @duel.command(description="Show the HP, whose turn it is, and the controls")
    async def status(self, interaction: discord.Interaction) -> None:
        channel_id = caller(interaction).channel_id
        caught_up = await self.courier.flush(channel_id, interaction)
        if caught_up or await self.play(interaction, outbox.card_again):
            return
        bout = await self.play(interaction, access.live, HERE)
        if await _prompt_stands(interaction.client, bout):
            await replies.reply(interaction, turns.status(bout))
        else:
            await self.play(interaction, outbox.prompt_again)

    @duel.command(name="yield", description="Give up the fight")
    async def yield_(self, interaction: discord.Interaction) -> None:
        await self.play(interaction, orders.give_up, HERE)

    @duel.command(description="Offer a draw, or agree to one")
    async def draw(self, interaction: discord.Interaction) -> None:
        await self.play(interaction, proposals.propose, HERE, proposals.DRAW)

    @duel.command(description="Hand your fighter to the autopilot, or take them back")
    async def auto(self, interaction: discord.Interaction) -> None:
        await self.play(interaction, orders.set_autopilot, HERE)


def _require_arena(interaction: discord.Interaction) -> None:
    caller(interaction)
    permissions.require_essential(interaction)


async def _prompt_stands(client: discord.Client, bout: Bout) -> bool:
    if bout.prompt_id is None or bout.prompted != bout.match.decision:
        return False
    try:
        await client.get_partial_messageable(bout.channel_id).fetch_message(bout.prompt_id)
    except discord.HTTPException as error:
        # Without Read Message History there is no telling, and the private copy will do.
        return not isinstance(error, discord.NotFound)
    return True
