"""The `/scene` commands and buttons that join, leave and close a scene, and pass its turn."""

import discord
from discord import app_commands

from bot.cogs import autocomplete, groups, inputs
from bot.cogs.base import Cog, control
from bot.delivery import replies
from bot.play.context import Caller, Context
from bot.play.scenes import default_speaker, joining, opening, scene_lookup, status, turns
from bot.text.language import _
from bot.text.markup import bold, mention
from bot.text.scenes.posting_orders import KEPT
from bot.ui.control_ids import Controls
from bot.ui.message import Message
from bot.ui.prose import post_views
from bot.ui.scenes import status as drawn


@autocomplete.suggester
def _own_role(ctx: Context, who: Caller, options: object) -> list[str]:
    return [each.name for each in scene_lookup.live(ctx, who).cast if each.user_id == who.user_id]


class SceneCommands(Cog):
    scene = groups.scene()

    @scene.command(description="Join the scene here, or bring another character into it")
    @app_commands.describe(character="Which one; by default the active one")
    @app_commands.autocomplete(character=autocomplete.character)
    async def join(self, interaction: discord.Interaction, character: str | None = None) -> None:
        await self._join(interaction, character, None)

    @control(Controls.JOIN_SCENE)
    async def press_join(self, interaction: discord.Interaction, scene_id: int) -> None:
        chosen = inputs.chosen(interaction)
        names = [chosen] if chosen else await self.play(interaction, joining.candidates, scene_id)
        if names[1:]:
            await replies.reply(interaction, drawn.ask_character(scene_id, names))
        else:
            await self._join(interaction, next(iter(names), None), scene_id)

    async def _join(
        self, interaction: discord.Interaction, name: str | None, scene_id: int | None
    ) -> None:
        # The interaction is deferred first, so that the card's edit does not use up its answer.
        replies.defer(interaction)
        role = await self.play(interaction, joining.join, name, scene_id)
        joined = _(
            "You are in, as {name}. Post with their tag, `/say` or **Write**.", name=bold(role.name)
        )
        await replies.reply(interaction, f"{joined}\n{_(KEPT)}")

    @scene.command(description="Leave the scene here, or take one character out of it")
    @app_commands.describe(character="Which one; by default all of them")
    @app_commands.autocomplete(character=_own_role)
    async def leave(self, interaction: discord.Interaction, character: str | None = None) -> None:
        await self._leave(interaction, character, None)

    @control(Controls.LEAVE_SCENE)
    async def press_leave(self, interaction: discord.Interaction, scene_id: int) -> None:
        await self._leave(interaction, None, scene_id)

    async def _leave(
        self, interaction: discord.Interaction, name: str | None, scene_id: int | None
    ) -> None:
        replies.defer(interaction)
        scene = await self.play(interaction, joining.leave, name, scene_id)
        if interaction.user.id in scene.game_masters and not scene.person(interaction.user.id):
            text = _(
                "You are out of the order, and still the game master. Narrate whenever you like."
            )
        else:
            text = _("Done. What you wrote stays in the story, and `/scene join` brings you back.")
        await replies.reply(interaction, text)

    @scene.command(name="next", description="Pass the turn on, or name who posts next")
    @app_commands.describe(member="Who; by default whoever comes next")
    async def next_(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        await self.play(interaction, turns.pass_on, member.id if member else None)

    @control(Controls.SCENE_NEXT)
    async def press_next(
        self, interaction: discord.Interaction, scene_id: int, decision: int, naming: bool
    ) -> None:
        named = int(inputs.chosen(interaction)) if naming else None
        await self.play(interaction, turns.pass_on, named, scene_id, decision)

    @scene.command(name="status", description="Show the party, and whose post it is")
    async def status_(self, interaction: discord.Interaction) -> None:
        await self.dispatcher.flush(interaction.channel_id or 0, None)
        await self.show_status(interaction, None)

    @control(Controls.SCENE)
    async def press_status(self, interaction: discord.Interaction, scene_id: int) -> None:
        await self.show_status(interaction, scene_id)

    async def show_status(self, interaction: discord.Interaction, scene_id: int | None) -> None:
        await replies.reply(
            interaction, drawn.panel(await self.play(interaction, status.overview, scene_id))
        )

    @control(Controls.SCENE_WRITE)
    async def write(
        self, interaction: discord.Interaction, scene_id: int, as_narrator: bool
    ) -> None:
        name = await self.play(interaction, default_speaker.begin, scene_id, as_narrator)
        await self.open_form(interaction, post_views.say_form(name), fresh=["character"])

    @scene.command(description="Game master: put someone out of the scene")
    @app_commands.describe(member="Who", readmit="Let them join again")
    async def remove(
        self, interaction: discord.Interaction, member: discord.User, readmit: bool = False
    ) -> None:
        if readmit:
            await self.play(interaction, joining.readmit, member.id)
            await replies.reply(
                interaction, _("{player} may join again.", player=mention(member.id))
            )
        else:
            await self._remove(interaction, member.id, None)

    @control(Controls.SCENE_REMOVE)
    async def press_remove(self, interaction: discord.Interaction, scene_id: int) -> None:
        if chosen := inputs.chosen(interaction):
            await self._remove(interaction, int(chosen), scene_id)
        elif drawn.removable(scene := await self.play(interaction, scene_lookup.to_run, scene_id)):
            await replies.reply(interaction, drawn.ask_remove(scene))
        else:
            await self.show_status(interaction, scene_id)

    async def _remove(
        self, interaction: discord.Interaction, user_id: int, scene_id: int | None
    ) -> None:
        replies.defer(interaction)
        await self.play(interaction, joining.remove, user_id, scene_id)
        text = _(
            "{player} is out. `/scene remove` with `readmit` lets them back.",
            player=mention(user_id),
        )
        await replies.reply(interaction, Message(text))

    @scene.command(description="Game master: end the scene")
    async def close(self, interaction: discord.Interaction) -> None:
        await self.play(interaction, opening.close)

    @control(Controls.CLOSE_SCENE)
    async def press_close(self, interaction: discord.Interaction, scene_id: int) -> None:
        await self.play(interaction, opening.close, scene_id)

    @scene.command(description="Take up the scene that was last held here")
    async def reopen(self, interaction: discord.Interaction) -> None:
        await self.play(interaction, opening.reopen)

    @control(Controls.REOPEN_SCENE)
    async def press_reopen(self, interaction: discord.Interaction, scene_id: int) -> None:
        await self.play(interaction, opening.reopen, scene_id)
