"""The section of the screen in which a game master gives conditions, lifts them and calls rests."""

from bot.model.scenes import Scene
from bot.play.campaigns.party_conditions import ChapterParty
from bot.text.language import _
from bot.text.markup import bold
from bot.ui import controls
from bot.ui.campaigns import card
from bot.ui.control_ids import Control
from bot.ui.message import CHOICES, Message, fit
from bot.ui.scenes import party


def _campaign(campaign_id: int, /) -> None: ...
def _chapter(campaign_id: int, scene_id: int, /) -> None: ...
def _role(campaign_id: int, scene_id: int, role: int, /) -> None: ...


class ConditionIds:
    # As a menu, this shows the chapter that is chosen.
    SHOW = Control("conditions", _campaign)
    SET = Control("conditions-set", _chapter)
    SAVE = Control("conditions-save", _role)
    LIFT = Control("conditions-lift", _chapter)
    REST = Control("conditions-rest", _chapter)


def page(seen: ChapterParty) -> Message:
    campaign, chapter = seen.campaign, seen.chapter
    if chapter:
        lines = [bold(chapter.title), *map(party.line, seen.party), *_notes(seen, chapter)]
        menus = [_chapters(seen), *(() if chapter.fighting else _changes(seen, chapter))]
    else:
        lines, menus = [_("Conditions and rests belong to a chapter, so open one first.")], []
    view = controls.rows(*menus, [card.back_button(campaign.id)])
    return Message(embed=card.heading(campaign, fit(lines)), view=view)


def _notes(seen: ChapterParty, chapter: Scene) -> list[str]:
    if chapter.fighting:
        return ["", _("A fight is under way. Until it ends, use **Game master** on its last post.")]
    if not seen.party:
        return [_("Nobody is in the party yet. Players come in with `/scene join`.")]
    return ["", _("For one who is not listed, use `/scene set`.")] if seen.party[CHOICES:] else []


def _chapters(seen: ChapterParty) -> list[controls.Item]:
    options = [
        controls.option(each.title, str(each.id), chosen=each == seen.chapter)
        for each in seen.open_chapters
    ]
    custom_id = ConditionIds.SHOW.id(seen.campaign.id)
    return [controls.menu(_("Choose a chapter"), custom_id, options)] if options[1:] else []


def _changes(seen: ChapterParty, chapter: Scene) -> list[list[controls.Item]]:
    ids = (seen.campaign.id, chapter.id)
    borne = [
        controls.option(each.name, f"{bearer.role.number}:{each.name}", bearer.name)
        for bearer in seen.party
        for each in bearer.conditions
    ]
    rests = party.rest_options() if any(each.member for each in seen.party) else []
    menus = (
        (_("Give a condition, or set values"), ConditionIds.SET, party.choices(seen.party)),
        (_("Lift a condition"), ConditionIds.LIFT, borne),
        (_("Call a rest"), ConditionIds.REST, rests),
    )
    return [
        [controls.menu(label, control.id(*ids), options)]
        for label, control, options in menus
        if options
    ]
