"""The controls and forms with which a turn is played."""

from collections.abc import Mapping, Sequence

import discord
from discord import ButtonStyle

from bot.model.match_view import MatchView
from bot.model.matches import StoredMatch, Timeout
from bot.model.prose import UNWRITTEN, DraftStatus
from bot.play.fights.moves import Unaimed
from bot.play.fights.referee import waiting_side
from bot.play.prose.discard_draft import Discarded
from bot.text.fights.narration import hp
from bot.text.language import N_, _, ngettext
from bot.text.markup import bold
from bot.text.systems import wording_of
from bot.ui import controls, errors
from bot.ui.control_ids import Controls
from bot.ui.controls import Item, post_field
from bot.ui.fights import abilities
from bot.ui.fights.foe_ids import FoeIds
from bot.ui.message import Message
from rules import legal_moves
from rules.actions import Attack
from rules.autopilot import plan_attack

_BUTTONS_IN_A_ROW = 5


def turn_controls(view: MatchView, *, written: DraftStatus = UNWRITTEN) -> discord.ui.View | None:
    ref = (view.id, view.game.decision)
    more = [controls.button(_("More"), Controls.MORE.id(view.id))]
    if view.game_master:
        more.append(controls.button(_("Game master"), Controls.MASTER.id(view.id)))
    more += reveal_button(view)
    if view.awaited is None or view.game.paused:
        return controls.rows(more)
    if view.awaited.number in view.hidden:
        return controls.rows(_hidden_moves(view), more, _claims(view))
    if view.terms.min_words and not (written.long_enough or view.game.incoming):
        write = controls.button(
            _("Write and attack"), Controls.WRITE.id(*ref, "attack"), ButtonStyle.primary
        )
        passing = controls.button(_("Write and pass"), Controls.WRITE.id(*ref, "pass"))
        buttons = [
            write,
            *[passing] * view.system.may_pass(view.game.fighters[view.game.current]),
        ]
        return controls.rows(abilities.menu(view), [*buttons, *more], _claims(view))
    menus, moves, others = _moves(view)
    if written.aims is not None and (option := view.system.aiming.option):
        # These buttons replace **Attack**, which would aim at a body part that nobody has seen.
        moves = _aim_buttons(
            view,
            option,
            written.aims,
            plan_attack(view.game, view.game.current),
        )
    if view.game.incoming:
        others.append(controls.button(_("Write and defend"), Controls.WRITE.id(*ref, "defend")))
    else:
        write = controls.button(_("Write and attack"), Controls.WRITE.id(*ref, "attack"))
        (moves if menus else others).insert(len(moves) if menus else 0, write)
    rows = [[*others, *more], _claims(view)]
    if len(rows[0]) > _BUTTONS_IN_A_ROW:
        rows = [others, [*more, *_claims(view)]]
    return controls.rows(menus, moves, abilities.menu(view), *rows)


def reveal_button(stored_match: StoredMatch) -> list[controls.Item]:
    """Returns the button that opens the game master's panel of hidden foes, if there are any."""
    button = controls.button(_("Reveal"), FoeIds.SHOW.id(stored_match.id))
    return [button] if stored_match.hidden_foes else []


def _hidden_moves(view: MatchView) -> list[Item]:
    """Returns buttons that are the same for every foe. Its own moves are on a private panel."""
    ref = (view.id, view.decision)
    if view.game.incoming:
        return [controls.button(_("Defend"), FoeIds.MOVES.id(*ref), ButtonStyle.primary)]
    return [
        controls.button(_("Attack"), Controls.ATTACK.id(*ref), ButtonStyle.primary),
        controls.button(_("Write and attack"), Controls.WRITE.id(*ref, "attack")),
        controls.button(_("Other moves"), FoeIds.MOVES.id(*ref)),
    ]


def _for_mover(stored_match: StoredMatch) -> MatchView:
    """Returns the view for a form or a panel, which only whoever has the turn can open."""
    assert stored_match.awaited
    return MatchView.of(stored_match, stored_match.awaited.user_id)


def _draft_controls(asked: Unaimed) -> discord.ui.View | None:
    """Returns the controls for a draft, which is prose that goes with the player's next move."""
    view, option = _for_mover(asked.stored_match), asked.option
    menus, moves, others = _moves(view)
    aiming = []
    if option and not view.game.incoming:
        values = legal_moves.attack_menu(view.game, asked.target)[option]
        aims = _options(view, asked.target, values)
        custom_id = Controls.ATTACK.id(view.id, view.decision, option)
        aiming = [controls.menu(_("Choose where to aim"), custom_id, aims)]
        several_foes = len(view.game.foes_of(view.game.current)) > 1
        menus, moves = menus if several_foes else [], _suggested_aims(asked, option)
    # Riposte deletes only what it posted itself.
    deletes = asked.written.posted or asked.written.unposted
    label = _("Discard the post") if deletes else _("Don't use it as my move")
    discard = controls.button(
        label, Controls.DISCARD.id(view.id, view.decision), ButtonStyle.danger
    )
    return controls.rows(moves, aiming, menus, abilities.menu(view), [*others, discard])


