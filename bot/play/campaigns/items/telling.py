"""Tells each transfer in the channel and in the story."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from bot.model.campaigns import Campaign, CampaignMember
from bot.model.items import (
    PARTY,
    CampaignItem,
    Handover,
    ItemsMoved,
    Movement,
    Reason,
    ToldHolder,
    Transfer,
    TransferLine,
)
from bot.model.scenes import Scene
from bot.play.campaigns.items import kinds
from bot.play.context import Context
from bot.play.scenes import story_entries
from bot.play.signals import ChapterOpened
from bot.storage.campaigns import campaigns, items
from bot.storage.fights import matches
from bot.storage.scenes import scenes


def tell(ctx: Context, campaign: Campaign, transfer: Transfer) -> None:
    """Tells a transfer in the open chapters that it concerns.

    With none open, the line goes to the campaign's channel and to the end of its last chapter.
    """
    line, chapters = TransferLine(campaign.id, transfer.id), _concerned(ctx, campaign, transfer)
    for chapter in chapters:
        ctx.owe(chapter, line)
    if not chapters:
        ctx.owe(campaign, line)
        last = campaigns.chapters(ctx.conn, campaign.id)[-1:]
        chapters = [scene for each in last if (scene := scenes.get(ctx.conn, each.id))]
    for chapter in chapters:
        _write(ctx, campaign, chapter, transfer, _kinds_in(ctx, campaign.id, [transfer]))


def follow_first_chapter(ctx: Context, signal: ChapterOpened) -> None:
    """Begins the story with what everyone holds, since earlier changes had no story to go in."""
    campaign = signal.campaign
    if len(campaigns.chapters(ctx.conn, campaign.id)) > 1:
        return
    held = items.held_by(ctx.conn, campaign.id, [PARTY, *(each.id for each in campaign.party)])
    movements = tuple(Movement(each.item.id, each.amount, None, each.holder) for each in held)
    if movements:
        start = Transfer(campaign_id=campaign.id, reason=Reason.BROUGHT, movements=movements)
        _write(ctx, campaign, signal.scene, start, {each.item.id: each.item for each in held})


def by_name(ctx: Context, campaign: Campaign, transfers: list[Transfer]) -> list[ItemsMoved]:
    """Returns the transfers as they are told outside a story, under everyone's present names."""
    known = _kinds_in(ctx, campaign.id, transfers)
    return [
        _told(campaign, each, known, lambda own: ToldHolder(name=own.name)) for each in transfers
    ]


def _concerned(ctx: Context, campaign: Campaign, transfer: Transfer) -> list[Scene]:
    """Returns the open chapters with the fight or the members in them, or else the newest."""
    chapters = scenes.open_chapters(ctx.conn, campaign.id)
    if chapters[1:] and (fight := matches.get(ctx.conn, transfer.match_id or 0)):
        return [each for each in chapters if each.id == fight.terms.scene_id] or chapters[:1]
    members = _members(campaign, (*transfer.movements, *transfer.missed))
    theirs = [each for each in chapters if any(each.role_of(own.id) for own in members)]
    return theirs or chapters[:1]


def _write(
    ctx: Context,
    campaign: Campaign,
    chapter: Scene,
    transfer: Transfer,
    known: Mapping[int, CampaignItem],
) -> None:
    roles = {each.member_id: each.number for each in chapter.seats if each.member_id}
    strangers = [each for each in _members(campaign, transfer.movements) if each.id not in roles]

    def told_holder(member: CampaignMember) -> ToldHolder:
        return ToldHolder(roles[member.id]) if member.id in roles else ToldHolder(name=member.name)

    if len(strangers) < 2:
        told = _told(campaign, transfer, known, told_holder)
        story_entries.note(ctx, chapter, told, user_id=strangers[0].user_id if strangers else None)
        return
    # An entry that holds a name is erased with its player's data, so it can hold only one.
    every = [PARTY, *(each.id for each in _members(campaign, transfer.movements))]
    for holder in every:
        if own := _as_seen_by(holder, transfer.movements):
            _write(ctx, campaign, chapter, replace(transfer, movements=own, missed=()), known)


def _as_seen_by(holder: int, movements: Iterable[Movement]) -> tuple[Movement, ...]:
    """Returns a holder's gains and losses, without whoever was at the other end."""
    return tuple(
        replace(each, target=None) if each.source == holder else replace(each, source=None)
        for each in movements
        if holder in (each.source, each.target)
    )


def _told(
    campaign: Campaign,
    transfer: Transfer,
    known: Mapping[int, CampaignItem],
    told_holder: Callable[[CampaignMember], ToldHolder],
) -> ItemsMoved:
    def end(holder: int | None) -> ToldHolder | None:
        member = campaign.member(holder)
        return None if holder is None else told_holder(member) if member else ToldHolder()

    grouped: dict[tuple[int | None, int | None], list[tuple[CampaignItem, int]]] = {}
    for each in transfer.movements:
        grouped.setdefault((each.source, each.target), []).append(
            (known[each.item_id], each.amount)
        )
    handovers = tuple(
        Handover(end(source), end(target), kinds.as_belongings(things))
        for (source, target), things in grouped.items()
    )
    missed = kinds.as_belongings((known[each.item_id], each.amount) for each in transfer.missed)
    return ItemsMoved(transfer.reason, handovers, missed)


def _kinds_in(ctx: Context, campaign_id: int, transfers: list[Transfer]) -> dict[int, CampaignItem]:
    ids = {moved.item_id for each in transfers for moved in (*each.movements, *each.missed)}
    return items.among(ctx.conn, campaign_id, ids)


def _members(campaign: Campaign, movements: Iterable[Movement]) -> list[CampaignMember]:
    holders = {holder for each in movements for holder in (each.source, each.target)}
    return [each for each in campaign.members if each.id in holders]
