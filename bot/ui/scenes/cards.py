"""A scene's card, and the short lines that it posts."""

from datetime import datetime

import discord
from discord import ButtonStyle

from bot.model.adventures import CameBackHurt, SheetChanged
from bot.model.owed_posts import NextUp
from bot.model.scenes import (
    Arrival,
    Departure,
    Happening,
    Invitation,
    Order,
    Role,
    Scene,
    SceneEntry,
    SceneStatus,
    SteppedDown,
    TookOver,
    Volunteered,
)
from bot.play import turn_clock
from bot.play.scenes import turns
from bot.text import times
from bot.text.language import N_, _
from bot.text.markup import bold, clip, escape, mention
from bot.text.scenes import happenings
from bot.text.scenes.posting_orders import KEPT, ORDERS
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.deadlines.my_turns import scene_address
from bot.ui.fights import post_parts
from bot.ui.message import BLUE, GREY, Message, fit
from bot.ui.scenes import story
from bot.ui.scenes.scene_ids import SceneIds

_CALLING, _REMINDING = "-# ✍️", "-# 🔔"
_ENDINGS = {
    SceneStatus.RESTING.value: N_("💤 Nobody has written for 30 days, so this scene is resting."),
    SceneStatus.CLOSED.value: N_("🏁 This scene is closed. `/scene log` gives its story."),
}


def card(scene: Scene) -> Message:
    embed = heading(scene)
    if not scene.under_way:
        embed.description = _(_ENDINGS[scene.status])
        reopen = controls.button(_("Reopen"), Controls.REOPEN_SCENE.id(scene.id))
        return Message(
            embed=embed, view=controls.rows([story.button(scene), reopen, *campaign_buttons(scene)])
        )
    cast = fit([_player(scene, each) for each in scene.people])
    embed.description = f"{terms(scene)}\n\n{cast}"
    embed.add_field(name=_("The story"), value=_(KEPT))
    buttons = [
        _join(scene),
        controls.button(_("Write"), Controls.SCENE_WRITE.id(scene.id, False)),
        _more(scene),
        *campaign_buttons(scene),
    ]
    master = _("Game master: {player}", player=mention(scene.host_id)) if scene.host_id else ""
    return Message(
        _("No game master") if scene.leaderless else master, embed, controls.rows(buttons)
    )


def campaign_buttons(scene: Scene) -> list[controls.Item]:
    if scene.campaign_id is None:
        return []
    return [controls.button(_("Campaign"), Controls.CAMPAIGN.id(scene.campaign_id), emoji="📜")]


def heading(scene: Scene) -> discord.Embed:
    colour = BLUE if scene.under_way else GREY
    embed = discord.Embed(title=clip(f"🎭 {escape(scene.title)}", 256), colour=colour)
    # A retry recognises the card by its footer, so the footer changes when the scene ends.
    number = _("Scene {id}", id=scene.id)
    return embed.set_footer(text=number if scene.under_way else f"{number} · {_('ended')}")


def terms(scene: Scene) -> str:
    each = scene.deadline and _("{time} for each post", time=times.duration(scene.deadline))
    return " · ".join(filter(None, (_(ORDERS[scene.order]), each or None)))


def next_up(scene: Scene, payload: NextUp, now: datetime) -> Message:
    parts = _about_last_turn(scene, payload)
    role, naming = scene.awaited, []
    if role:
        parts.append(_("{player} is next.", player=mention(role.user_id)))
        if due := turn_clock.deadline(scene, now):
            parts.append(_("Due {when}.", when=times.moment(due)))
        if scene.order == Order.PASS and turns.present(scene, now)[2:]:
            naming = [name_next(scene, now)]
    else:
        parts.append(_("Anyone may post."))
    write = controls.button(_("Write"), Controls.SCENE_WRITE.id(scene.id, False))
    # A line that only replaces a deleted one has pinged its writer already.
    is_news = payload.reminder or scene.prompt.decision != scene.decision
    return Message(
        " ".join([_REMINDING if payload.reminder else _CALLING, *parts]),
        view=controls.rows(naming, [write, _more(scene)]),
        ping=[role.user_id] if role and role.user_id and is_news else [],
    )


def is_next_up(content: str) -> bool:
    return content.startswith((_CALLING, _REMINDING))


def name_next(scene: Scene, now: datetime) -> controls.Item:
    options = (person_option(scene, each) for each in turns.present(scene, now))
    return controls.menu(
        _("Name who is next"), Controls.SCENE_NEXT.id(scene.id, scene.decision, True), options
    )


def person_option(scene: Scene, role: Role) -> discord.SelectOption:
    return controls.option(
        role.player or role.name, str(role.user_id), ", ".join(plays(scene, role))
    )


def plays(scene: Scene, role: Role) -> list[str]:
    return [each.name for each in scene.cast if each.place == role.place]


def reminder(scene: Scene) -> Message:
    """Builds a reminder for a direct message, so it names the scene and links to it."""
    assert scene.schedule.due_at
    facts = {"title": bold(scene.title), "when": times.moment(scene.schedule.due_at)}
    return Message(
        "🔔 " + _("Your post in {title} is due {when}: {link}", link=scene_address(scene), **facts)
    )


def happened(scene: Scene, entry: SceneEntry[Happening]) -> Message:
    happening = entry.happening
    if isinstance(happening, Invitation):
        assert entry.user_id
        return _invitation(scene, entry.user_id)
    if isinstance(happening, Volunteered):
        return _offer(scene, scene.seats[happening.role], entry.id)
    told = [
        post_parts.line(each) for each in happenings.lines(happening, happenings.isolated(scene))
    ]
    if isinstance(
        happening, Arrival | Departure | SheetChanged | CameBackHurt | SteppedDown | TookOver
    ):
        return Message(f"-# {told[0]}")
    footer = _("Scene {id} · entry {entry}", id=scene.id, entry=entry.id)
    return Message(embed=discord.Embed(description=fit(told), colour=BLUE).set_footer(text=footer))


def _about_last_turn(scene: Scene, payload: NextUp) -> list[str]:
    endings = (
        (payload.late, N_("{player} ran out of time.")),
        (payload.passed, N_("{player} passes.")),
        (payload.passed_over, N_("{player} was passed over.")),
    )
    return [
        _(words, player=escape(player))
        for number, words in endings
        if number is not None and (player := scene.seats[number].player)
    ]


def _invitation(scene: Scene, user_id: int) -> Message:
    text = _(
        "{player}, the scene {title} is open here. If you join it, what you have posted since it "
        "opened becomes part of its story.",
        player=mention(user_id),
        title=bold(scene.title),
    )
    return Message(f"-# {text}", view=controls.rows([_join(scene)]), ping=[user_id])


def _offer(scene: Scene, role: Role, entry_id: int) -> Message:
    text = _(
        "{player} offers to be the game master. It takes one more of the cast to agree.",
        player=escape(role.player or role.name),
    )
    agree = controls.button(_("Agree"), SceneIds.AGREE.id(scene.id, entry_id))
    return Message(f"-# {text}", view=controls.rows([agree]))


def _join(scene: Scene) -> controls.Item:
    return controls.button(_("Join"), Controls.JOIN_SCENE.id(scene.id), ButtonStyle.primary)


def _player(scene: Scene, role: Role) -> str:
    return f"{bold(clip(', '.join(plays(scene, role)), 80))} · {escape(role.player or '')}"


def _more(scene: Scene) -> controls.Item:
    return controls.button(_("Scene"), Controls.SCENE.id(scene.id))
