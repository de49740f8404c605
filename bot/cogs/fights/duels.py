"""The `/duel` commands, which begin, manage and list matches, and fetch their logs.

Attacking and defending are in `move_commands`.
"""

from functools import partial

import discord
from discord import app_commands

from bot.cogs import autocomplete, inputs, options, system_options
from bot.cogs.base import Cog, caller, control, player, require_playable_channel
from bot.cogs.fights.move_with_prose import saving_draft_if_refused
from bot.delivery import channel_history, replies
from bot.delivery.stories import story_sender
from bot.delivery.visible_places import visible_places
from bot.model.matches import StoredMatch
from bot.model.stories import Bookmark
from bot.play import match_lookup, outbox
from bot.play.challenges import challenge_flow, lineup, lobbies, open_challenges
from bot.play.challenges.terms import RequestedTerms
from bot.play.deadlines import my_turns
from bot.play.fights import moves, proposals, standing_orders
from bot.play.match_lookup import HERE
from bot.play.prose import move_drafts
from bot.play.prose.stories import transcripts
from bot.text.language import N_
from bot.ui.challenges import cards
from bot.ui.control_ids import Controls
from bot.ui.deadlines.my_turns import listing
from bot.ui.fights import panels, turns

_WHICH = "Which of your fighters, if you have several"


