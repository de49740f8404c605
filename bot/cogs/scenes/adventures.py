"""`/scene fight`, `/scene rest` and `/scene set`, with their controls."""

import discord
from discord import app_commands
from discord.app_commands import Namespace

from bot.cogs import autocomplete, groups, inputs, options, party_values, system_options
from bot.cogs.base import Cog, control, require_playable_channel
from bot.delivery import replies
from bot.play.challenges import lineup
from bot.play.challenges.terms import RequestedTerms
from bot.play.context import Caller, Context
from bot.play.scenes import scene_lookup, status
from bot.play.scenes.adventures import conditions, fights, party, rests
from bot.text.language import N_
from bot.text.scenes.adventures import RESTS, condition_name
from bot.ui.challenges import cards
from bot.ui.control_ids import Controls
from bot.ui.scenes import party as drawn
from bot.ui.scenes.status import panel
from rules import names
from rules.wounds import Rest


@autocomplete.suggester
def _member(ctx: Context, who: Caller, options: object) -> list[str]:
    return [each.name for each in party.members(ctx, scene_lookup.live(ctx, who))]


@autocomplete.suggester
def _anyone(ctx: Context, who: Caller, options: object) -> list[str]:
    return party.called(scene_lookup.live(ctx, who))


@autocomplete.suggester
def _condition(ctx: Context, who: Caller, options: Namespace) -> list[str | tuple[str, str]]:
    """Suggests the named conditions that the party bears, and then the game's own."""
    everyone = conditions.bearers(ctx, scene_lookup.live(ctx, who))
    named = names.find_part(options.character or "", everyone, lambda each: each.name)
    chosen = [named] if named else everyone
    bearers = chosen if options.lift else [*chosen, *everyone]
    lasting = (
        (condition_name(member.mode, key), key)
        for member in conditions.members_among(chosen)
        for key in member.system.between_fights.lasting
        if member.fighter.has(key) or not options.lift
    )
    # What was typed is offered too, or Discord would send the first suggestion in its place.
    typed = [options.condition] if options.condition and not options.lift else []
    return [*(each.name for bearer in bearers for each in bearer.conditions), *lasting, *typed]


class AdventureCommands(Cog):
    scene = groups.scene()

    @scene.command(description="Game master: open a fight with the party already in it")
    @app_commands.describe(
        mode="By default that of the party's sheets",
        deadline=options.DEADLINE,
        timeout=options.TIMEOUT,
    )
    @options.from_systems(mode=options.modes)
    @app_commands.choices(timeout=options.TIMEOUTS)
    @app_commands.autocomplete(deadline=autocomplete.deadline)
    @system_options.accepted
    async def fight(
        self,
        interaction: discord.Interaction,
        mode: str | None = None,
        deadline: str | None = None,
        timeout: str | None = None,
        *,
        given: system_options.Given,
    ) -> None:
        terms = RequestedTerms(
            deadline=deadline, timeout=timeout, of_systems=system_options.by_key(given)
        )
        await self._fight(interaction, mode, terms, None)

    @control(Controls.SCENE_FIGHT)
    async def press_fight(self, interaction: discord.Interaction, scene_id: int) -> None:
        await self._fight(interaction, None, RequestedTerms(), scene_id)

    async def _fight(
        self,
        interaction: discord.Interaction,
        mode: str | None,
        terms: RequestedTerms,
        scene_id: int | None,
    ) -> None:
        await require_playable_channel(interaction)
        called = await self.play(interaction, fights.call, mode, terms, scene_id)
        if called.left_out:
            await replies.reply(interaction, drawn.left_out(called))

    @control(Controls.JOIN_WITH_PARTY)
    async def join_fight(self, interaction: discord.Interaction, match_id: int) -> None:
        chosen = inputs.chosen(interaction)
        roles = await self.play(interaction, fights.reserves, match_id)
        if roles[1:] and not chosen:
            await replies.reply(interaction, drawn.ask_who_fights(match_id, roles))
            return
        seat = await self.play(interaction, fights.join, match_id, int(chosen or roles[0].number))
        if seat.stats is None:
            choices = await self.play(interaction, lineup.options, match_id)
            await replies.reply(interaction, cards.picker(choices, accepting=False))
        elif chosen:
            await replies.reply(interaction, cards.lineup_changed(seat))

    @scene.command(description="Game master: let the party recover")
    @app_commands.describe(kind="What kind of rest", character="Who; by default the whole party")
    @app_commands.choices(kind=options.choices(RESTS))
    @app_commands.autocomplete(character=_member)
    async def rest(
        self, interaction: discord.Interaction, kind: str, character: str | None = None
    ) -> None:
        await self.play(interaction, rests.rest, Rest(kind), character)

    @control(Controls.SCENE_REST)
    async def press_rest(self, interaction: discord.Interaction, scene_id: int) -> None:
        if kind := inputs.chosen(interaction):
            await self.play(interaction, rests.rest, Rest(kind), None, scene_id)
        else:
            await self.play(interaction, rests.party_to_rest, scene_id)
            await replies.reply(interaction, drawn.ask_rest(scene_id))

    @scene.command(
        name="set", description=N_("Game master: set HP, a pool or a condition between fights")
    )
    @app_commands.describe(
        character="Who",
        hp="Their HP from now on",
        condition="A lasting condition to give them, by any name",
        lift="Lift that condition instead",
    )
    @app_commands.autocomplete(character=_anyone, condition=_condition)
    @system_options.accepted
    async def set_(
        self,
        interaction: discord.Interaction,
        character: str,
        hp: int | None = None,
        condition: str | None = None,
        lift: bool = False,
        *,
        given: system_options.Given,
    ) -> None:
        values = rests.Values(options.given(hp=hp) | system_options.by_key(given))
        if condition:
            bearer = await self.play(interaction, rests.bearer, character)
            values = party_values.with_condition(values, bearer, condition, lift)
        await self.play(interaction, rests.adjust, character, values)

    @control(Controls.SCENE_SET)
    async def press_set(self, interaction: discord.Interaction, scene_id: int) -> None:
        if chosen := inputs.chosen(interaction):
            bearer = await self.play(interaction, rests.bearer, int(chosen), scene_id)
            custom_id = Controls.SAVE_SCENE_SET.id(scene_id, bearer.role.number)
            await self.open_form(interaction, drawn.values_form(bearer, custom_id))
        else:
            _scene, everyone = await self.play(interaction, rests.party_to_manage, scene_id)
            await replies.reply(interaction, drawn.ask_member(scene_id, everyone))

    @control(Controls.SAVE_SCENE_SET)
    async def save_set(self, interaction: discord.Interaction, scene_id: int, role: int) -> None:
        bearer = await self.play(interaction, rests.bearer, role, scene_id)
        values = party_values.from_form(interaction, bearer)
        await self.play(interaction, rests.adjust, role, values, scene_id)

    @control(Controls.SCENE_PAGE)
    async def turn_page(self, interaction: discord.Interaction, scene_id: int, page: int) -> None:
        await replies.reply(
            interaction, panel(await self.play(interaction, status.overview, scene_id), page)
        )
