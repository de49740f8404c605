"""`/sheet build`, which makes or advances a sheet by menus."""

import discord
from discord import app_commands

from bot.cogs import autocomplete, groups, inputs
from bot.cogs.base import Cog, control
from bot.cogs.characters import shared
from bot.delivery import replies
from bot.play.characters.builder import drafts, saving, steps
from bot.play.characters.builder.build import Build
from bot.play.characters.builder.drafts import Opened
from bot.play.characters.builder.steps import BuildStep, Change
from bot.play.characters.in_campaigns.cards import MemberCard
from bot.play.characters.profiles import Profile
from bot.text.language import _
from bot.text.markup import bold
from bot.ui.campaigns import member_card
from bot.ui.characters.builder import start_and_finish
from bot.ui.characters.builder.builder_ids import BuilderControls
from bot.ui.characters.builder.menus import GROUP, MAIN, TRAIT
from bot.ui.characters.builder.panel import BuilderPage, panel
from bot.ui.control_ids import Controls
from bot.ui.message import Message


class SheetBuildCommands(Cog):
    sheet = groups.sheet()

    @sheet.command(description="Make a sheet or spend its points, by menus")
    @app_commands.describe(character="One to advance; by default a new one, or where you left off")
    @app_commands.autocomplete(character=autocomplete.character)
    async def build(self, interaction: discord.Interaction, character: str | None = None) -> None:
        await self._show(interaction, await self.play(interaction, drafts.begin_named, character))

    @control(Controls.BUILD)
    async def begin(
        self, interaction: discord.Interaction, character_id: int = 0, system: str = ""
    ) -> None:
        opened = await self.play(interaction, drafts.begin, character_id, system)
        await self._show(interaction, opened)

    @control(BuilderControls.CHOOSE)
    async def choose(self, interaction: discord.Interaction) -> None:
        if character_id := inputs.whole_number(inputs.chosen(interaction) or None):
            await self.begin(interaction, character_id)
        else:
            await self._show(interaction, await self.play(interaction, drafts.choices))

    @control(BuilderControls.PAGE)
    async def turn_to(
        self,
        interaction: discord.Interaction,
        draft_id: int,
        revision: int,
        page: str = "",
        number: int = 0,
    ) -> None:
        build, chosen = (
            await self.play(interaction, drafts.get, draft_id),
            inputs.chosen(interaction),
        )
        if page != TRAIT:
            message = panel(build, BuilderPage(chosen if page in ("", GROUP) else page, number))
        elif build.draft.revision == revision:
            message = panel(build, BuilderPage(TRAIT, inputs.whole_number(chosen) or 0))
        else:
            # The traits may have moved, so the place that was chosen could be another's.
            message = panel(build.as_stale(), BuilderPage())
        await replies.reply(interaction, message)

    @control(BuilderControls.STEP)
    async def step(
        self,
        interaction: discord.Interaction,
        draft_id: int,
        revision: int,
        change: str,
        key: str = "",
        place: int = 0,
    ) -> None:
        step = BuildStep(change, inputs.every_chosen(interaction), key, place)
        done = await self.play(interaction, steps.take, draft_id, revision, step)
        if isinstance(done, Build) and not done.notice:
            await replies.reply(interaction, _after(done, step))
        else:
            await self._show(interaction, done)

    @control(BuilderControls.SAVE)
    async def save(self, interaction: discord.Interaction, draft_id: int, revision: int) -> None:
        if done := await self.play(interaction, saving.save, draft_id, revision):
            await self._show(interaction, done)
        else:
            await self.open_form(interaction, start_and_finish.name_form(draft_id))

    @control(BuilderControls.NAME)
    async def save_as(self, interaction: discord.Interaction, draft_id: int) -> None:
        before = await self.active_character(interaction)
        name = inputs.filled(interaction).get("name", "")
        profile = await self.play(interaction, saving.save_as, draft_id, name)
        note = _("{name} is ready.", name=bold(profile.character.name))
        note += await self.active_character_note(interaction, before)
        await replies.reply(interaction, start_and_finish.saved(profile, note))

    @control(BuilderControls.DISCARD)
    async def discard(self, interaction: discord.Interaction, draft_id: int, revision: int) -> None:
        left = await self.play(interaction, drafts.discard, draft_id, revision)
        await self._show(interaction, left)

    async def _show(self, interaction: discord.Interaction, what: Opened | saving.Saved) -> None:
        match what:
            case MemberCard():
                message = member_card.saved(what)
            case Profile():
                note = await shared.after_saving(self, interaction, what.character.id)
                message = start_and_finish.saved(what, note)
            case _:
                message = start_and_finish.opened(what)
        await replies.reply(interaction, message)


def _after(build: Build, step: BuildStep) -> Message:
    """Draws the page that follows a step. A trait that asks anything opens its own page."""
    traits = build.draft.chosen.traits
    if step.change == Change.ANSWER:
        return panel(build, BuilderPage(TRAIT, step.place))
    if step.change != Change.ADD:
        return panel(build, BuilderPage(MAIN))
    if build.rules.questions(traits[-1], build.house):
        return panel(build, BuilderPage(TRAIT, len(traits) - 1))
    return panel(build, BuilderPage(step.key, step.place), traits[-1])
