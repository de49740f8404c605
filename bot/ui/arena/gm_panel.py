"""The game master's private panel, from which every ruling on a match can be made."""

import discord
from discord import ButtonStyle

from bot.model.match_view import MatchView
from bot.model.matches import Seat, StoredMatch
from bot.play.arena.moderation import effect_rulings, reinforcements
from bot.text.fights.narration import hp, side_name
from bot.text.language import N_, _
from bot.text.markup import bold, clip, escape
from bot.text.systems import name_in, wording_of
from bot.ui import controls
from bot.ui.arena.gm_panel_ids import RulingControls
from bot.ui.bestiary_ids import BestiaryIds
from bot.ui.challenges import story_traits_panel
from bot.ui.control_ids import Controls
from bot.ui.fights import board, loot, prompts
from bot.ui.fights.foe_ids import FoeIds
from bot.ui.fights.post_parts import link
from bot.ui.message import CONTENT, Message
from rules.sheet import HP
from rules.state import HiddenFighter, Match

# Each value in the "Conditions and traits" menu begins with one of these, to tell which it is.
CONDITION, SWITCH, GEAR = "c", "s", "g"


def panel(
    stored_match: StoredMatch, user_id: int, number: int | None = None, note: str = ""
) -> Message:
    """Builds a person's panel. With a seat's `number`, it includes that fighter's controls."""
    heading = _("You are running {match}.", match=link(stored_match))
    heading, in_campaign = f"{note}\n{heading}".strip(), _for_campaign(stored_match, user_id)
    if stored_match.game.outcome:
        view = controls.rows([_undo(stored_match), *_for_result(stored_match)], *in_campaign)
        return Message(f"{heading} {_('It is over.')}", view=view)
    fighters = _present(stored_match)
    if seat := next((each for each in fighters if each.number == number), None):
        back = controls.button(_("Go back"), RulingControls.WHOLE_MATCH.id(stored_match.id))
        rows = [*_for_fighter(stored_match, seat), [*_for_match(stored_match), back]]
    else:
        rows = [_for_match(stored_match), [*_for_turn(stored_match), *_for_result(stored_match)]]
        rows += in_campaign
    about = _about(stored_match, seat) if seat else _("Choose a fighter to rule on.")
    view = controls.rows([_fighters(stored_match, seat)], *rows)
    embed = None if seat else _board(stored_match, user_id)
    return Message(clip(f"{heading}\n{about}", CONTENT), embed, view)


def _board(stored_match: StoredMatch, user_id: int) -> discord.Embed | None:
    """Returns the board as this person may see it, if the channel's leaves out a foe's numbers."""
    if not stored_match.hidden_foes:
        return None
    return discord.Embed(description="\n".join(board.lines(MatchView.of(stored_match, user_id))))


def _present(stored_match: StoredMatch) -> list[Seat]:
    """Returns the seats that have not left, including the fallen, whom a ruling can bring back."""
    return [seat for seat in stored_match.seats if not stored_match.game.fighters[seat.number].left]


def pools_of(game: Match, number: int) -> dict[str, tuple[int, int]]:
    """Returns each pool's current and maximum amount, with HP first."""
    fighter = game.fighters[number]
    others = {key: (left, fighter.max_pools[key]) for key, left in fighter.pools.items()}
    return {HP: (fighter.hp, fighter.max_hp), **others}


def pool_name(mode: str, pool: str) -> str:
    return _("HP") if pool == HP else wording_of(mode).pool(pool)


def _about(stored_match: StoredMatch, seat: Seat) -> str:
    mode, fighter = stored_match.mode, stored_match.game.fighters[seat.number]
    heading = f"{bold(seat.name)} · {board.health(mode, fighter)}"
    return "\n".join([heading, *map(escape, board.effects(mode, fighter))])


def _is_hidden(stored_match: StoredMatch, seat: Seat) -> bool:
    """Tells whether the reader is a moderator from whom this foe's numbers are kept."""
    return isinstance(stored_match.game.fighters[seat.number], HiddenFighter)


def _fighters(stored_match: StoredMatch, chosen: Seat | None) -> controls.Item:
    options = (
        controls.option(
            seat.name,
            str(seat.number),
            f"{hp(stored_match.game.fighters[seat.number])} · {side_name(seat.side)}",
            chosen=seat is chosen,
        )
        for seat in _present(stored_match)
    )
    return controls.menu(_("Choose a fighter"), Controls.MASTER.id(stored_match.id), options)


