"""The screen's list of secret rolls, and the form that makes one."""

from collections.abc import Mapping
from functools import partial

import discord
from discord import ButtonStyle

from bot.model.random_tables import TableResult
from bot.model.screen import SecretRoll
from bot.play.campaigns.screen.rolling import RecentRolls
from bot.text.dice import secret_rolls
from bot.text.language import _
from bot.text.markup import bold, clip, escape, mention, small
from bot.text.times import moment
from bot.ui import controls
from bot.ui.campaigns import card
from bot.ui.campaigns.screen import recent_list
from bot.ui.campaigns.screen.screen_ids import ScreenIds
from bot.ui.message import Message
from bot.ui.scenes import checks
from rules.notation.limits import MAX_LENGTH

_LONGEST_RESULT = 1_000
_LONGEST_TITLE = 40


def panel(seen: RecentRolls, before: int, stats: Mapping[str, str]) -> Message:
    """Draws the section. `stats` are those that a check can be made of."""
    campaign, chapters = seen.campaign, seen.open_chapters
    embed, paging = recent_list.page(
        seen.rolls,
        _entry,
        partial(ScreenIds.ROLLS.id, campaign.id),
        title=f"🔒 {_('Secret rolls')}",
        is_newest=not before,
    )
    roll = controls.button(
        _("Roll dice"), ScreenIds.ASK_ROLL.id(campaign.id), ButtonStyle.primary, "🎲"
    )
    buttons = [*([] if campaign.closed else [roll]), *paging, card.back_button(campaign.id)]
    if chapters[1:]:
        menus = [
            controls.button(
                _("Check in {chapter}", chapter=clip(each.title, _LONGEST_TITLE)),
                checks.SecretCheckControls.ASK.id(each.id),
            )
            for each in chapters
        ]
    else:
        placeholder = _("Roll a secret check for the party")
        menus = [checks.secret_menu(placeholder, each.id, stats) for each in chapters]
    text = _(
        "Your players' secret rolls and checks are listed here, with your own. Nobody else sees "
        "yours, not even another game master."
    )
    return Message(text, embed, controls.rows(menus, buttons))


def form(campaign_id: int) -> discord.ui.Modal:
    hint = _("Such as 1d20+5 or 4d6kh3, then a label if you like")
    dice = controls.field(_("Dice"), controls.text_box("dice", MAX_LENGTH), hint)
    return controls.form(_("Roll in secret"), ScreenIds.ROLL.id(campaign_id), [dice])


def _entry(roll: SecretRoll) -> str:
    if isinstance(roll.made, TableResult):
        line = f"🎲 {bold(roll.made.title)}: {escape(clip(roll.made.text, _LONGEST_RESULT))}"
    else:
        line = secret_rolls.line(roll.made)
    about = [mention(roll.user_id), moment(roll.created_at), escape(roll.reason)]
    return f"{line}\n{small(' · '.join(filter(None, about)))}"
