"""The pages from which a game master sends foes into a fight, and finds a fight to run."""

from collections.abc import Mapping, Sequence

import discord
from discord import ButtonStyle

from bot.model.bestiaries import Monster
from bot.model.matches import StoredMatch
from bot.model.scenes import Scene
from bot.play.campaigns.bestiary.encounters import Encounter, SentFoes
from bot.text.fights.narration import Narrator
from bot.text.language import _, all_of, ngettext
from bot.text.markup import bold, clip, escape
from bot.text.systems import mode_name
from bot.ui import controls
from bot.ui.bestiary_ids import BestiaryIds
from bot.ui.campaigns.bestiary import forms
from bot.ui.campaigns.bestiary.pages import bestiary_button, page_turns
from bot.ui.campaigns.card import back_button
from bot.ui.challenges import bestiary_menus
from bot.ui.control_ids import Controls
from bot.ui.fights.post_parts import matchup
from bot.ui.message import CONTENT, GOLD, Message
from bot.ui.scenes import party
from rules import names

_LONGEST_NAME = 32


def foes(seen: Encounter, page: int = 0, note: str = "") -> Message:
    chapter, campaign_id = seen.chapter, seen.chapter.campaign_id or 0
    menus = bestiary_menus.rows(chapter.id, seen.fight, seen.foes)
    lines = [f"{bold(chapter.title)} · <#{chapter.channel_id}>", _state(seen.fight)]
    if not (menus or page):
        lines.append(
            _("The bestiary has no monster for {mode} yet.", mode=escape(mode_name(seen.mode)))
        )
    embed = discord.Embed(title=_("Send in foes"), description="\n".join(lines), colour=GOLD)
    around = [
        controls.button(label, BestiaryIds.CHAPTER_FOES.id(chapter.id, number))
        for label, number in page_turns(page, seen.foes.has_more)
    ]
    if seen.is_split:
        around.append(
            controls.button(_("Another chapter"), BestiaryIds.ASK_CHAPTER.id(campaign_id))
        )
    around += [bestiary_button(campaign_id), back_button(campaign_id)]
    return Message(clip(note, CONTENT), embed, controls.rows(*menus, _for_fight(seen), around))


def sent(done: SentFoes) -> str:
    listed = all_of([bold(clip(each, _LONGEST_NAME)) for each in done.names])
    text = ngettext("{names} has come in.", "{names} have come in.", len(done.names), names=listed)
    return (
        f"{text}\n{party.left_out(done.called)}" if done.called and done.called.left_out else text
    )


def ask_chapter(campaign_id: int, chapters: Sequence[Scene], *, to_run: bool) -> Message:
    menu = controls.menu(
        _("Choose a chapter"),
        BestiaryIds.CHAPTER.id(campaign_id, to_run),
        map(forms.chapter_option, chapters),
    )
    question = _("The party is split. Which chapter do you mean?")
    return Message(question, view=controls.rows([menu], [back_button(campaign_id)]))


def fight_list(campaign_id: int, fights: Sequence[tuple[str, StoredMatch]]) -> Message:
    options = [
        controls.option(matchup(fight.cast), str(fight.id), f"{clip(title, 40)} · {_result(fight)}")
        for title, fight in fights
    ]
    menu = [controls.menu(_("Choose a fight"), BestiaryIds.RUN.id(campaign_id), options)]
    text = _("Which fight do you want to rule on?") if fights else _("There has been no fight yet.")
    return Message(text, view=controls.rows(menu if fights else [], [back_button(campaign_id)]))


def ask_keep(match_id: int, unkept: Mapping[int, Monster]) -> Message:
    options = [bestiary_menus.monster_option(each) for each in unkept.values()]
    for option, seat in zip(options, unkept, strict=True):
        option.value = str(seat)
    custom_id = BestiaryIds.KEEP.id(match_id)
    menu = controls.menu(_("Choose one or several"), custom_id, options, most=len(options))
    back = controls.button(_("Go back"), Controls.MASTER.id(match_id))
    return Message(
        _("Whom do you want to keep in the bestiary?"), view=controls.rows([menu], [back])
    )


def kept(monsters: Sequence[Monster]) -> str:
    listed = all_of([bold(clip(each.name, _LONGEST_NAME)) for each in monsters])
    return ngettext(
        "{names} is in the bestiary.", "{names} are in the bestiary.", len(monsters), names=listed
    )


def _state(fight: StoredMatch | None) -> str:
    if fight is None:
        return _("Your choice opens a fight there, with the party in it.")
    if fight.state:
        return _("A fight is under way. Your choice joins it at once.")
    called = zip(fight.seats, names.numbered(fight.names), strict=True)
    waiting = [clip(name, _LONGEST_NAME) for seat, name in called if seat.role is None]
    if not waiting:
        return _("The lobby is open, and has no foes yet.")
    return _("In the lobby: {names}. Add more, or press **Start**.", names=escape(all_of(waiting)))


def _for_fight(seen: Encounter) -> list[controls.Item]:
    if (fight := seen.fight) is None:
        return [
            controls.button(
                _("Earlier fights"), BestiaryIds.FIGHTS.id(seen.chapter.campaign_id or 0)
            )
        ]
    if fight.state:
        return [
            controls.button(_("Run the fight"), Controls.MASTER.id(fight.id), ButtonStyle.primary)
        ]
    return [
        controls.button(_("Start"), Controls.START.id(fight.id), ButtonStyle.primary),
        controls.button(_("Set up"), Controls.SET_UP.id(fight.id)),
        controls.button(_("Add fighter"), Controls.ADD_NPC.id(fight.id)),
    ]


def _result(fight: StoredMatch) -> str:
    outcome = fight.game.outcome
    return Narrator(fight.game, fight.names).verdict(outcome) if outcome else _("Under way")
