"""`/start`, and the controls that turn its pages and open its forms."""

import discord
from discord import app_commands

from bot.cogs import inputs
from bot.cogs.base import Cog, anywhere, caller, control, in_server
from bot.delivery import replies
from bot.delivery.library_pages import library_page
from bot.delivery.member_channels import MemberChannels
from bot.delivery.visible_places import visible_places
from bot.model.library import LibraryQuery
from bot.play import authority
from bot.play.characters import listing, roster
from bot.play.deadlines import my_turns
from bot.play.home import matchmaking, overview, spectating
from bot.play.prose import corrections, post_editing, say
from bot.text.language import _
from bot.text.markup import bold
from bot.ui.characters.listing import search_form
from bot.ui.control_ids import Controls
from bot.ui.home import arena, forms, front, pickers, staff, wishes
from bot.ui.home.home_ids import HomeControls, HomeForm, HomePage
from bot.ui.message import Message
from bot.ui.prose import post_views
from rules.errors import Refusal
from rules.registry import MODES


class HomeCommands(Cog):
    @app_commands.command(description="Your home: what waits on you, and all that you can do here")
    @anywhere
    async def start(self, interaction: discord.Interaction) -> None:
        await self.go_home(interaction)

    @control(Controls.HOME)
    async def go_home(self, interaction: discord.Interaction) -> None:
        if in_server(interaction):
            message = front.page(await self._home(interaction))
        else:
            activities = await self.engine.ask(my_turns.mine, interaction.user.id)
            message = front.outside_servers(activities, interaction.user.id)
        await replies.reply(interaction, message)

    @control(HomeControls.PAGE)
    async def turn_page(self, interaction: discord.Interaction, name: str) -> None:
        await replies.reply(interaction, await self._page(interaction, name))

    @control(HomeControls.ASK)
    async def ask(self, interaction: discord.Interaction, name: str) -> None:
        await self.open_form(interaction, await self._form(interaction, name), fresh=["character"])

    @control(HomeControls.CHARACTERS)
    async def list_characters(
        self, interaction: discord.Interaction, page: int = 0, search: str = ""
    ) -> None:
        search = inputs.filled(interaction).get("search", search)
        shown = await self.play(interaction, listing.page, None, search, page)
        await replies.reply(interaction, pickers.characters(shown))

    @control(HomeControls.PLAY_AS)
    async def play_as(self, interaction: discord.Interaction) -> None:
        character = await self.play(interaction, roster.use_own, int(inputs.chosen(interaction)))
        note = _("In this server you now play {name}.", name=bold(character.name))
        await replies.reply(interaction, front.page(await self._home(interaction), note))

    @control(HomeControls.ARENA)
    async def turn_arena_page(self, interaction: discord.Interaction, page: int) -> None:
        home = await self._home(interaction)
        message = await self._arena(interaction, home, page) if home.systems else front.page(home)
        await replies.reply(interaction, message)

    async def _arena(
        self, interaction: discord.Interaction, home: overview.Home, page: int
    ) -> Message:
        places = await visible_places(interaction, self.engine)
        lists = await self.engine.ask(spectating.lists, places, page)
        return arena.page(home, lists)

    async def _home(self, interaction: discord.Interaction) -> overview.Home:
        return await self.play(interaction, overview.gather, MemberChannels(interaction))

    async def _page(self, interaction: discord.Interaction, name: str) -> Message:
        if name == HomePage.LIBRARY:
            return await library_page(interaction, self.engine, caller(interaction), LibraryQuery())
        home = await self._home(interaction)
        match name:
            case HomePage.WRITE if home.writes:
                return wishes.write(home)
            case HomePage.DUEL if home.systems:
                return wishes.duel(home)
            case HomePage.SCENES:
                view = MemberChannels(interaction)
                return wishes.scenes(home, await self.play(interaction, overview.open_scenes, view))
            case HomePage.CHALLENGE if home.systems:
                modes = await self.play(interaction, matchmaking.playable_modes)
                return pickers.challenge(modes, inputs.chosen(interaction), home.obstacle_to_cards)
            case HomePage.LOBBY if home.systems:
                modes = await self.play(interaction, matchmaking.offered_modes)
                return pickers.lobby(modes, home.obstacle_to_cards)
            case HomePage.ARENA if home.systems:
                return await self._arena(interaction, home, 0)
            case HomePage.STAFF:
                return staff.page(home)
        return front.page(home, _("This server no longer plays that."))

    async def _form(self, interaction: discord.Interaction, name: str) -> discord.ui.Modal:
        match name:
            case HomeForm.POST:
                return post_views.say_form(await self.play(interaction, say.begin, None))
            case HomeForm.EDIT:
                message_id = await self.play(interaction, corrections.last_message)
                full_post = await self.play(interaction, post_editing.to_edit, message_id)
                return post_views.edit_form(message_id, full_post.prose)
            case HomeForm.NPC:
                await self.play(interaction, say.begin_as_npc, None, None)
                return forms.npc()
            case HomeForm.IMPORT:
                return forms.importing()
            case HomeForm.SEARCH:
                return search_form(HomeControls.CHARACTERS.id())
            case HomeForm.SCENE:
                taken = await self.play(interaction, overview.scene_is_open_here)
                return forms.scene(has_threads=caller(interaction).has_threads, taken=taken)
            case HomeForm.ROLL:
                return forms.roll()
            case HomeForm.AWAY:
                return forms.away()
            case HomeForm.TOURNAMENT:
                await self.play(interaction, authority.require_moderator)
                modes = await self.play(interaction, matchmaking.offered_modes)
                return forms.tournament(modes or list(MODES))
        raise Refusal("control-unknown")
