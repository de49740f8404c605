"""Gives each player's first character in a campaign what their sheet lists, once."""

from contextlib import suppress
from dataclasses import replace

from bot.model.campaigns import Campaign, CampaignMember
from bot.model.characters import Character, Secret
from bot.model.items import Movement, Reason, Transfer
from bot.play.campaigns.items import kinds, transfers
from bot.play.context import Context
from bot.play.signals import MemberJoined
from bot.storage.campaigns import items
from bot.storage.characters import characters
from rules.belongings import Belongings
from rules.errors import Refusal
from rules.reading import belonging_lines


def follow_joining(ctx: Context, signal: MemberJoined) -> None:
    campaign, member = signal.campaign, signal.member
    if items.has_token(ctx.conn, campaign.id, token := f"joined:{member.id}"):
        return
    movements: tuple[Movement, ...] = ()
    if character := characters.get(ctx.conn, campaign.guild_id, member.character_id or 0):
        # A campaign that has no room for more kinds of item must still let people join.
        with suppress(Refusal):
            brought = kinds.counted(ctx, campaign.id, listed_by(character))
            movements = tuple(Movement(item.id, n, None, member.id) for item, n in brought)
    reason = Reason.BROUGHT if movements else Reason.BROUGHT_NOTHING
    transfer = Transfer(campaign_id=campaign.id, reason=reason, movements=movements, token=token)
    # A player could otherwise make coins at will, by bringing in one rich character after another.
    if movements and not _is_trusted(campaign, member):
        transfer = replace(transfer, reason=Reason.WITHHELD, movements=(), missed=movements)
    transfers.make(ctx, campaign, transfer, told=bool(movements))


def listed_by(character: Character) -> Belongings:
    """Returns what a character has listed, which may be in their description or their traits."""
    description = "" if Secret.DESCRIPTION in character.secrets else character.description
    traits = [trait for each in character.sheets for trait in each.traits]
    return character.belongings or belonging_lines.mentioned(description, traits)


def _is_trusted(campaign: Campaign, member: CampaignMember) -> bool:
    """Tells whether a member is their player's first in the campaign, or a game master's."""
    first = min(each.id for each in campaign.members if each.user_id == member.user_id)
    return member.id == first or member.user_id in campaign.game_masters