class DuelCommands(Cog):
    duel = app_commands.Group(name="duel", description="Start and run a match")

    @duel.command(description="Challenge someone to a match")
    @app_commands.describe(
        opponent="Whom to challenge; by default anyone may take it",
        character="Who you fight as; by default your active character",
        mode="The rules; by default those of your character",
        deadline=options.DEADLINE,
        timeout=options.TIMEOUT,
        thread=options.THREAD,
        auto="Let the autopilot fight it out for both sides",
    )
    @options.from_systems(mode=options.modes)
    @app_commands.choices(timeout=options.TIMEOUTS)
    @app_commands.autocomplete(
        character=autocomplete.character_or_stock,
        deadline=autocomplete.deadline,
    )
    @system_options.accepted
    async def challenge(
        self,
        interaction: discord.Interaction,
        opponent: discord.User | None = None,
        character: str | None = None,
        mode: str | None = None,
        deadline: str | None = None,
        timeout: str | None = None,
        thread: bool = False,
        auto: bool = False,
        *,
        given: system_options.Given,
    ) -> None:
        await require_playable_channel(interaction, thread=thread)
        terms = RequestedTerms(
            deadline=deadline,
            timeout=timeout,
            thread=thread,
            of_systems=system_options.by_key(given),
        )
        use_case = (
            partial(challenge_flow.challenge, opponent=player(opponent))
            if opponent
            else open_challenges.post
        )
        await self.play(
            interaction, use_case, character=character, mode=mode, automatic=auto, requested=terms
        )

    @duel.command(name="open", description="Open a lobby for up to 16 fighters")
    @app_commands.describe(
        mode="The rules; by default those of your character",
        teams="Put those who join in teams, rather than each on their own",
        deadline=options.DEADLINE,
        timeout=options.TIMEOUT,
        thread=options.THREAD,
    )
    @options.from_systems(mode=options.modes)
    @app_commands.choices(timeout=options.TIMEOUTS)
    @app_commands.autocomplete(deadline=autocomplete.deadline)
    @system_options.accepted
    async def open_(
        self,
        interaction: discord.Interaction,
        mode: str | None = None,
        teams: bool = False,
        deadline: str | None = None,
        timeout: str | None = None,
        thread: bool = False,
        *,
        given: system_options.Given,
    ) -> None:
        await require_playable_channel(interaction, thread=thread)
        terms = RequestedTerms(
            deadline=deadline,
            timeout=timeout,
            thread=thread,
            teams=teams,
            of_systems=system_options.by_key(given),
        )
        await self.play(interaction, lobbies.open_lobby, mode, terms)

    @duel.command(description="Fight a stock fighter, who answers at once")
    @app_commands.describe(
        foe="Which stock fighter; by default one whom you could beat",
        character="Who you fight as; by default your active character",
        auto="Let the autopilot fight it out for both sides",
        quiet="Have the foe keep its remarks to itself",
    )
    @app_commands.autocomplete(foe=autocomplete.stock(), character=autocomplete.character_or_stock)
    async def practice(
        self,
        interaction: discord.Interaction,
        foe: str | None = None,
        character: str | None = None,
        auto: bool = False,
        quiet: bool = False,
    ) -> None:
        await require_playable_channel(interaction)
        lent = await self.play(
            interaction,
            challenge_flow.practice,
            foe=foe,
            character=character,
            automatic=auto,
            quiet=quiet,
        )
        if lent:
            await replies.reply(interaction, cards.lent(lent))

    @control(Controls.PRACTICE)
    async def press_practice(
        self, interaction: discord.Interaction, character_id: int = 0, system: str = ""
    ) -> None:
        await require_playable_channel(interaction)
        if lent := await self.play(interaction, challenge_flow.practice_as, character_id, system):
            await replies.reply(interaction, cards.lent(lent))

    @duel.command(name="pass", description="Spend your turn on something other than an attack")
    @app_commands.describe(post=options.POST)
    async def pass_(self, interaction: discord.Interaction, post: str | None = None) -> None:
        async with saving_draft_if_refused(self, interaction, HERE, post):
            await self.play(interaction, moves.pass_turn, HERE, post)

    @duel.command(
        description=N_("Choose gear before a match, or put it away and take it up in one")
    )
    @system_options.accepted
    async def gear(self, interaction: discord.Interaction, *, given: system_options.Given) -> None:
        levels = system_options.by_key(given)
        if seat := await self.play(interaction, lineup.set_gear, levels):
            await replies.reply(interaction, cards.lineup_changed(seat))

    @duel.command(description=N_("Give a standing order on how you defend"))
    @app_commands.describe(character=_WHICH)
    @app_commands.autocomplete(character=autocomplete.own_fighter)
    @system_options.accepted
    async def stance(
        self,
        interaction: discord.Interaction,
        character: str | None = None,
        *,
        given: system_options.Given,
    ) -> None:
        asked = system_options.by_key(given)
        order, surprised = asked.get("stance"), asked.get("surprised")
        stored_match, seat = await self.play(
            interaction,
            standing_orders.stance,
            HERE,
            order=order,
            surprised=surprised,
            character=character,
        )
        if order or not surprised:
            await replies.reply(interaction, panels.stance_set(stored_match.mode, seat))

    @duel.command(description="Show the HP, whose turn it is, and the controls")
    async def status(self, interaction: discord.Interaction) -> None:
        channel_id = caller(interaction).channel_id
        caught_up = await self.dispatcher.flush(channel_id, interaction)
        if caught_up or await self.play(interaction, outbox.card_again):
            return
        stored_match = await self.play(interaction, match_lookup.live, HERE)
        if await _prompt_is_shown(interaction, stored_match):
            written = await self.engine.ask(move_drafts.draft_status, stored_match)
            await replies.reply(
                interaction, turns.status(stored_match, self.engine.now(), written=written)
            )
        else:
            await self.play(interaction, outbox.prompt_again)

    @duel.command(description="List your matches, those waiting on you first")
    async def mine(self, interaction: discord.Interaction) -> None:
        stored_matches = await self.engine.ask(my_turns.mine, interaction.user.id)
        await replies.reply(interaction, listing(stored_matches, interaction.user.id))

    @duel.command(name="yield", description="Give up the fight")
    @app_commands.describe(character=_WHICH)
    @app_commands.autocomplete(character=autocomplete.own_fighter)
    async def yield_(self, interaction: discord.Interaction, character: str | None = None) -> None:
        await self.play(interaction, standing_orders.give_up, HERE, character)

    @duel.command(description="Offer a draw, or agree to one")
    async def draw(self, interaction: discord.Interaction) -> None:
        await self.play(interaction, proposals.propose, HERE, proposals.DRAW)

    @duel.command(description="Ask to take back the last move, or agree to that")
    async def undo(self, interaction: discord.Interaction) -> None:
        await self.play(interaction, proposals.propose, HERE, proposals.UNDO)

    @duel.command(description="Hand your fighter to the autopilot, or take them back")
    @app_commands.describe(character=_WHICH)
    @app_commands.autocomplete(character=autocomplete.own_fighter)
    async def auto(self, interaction: discord.Interaction, character: str | None = None) -> None:
        await self.play(interaction, standing_orders.set_autopilot, HERE, character)

    @duel.command(description="Get a match's story, and the record that proves its dice")
    @app_commands.describe(match="Which one; by default this channel's latest")
    @app_commands.autocomplete(match=autocomplete.past_match)
    async def log(self, interaction: discord.Interaction, match: str | None = None) -> None:
        await self._send_story(interaction, inputs.match_number(match), Bookmark())

    @control(Controls.MATCH_STORY_REST)
    async def press_rest_of_story(
        self, interaction: discord.Interaction, match_id: int, part: int, cue: str, since: int
    ) -> None:
        await self._send_story(interaction, match_id, Bookmark(part, cue, since))

    async def _send_story(
        self, interaction: discord.Interaction, match_id: int | None, start: Bookmark
    ) -> None:
        async with self.heavy(interaction):
            # The first parts may have come from the library.
            seen = await visible_places(interaction, self.engine) if start.part > 1 else None
            stored_match = await self.play(interaction, transcripts.readable, match_id, seen)
            await story_sender.send_match(interaction, self.engine, stored_match, start)


async def _prompt_is_shown(interaction: discord.Interaction, stored_match: StoredMatch) -> bool:
    """Tells whether the prompt for the current decision is still in the channel."""
    if (
        stored_match.prompt.message_id is None
        or stored_match.prompt.decision != stored_match.game.decision
    ):
        return False
    replies.defer(interaction)
    return await channel_history.message_exists(
        interaction.client, stored_match.channel_id, stored_match.prompt.message_id
    )
