"""Gathers what the card of a campaign's sheet shows."""

from dataclasses import dataclass, replace

from bot.model.arena import WinLossRecord
from bot.model.campaign_sheets import SheetDifference, SheetRequest
from bot.model.characters import Character
from bot.play.characters import profiles
from bot.play.characters.careers import Career, Progress
from bot.play.characters.in_campaigns import changes, differences, member_sheets
from bot.play.characters.in_campaigns.member_sheets import MemberSheet
from bot.play.characters.profiles import Profile
from bot.play.characters.public_view import is_hidden
from bot.play.context import Caller, Context
from bot.storage.campaigns import sheets
from bot.storage.characters import characters
from rules.belongings import Belongings
from rules.registry import SYSTEMS

_NO_MATCHES = WinLossRecord(0, 0, 0, 0, 0)


@dataclass(frozen=True)
class MemberCard:
    found: MemberSheet
    profile: Profile
    # These say whether the reader plays the member, and whether they run the campaign.
    plays: bool
    runs: bool
    # This is true if the reader plays the member, whose sheet in the server is another by now.
    may_take_afresh: bool
    waiting: tuple[SheetRequest, SheetDifference] | None


def card(ctx: Context, caller: Caller, found: MemberSheet) -> MemberCard:
    member, guild_id = found.member, found.campaign.guild_id
    character = characters.get(ctx.conn, guild_id, member.character_id or 0)
    plays = found.is_played_by(caller)
    # Joining a campaign shows a hidden character's name and numbers there, and nothing more.
    if not character or (is_hidden(character) and not plays):
        character = Character(guild_id=guild_id, user_id=member.user_id or 0, name=member.name)
    profile = profiles.profile(ctx, replace(_in_play(character), sheets=[]))
    waiting = None
    if request := sheets.find_request(ctx.conn, sheet_id=found.sheet.id):
        asked = changes.as_requested(found, request)
        waiting = request, differences.between(found.sheet, asked, found.house)
    return MemberCard(
        found,
        replace(profile, house=found.house, careers=[_career(found)], vetted=False),
        plays,
        found.is_run_by(caller),
        plays and changes.on_server(ctx, found) is not None,
        waiting,
    )


def as_played_here(ctx: Context, caller: Caller, name: str | None, user_id: int | None) -> Profile:
    """Returns a character's profile, with the campaign's sheets if this is a chapter of theirs."""
    profile = profiles.show(ctx, caller, name, user_id)
    character = profile.character
    theirs = member_sheets.played_here(ctx, caller, character.user_id)
    if copies := [each for each in theirs if each.member.character_id == character.id]:
        careers = [_career(each) for each in copies]
        return replace(profile, character=_in_play(character), careers=careers, vetted=False)
    return profile


def _in_play(character: Character) -> Character:
    """Leaves out what the character starts a campaign with, since they may have spent it."""
    return replace(character, belongings=Belongings())


def _career(found: MemberSheet) -> Career:
    level = SYSTEMS[found.sheet.system].experience.level(found.xp, found.house)
    progress = Progress(found.xp, level, None)
    return Career(found.sheet, progress, _NO_MATCHES, found.budget, found.campaign.name)
