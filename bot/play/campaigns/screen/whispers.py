"""A game master whispers to one player, who gets a letter and can read it again."""

from collections import defaultdict

from bot.model.account import Letter
from bot.model.campaigns import Campaign
from bot.model.screen import Recent, Whisper
from bot.play import letters, limits
from bot.play.campaigns import campaign_lookup
from bot.play.context import Caller, Context
from bot.storage.campaigns import whispers
from rules.errors import Refusal

LONGEST_WHISPER = 2_000
# A campaign keeps this many of the whispers to each player.
KEPT = 200


def players(campaign: Campaign) -> dict[int, list[str]]:
    """Returns the names of each player's characters, by the player's id."""
    found: defaultdict[int, list[str]] = defaultdict(list)
    for member in campaign.party:
        if member.user_id and member.user_id not in campaign.game_masters:
            found[member.user_id].append(member.name)
    return found


def to_whisper_in(ctx: Context, caller: Caller, campaign_id: int, user_id: int) -> Campaign:
    campaign = campaign_lookup.to_change(ctx, caller, campaign_id)
    if user_id not in players(campaign):
        raise Refusal("whisper-no-player", user=user_id)
    return campaign


def send(ctx: Context, caller: Caller, campaign_id: int, user_id: int, typed: str) -> None:
    campaign = to_whisper_in(ctx, caller, campaign_id, user_id)
    if not limits.visible_name(typed):
        raise Refusal("whisper-empty")
    letter = Letter(
        guild_id=campaign.guild_id,
        channel_id=campaign.channel_id,
        user_id=user_id,
        kind=letters.WHISPER,
        name=campaign.name,
        text=typed.replace("\0", "").strip(),
    )
    letters.send(ctx, letter, campaign.language)
    whisper = Whisper(
        campaign_id=campaign.id,
        user_id=user_id,
        author_id=caller.user_id,
        text=letter.text,
        letter_id=letter.id,
        created_at=ctx.now,
    )
    whispers.add(ctx.conn, whisper, KEPT)


def recent(
    ctx: Context, caller: Caller, campaign_id: int, before: int
) -> tuple[Campaign, Recent[Whisper]]:
    """Returns all of the campaign's whispers to a game master, and to anyone else their own."""
    campaign = campaign_lookup.get(ctx, caller, campaign_id)
    whose = None if caller.user_id in campaign.game_masters else caller.user_id
    return campaign, whispers.recent(ctx.conn, campaign.id, whose, before)
