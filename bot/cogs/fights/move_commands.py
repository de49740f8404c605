"""`/attack`, `/use` and `/defend`, and the buttons and forms that make a move on a turn."""

import discord
from discord import app_commands

from bot.cogs import autocomplete, inputs, options, system_options
from bot.cogs.base import Cog, control
from bot.cogs.fights import ability_autocomplete
from bot.cogs.fights.move_with_prose import attack_with, saving_draft_if_refused, use_with
from bot.delivery import replies
from bot.play.deadlines import timeouts
from bot.play.fights import moves
from bot.play.fights.abilities import AbilityRequest
from bot.play.match_lookup import HERE, MatchRef
from bot.play.prose import discard_draft, move_drafts
from bot.play.scenes.adventures import casting
from bot.text.language import N_
from bot.ui.control_ids import Controls
from bot.ui.fights import abilities, prompts
from rules import legal_moves
from rules.errors import Refusal


class MoveCommands(Cog):
    @app_commands.command(description="Attack on your turn. I choose whatever you leave out")
    @app_commands.describe(target="Whom to attack, if you have several foes", post=options.POST)
    @app_commands.autocomplete(target=autocomplete.target("attack"))
    @system_options.accepted
    async def attack(
        self,
        interaction: discord.Interaction,
        target: str | None = None,
        post: str | None = None,
        *,
        given: system_options.Given,
    ) -> None:
        if any(option.uses_ability for option in given):
            wanted = _ability_request(None, target, given, attacks=True)
            await use_with(self, interaction, HERE, wanted, post)
        else:
            await attack_with(self, interaction, HERE, system_options.by_key(given), target, post)

    @app_commands.command(description=N_("Use an ability on your turn, or a spell between fights"))
    @app_commands.describe(
        ability="What to use",
        target="On whom. List several with commas, or type all",
        post=options.POST,
    )
    @app_commands.autocomplete(
        ability=ability_autocomplete.ability, target=ability_autocomplete.target
    )
    @system_options.accepted
    async def use(
        self,
        interaction: discord.Interaction,
        ability: str,
        target: str | None = None,
        post: str | None = None,
        *,
        given: system_options.Given,
    ) -> None:
        wanted = _ability_request(ability, target, given)
        async with saving_draft_if_refused(self, interaction, HERE, post):
            await self.play(interaction, casting.use, wanted, post)

    @app_commands.command(description=N_("Answer the attack that is coming at you"))
    @app_commands.describe(how=N_("How to answer it"), post=options.POST)
    @options.from_systems(how=options.defences)
    async def defend(
        self, interaction: discord.Interaction, how: str, post: str | None = None
    ) -> None:
        async with saving_draft_if_refused(self, interaction, HERE, post):
            await self.play(interaction, moves.defend, HERE, how, post)

    @control(Controls.ATTACK)
    async def quick_attack(
        self,
        interaction: discord.Interaction,
        match_id: int,
        decision: int,
        option: str = "",
        value: str = "",
    ) -> None:
        choices = {option: value or inputs.chosen(interaction)} if option else {}
        await attack_with(self, interaction, MatchRef(match_id, decision), choices)

    @control(Controls.USE)
    async def pick(self, interaction: discord.Interaction, match_id: int, decision: int) -> None:
        ref, key = MatchRef(match_id, decision), inputs.chosen(interaction)
        stored_match, text = await self.play(interaction, move_drafts.resume, ref)
        if (page := abilities.page_chosen(key)) is not None:
            await replies.reply(interaction, abilities.menu_page(stored_match, page))
            return
        ability = next(
            (each for each in legal_moves.abilities(stored_match.game) if each.key == key), None
        )
        if ability is None:
            raise Refusal("stale-control")
        if abilities.needs_form(stored_match.terms, ability):
            await self.open_form(interaction, abilities.form(stored_match, ability, text), ["post"])
        else:
            await use_with(self, interaction, ref, AbilityRequest(ability=key))

    @control(Controls.SAVE_USE)
    async def used(
        self, interaction: discord.Interaction, match_id: int, decision: int, ability: str
    ) -> None:
        form = inputs.filled(interaction)
        post, targets = form.pop("post", None), inputs.all_chosen(interaction, "targets")
        wanted = AbilityRequest(ability=ability, targets=list(map(int, targets)), choices=form)
        await use_with(self, interaction, MatchRef(match_id, decision), wanted, post)

    @control(Controls.DEFEND)
    async def quick_defence(
        self, interaction: discord.Interaction, match_id: int, decision: int, how: str
    ) -> None:
        await self.play(interaction, moves.defend, MatchRef(match_id, decision), how)

    @control(Controls.PASS)
    async def pass_(self, interaction: discord.Interaction, match_id: int, decision: int) -> None:
        await self.play(interaction, moves.pass_turn, MatchRef(match_id, decision))

    @control(Controls.PLAN)
    async def plan(self, interaction: discord.Interaction, match_id: int, decision: int) -> None:
        chosen = inputs.chosen(interaction)
        target = int(chosen) if chosen else None
        stored_match, named = await self.play(
            interaction, moves.plan, MatchRef(match_id, decision), target
        )
        await self.open_form(interaction, prompts.plan_form(stored_match, target, named))

    @control(Controls.WRITE)
    async def write(
        self, interaction: discord.Interaction, match_id: int, decision: int, verb: str
    ) -> None:
        stored_match, text = await self.play(
            interaction, move_drafts.resume, MatchRef(match_id, decision)
        )
        await self.open_form(
            interaction, prompts.writing_form(stored_match, verb, text), fresh=["post"]
        )

    @control(Controls.SAVE_MOVE)
    async def written(
        self, interaction: discord.Interaction, match_id: int, decision: int, verb: str = "attack"
    ) -> None:
        ref, form = MatchRef(match_id, decision), inputs.filled(interaction)
        post, target = form.pop("post", None), form.pop("target", None)
        if verb == "attack":
            await attack_with(self, interaction, ref, form, target, post)
            return
        async with saving_draft_if_refused(self, interaction, ref, post):
            if verb == "defend":
                await self.play(interaction, moves.defend, ref, form.get("how", ""), post)
            else:
                await self.play(interaction, moves.pass_turn, ref, post)

    @control(Controls.DISCARD)
    async def discard(
        self, interaction: discord.Interaction, match_id: int, decision: int | None = None
    ) -> None:
        done = await self.play(interaction, discard_draft.discard, MatchRef(match_id, decision))
        await replies.reply(interaction, prompts.discarded(done))

    @control(Controls.CLAIM)
    async def claim(
        self, interaction: discord.Interaction, match_id: int, decision: int, outcome: str
    ) -> None:
        await self.play(interaction, timeouts.claim, MatchRef(match_id, decision), outcome)


def _ability_request(
    ability: str | None, target: str | None, given: system_options.Given, *, attacks: bool = False
) -> AbilityRequest:
    """Builds a request to use an ability from a command's options.

    A system's options may name the ability and what to spend. The rest are the ability's choices.
    """
    choices = system_options.by_key(given)
    ability, spend = choices.pop("ability", ability), choices.pop("spend", None)
    return AbilityRequest(
        ability=ability, targets=target or (), spend=spend, choices=choices, attacks=attacks
    )
