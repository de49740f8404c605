"""The parts that challenge and lobby cards share, and the menus and forms to choose a fighter."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle

from bot.model.characters import Character, SavedSheet
from bot.model.match_view import MatchView
from bot.model.matches import Seat, Status, StoredMatch
from bot.play.arena.ladder.unrated_reasons import Unrated
from bot.play.challenges import story_traits
from bot.play.challenges.lineup import Options, has_gear
from bot.play.challenges.monsters import without_loot
from bot.play.challenges.terms import has_optional_stats
from bot.play.fights.referee import as_entered
from bot.text import times
from bot.text.challenges import terms
from bot.text.characters import careers
from bot.text.language import N_, _
from bot.text.markup import bold, clip, escape
from bot.text.systems import mode_name, stat_list, trait_list, wording_of
from bot.ui import controls
from bot.ui.characters import forms
from bot.ui.control_ids import Controls
from bot.ui.fights import post_parts
from bot.ui.message import BLUE, CHOICES, GREY, Message
from rules.names import numbered
from rules.registry import MODES, system_of
from rules.sheet import Sheet

# Discord sets these limits on a field and on a whole embed. The second leaves a little to spare.
_FIELD, _EMBED = 1_024, 5_900

# A menu keeps room for this many stock fighters. A player's characters come before the rest.
_STOCK_ALWAYS_LISTED = 8


def frame(
    stored_match: StoredMatch, title: str, entries: Sequence[tuple[str, str]], about: str = ""
) -> discord.Embed:
    colour = BLUE if stored_match.status == Status.OFFERED else GREY
    embed = discord.Embed(title=f"⚔️ {title}", description=about or None, colour=colour)
    embed.add_field(name=_("Terms"), value="\n".join(_terms(stored_match)), inline=False)
    embed.set_footer(
        text=_(
            "Match {id} · card {number}", id=stored_match.id, number=stored_match.card.revision + 1
        )
    )
    add_entries(embed, entries)
    return embed


def add_entries(embed: discord.Embed, entries: Sequence[tuple[str, str]]) -> None:
    """Puts the entries first in an embed. If they do not all fit, the longest are cut short."""
    room = _EMBED - len(embed) - sum(len(heading) for heading, _entry in entries)
    longest = _longest([len(entry) for _heading, entry in entries], room)
    for place, (heading, entry) in enumerate(entries):
        embed.insert_field_at(place, name=heading, value=clip(entry, longest), inline=False)


def stakes_entry(fighter_names: Sequence[str], unrated: Sequence[Unrated]) -> list[tuple[str, str]]:
    """Returns the entry that says why the match will earn nothing, if any reason is known."""
    names = [escape(clip(name, 30)) for name in numbered(fighter_names)]
    lines = [careers.unrated(reason, names) for reason in unrated]
    return [(_("XP and rating"), "\n".join(lines))] if lines else []


def _terms(stored_match: StoredMatch) -> list[str]:
    if stored_match.automatic:
        lines = [_("The autopilot will fight this one out for both sides.")]
        lines += terms.of_the_fight(stored_match.terms, stored_match.mode)
    else:
        lines = terms.of_the_game_master(stored_match) + terms.describe(
            stored_match.terms, stored_match.mode
        )
    if stored_match.status == Status.OFFERED and stored_match.schedule.wake_at:
        lines.append(
            _("This card lapses {when}.", when=times.moment(stored_match.schedule.wake_at))
        )
    return lines


def _longest(lengths: Sequence[int], room: int) -> int:
    """Returns the length to which texts must be cut if they are to share `room`.

    Short texts leave more room for the others.
    """
    for place, length in enumerate(sorted(lengths)):
        if length > (share := room // (len(lengths) - place)):
            return min(share, _FIELD)
        room -= length
    return _FIELD


def sheet_entry(view: MatchView, seat: Seat) -> str:
    """Describes a fighter's sheet as it will be used in this match."""
    assert seat.stats is not None
    if seat.number in view.hidden:
        return _("Its numbers are hidden.")
    fighter = view.game.fighters[seat.number] if view.state else as_entered(view, seat)
    most = fighter.max_hp
    if seat.wounds:
        summary = _("HP {hp}/{max_hp}", hp=most - seat.wounds, max_hp=most)
    else:
        summary = _("HP {hp}", hp=most)
    wording = wording_of(view.mode)
    summary += "".join(f" · {_(wording.marks[each])}" for each in seat.conditions)
    if seat.named_conditions:
        summary += " · " + clip(escape(" · ".join(e.name for e in seat.named_conditions)), 100)
    shown = without_loot(seat.traits)
    traits = escape(" · ".join(trait_list(view.system.key, shown, house=view.offered_rules)))
    if not view.uses_sheet(seat):
        style = _("Standard Dice: natural rolls") if seat.natural else ""
        return "\n".join(filter(None, (" · ".join(filter(None, (summary, style))), traits)))
    listed = zip(fighter.stats, stat_list(view.system.key, fighter.stats), strict=True)
    numbers = " · ".join(
        stat.replace(" ", "\N{NO-BREAK SPACE}")
        for key, stat in listed
        if key in (view.terms.counted or fighter.stats)
    )
    pools = (
        f"{wording.pool(key)} {f'{each - seat.spent[key]}/' if key in seat.spent else ''}{each}"
        for key, each in fighter.max_pools.items()
    )
    points = wording.points(seat.stats, view.offered_rules, shown, seat.pools)
    summary = " · ".join([summary, *pools, points])
    return "\n".join(filter(None, (summary, numbers, _story(view, seat), traits)))


