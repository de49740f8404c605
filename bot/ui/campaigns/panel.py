"""The panel of `/campaign show`, which is the screen for a game master, and the lists around it."""

from collections.abc import Mapping, Sequence

import discord
from discord import ButtonStyle
from more_itertools import sliced

from bot.model.campaigns import Campaign, CampaignMember, Chapter
from bot.model.scenes import SceneStatus
from bot.play.campaigns.overview import CampaignOverview
from bot.text.language import _
from bot.text.markup import clip, escape
from bot.ui import controls
from bot.ui.campaigns import card, sections, sheet_posts
from bot.ui.campaigns.campaign_ids import CampaignIds
from bot.ui.control_ids import Controls
from bot.ui.message import GOLD, Message, fit
from bot.ui.scenes import party

_ROW = 5
_CHAPTERS_A_PAGE = 15
_MARKS = {SceneStatus.OPEN.value: "▶️", SceneStatus.RESTING.value: "💤"}


def panel(seen: CampaignOverview, note: str = "") -> Message:
    campaign = seen.campaign
    lines = [card.game_masters(campaign), *card.terms(campaign), ""]
    lines += [*_latest_chapters(seen), "", f"**{_('The party')}**", *_party(seen)]
    view = controls.rows(_main_row(seen), *_section_rows(seen))
    return Message(note, card.heading(campaign, fit(lines)), view)


def chapter_list(seen: CampaignOverview, page: int) -> Message:
    campaign, start = seen.campaign, page * _CHAPTERS_A_PAGE
    lines = _chapter_lines(seen.chapters)
    turns = [(_("Previous"), page - 1)] if page else []
    turns += [(_("Next"), page + 1)] if lines[start + _CHAPTERS_A_PAGE :] else []
    paging = [controls.button(label, CampaignIds.CHAPTERS.id(campaign.id, n)) for label, n in turns]
    embed = card.heading(campaign, fit(lines[start : start + _CHAPTERS_A_PAGE]))
    return Message(embed=embed, view=controls.rows([*paging, card.back_button(campaign.id)]))


def campaign_list(known: Mapping[str, Campaign]) -> Message:
    text = _(
        "A campaign keeps a party from one scene to the next, with its wounds, items and XP. "
        "Whoever opens it is the game master, and gets a screen to run it from."
    )
    options = [
        controls.option(name, str(each.id), _("Closed") if each.closed else "")
        for name, each in known.items()
    ]
    menu = [controls.menu(_("Choose a campaign"), CampaignIds.LIST.id(), options)]
    new = controls.button(_("Open a campaign"), Controls.NEW_CAMPAIGN.id(), ButtonStyle.primary)
    embed = discord.Embed(title=_("Campaigns"), description=text, colour=GOLD)
    return Message(
        embed=embed, view=controls.rows(menu if options else [], [new, controls.home_button()])
    )


def _main_row(seen: CampaignOverview) -> list[controls.Item]:
    campaign, buttons = seen.campaign, []
    if seen.runs and not campaign.closed:
        label = _("Next chapter") if seen.chapters else _("First chapter")
        style = ButtonStyle.secondary if seen.open_chapters else ButtonStyle.primary
        buttons.append(
            controls.button(label, CampaignIds.ASK_CHAPTER.id(campaign.id, False), style)
        )
        if seen.open_chapters and campaign.party[1:]:
            split = CampaignIds.ASK_CHAPTER.id(campaign.id, True)
            buttons.append(controls.button(_("Split the party"), split))
    elif not campaign.closed:
        label = _("Add a character") if campaign.played_by(seen.user_id) else _("Join")
        buttons.append(controls.button(label, CampaignIds.JOIN.id(campaign.id)))
    if seen.here:
        scene = Controls.SCENE.id(seen.here.id)
        buttons.insert(0, controls.button(_("This chapter"), scene, ButtonStyle.primary))
    if seen.chapters[1:]:
        buttons.append(controls.button(_("Chapters"), CampaignIds.CHAPTERS.id(campaign.id, 0)))
    if not campaign.game_masters and campaign.includes(seen.user_id):
        buttons.append(controls.button(_("Take over"), CampaignIds.TAKE_OVER.id(campaign.id)))
    if seen.is_moderator and not seen.runs:
        buttons.append(controls.button(_("Game masters"), CampaignIds.GAME_MASTERS.id(campaign.id)))
    return buttons


def _section_rows(seen: CampaignOverview) -> list[list[controls.Item]]:
    campaign = seen.campaign
    own = sections.for_player(campaign) if campaign.played_by(seen.user_id) else []
    if not seen.runs:
        return list(sliced(own, _ROW))
    rows = sections.for_game_master(campaign)
    # A game master who also plays has some sections in both lists, and an id may appear once.
    shown = {getattr(each, "custom_id", None) for row in rows for each in row}
    rows[-1] += [each for each in own if getattr(each, "custom_id", None) not in shown]
    return rows


def _latest_chapters(seen: CampaignOverview) -> list[str]:
    """Returns a line for each open chapter, or for the last one if none is open."""
    lines = _chapter_lines(seen.chapters)
    pairs = zip(seen.chapters, lines, strict=True)
    under_way = [line for chapter, line in pairs if chapter.status == SceneStatus.OPEN]
    return under_way or lines[-1:] or [_("No chapter has been opened yet.")]


def _chapter_lines(chapters: Sequence[Chapter]) -> list[str]:
    return [
        f"{_MARKS.get(each.status, '🏁')} {number}. "
        f"[{escape(clip(each.title, 40))}]({controls.address(each, each.card_id)})"
        for number, each in enumerate(chapters, 1)
    ]


def _party(seen: CampaignOverview) -> list[str]:
    lines = [_member_line(seen, each) for each in seen.campaign.party]
    return lines or [_("Nobody has joined yet. **Join** is on the campaign's card.")]


def _member_line(seen: CampaignOverview, member: CampaignMember) -> str:
    health = seen.health.get(member.id)
    parts = [party.line(health) if health else f"▫️ {escape(clip(member.name, 32))}"]
    if seen.open_chapters[1:]:
        parts += [f"<#{each.channel_id}>" for each in seen.open_chapters if each.role_of(member.id)]
    progress = seen.progress[member.id]
    # The XP has a small line of its own, since a phone has no room for it beside the wounds.
    below = sheet_posts.standing(progress.xp, progress.unspent or 0)
    return " · ".join(parts) + (f"\n-# {below}" if progress.xp or progress.unspent else "")
