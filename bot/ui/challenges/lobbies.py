"""The card of a lobby, where players gather for a match, and the host's panels for it."""

from collections.abc import Mapping, Sequence

import discord
from discord import ButtonStyle

from bot.model.characters import Character
from bot.model.match_view import MatchView
from bot.model.matches import ALONE, TEAMS, Seat, Status, StoredMatch
from bot.model.owed_posts import CardPost
from bot.play.arena.ladder.unrated_reasons import Unrated
from bot.play.bestiary_access import Foes
from bot.play.challenges import consent
from bot.play.fights.referee import full_hp
from bot.text import refusals
from bot.text.fights.narration import side_name
from bot.text.language import N_, _, all_of
from bot.text.markup import escape, mention
from bot.text.systems import mode_name, wording_of
from bot.ui import controls
from bot.ui.bestiary_ids import BestiaryIds
from bot.ui.challenges import bestiary_menus, cards
from bot.ui.control_ids import Controls
from bot.ui.message import Message
from bot.ui.pictures.canvas import shorten
from rules.errors import Refusal
from rules.names import numbered
from rules.registry import MODES
from rules.state import MOST_FIGHTERS

_CLOSED = {Status.WITHDRAWN: N_("The lobby was closed."), Status.LAPSED: N_("The lobby lapsed.")}
# With more fighters than this, long names are shortened to leave room for the sheets.
_CROWD = 8
_ROW = 5


def card(
    stored_match: StoredMatch,
    payload: CardPost,
    objections: Mapping[int, Refusal],
    unrated: Sequence[Unrated],
) -> Message:
    view = MatchView.of(stored_match)
    named = sorted(zip(view.seats, numbered(view.names), strict=True), key=lambda p: p[0].side)
    entries = [_entry(view, seat, name, objections.get(seat.number)) for seat, name in named]
    entries += cards.stakes_entry(view.names, unrated)
    embed = cards.frame(
        view,
        _("Lobby: {mode}", mode=mode_name(view.mode)),
        entries,
        _about(view),
    )
    if view.status != Status.OFFERED:
        return Message(_(_CLOSED.get(Status(view.status), N_("The match has begun."))), embed)
    host = mention(view.host_id)
    if view.terms.scene_id:
        call = _("The party faces a fight. {host} adds the foes, and starts it.", host=host)
    elif view.game_master:
        call = _("{host} has opened a lobby, and is its game master unless they join.", host=host)
    else:
        call = _("{host} has opened a lobby.", host=host)
    awaited = consent.awaited(view)
    if awaited:
        players = all_of([mention(seat.user_id) for seat in awaited])
        call += "\n" + _("The lobby has changed. {players}, do you accept it?", players=players)
    ping = [seat.user_id for seat in awaited if seat.user_id and seat.number in payload.called]
    if payload.accepted and not awaited and view.host_id:
        call += "\n" + _("Everyone has accepted. {host}, press **Start** to begin.", host=host)
        ping = [view.host_id]
    return Message(call, embed, _controls(view), ping=ping)


def _about(stored_match: StoredMatch) -> str:
    if stored_match.status != Status.OFFERED:
        return ""
    lines = [
        _("{count} of {most} places taken.", count=len(stored_match.seats), most=MOST_FIGHTERS)
    ]
    if not stored_match.terms.teams:
        lines.append(_("Every player fights for themself, unless they pick a side."))
    return " ".join([*lines, _("The bottom row is for the host.")])


def npc_picker(stored_match: StoredMatch, characters: Sequence[Character], foes: Foes) -> Message:
    menu = cards.fighter_menu(stored_match.mode, characters, Controls.SAVE_NPC.id(stored_match.id))
    paste = controls.button(_("Paste a monster"), Controls.ASK_MONSTER.id(stored_match.id))
    may_paste = stored_match.game_master and MODES[stored_match.mode].uses_sheets
    buttons, scene_id = [paste] if may_paste else [], stored_match.terms.scene_id or 0
    if foes.has_more:
        rest = BestiaryIds.CHAPTER_FOES.id(scene_id, 1)
        buttons.append(controls.button(_("More of the bestiary"), rest))
    view = controls.rows(*bestiary_menus.rows(scene_id, stored_match, foes), [menu], buttons)
    return Message(_("Who joins as a non-player fighter?"), view=view)


