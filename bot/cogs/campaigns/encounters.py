"""The screen's controls that send foes into a chapter, speak as them, and open its fights."""

from typing import Concatenate, ParamSpec, TypeVar

import discord

from bot.cogs import errors, inputs
from bot.cogs.base import Cog, UseCase, caller_in, control
from bot.delivery import permissions, replies
from bot.model.scenes import Scene
from bot.play.arena.moderation import ruling_target
from bot.play.campaigns import chapter_fights
from bot.play.campaigns.bestiary import encounters, entries, keeping, voices
from bot.play.campaigns.bestiary.encounters import Sending
from bot.text import refusals
from bot.text.language import _
from bot.ui.arena import gm_panel
from bot.ui.bestiary_ids import BestiaryIds
from bot.ui.campaigns.bestiary import encounters as drawn
from bot.ui.campaigns.bestiary import forms, monster_card
from bot.ui.fights.foe_ids import FoeIds
from rules.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")


class EncounterControls(Cog):
    @control(BestiaryIds.FIGHT)
    async def fight(self, interaction: discord.Interaction, campaign_id: int) -> None:
        if chapters := await self.play(interaction, encounters.chapters_meant, campaign_id):
            await self._open_chapter(interaction, campaign_id, chapters, to_run=True)
        else:
            await self.fights(interaction, campaign_id)

    @control(BestiaryIds.FOES)
    async def foes(self, interaction: discord.Interaction, campaign_id: int) -> None:
        chapters = await self._chapters_meant(interaction, campaign_id)
        await self._open_chapter(interaction, campaign_id, chapters, to_run=False)

    @control(BestiaryIds.ASK_CHAPTER)
    async def ask_chapter(self, interaction: discord.Interaction, campaign_id: int) -> None:
        chapters = await self.play(interaction, encounters.open_chapters, campaign_id)
        await self._open_chapter(interaction, campaign_id, _some(chapters), to_run=False)

    @control(BestiaryIds.CHAPTER)
    async def chapter(
        self, interaction: discord.Interaction, campaign_id: int, to_run: bool
    ) -> None:
        await self._show_chapter(interaction, int(inputs.chosen(interaction)), to_run=to_run)

    @control(BestiaryIds.CHAPTER_FOES)
    async def chapter_foes(
        self, interaction: discord.Interaction, scene_id: int, page: int
    ) -> None:
        await self._show_foes(interaction, scene_id, page)

    @control(BestiaryIds.FIGHTS)
    async def fights(self, interaction: discord.Interaction, campaign_id: int) -> None:
        latest = await self.play(interaction, encounters.latest_fights, campaign_id)
        await replies.reply(interaction, drawn.fight_list(campaign_id, latest))

    @control(BestiaryIds.RUN)
    async def run(self, interaction: discord.Interaction, campaign_id: int) -> None:
        await self._show_fight(interaction, int(inputs.chosen(interaction)))

    @control(FoeIds.TAKE)
    async def take_foes(self, interaction: discord.Interaction, match_id: int) -> None:
        fight = await self.play(interaction, chapter_fights.take_foes, match_id)
        note = _("You play the foes now.")
        await replies.reply(interaction, gm_panel.panel(fight, interaction.user.id, note=note))

    @control(BestiaryIds.SEND_GROUP)
    async def send_group(self, interaction: discord.Interaction, scene_id: int, seen: int) -> None:
        sending = Sending(group_id=int(inputs.chosen(interaction)), seen=seen)
        await self._send(interaction, scene_id, sending)

    @control(BestiaryIds.SEND_MONSTER)
    async def send_monster(
        self, interaction: discord.Interaction, scene_id: int, seen: int
    ) -> None:
        sending = Sending(monster_id=int(inputs.chosen(interaction)), seen=seen)
        await self._send(interaction, scene_id, sending)

    @control(BestiaryIds.ASK_SEND)
    async def ask_send(self, interaction: discord.Interaction, monster_id: int) -> None:
        monster = await self.play(interaction, entries.to_change, monster_id)
        chapters = await self._chapters_meant(interaction, monster.campaign_id)
        await self.open_form(interaction, forms.send(monster, chapters))

    @control(BestiaryIds.SEND_COPIES)
    async def send_copies(
        self, interaction: discord.Interaction, monster_id: int, scene_id: int = 0
    ) -> None:
        form = inputs.filled(interaction)
        sending = Sending(
            monster_id=monster_id,
            copies=inputs.whole_number(form.get("copies", "1")) or 0,
            as_allies="allies" in form,
            autopilot="autopilot" in form,
        )
        await self._send(interaction, scene_id or int(form["chapter"]), sending)

    @control(BestiaryIds.ASK_SPEAK)
    async def ask_speak(self, interaction: discord.Interaction, monster_id: int) -> None:
        monster = await self.play(interaction, entries.to_change, monster_id)
        chapters = await self._chapters_meant(interaction, monster.campaign_id)
        await self.open_form(interaction, forms.speak(monster, chapters))

    @control(BestiaryIds.SPEAK)
    async def speak(
        self, interaction: discord.Interaction, monster_id: int, scene_id: int = 0
    ) -> None:
        form = inputs.filled(interaction)
        errors.hand_back_on_error(interaction, text := form.get("post", ""))
        scene_id = scene_id or int(form["chapter"])
        await self._play_in(interaction, scene_id, voices.speak, monster_id, text)
        profile = await self.play(interaction, entries.profile, monster_id)
        await replies.reply(
            interaction, monster_card.card(profile, _("Your post is in the channel."))
        )

    @control(BestiaryIds.ASK_KEEP)
    async def ask_keep(self, interaction: discord.Interaction, match_id: int) -> None:
        unkept = await self.play(interaction, keeping.unkept, match_id)
        await replies.reply(interaction, drawn.ask_keep(match_id, unkept))

    @control(BestiaryIds.KEEP)
    async def keep(self, interaction: discord.Interaction, match_id: int) -> None:
        seats = set(map(int, inputs.every_chosen(interaction)))
        kept = await self.play(interaction, keeping.keep, match_id, seats)
        await self._show_fight(interaction, match_id, drawn.kept(kept))

    async def _chapters_meant(
        self, interaction: discord.Interaction, campaign_id: int
    ) -> list[Scene]:
        return _some(await self.play(interaction, encounters.chapters_meant, campaign_id))

    async def _open_chapter(
        self,
        interaction: discord.Interaction,
        campaign_id: int,
        chapters: list[Scene],
        *,
        to_run: bool,
    ) -> None:
        if chapters[1:]:
            await replies.reply(
                interaction, drawn.ask_chapter(campaign_id, chapters, to_run=to_run)
            )
        else:
            await self._show_chapter(interaction, chapters[0].id, to_run=to_run)

    async def _show_chapter(
        self, interaction: discord.Interaction, scene_id: int, *, to_run: bool
    ) -> None:
        if to_run and (match_id := await self.play(interaction, encounters.fight_to_run, scene_id)):
            await self._show_fight(interaction, match_id)
        else:
            await self._show_foes(interaction, scene_id)

    async def _show_fight(
        self, interaction: discord.Interaction, match_id: int, note: str = ""
    ) -> None:
        fight = await self.play(interaction, ruling_target.to_rule_on, match_id)
        await replies.reply(interaction, gm_panel.panel(fight, interaction.user.id, note=note))

    async def _show_foes(
        self, interaction: discord.Interaction, scene_id: int, page: int = 0, note: str = ""
    ) -> None:
        seen = await self.play(interaction, encounters.encounter, scene_id, page)
        await replies.reply(interaction, drawn.foes(seen, page, note))

    async def _send(
        self, interaction: discord.Interaction, scene_id: int, sending: Sending
    ) -> None:
        try:
            note = drawn.sent(await self._play_in(interaction, scene_id, encounters.send, sending))
        except Refusal as refusal:
            if refusal.code != "foes-changed":
                raise
            # The page is drawn again, since its menus would be refused for as long as it stood.
            note = refusals.message(refusal)
        await self._show_foes(interaction, scene_id, note=note)

    async def _play_in(
        self,
        interaction: discord.Interaction,
        scene_id: int,
        use_case: UseCase[Concatenate[int, P], T],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Runs a use case in a chapter's channel, wherever the screen was opened."""
        chapter = await self.play(interaction, encounters.chapter, scene_id)
        await permissions.require_essential_in(interaction, chapter)
        who = caller_in(interaction, chapter)
        done = await self.engine.run(use_case, who, scene_id, *args, **kwargs)
        await self.dispatcher.deliver(done.owed, interaction)
        return done.value


def _some(chapters: list[Scene]) -> list[Scene]:
    if not chapters:
        raise Refusal("chapter-not-open")
    return chapters