def _suggested_aims(asked: Unaimed, option: str) -> list[Item]:
    view, choices = _for_mover(asked.stored_match), asked.written.choices
    first = choices.get(view.system.aiming.option or "") if _is_second(asked) else None
    # A second blow may go to the same part as the first.
    named = [*asked.named, first] if first and first not in asked.named else asked.named
    undecided = {key: value for key, value in choices.items() if key != option}
    best = plan_attack(view.game, view.game.current, asked.target, undecided)
    return _aim_buttons(view, option, named, best)


def _is_second(asked: Unaimed) -> bool:
    return asked.option != asked.stored_match.system.aiming.option


def _aim_buttons(
    stored_match: StoredMatch, option: str, named: Sequence[str], best: Attack
) -> list[Item]:
    """Gives a button to each body part that the prose names, or else to the aim of `best`."""
    label = N_("Aim at: {part}") if named else N_("Best aim: {part}")
    buttons: list[Item] = []
    # One place in the row is kept for **Write and attack**.
    for part in named[: _BUTTONS_IN_A_ROW - 1] or [best.choices[option]]:
        custom_id = Controls.ATTACK.id(stored_match.id, stored_match.decision, option, part)
        style = ButtonStyle.secondary if buttons else ButtonStyle.primary
        # A long name that is full of escapes may not fit in an id; the menu still has it.
        if len(custom_id) <= 100:
            words = _(label, part=wording_of(stored_match.mode).choice(part))
            buttons.append(controls.button(words, custom_id, style))
    return buttons


def plan_form(
    stored_match: StoredMatch, target: int | None, named: Sequence[str] | None
) -> discord.ui.Modal:
    """Builds the form with every choice that an attack allows.

    `named` holds the body parts that the turn's prose names, and is None if the turn has no prose.
    """
    view = _for_mover(stored_match)
    title = _("Attack as {name}", name=view.names[view.game.current])
    custom_id = Controls.SAVE_MOVE.id(view.id, view.game.decision, "attack")
    return controls.form(title, custom_id, attack_fields(view, target, named))


def writing_form(stored_match: StoredMatch, verb: str, text: str) -> discord.ui.Modal:
    view = _for_mover(stored_match)
    assert view.awaited
    fields = [post_field(text)]
    if verb == "attack":
        fields += attack_fields(view, None)
    elif verb == "defend":
        fields.append(defence_field(view))
    title = _("Write as {name}", name=view.awaited.name)
    return controls.form(title, Controls.SAVE_MOVE.id(view.id, view.game.decision, verb), fields)


def defence_field(stored_match: StoredMatch) -> Item:
    view = MatchView.of(stored_match)
    assert view.awaited
    options = _options(view, view.awaited.number, tuple(view.defences))
    return controls.field(_("Defence"), controls.menu(_("Choose one"), "how", options))


def _moves(view: MatchView) -> tuple[list[Item], list[Item], list[Item]]:
    """Returns three lists: a menu if one is needed, the main buttons, and the lesser buttons."""
    match, system, wording = view.game, view.system, wording_of(view.mode)
    ref = (view.id, match.decision)

    def main(label: str, custom_id: str) -> Item:
        return controls.button(label, custom_id, ButtonStyle.primary)

    if match.incoming:
        *special, plain = view.defences
        defences = [*special[: _BUTTONS_IN_A_ROW - 1], plain]
        return (
            [],
            [main(wording.choice(how), Controls.DEFEND.id(*ref, how)) for how in defences],
            [],
        )
    foes = match.foes_of(match.current)
    may_pass = system.may_pass(match.fighters[match.current])
    others = [controls.button(_("Pass"), Controls.PASS.id(*ref))] * may_pass
    if len(foes) > 1:
        targets = (controls.option(view.names[f], str(f), hp(match.fighters[f])) for f in foes)
        menu = controls.menu(_("Choose whom to attack"), Controls.PLAN.id(*ref), targets)
        return [menu], [main(_("Attack the weakest"), Controls.ATTACK.id(*ref))], others
    (option, values), *extras = legal_moves.attack_menu(match, foes[0]).items()
    if any(values for _option, values in extras):
        label = _("Special move") if len(extras) > 1 else wording.option(extras[0][0])
        others.insert(0, controls.button(label, Controls.PLAN.id(*ref)))
    narrated = option == system.aiming.option
    if not narrated and len(values) <= _BUTTONS_IN_A_ROW:
        return (
            [],
            [main(wording.choice(v), Controls.ATTACK.id(*ref, option, v)) for v in values],
            others,
        )
    question = _("Choose where to aim") if narrated else wording.option(option)
    menu = controls.menu(
        question, Controls.ATTACK.id(*ref, option), _options(view, foes[0], values)
    )
    return [menu], [main(_("Attack"), Controls.ATTACK.id(*ref))], others


