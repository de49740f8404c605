"""The `/mod` commands that rule on a match, such as `pause`, `undo`, `hp` and `end`."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands

from bot.cogs import autocomplete, groups, inputs, options, system_options
from bot.cogs.arena import ruling_autocomplete
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.model.matches import Status, StoredMatch
from bot.play import limits
from bot.play.arena.moderation import effect_rulings, rulings
from bot.play.arena.moderation.ruling_target import RulingTarget
from bot.play.context import Caller, Context
from bot.text.language import N_, _
from bot.ui.arena import moderator_lists as drawn
from bot.ui.control_ids import Controls
from bot.ui.fights.post_parts import link
from rules.errors import Refusal

P = ParamSpec("P")
C = TypeVar("C", bound=Callable[..., Any])

_FIGHTER = "Which fighter"
_LONGEST_ID = 100


def _ruling_options(
    command: C, matches: autocomplete.Suggester = ruling_autocomplete.live_match
) -> C:
    """Describes `reason` and `match`, the two options that every ruling has."""
    described = app_commands.describe(
        reason="Why; it is announced and kept",
        match="Which match; by default the live one here or in a thread",
    )
    return described(app_commands.autocomplete(match=matches)(command))


def _ruling_options_for_any_match(command: C) -> C:
    """Describes the same options for a ruling that can also be made on a finished match."""
    return _ruling_options(command, autocomplete.rulable_match)


class RulingCommands(Cog):
    mod = groups.mod()

    @mod.command(description="Pause a match and its clock")
    @_ruling_options
    async def pause(
        self, interaction: discord.Interaction, reason: str | None = None, match: str | None = None
    ) -> None:
        await self._rule_or_ask(interaction, reason, match, "pause")

    @mod.command(description="Let a paused match go on")
    @_ruling_options
    async def resume(
        self, interaction: discord.Interaction, reason: str | None = None, match: str | None = None
    ) -> None:
        await self._rule_or_ask(interaction, reason, match, "resume")

    @mod.command(description="Give the awaited player more time")
    @app_commands.describe(by="Such as 30m, 12h or 2 days; by default 24h")
    @app_commands.autocomplete(by=autocomplete.examples("10m", "1h", "12h", "24h", N_("3 days")))
    @_ruling_options
    async def extend(
        self,
        interaction: discord.Interaction,
        by: str = "24h",
        reason: str | None = None,
        match: str | None = None,
    ) -> None:
        await self._rule_or_ask(interaction, reason, match, "extend", by)

    @mod.command(description="Take back moves, even a finishing blow")
    @app_commands.describe(steps="How many moves or rulings; by default 1")
    @_ruling_options_for_any_match
    async def undo(
        self,
        interaction: discord.Interaction,
        steps: int = 1,
        reason: str | None = None,
        match: str | None = None,
    ) -> None:
        await self._rule_or_ask(interaction, reason, match, "undo", str(steps))

    @mod.command(description="Skip the awaited fighter's move")
    @_ruling_options
    async def skip(
        self, interaction: discord.Interaction, reason: str | None = None, match: str | None = None
    ) -> None:
        await self._rule_or_ask(interaction, reason, match, "skip")

    @mod.command(description="Move for an absent player. I choose whatever you leave out")
    @app_commands.describe(target="Whom to attack", how=N_("How to answer an attack"))
    @options.from_systems(how=options.defences)
    @app_commands.autocomplete(target=ruling_autocomplete.fighter)
    @_ruling_options
    @system_options.accepted
    async def act(
        self,
        interaction: discord.Interaction,
        target: str | None = None,
        how: str | None = None,
        reason: str | None = None,
        match: str | None = None,
        *,
        given: system_options.Given,
    ) -> None:
        choices = system_options.by_key(given)
        await self._rule(interaction, reason, match, rulings.act, choices, target, how)

    @mod.command(description="Set a fighter's HP")
    @app_commands.describe(fighter=_FIGHTER, value="From 0 to their maximum")
    @app_commands.autocomplete(fighter=ruling_autocomplete.fighter)
    @_ruling_options
    async def hp(
        self,
        interaction: discord.Interaction,
        fighter: str,
        value: int,
        reason: str | None = None,
        match: str | None = None,
    ) -> None:
        await self._rule(interaction, reason, match, rulings.set_hp, fighter, value)

    @mod.command(description=N_("Set one of a fighter's pools"))
    @app_commands.describe(fighter=_FIGHTER, value="From 0 to their maximum")
    @app_commands.autocomplete(fighter=ruling_autocomplete.fighter)
    @_ruling_options
    @system_options.accepted
    async def pm(
        self,
        interaction: discord.Interaction,
        fighter: str,
        value: int,
        reason: str | None = None,
        match: str | None = None,
        *,
        given: system_options.Given,
    ) -> None:
        # A system with several pools adds an option that says which one is meant.
        pool = system_options.by_key(given).get("pool")
        await self._rule(interaction, reason, match, rulings.set_pool, fighter, pool, value)

    @mod.command(description=N_("Put a fighter under a named bonus or penalty, or end any effect"))
    @app_commands.describe(
        fighter=_FIGHTER,
        name="What the effect is called",
        stat="The number that it changes, if any",
        amount="By how much, such as 2 or -1",
        turns="How many of their turns it lasts; by default the whole match",
        lift="End it instead",
    )
    @options.from_systems(stat=options.effect_stats)
    @app_commands.autocomplete(fighter=ruling_autocomplete.fighter, name=ruling_autocomplete.effect)
    @_ruling_options
    async def effect(
        self,
        interaction: discord.Interaction,
        fighter: str,
        name: str,
        stat: str | None = None,
        amount: int | None = None,
        turns: int | None = None,
        lift: bool = False,
        reason: str | None = None,
        match: str | None = None,
    ) -> None:
        if lift:
            await self._rule(interaction, reason, match, effect_rulings.end, fighter, name)
        else:
            wanted = effect_rulings.EffectRequest(name, stat, amount, turns)
            await self._rule(interaction, reason, match, effect_rulings.put, fighter, wanted)

    @mod.command(description="3D&T: switch on a trait that depends on the story, such as Arena")
    @app_commands.describe(fighter=_FIGHTER, trait="Which one", lift="Switch it off instead")
    @app_commands.autocomplete(
        fighter=ruling_autocomplete.fighter, trait=ruling_autocomplete.switch
    )
    @_ruling_options
    async def switch(
        self,
        interaction: discord.Interaction,
        fighter: str,
        trait: str,
        lift: bool = False,
        reason: str | None = None,
        match: str | None = None,
    ) -> None:
        await self._rule(interaction, reason, match, rulings.switch, fighter, trait, not lift)

    @mod.command(description=N_("Set or lift a condition"))
    @app_commands.describe(fighter=_FIGHTER, condition="Which one", lift="End it instead")
    @options.from_systems(condition=options.conditions)
    @app_commands.autocomplete(fighter=ruling_autocomplete.fighter)
    @_ruling_options
    async def condition(
        self,
        interaction: discord.Interaction,
        fighter: str,
        condition: str,
        lift: bool = False,
        reason: str | None = None,
        match: str | None = None,
    ) -> None:
        await self._rule(
            interaction, reason, match, rulings.set_condition, fighter, condition, not lift
        )

    @mod.command(description=N_("Take a fighter's gear, or give it back"))
    @options.from_systems(item=options.gear)
    @app_commands.describe(fighter=_FIGHTER, item="Which piece", action="Take it or give it back")
    @app_commands.choices(
        action=options.choices({"take": N_("Take it"), "give": N_("Give it back")}),
    )
    @app_commands.autocomplete(fighter=ruling_autocomplete.fighter)
    @_ruling_options
    async def gear(
        self,
        interaction: discord.Interaction,
        fighter: str,
        item: str,
        action: str,
        reason: str | None = None,
        match: str | None = None,
    ) -> None:
        await self._rule(
            interaction, reason, match, rulings.set_gear, fighter, item, action == "give"
        )

    @mod.command(description="End a match, or overrule how one ended")
    @app_commands.describe(outcome="The winner's name, draw, or void")
    @app_commands.autocomplete(outcome=ruling_autocomplete.outcome)
    @_ruling_options_for_any_match
    async def end(
        self,
        interaction: discord.Interaction,
        outcome: str,
        reason: str | None = None,
        match: str | None = None,
    ) -> None:
        await self._rule_or_ask(interaction, reason, match, "end", outcome)

    @control(Controls.WHICH_MATCH)
    async def match_chosen(self, interaction: discord.Interaction, what: str, detail: str) -> None:
        reason = drawn.reason_on(interaction.message)
        await self._rule_or_ask(interaction, reason, inputs.chosen(interaction), what, detail)

    async def _rule_or_ask(
        self,
        interaction: discord.Interaction,
        reason: str | None,
        match: str | None,
        what: str,
        detail: str = "",
    ) -> None:
        """Makes a ruling that names no fighter, or offers a menu of the matches it could be for."""
        try:
            if what == "end":
                await self._end(interaction, reason, match, detail)
            elif what == "undo":
                await self._rule(interaction, reason, match, rulings.undo, int(detail))
            elif what == "extend":
                await self._rule(interaction, reason, match, rulings.extend, detail)
            elif what == "skip":
                await self._rule(interaction, reason, match, rulings.skip)
            else:
                await self._rule(interaction, reason, match, rulings.pause, what == "pause")
        except Refusal as refusal:
            custom_id = Controls.WHICH_MATCH.id(what, detail)
            if refusal.code != "several-matches" or len(custom_id) > _LONGEST_ID:
                raise
            question = drawn.ask_which(refusal.also, custom_id, limits.clean_reason(reason or ""))
            await replies.reply(interaction, question)

    async def _end(
        self, interaction: discord.Interaction, reason: str | None, match: str | None, outcome: str
    ) -> None:
        target = RulingTarget(inputs.match_number(match), reason)
        stored_match, verdict = await self.play(interaction, rulings.to_end, target, outcome)
        if stored_match.status == Status.OVER:
            question = drawn.ask_overrule(stored_match, verdict, limits.clean_reason(reason or ""))
            await replies.reply(interaction, question)
        else:
            await self._rule(interaction, reason, str(stored_match.id), rulings.end, verdict)

    @control(Controls.OVERRULE)
    async def overrule(
        self,
        interaction: discord.Interaction,
        match_id: int,
        step: int,
        what: str,
        winner: int | None = None,
    ) -> None:
        reason, verdict = drawn.reason_on(interaction.message), rulings.Verdict(what, winner)
        await self._rule(interaction, reason, str(match_id), rulings.end, verdict, seen=step)

    async def _rule(
        self,
        interaction: discord.Interaction,
        reason: str | None,
        match: str | None,
        use_case: Callable[Concatenate[Context, Caller, RulingTarget, P], StoredMatch],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        target = RulingTarget(inputs.match_number(match), reason)
        stored_match = await self.play(interaction, use_case, target, *args, **kwargs)
        made = _("Your ruling on {match} is made.", match=link(stored_match))
        if stored_match.log.run:
            # The ruling is announced with the autopilot's moves, which may be minutes away.
            wait = _("The autopilot is still playing. Its moves will be posted together.")
            await replies.reply(interaction, f"{made} {wait}")
        elif stored_match.channel_id != interaction.channel_id or replies.on_panel(interaction):
            # On a panel, this answer replaces the question, so the ruling cannot be made twice.
            await replies.reply(interaction, made)