def setup_panel(stored_match: StoredMatch) -> Message:
    options = (
        controls.option(name, str(seat.number), side_name(seat.side))
        for seat, name in zip(stored_match.seats, numbered(stored_match.names), strict=True)
    )
    menu = controls.menu(
        _("Choose a fighter"),
        Controls.ARRANGE.id(stored_match.id, stored_match.card.revision),
        options,
    )
    return Message(_("Which fighter do you want to set up?"), view=controls.rows([menu]))


def arrangement_form(stored_match: StoredMatch, seat: Seat) -> discord.ui.Modal:
    fields = [controls.field(_("Side"), _sides("side", seat.side))]
    if stored_match.game_master and seat.stats is not None:
        # A party member's HP comes from the scene, so it cannot be set here.
        if seat.role is None:
            most = full_hp(stored_match, seat)
            box = controls.text_box("hp", 6, str(most - seat.wounds))
            fields.append(controls.field(_("HP at the start"), box, _("Unhurt is {hp}.", hp=most)))
        if stored_match.system.surprise:
            fields.append(
                controls.checkbox(_("Ambushed: starts surprised"), "ambushed", seat.ambushed)
            )
        if seat.npc and seat.user_id:
            fields.append(
                controls.checkbox(_("Leave to the autopilot"), "autopilot", seat.autopilot)
            )
    fields.append(controls.checkbox(_("Remove from the lobby"), "remove"))
    custom_id = Controls.SAVE_ARRANGEMENT.id(
        stored_match.id, stored_match.card.revision, seat.number
    )
    return controls.form(numbered(stored_match.names)[seat.number], custom_id, fields)


def _entry(view: MatchView, seat: Seat, name: str, objection: Refusal | None) -> tuple[str, str]:
    player = seat.player or ""
    if len(view.seats) > _CROWD:
        name, player = shorten(name, 32), shorten(player, 16)
    if not seat.npc:
        who = escape(player)
    elif seat.autopilot:
        who = _("non-player, on autopilot")
    else:
        who = _("non-player, run by {player}", player=escape(player))
    notes = " · ".join([who, side_name(seat.side), *[_("surprised")] * seat.ambushed])
    if objection:
        notes += f"\n{refusals.message(objection, escape)}"
    if seat.stats is None:
        return "⏳ " + _("No fighter yet"), notes
    return escape(name), f"{notes}\n{cards.sheet_entry(view, seat)}"


def _sides(custom_id: str, current: int | None = None) -> controls.Item:
    options = (
        controls.option(side_name(side), str(side), chosen=side == current)
        for side in (*range(TEAMS), ALONE)
    )
    return controls.menu(_("Pick a side"), custom_id, options)


def _switch(stored_match: StoredMatch) -> list[controls.Item]:
    switch = stored_match.system.lobby_switch
    if not (stored_match.game_master and switch):
        return []
    on = switch in stored_match.terms.agreed
    label = wording_of(stored_match.mode).terms[f"{switch}-off" if on else f"{switch}-on"]
    return [controls.button(_(label), Controls.LOBBY_SWITCH.id(stored_match.id, not on))]


def _controls(view: MatchView) -> discord.ui.View | None:
    join = Controls.JOIN_WITH_PARTY if view.terms.scene_id else Controls.JOIN
    for_players = [
        controls.button(_("Join"), join.id(view.id), ButtonStyle.success),
        controls.button(_("Leave"), Controls.LEAVE.id(view.id)),
        *cards.change_buttons(view),
    ]
    if consent.awaited(view):
        accept = Controls.ACCEPT.id(view.id, consent.fingerprint(view))
        for_players.insert(0, controls.button(_("Accept"), accept, ButtonStyle.success))
    return controls.rows(
        for_players[:_ROW],
        for_players[_ROW:],
        [_sides(Controls.SIDE.id(view.id))],
        [
            controls.button(_("Start"), Controls.START.id(view.id), ButtonStyle.primary),
            controls.button(_("Add fighter"), Controls.ADD_NPC.id(view.id)),
            controls.button(_("Set up"), Controls.SET_UP.id(view.id)),
            *_switch(view),
            controls.button(_("Close"), Controls.WITHDRAW.id(view.id)),
        ],
    )
