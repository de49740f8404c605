"""The forms that the game master's panel opens, for rulings that need more than a press."""

import discord

from bot.model.matches import StoredMatch
from bot.play import limits
from bot.play.arena.moderation import rulings
from bot.play.arena.moderation.npc_sides import members
from bot.play.arena.moderation.rulings import Verdict
from bot.text.arena.rulings import effect_stat, verdict
from bot.text.fights.narration import Narrator
from bot.text.language import _
from bot.text.systems import wording_of
from bot.ui import controls
from bot.ui.arena.gm_panel import pool_name, pools_of
from bot.ui.arena.gm_panel_ids import RulingControls
from bot.ui.control_ids import Controls
from bot.ui.fights import prompts
from rules.effects import LONGEST_EFFECT

_FIELDS_IN_A_FORM = 5


def pool_form(stored_match: StoredMatch, number: int, pool: str) -> discord.ui.Modal:
    now, most = pools_of(stored_match.game, number)[pool]
    box = controls.text_box("value", 6, str(now))
    fields = [
        controls.field(pool_name(stored_match.mode, pool), box, _("From 0 to {most}.", most=most))
    ]
    custom_id = Controls.SAVE_POOL.id(stored_match.id, number, pool)
    return controls.form(stored_match.names[number], custom_id, [*fields, _reason()])


def effect_form(stored_match: StoredMatch, number: int) -> discord.ui.Modal:
    wording = wording_of(stored_match.mode)
    stats = (
        controls.option(effect_stat(wording, key), key) for key in stored_match.system.effect_stats
    )
    fields = [
        controls.field(_("Name"), controls.text_box("name", LONGEST_EFFECT)),
        controls.field(
            _("The number that it changes, if any"),
            controls.menu(_("A name alone"), "stat", stats, required=False),
        ),
        controls.field(
            _("By how much, such as 2 or -1"), controls.text_box("amount", 4, required=False)
        ),
        controls.field(
            _("Turns"),
            controls.text_box("turns", 3, required=False),
            _("How many of their turns it lasts; by default the whole match"),
        ),
        _reason(),
    ]
    return controls.form(
        stored_match.names[number], Controls.SAVE_EFFECT.id(stored_match.id, number), fields
    )


def act_form(stored_match: StoredMatch) -> discord.ui.Modal:
    """Builds the form with the awaited fighter's own choices, for an attack or a defence."""
    assert stored_match.awaited
    if stored_match.game.incoming:
        fields = [prompts.defence_field(stored_match)]
    else:
        fields = prompts.attack_fields(stored_match, None)
    return controls.form(
        _("Move for {name}", name=stored_match.awaited.name),
        RulingControls.RULE_ACT.id(stored_match.id, stored_match.log.step),
        [*fields, _reason()][:_FIELDS_IN_A_FORM],
    )


def undo_form(stored_match: StoredMatch) -> discord.ui.Modal:
    hint = _("Up to {most}. Each ruling counts as one.", most=rulings.MOST_UNDONE)
    count = controls.field(_("How many moves"), controls.text_box("count", 3, "2"), hint)
    custom_id = RulingControls.RULE_UNDO_SEVERAL.id(stored_match.id, stored_match.log.step)
    return controls.form(_("Undo several"), custom_id, [count, _reason()])


def extend_form(stored_match: StoredMatch) -> discord.ui.Modal:
    box = controls.text_box("by", 30, "24h")
    time = controls.field(_("How much more time"), box, _("Such as 30m, 12h or 2 days"))
    custom_id = RulingControls.RULE_EXTEND.id(stored_match.id)
    return controls.form(_("Give more time"), custom_id, [time, _reason()])


def end_form(stored_match: StoredMatch) -> discord.ui.Modal:
    """Builds the form that ends a match, or overrules its result if it has one."""
    game, cast = stored_match.game, stored_match.cast
    leaders = {seat.side: seat for seat in reversed(cast)}
    options = [
        controls.option(
            verdict(Verdict(rulings.WIN, seat.number), stored_match.names),
            str(seat.number),
            ", ".join(allies) if (allies := members(cast, side))[1:] else "",
        )
        for side, seat in sorted(leaders.items())
    ]
    options += [
        controls.option(verdict(Verdict(each), []), each) for each in (rulings.DRAW, rulings.VOID)
    ]
    title, standing, seen = _("End the match"), None, None
    if game.outcome:
        title, seen = _("Overrule the result"), stored_match.log.step
        standing = Narrator(game, stored_match.names).verdict(game.outcome)
    menu = controls.menu(_("Choose one"), "outcome", options)
    fields = [controls.field(_("How it ends"), menu, standing), _reason()]
    return controls.form(title, RulingControls.RULE_END.id(stored_match.id, seen), fields)


def chosen_verdict(value: str) -> Verdict:
    """Reads the value of an option in `end_form`."""
    return Verdict(rulings.WIN, int(value)) if value.isdigit() else Verdict(value)


def _reason() -> controls.Item:
    return controls.field(_("Reason"), controls.text_box("reason", limits.REASON, required=False))