def _story(stored_match: StoredMatch, seat: Seat) -> str:
    known = story_traits.of(stored_match, seat)
    lists = (
        (label, ", ".join(escape(each.name) for each in known if each.on == on))
        for label, on in (
            (N_("Switched on: {traits}"), True),
            (N_("Switched off: {traits}"), False),
        )
    )
    return " · ".join(_(label, traits=traits) for label, traits in lists if traits)


def change_buttons(view: MatchView) -> list[controls.Item]:
    buttons = [controls.button(_("Fighter"), Controls.CHOOSE.id(view.id))]
    if has_gear(view.mode):
        buttons.append(controls.button(_("Gear"), Controls.GEAR.id(view.id)))
    if has_optional_stats(view.mode):
        buttons.append(
            controls.button(_("Aspects or Standard Dice"), Controls.STYLE.id(view.id, False))
        )
    # Only the game master may learn whether a hidden foe has such traits.
    may_have = view.hidden and view.system.has_story_traits
    if may_have or any(story_traits.of(view, seat) for seat in view.seats):
        buttons.append(controls.button(_("Story traits"), Controls.STORY.id(view.id)))
    return buttons


def fighter_menu(
    mode: str, characters: Sequence[Character], custom_id: str, *, required: bool = True
) -> controls.Item:
    system, shows_stats = system_of(mode), MODES[mode].uses_sheets
    own = [
        saved.named(each.name) if saved else Sheet(each.name, system.key, {})
        for each in characters[: _room_for_characters(system.stock)]
        for saved in [each.sheet_for(system.key)]
    ]
    stock = [each for each in system.stock if each.name not in {sheet.name for sheet in own}]
    choices = (
        controls.option(
            sheet.name if sheet in own else _("{name} (stock)", name=sheet.name),
            sheet.name,
            # Someone on Standard Dice may have no sheet.
            ", ".join(stat_list(sheet.system, sheet.stats)) if shows_stats and sheet.stats else "",
        )
        for sheet in (own + stock)[:CHOICES]
    )
    return controls.menu(_("Choose a fighter"), custom_id, choices, required=required)


def _room_for_characters(stock: Sequence[Sheet]) -> int:
    return CHOICES - min(len(stock), _STOCK_ALWAYS_LISTED)


def picker(options: Options, accepting: bool) -> Message:
    stored_match = options.stored_match
    ref = (stored_match.id, accepting, options.taking)
    new = _("Make a new character") if stored_match.uses_sheet(options.seat) else _("Type a name")
    buttons = [controls.button(new, Controls.NEW_FIGHTER.id(*ref), ButtonStyle.primary)]
    if has_optional_stats(stored_match.mode) and not options.seat.natural:
        buttons.append(
            controls.button(_("Roll Standard Dice, with no sheet"), Controls.STYLE.id(*ref))
        )
    question = _("Who will you fight as in {mode}?", mode=mode_name(stored_match.mode))
    if options.taking is not None:
        question += " " + _("Choosing takes the challenge.")
    if len(options.characters) > _room_for_characters(stored_match.system.stock):
        question += " " + _("If they aren't listed, `/sheet use` brings them to the top.")
    return Message(
        question,
        view=controls.rows(
            [fighter_menu(stored_match.mode, options.characters, Controls.PICK.id(*ref))],
            buttons,
        ),
    )


def fighter_form(options: Options, accepting: bool) -> discord.ui.Modal:
    stored_match, seat = options.stored_match, options.seat
    blank = SavedSheet(system=stored_match.system.key) if stored_match.uses_sheet(seat) else None
    fields = forms.sheet_fields("", blank, None)
    return controls.form(
        _("Your fighter"),
        Controls.SAVE_FIGHTER.id(stored_match.id, accepting, options.taking),
        fields,
    )


def gear_form(stored_match: StoredMatch, seat: Seat) -> discord.ui.Modal:
    system, wording, stats = stored_match.system, wording_of(stored_match.mode), seat.stats or {}
    fields = []
    for stat in (each for each in system.stats if each.key in system.equipment.items):
        levels = (
            controls.option(
                f"{level}: {wording.meaning({**stats, stat.key: level}, stat.key)}",
                str(level),
                chosen=level == stats[stat.key],
            )
            for level in range(stat.low, stat.high + 1)
        )
        name = wording.stat(stat.key)
        fields.append(controls.field(name, controls.menu(name, stat.key, levels)))
    return controls.form(_("Gear for this fight"), Controls.SAVE_GEAR.id(stored_match.id), fields)


def lineup_changed(seat: Seat) -> Message:
    if seat.ready:
        text = N_("You will fight as {name}.")
    else:
        text = N_("You will fight as {name}. Press Accept on the card when you are ready.")
    return Message(_(text, name=bold(seat.name)))


def style_changed(seat: Seat) -> Message:
    if seat.stats is None:
        return Message(_("You will use Aspects. Press **Fighter** on the card to choose whose."))
    style = _("You roll Standard Dice.") if seat.natural else _("You use your Aspects.")
    return Message(f"{style} {lineup_changed(seat).content}")


def rematch_exists(rematch: StoredMatch) -> Message:
    is_waiting = rematch.status == Status.OFFERED
    text = (
        _("A rematch is on offer already.") if is_waiting else _("This match has had its rematch.")
    )
    way = controls.link_button(_("Go to the rematch"), post_parts.address(rematch))
    return Message(text, view=controls.rows([way]))


def lent(seat: Seat) -> Message:
    return Message(
        _(
            "You have no character for this foe's system, so I lent you {name}. "
            "You can build your own.",
            name=bold(seat.name),
        ),
        view=controls.rows([controls.button(_("Build a fighter"), Controls.BUILD.id())]),
    )
