"""The menu of what a fighter can do just now, and the form in which one is used."""

from collections.abc import Callable, Collection, Sequence
from math import ceil
from typing import TypeVar

import discord

from bot.model.matches import MatchTerms, StoredMatch
from bot.text.fights.narration import hp
from bot.text.language import _, ngettext
from bot.text.systems import wording_of
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.controls import Item, post_field
from bot.ui.message import CHOICES, Message
from rules import legal_moves
from rules.actions import Use
from rules.legal_moves import AMOUNT
from rules.state import Match
from rules.system import Usable

T = TypeVar("T")

_LONGEST_TYPED = 40
# The option that turns a menu's page has this before the page's number. No ability's key has it.
_PAGE = "#"


def menu(stored_match: StoredMatch, page: int = 0) -> list[Item]:
    label, known = wording_of(stored_match.mode).label, legal_moves.abilities(stored_match.game)
    if len(known) > CHOICES:
        known.sort(key=urgency)
    options = paged(
        known,
        lambda each: controls.option(label(each), each.key, hint(stored_match.game, each)),
        label,
        page,
    )
    custom_id = Controls.USE.id(stored_match.id, stored_match.decision)
    return [controls.menu(_("Use an ability"), custom_id, options)] if options else []


def urgency(ability: Usable) -> tuple[bool, bool]:
    """Keeps a long list of spells from pushing free moves and potions off the first page."""
    return not ability.free, ability.left is None


def menu_page(stored_match: StoredMatch, page: int) -> Message:
    return Message(_("What do you use?"), view=controls.rows(menu(stored_match, page)))


def paged(
    every: Sequence[T], option: Callable[[T], controls.Option], label: Callable[[T], str], page: int
) -> list[controls.Option]:
    """Returns one page of a menu's options. If there are more, the last leads to the next page."""
    if len(every) <= CHOICES:
        return list(map(option, every))
    size = CHOICES - 1
    pages = ceil(len(every) / size)
    page, following = page % pages, (page + 1) % pages
    more = controls.option(
        _("More… ({page}/{pages})", page=following + 1, pages=pages),
        f"{_PAGE}{following}",
        ", ".join(map(label, every[following * size :][:size])),
    )
    return [*map(option, every[page * size :][:size]), more]


def page_chosen(value: str) -> int | None:
    """Returns the page that a menu's value turns to, if it turns to one."""
    number = value.removeprefix(_PAGE)
    return int(number) if value.startswith(_PAGE) and number.isdecimal() else None


def hint(game: Match, ability: Usable) -> str:
    """Describes the least that an ability costs, and what it would do at that cost."""
    wording, amounts = wording_of(game.mode), legal_moves.amounts(game, ability)
    cost = wording.cost(ability.cost)
    if cost and len(amounts) > 1:
        cost = _("From {cost}", cost=cost)
    least = {AMOUNT: min(amounts, key=int)} if amounts else {}
    use = Use(game.current, ability.key, ability.targets[:1], least)
    left = ngettext("{n} left", "{n} left", ability.left) if ability.left else ""
    return " · ".join(filter(None, (left, cost, wording.use_hint(game, use))))


def needs_form(terms: MatchTerms, ability: Usable) -> bool:
    asks = len(ability.targets) > 1 or ability.options or ability.typed or terms.min_words
    return bool(asks) and not ability.free


def form(
    stored_match: StoredMatch,
    ability: Usable,
    text: str,
    custom_id: str = "",
    without_hp: Collection[int] = (),
) -> discord.ui.Modal:
    """Builds the form that asks for an ability's targets and options, and for a post.

    Unless `custom_id` is given, submitting the form makes this turn's move.
    """
    wording = wording_of(stored_match.mode)
    fields = [
        *_targets(stored_match, ability, without_hp),
        *(field for option in ability.options for field in _choice(stored_match, ability, option)),
        *(
            controls.field(wording.option(key), controls.text_box(key, _LONGEST_TYPED))
            for key in ability.typed
        ),
    ]
    post = post_field(text, required=bool(stored_match.terms.min_words))
    custom_id = custom_id or Controls.SAVE_USE.id(
        stored_match.id, stored_match.decision, ability.key
    )
    return controls.form(wording.label(ability), custom_id, [*fields[:4], post])


def _targets(stored_match: StoredMatch, ability: Usable, without_hp: Collection[int]) -> list[Item]:
    if len(ability.targets) < 2:
        return []
    options = (
        controls.option(
            stored_match.names[seat],
            str(seat),
            "" if seat in without_hp else hp(stored_match.game.fighters[seat]),
            chosen=not place,
        )
        for place, seat in enumerate(ability.targets)
    )
    most = min(ability.most_targets, len(ability.targets), CHOICES)
    label = _("Targets") if most > 1 else _("Target")
    return [controls.field(label, controls.menu(label, "targets", options, most=most))]


def _choice(stored_match: StoredMatch, ability: Usable, option: str) -> list[Item]:
    wording, uses = (
        wording_of(stored_match.mode),
        legal_moves.use_menu(stored_match.game, ability, option),
    )
    if len(ability.options[option]) < 2:
        return []
    # An empty value stands for leaving the choice to the rules.
    required, first, options = "" not in uses, next(iter(uses)), []
    for value, use in [pair for pair in uses.items() if pair[0]][:CHOICES]:
        label, outlook = wording.choice(value), ""
        if option == AMOUNT:
            label = wording.cost(stored_match.system.cost(stored_match.game, use)) or value
        if option in (AMOUNT, stored_match.system.abilities.variant_option) and not ability.typed:
            outlook = wording.use_hint(stored_match.game, use)
        options.append(controls.option(label, value, outlook, chosen=value == first))
    placeholder = _("Choose one") if required else _("Optional")
    choices = controls.menu(placeholder, option, options, required=required)
    return [controls.field(wording.option(option), choices)]
