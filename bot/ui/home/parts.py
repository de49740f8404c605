"""The frame, the lines and the buttons that the home's pages share."""

from collections.abc import Iterable, Sequence

import discord
from discord import ButtonStyle

from bot.model.arena import Tournament
from bot.model.matches import StoredMatch
from bot.play.home.overview import Home
from bot.text import refusals
from bot.text.language import _, ngettext
from bot.text.markup import clip, escape
from bot.ui import controls
from bot.ui.campaigns.campaign_ids import CampaignIds
from bot.ui.characters.application_ids import ApplicationControls
from bot.ui.control_ids import Controls
from bot.ui.controls import Item
from bot.ui.home.home_ids import HomeControls, HomeForm, HomePage
from bot.ui.message import BLUE, Message, fit
from rules.errors import Refusal

# A list shows this many lines, so that a page and its buttons share a phone's screen.
MOST_LINES = 4


def frame(title: str, paragraphs: Iterable[str], *rows: Sequence[Item]) -> Message:
    text = fit("\n\n".join(filter(None, paragraphs)).split("\n"))
    embed = discord.Embed(title=title, description=text, colour=BLUE)
    return Message(embed=embed, view=controls.rows(*rows))


def short_list(heading: str, lines: Sequence[str], most: int = MOST_LINES) -> str:
    """Lists the first lines, at least one, under a heading. With no lines it returns ""."""
    shown = list(lines[: max(1, most)])
    if left_out := len(lines) - len(shown):
        shown.append(ngettext("…and {n} more.", "…and {n} more.", left_out))
    return "\n".join([f"**{heading}**", *shown]) if lines else ""


def warning(obstacle: Refusal | None) -> str:
    return f"⚠️ {refusals.message(obstacle, escape)}" if obstacle else ""


def tournament_line(tournament: Tournament) -> str:
    address = controls.address(tournament, tournament.card_id)
    state = _("Round {round}", round=tournament.round) if tournament.round else _("Sign-up is open")
    return f"🏆 [{escape(clip(tournament.name, 40))}]({address}) · {state}"


def leading(buttons: Sequence[Item]) -> Sequence[Item]:
    """Makes the first button stand out as the next step."""
    for first in buttons[:1]:
        if isinstance(first, discord.ui.Button) and not first.url:
            first.style = ButtonStyle.primary
    return buttons


def page_button(label: str, page: HomePage, emoji: str | None = None) -> Item:
    return controls.button(label, HomeControls.PAGE.id(page), emoji=emoji)


def form_button(label: str, form: HomeForm) -> Item:
    return controls.button(label, HomeControls.ASK.id(form))


def way_back(topic: str = "start") -> list[Item]:
    """Returns the last row of a page, with a button to the help on its topic."""
    return [controls.home_button(), help_button(topic)]


def apply_button() -> Item:
    return controls.button(_("Apply"), ApplicationControls.OPEN.id())


def approval_notice(home: Home) -> str:
    if not home.arena.approved_only:
        return ""
    return "📝 " + _("Only approved characters post here. **Apply** sends yours to the staff.")


def help_button(topic: str = "start") -> Item:
    return controls.button(_("Help"), HomeControls.TOPIC.id(topic))


def write_button(home: Home, label: str) -> Item:
    """Returns the button that opens the form for a post, as the writer's role if they have one."""
    if home.scene and home.scene.includes(home.caller.user_id):
        return controls.button(label, Controls.SCENE_WRITE.id(home.scene.id, False))
    return form_button(label, HomeForm.POST)


def scene_buttons(home: Home) -> list[Item]:
    """Returns the way into this channel's scene: its panel for the cast, and Join for others."""
    if home.scene is None:
        return []
    if home.scene.includes(home.caller.user_id):
        return [controls.button(_("This scene"), Controls.SCENE.id(home.scene.id))]
    if home.characters and not home.obstacle_to_writing:
        return [controls.button(_("Join this scene"), Controls.JOIN_SCENE.id(home.scene.id))]
    return []


def campaign_button(home: Home) -> Item:
    """Returns the way to the campaign whose chapter is open here, or else to the list of them."""
    if home.scene and home.scene.campaign_id:
        return controls.button(_("Campaign"), Controls.CAMPAIGN.id(home.scene.campaign_id))
    return controls.button(_("Campaigns"), CampaignIds.LIST.id())


def practice_button(home: Home) -> Item:
    system = (home.own_systems or home.systems)[0]
    return controls.button(_("Practise"), Controls.PRACTICE.id(0, system))


def master_button(stored_match: StoredMatch, label: str) -> Item:
    return controls.button(label, Controls.MASTER.id(stored_match.id))