def _for_fighter(stored_match: StoredMatch, seat: Seat) -> list[list[controls.Item]]:
    ref = (stored_match.id, seat.number)
    buttons = [
        controls.button(
            _("Set {pool}", pool=pool_name(stored_match.mode, key)),
            Controls.ASK_POOL.id(*ref, key),
        )
        for key in pools_of(stored_match.game, seat.number)
        if not _is_hidden(stored_match, seat)
    ]
    if seat.number not in stored_match.game.standing:
        return [buttons[:1]]
    if stored_match.system.effect_stats:
        buttons.append(controls.button(_("Add an effect"), Controls.ASK_EFFECT.id(*ref)))
    named = wording_of(stored_match.mode).choice
    lasting = [
        controls.option(named(name), name)
        for name in effect_rulings.on(stored_match.game, seat.number)
    ]
    states = [
        *_conditions(stored_match, seat),
        *story_traits_panel.flips(stored_match, seat, SWITCH),
    ]
    about = _("Conditions and traits") if states else _("Gear")
    states += _gear(stored_match, seat)
    return [
        buttons,
        [controls.menu(_("End an effect"), Controls.END_EFFECT.id(*ref), lasting)]
        if lasting
        else [],
        [controls.menu(about, Controls.RULE_STATE.id(*ref), states)] if states else [],
    ]


def _conditions(stored_match: StoredMatch, seat: Seat) -> list[discord.SelectOption]:
    options = []
    for key in stored_match.system.conditions:
        has = stored_match.game.fighters[seat.number].has(key)
        label = N_("No longer {condition}") if has else N_("Now {condition}")
        condition = name_in("marks", key, stored_match.system.key)
        options.append(
            controls.option(
                _(label, condition=condition), CONDITION + story_traits_panel.flip(key, not has)
            )
        )
    return options


def _gear(stored_match: StoredMatch, seat: Seat) -> list[discord.SelectOption]:
    stats, wording = stored_match.game.fighters[seat.number].stats, wording_of(stored_match.mode)
    return [
        controls.option(
            _(label, item=wording.stat(item)), GEAR + story_traits_panel.flip(item, has)
        )
        for item in stored_match.system.equipment.items
        if stats.get(item)
        for label, has in ((N_("Take away: {item}"), False), (N_("Give back: {item}"), True))
    ]


def _for_match(stored_match: StoredMatch) -> list[controls.Item]:
    buttons = []
    if reinforcements.room(stored_match.seats) and not stored_match.regulated:
        add = Controls.ASK_MONSTER.id(stored_match.id)
        buttons.append(controls.button(_("Add fighter"), add, ButtonStyle.primary))
    if stored_match.awaited and not stored_match.paused:
        label = _("Skip {name}", name=clip(stored_match.awaited.name, 30))
        buttons.append(
            controls.button(label, Controls.RULE_SKIP.id(stored_match.id, stored_match.log.step))
        )
    pause = _("Resume") if stored_match.paused else _("Pause")
    return [
        *buttons,
        controls.button(pause, Controls.RULE_PAUSE.id(stored_match.id, not stored_match.paused)),
        _undo(stored_match),
    ]


def _for_turn(stored_match: StoredMatch) -> list[controls.Item]:
    if stored_match.paused or not stored_match.awaited:
        return []
    ref, name = (stored_match.id, stored_match.log.step), clip(stored_match.awaited.name, 30)
    buttons = [controls.button(_("Let the autopilot move"), RulingControls.RULE_AUTOPILOT.id(*ref))]
    if not _is_hidden(stored_match, stored_match.awaited):
        move = controls.button(_("Move for {name}", name=name), RulingControls.ASK_ACT.id(*ref))
        buttons.insert(0, move)
    if stored_match.time_limit:
        more_time = RulingControls.ASK_EXTEND.id(stored_match.id)
        buttons.append(controls.button(_("Give more time"), more_time))
    return buttons


def _for_result(stored_match: StoredMatch) -> list[controls.Item]:
    label = _("Overrule the result") if stored_match.game.outcome else _("End the match")
    return [
        controls.button(_("Undo several"), RulingControls.ASK_UNDO.id(stored_match.id)),
        controls.button(label, RulingControls.ASK_END.id(stored_match.id), ButtonStyle.danger),
    ]


def _for_campaign(stored_match: StoredMatch, user_id: int) -> list[list[controls.Item]]:
    """Returns the rows for the foes and for the screen, which a moderator does not get."""
    campaign_id, scene_id = stored_match.terms.campaign_id, stored_match.terms.scene_id
    if not (campaign_id and scene_id and user_id in stored_match.game_masters):
        return []
    foes = [
        controls.button(_("Send in foes"), BestiaryIds.CHAPTER_FOES.id(scene_id, 0)),
        *prompts.reveal_button(stored_match),
        *loot.button(stored_match.id, stored_match.terms),
    ]
    if stored_match.under_way and any(seat.user_id != user_id for seat in stored_match.foes):
        foes.append(controls.button(_("Play the foes"), FoeIds.TAKE.id(stored_match.id)))
    screen = [
        controls.button(_("Keep in the bestiary"), BestiaryIds.ASK_KEEP.id(stored_match.id)),
        controls.button(_("Earlier fights"), BestiaryIds.FIGHTS.id(campaign_id)),
        controls.button(_("Campaign"), Controls.CAMPAIGN.id(campaign_id)),
    ]
    return [foes, screen]


def _undo(stored_match: StoredMatch) -> controls.Item:
    return controls.button(
        _("Undo the last move"), Controls.RULE_UNDO.id(stored_match.id, stored_match.log.step)
    )