def _claims(stored_match: StoredMatch) -> list[Item]:
    if not (stored_match.clock.overdue and waiting_side(stored_match)):
        return []
    ref = (stored_match.id, stored_match.game.decision)
    return [
        controls.button(_("Call in the autopilot"), Controls.CLAIM.id(*ref, Timeout.AUTOPILOT)),
        controls.button(
            _("Claim the win"), Controls.CLAIM.id(*ref, Timeout.FORFEIT), ButtonStyle.danger
        ),
    ]


def attack_fields(
    stored_match: StoredMatch, target: int | None, named: Sequence[str] | None = None
) -> list[Item]:
    view = MatchView.of(stored_match)
    match, system = view.game, view.system
    plan = plan_attack(match, match.current, target)
    foes = match.foes_of(match.current) if target is None else [target]
    target, fields = plan.target, []
    if len(match.foes_of(match.current)) > 1:
        targets = (
            controls.option(
                view.names[f],
                view.names[f],
                hp(match.fighters[f]),
                chosen=f == target,
            )
            for f in foes
        )
        fields.append(controls.field(_("Target"), controls.menu(_("Target"), "target", targets)))
    # Where the form also asks for the target, it offers what works against any of them.
    offers = [legal_moves.attack_menu(match, foe) for foe in foes]
    for place, key in enumerate(system.attack_options):
        if values := tuple(dict.fromkeys(value for offer in offers for value in offer[key])):
            if key == system.aiming.option and named is not None:
                # If the turn has prose, the form requires the aim, so that it is not asked for
                # again.
                required, chosen = True, next(iter(named), None)
            elif system.aiming.option:
                # The writer decides where the blow lands, so nothing is chosen for them.
                required, chosen = False, None
            else:
                required, chosen = not place, plan.choices.get(key)
            options = _options(view, target, values, chosen)
            placeholder = _("Choose one") if required else _("Optional")
            menu = controls.menu(placeholder, key, options, required=required)
            fields.append(controls.field(wording_of(view.mode).option(key), menu))
    return fields


def _options(
    view: MatchView, target: int, values: tuple[str, ...], chosen: str | None = None
) -> list[discord.SelectOption]:
    choice, known = wording_of(view.mode).choice, hints(view, target, values)
    return [
        controls.option(choice(value), value, known.get(value, ""), chosen=value == chosen)
        for value in values
    ]


def hints(view: MatchView, target: int, values: Sequence[str]) -> Mapping[str, str]:
    """Says what each choice would come to. Against a hidden foe, only a defence's cost is known."""
    wording = wording_of(view.mode)
    if view.hidden.isdisjoint((view.game.current, target)):
        return wording.hints(view.game, target, values)
    return {how: wording.cost(cost) for how, cost in view.defences.items() if cost}


def ask_for_aim(asked: Unaimed) -> Message:
    """Asks where to aim, for a player whose prose is saved as a draft until they move."""
    question = _("Where do you aim? Your post goes out with whichever move you make this turn.")
    if _is_second(asked):
        question = _("Where does the second blow go? Nothing is rolled until you choose.")
    message = Message(question + _target_line(asked), view=_draft_controls(asked))
    unposted = asked.written.unposted
    return errors.with_original_text(message, unposted) if unposted else message


def _target_line(asked: Unaimed) -> str:
    stored_match = asked.stored_match
    if not asked.option or len(stored_match.game.foes_of(stored_match.game.current)) == 1:
        return ""
    return "\n" + _("These aims are at {name}.", name=bold(stored_match.names[asked.target]))


def discarded(done: Discarded) -> Message:
    message = Message(_("Discarded. Your next move goes out without it."))
    if done.messages_stay:
        message.content += " " + _("Messages that I did not post stay in the channel.")
    return errors.with_original_text(message, done.deleted) if done.deleted else message


def used_as_move(asked: Unaimed, words_short: int) -> Message:
    """Confirms that a message which was already in the channel is now part of the player's post."""
    if words_short:
        return Message(
            ngettext(
                "That message is part of your post, which still needs {n} more word. "
                "Add another message the same way.",
                "That message is part of your post, which still needs {n} more words. "
                "Add another message the same way.",
                words_short,
            )
        )
    return Message(
        _("That message is part of your post. Add another the same way, or make your move.")
        + _target_line(asked),
        view=_draft_controls(asked),
    )
