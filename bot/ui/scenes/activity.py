"""The pages of `/mod activity`, and a writer's own counts."""

from collections.abc import Sequence
from datetime import date

import discord

from bot.model.post_counts import Amount, StalledScene
from bot.model.scenes import SceneStatus
from bot.play.scenes import activity
from bot.play.scenes.activity import Tally
from bot.text.language import _, ngettext
from bot.text.markup import clip, escape, mention
from bot.text.times import moment
from bot.ui import controls
from bot.ui.message import BLUE, Message, Upload
from bot.ui.scenes import activity_chart
from bot.ui.scenes.scene_ids import SceneIds

# A page has this many lines of each list, which is what a field holds of the longest.
_LINES = 8


def staff_button() -> controls.Item:
    return controls.button(_("Activity"), SceneIds.ACTIVITY.id(0))


def own_button() -> controls.Item:
    return controls.button(_("My writing"), SceneIds.MY_WRITING.id())


def chart(tally: Tally) -> Upload | None:
    posts = {
        date.fromordinal(day): tally.by_day.get(day, Amount()).posts for day in tally.recent_days
    }
    return activity_chart.draw(posts) if tally.recent.posts else None


def server_page(tally: Tally, page: int, picture: Upload | None) -> Message:
    writers, quiet = tally.writers(), tally.quiet()
    last_page = (max(len(writers), len(quiet), len(tally.stalled), 1) - 1) // _LINES
    page = max(0, min(page, last_page))
    shown = slice(page * _LINES, (page + 1) * _LINES)
    embed = discord.Embed(title=_("Activity"), description=_recently(tally), colour=BLUE)
    lists = (
        (_("Who writes"), writers, [f"{mention(who)} · {_amount(n)}" for who, n in writers[shown]]),
        (_("Gone quiet"), quiet, [_silence(*each) for each in quiet[shown]]),
        (_("Stalled scenes"), tally.stalled, [_stalled(each) for each in tally.stalled[shown]]),
    )
    for heading, whole, lines in lists:
        if lines or not page:
            embed.add_field(
                name=f"{heading} ({len(whole)})",
                value="\n".join(lines) or "\N{EM DASH}",
                inline=False,
            )
    paging = [controls.button(_("Previous"), SceneIds.ACTIVITY.id(page - 1))] if page else []
    paging += [controls.button(_("Next"), SceneIds.ACTIVITY.id(page + 1))] * (page < last_page)
    return _message(embed, picture, paging)


def own_page(tally: Tally, picture: Upload | None) -> Message:
    lines = [_recently(tally), _("In all: {amount}", amount=_amount(tally.total))]
    embed = discord.Embed(title=_("My writing"), description="\n".join(lines), colour=BLUE)
    return _message(embed, picture, [])


def _message(
    embed: discord.Embed, picture: Upload | None, paging: Sequence[controls.Item]
) -> Message:
    embed.set_footer(
        text=_("Only posts in character count, in places that you can see. Days are in UTC.")
    )
    if picture:
        embed.set_image(url=f"attachment://{picture.name}")
    view = controls.rows([*paging, controls.home_button()])
    return Message(embed=embed, view=view, uploads=[picture] if picture else [])


def _recently(tally: Tally) -> str:
    return _(
        "The last {days} days: {amount}", days=activity.RECENT_DAYS, amount=_amount(tally.recent)
    )


def _amount(amount: Amount) -> str:
    posts = ngettext("{n} post", "{n} posts", amount.posts)
    return f"{posts} · {ngettext('{n} word', '{n} words', amount.words)}"


def _silence(user_id: int, days: int) -> str:
    return f"{mention(user_id)} · {_('last wrote {days} days ago', days=days)}"


def _stalled(scene: StalledScene) -> str:
    mark = "💤" if scene.status == SceneStatus.RESTING else "🎭"
    return f"{mark} {escape(clip(scene.title, 36))} · <#{scene.channel_id}> · {moment(scene.since)}"
