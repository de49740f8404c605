"""The whispers that a game master has sent or a player has had, and the form that sends one."""

from functools import partial

import discord

from bot.model.campaigns import Campaign
from bot.model.screen import Recent, Whisper
from bot.play.campaigns.screen.whispers import LONGEST_WHISPER, players
from bot.text.language import _, all_of
from bot.text.markup import mention, small, without_masked_links
from bot.text.times import moment
from bot.ui import controls
from bot.ui.campaigns import card
from bot.ui.campaigns.screen import recent_list
from bot.ui.campaigns.screen.screen_ids import ScreenIds
from bot.ui.message import Message


def panel(campaign: Campaign, recent: Recent[Whisper], before: int, *, runs: bool) -> Message:
    embed, paging = recent_list.page(
        recent,
        _as_sent if runs else _as_received,
        partial(ScreenIds.WHISPERS.id, campaign.id),
        title=f"🤫 {_('Whispers')}",
        is_newest=not before,
    )
    if runs:
        text = _(
            "A whisper goes to one player by direct message. If theirs are closed, it waits until "
            "they next use a command or a button of mine. The campaign's game masters can read "
            "it here."
        )
    else:
        text = "" if embed else _("No game master has whispered to you in this campaign.")
    menu = _player_menu(campaign) if runs and not campaign.closed else []
    return Message(text, embed, controls.rows(menu, [*paging, card.back_button(campaign.id)]))


def form(campaign: Campaign, user_id: int) -> discord.ui.Modal:
    box = controls.text_box("text", LONGEST_WHISPER, long=True)
    return controls.form(
        _("Whisper to {name}", name=all_of(players(campaign)[user_id])),
        ScreenIds.WHISPER.id(campaign.id, user_id),
        [controls.field(_("Your whisper"), box)],
    )


def _player_menu(campaign: Campaign) -> list[controls.Item]:
    placeholder, custom_id = _("Whisper to a player"), ScreenIds.ASK_WHISPER.id(campaign.id)
    options = [
        controls.option(all_of(names), str(user_id), campaign.played_by(user_id)[0].player)
        for user_id, names in players(campaign).items()
    ]
    return [controls.menu(placeholder, custom_id, options)] if options else []


def _as_sent(whisper: Whisper) -> str:
    state = f"⏳ {_('Not delivered yet')}" if whisper.letter_id else _("Delivered")
    to = _("To {user}", user=mention(whisper.user_id))
    return _entry(whisper, f"{to} · {moment(whisper.created_at)} · {state}")


def _as_received(whisper: Whisper) -> str:
    return _entry(whisper, moment(whisper.created_at))


def _entry(whisper: Whisper, about: str) -> str:
    return f"{small(about)}\n{without_masked_links(whisper.text)}"
