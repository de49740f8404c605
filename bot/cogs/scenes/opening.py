"""`/scene open`, and the forms that open a scene or a campaign's next chapter."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.cogs import autocomplete, groups, inputs, options
from bot.cogs.base import Cog, control, require_playable_channel
from bot.delivery import channel_viewers, replies, threads
from bot.model.scenes import Scene
from bot.play.campaigns import campaign_lookup, chapters
from bot.play.campaigns.chapters import ChapterRequest
from bot.play.scenes import opening, status
from bot.play.scenes.opening import SceneOptions
from bot.text.language import _
from bot.text.scenes.posting_orders import ORDERS
from bot.ui.campaigns import management
from bot.ui.campaigns.campaign_ids import CampaignIds
from bot.ui.home.home_ids import HomeControls
from bot.ui.scenes import status as drawn
from rules.errors import Refusal


class SceneOpeningCommands(Cog):
    scene = groups.scene()

    @scene.command(name="open", description="Open a scene here, with you as its game master")
    @app_commands.describe(
        title="What it is called",
        order="Who posts when; by default in rotation",
        deadline=options.DEADLINE,
        thread="Hold it in a thread of its own",
        narrator="What you are called when you narrate",
        campaign="Make it this campaign's next chapter, with the party in it",
    )
    @app_commands.choices(order=options.choices(ORDERS))
    @app_commands.autocomplete(deadline=autocomplete.deadline, campaign=autocomplete.campaign)
    async def open_(
        self,
        interaction: discord.Interaction,
        title: str,
        order: str | None = None,
        deadline: str | None = None,
        thread: bool = False,
        narrator: str | None = None,
        campaign: str | None = None,
    ) -> None:
        wanted = _options(title, order, narrator, deadline)
        if campaign is None:
            await self._open_scene(interaction, wanted, thread=thread)
        else:
            named = await self.play(interaction, campaign_lookup.meant, campaign)
            request = ChapterRequest(campaign_id=named.id, options=wanted, in_thread=thread)
            await self._open_chapter(interaction, request, with_panel=False)

    @control(HomeControls.OPEN_SCENE)
    async def open_from_form(self, interaction: discord.Interaction) -> None:
        form = inputs.filled(interaction)
        wanted = _options(form.get("title", ""), form["order"], form.get("narrator"))
        wanted = replace(wanted, leaderless="leaderless" in form)
        scene = await self._open_scene(interaction, wanted, thread="thread" in form)
        await self._show_if_here(interaction, scene)

    @control(CampaignIds.ASK_CHAPTER)
    async def ask_chapter(
        self, interaction: discord.Interaction, campaign_id: int, splits: bool
    ) -> None:
        campaign, last = await self.play(interaction, chapters.begin, campaign_id, splits)
        has_threads = _thread_parent(interaction, beside=True) is not None
        form = management.chapter_form(campaign, last, splits=splits, has_threads=has_threads)
        await self.open_form(interaction, form)

    @control(CampaignIds.OPEN_CHAPTER)
    async def open_chapter_from_form(
        self, interaction: discord.Interaction, campaign_id: int, after: int
    ) -> None:
        form = inputs.filled(interaction)
        request = ChapterRequest(
            campaign_id=campaign_id,
            options=_options(form.get("title", "")),
            in_thread="thread" in form,
            splitting=set(map(int, inputs.all_chosen(interaction, "who"))),
            after=after,
        )
        await self._open_chapter(interaction, request, with_panel=True)

    async def _open_scene(
        self, interaction: discord.Interaction, wanted: SceneOptions, *, thread: bool
    ) -> Scene:
        await require_playable_channel(interaction, thread=thread)
        if not (thread and (parent := _thread_parent(interaction, beside=False))):
            return await self.play(interaction, opening.open_scene, wanted)
        title = (await self.play(interaction, opening.check_before_thread, wanted)).title
        thread_id = await _open_thread(interaction, parent, title)
        scene = await self.play(interaction, opening.open_scene, wanted, thread_id)
        await _point_to(interaction, scene)
        return scene

    async def _open_chapter(
        self, interaction: discord.Interaction, request: ChapterRequest, *, with_panel: bool
    ) -> None:
        await require_playable_channel(interaction, thread=request.in_thread)
        parent = _thread_parent(interaction, beside=True) if request.in_thread else None
        request, shut_out = await self._with_audience(interaction, request, parent)
        if parent:
            title = (await self.play(interaction, chapters.draw_up, request)).scene.title
            thread_id = await _open_thread(interaction, parent, title)
            scene = await self.play(interaction, chapters.open_chapter, request, thread_id)
            await _point_to(interaction, scene)
        else:
            scene = await self.play(interaction, chapters.open_chapter, request)
        if with_panel:
            await self._show_if_here(interaction, scene)
        if shut_out:
            await replies.reply_beside(interaction, management.stayed_behind(scene, shut_out))

    async def _with_audience(
        self,
        interaction: discord.Interaction,
        request: ChapterRequest,
        parent: discord.TextChannel | None,
    ) -> tuple[ChapterRequest, set[int]]:
        """Limits a chapter to the players who can see its place, and returns those who cannot.

        A role in it would tell them its title and its fights, and make the others wait for them.
        """
        place = parent or interaction.channel
        assert isinstance(place, channel_viewers.Place)
        if channel_viewers.is_open_to_all(place):
            return request, set()
        plan = await self.play(interaction, chapters.draw_up, request)
        players = {each.user_id for each in plan.going if each.user_id}
        audience = await channel_viewers.among(interaction.client, place, players)
        return replace(request, audience=audience), players - audience

    async def _show_if_here(self, interaction: discord.Interaction, scene: Scene) -> None:
        if scene.channel_id == interaction.channel_id:
            # The form's panel is removed first, so that the game master's comes below the card.
            await replies.finish(interaction)
            seen = await self.play(interaction, status.overview, scene.id)
            await replies.reply(interaction, drawn.panel(seen))


def _options(
    title: str, order: str | None = None, narrator: str | None = None, deadline: str | None = None
) -> SceneOptions:
    return SceneOptions(
        title=title, order=order, deadline=deadline, narrator=narrator, usual_narrator=_("Narrator")
    )


def _thread_parent(interaction: discord.Interaction, *, beside: bool) -> discord.TextChannel | None:
    """Returns the channel that a new thread would be made in, if there is one.

    With `beside`, a public thread can have another made beside it. A private thread cannot, since
    the new one would be public.
    """
    channel = interaction.channel
    if beside and isinstance(channel, discord.Thread) and not channel.is_private():
        return channel.parent if isinstance(channel.parent, discord.TextChannel) else None
    return channel if isinstance(channel, discord.TextChannel) else None


async def _open_thread(
    interaction: discord.Interaction, parent: discord.TextChannel, title: str
) -> int:
    if not interaction.permissions.create_public_threads:
        raise Refusal("may-not-make-threads")
    replies.defer(interaction)
    return await threads.open_named(interaction.client, parent.id, title)


async def _point_to(interaction: discord.Interaction, scene: Scene) -> None:
    text = _("Your scene is open in {channel}.", channel=f"<#{scene.channel_id}>")
    await replies.reply(interaction, text)
