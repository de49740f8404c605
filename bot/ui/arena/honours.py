"""The page of a server's cups and seasons, and the posts that announce a belt's changes."""

import discord

from bot.model.belts import Belt, BeltCause, BeltEffect, BeltNews, Holder, Honours
from bot.play.arena.ladder.honours import HonoursPage
from bot.text.characters import honours
from bot.text.language import N_, _
from bot.text.markup import bold, escape, mention
from bot.text.times import moment
from bot.ui import controls
from bot.ui.arena.belt_ids import BeltIds
from bot.ui.arena.belts import list_button
from bot.ui.message import GOLD, Message, fit

_NEWS: dict[str, str] = {
    BeltEffect.WON: N_("{name} wins {belt}!"),
    BeltEffect.DEFENDED: N_("{name} defends {belt}!"),
    BeltEffect.UNCOUNTED: N_(
        "That match does not count for {belt}, which a ruling gave to {name}."
    ),
    BeltCause.STAFF: N_("The staff have vacated {belt}, which {name} held."),
    BeltCause.IDLE: N_("{belt} has lain idle, so {name} no longer holds it."),
    BeltCause.GONE: N_("{belt} is vacant, since its holder has left the arena."),
    "corrected": N_("A title match's result has changed, so {name} now holds {belt}."),
    "unheld": N_("A title match's result has changed, so {belt} is now vacant."),
    "warning": N_("{name} loses {belt} {when}, unless a title match begins by then."),
}


def button() -> controls.Item:
    return controls.button(_("Honours"), BeltIds.HONOURS.id(0))


def add_field(embed: discord.Embed, won: Honours) -> None:
    if text := honours.summary(won):
        embed.add_field(name=_("Honours"), value=text, inline=False)


def page(found: HonoursPage) -> Message:
    lines = [
        *map(honours.season_line, found.seasons),
        *(f"🏆 {escape(cup.title)}: {honours.winner(cup.name)}" for cup in found.cups),
    ]
    empty = _("The winners of cups and seasons will be listed here.")
    embed = discord.Embed(title=_("Honours"), description=fit(lines) or empty, colour=GOLD)
    turns = ((_("Previous"), -1, found.page > 0), (_("Next"), 1, found.more))
    pages = [
        controls.button(label, BeltIds.HONOURS.id(found.page + step))
        for label, step, is_there in turns
        if is_there
    ]
    return Message(embed=embed, view=controls.rows(pages, [list_button(), controls.home_button()]))


def belt_news(news: BeltNews, belt: Belt, holder: Holder, reason: str) -> Message:
    when = moment(belt.wake_at) if belt.wake_at else ""
    name = honours.winner(holder.name)
    text = "👑 " + _(_NEWS[news.what], name=name, belt=bold(belt.name), when=when)
    if reason:
        text += " " + _("Reason: {reason}", reason=escape(reason))
    if news.what == "warning" and holder.user_id:
        return Message(f"{text} {mention(holder.user_id)}", ping=[holder.user_id])
    return Message(text)
