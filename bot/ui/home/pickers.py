"""The home's pages on which someone picks an opponent, a lobby's rules or a character."""

from collections.abc import Sequence

from bot.play.characters.listing import CharacterPage
from bot.text.language import _
from bot.text.markup import bold
from bot.text.systems import mode_name, system_name
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.home import parts
from bot.ui.home.home_ids import HomeControls, HomeForm, HomePage
from bot.ui.message import Message
from rules.errors import Refusal


def challenge(modes: Sequence[str], chosen: str, obstacle: Refusal | None) -> Message:
    title, back = _("Challenge someone"), parts.way_back("duels")
    if obstacle:
        return parts.frame(title, [parts.warning(obstacle)], back)
    if not modes:
        build = controls.button(_("Build a fighter"), Controls.BUILD.id())
        return parts.frame(title, [_("You need a fighter first.")], parts.leading([build]), back)
    mode = chosen if chosen in modes else modes[0]
    options = [controls.option(mode_name(each), each, chosen=each == mode) for each in modes]
    rules = controls.menu(_("Rules"), HomeControls.PAGE.id(HomePage.CHALLENGE), options)
    text = _(
        "Choose your opponent for a match of {mode}. I post a card, on which each of you can "
        "change fighter until they accept.",
        mode=bold(mode_name(mode)),
    )
    members = controls.member_menu(_("Whom to challenge"), HomeControls.CHALLENGE.id(mode))
    anyone = controls.button(_("Challenge anyone"), HomeControls.OPEN_CHALLENGE.id(mode))
    return parts.frame(title, [text], [rules] if modes[1:] else [], [members], [anyone], back)


def lobby(modes: Sequence[str], obstacle: Refusal | None) -> Message:
    title, back = _("Open a lobby"), parts.way_back("duels")
    if obstacle:
        return parts.frame(title, [parts.warning(obstacle)], back)
    text = _(
        "Up to 16 fighters join from a lobby's card. If you stay out of it, you are the game "
        "master and can add monsters. Choose its rules."
    )
    buttons = [controls.button(mode_name(e), HomeControls.OPEN_LOBBY.id(e)) for e in modes[:5]]
    return parts.frame(title, [text], parts.leading(buttons), back)


def characters(shown: CharacterPage) -> Message:
    def options(*, marked: int = 0) -> list[controls.Option]:
        return [
            controls.option(
                each.name,
                str(each.id),
                " · ".join(system_name(sheet.system) for sheet in each.sheets),
                chosen=each.id == marked,
            )
            for each in shown.characters
        ]

    text = _("The first menu chooses whom you play. The second opens a card, to edit it.")
    menus = [
        [controls.menu(_("Play as"), HomeControls.PLAY_AS.id(), options(marked=shown.active_id))],
        [controls.menu(_("Open a card"), Controls.OPEN_CARD.id(), options())],
    ]
    if not shown.characters:
        text = _("No name holds that. Search for something else, or for nothing to see them all.")
        menus = []
    place = _("Page {page} of {pages}", page=shown.number + 1, pages=shown.pages)
    paragraphs = [text, place if shown.pages > 1 else ""]
    return parts.frame(
        _("Your characters"), paragraphs, *menus, _paging(shown), parts.way_back("typing")
    )


def _paging(shown: CharacterPage) -> list[controls.Item]:
    if shown.pages == 1 and not shown.search:
        return []
    steps = ((_("Previous"), shown.number - 1), (_("Next"), shown.number + 1))
    turns = [
        controls.button(label, HomeControls.CHARACTERS.id(number, shown.search))
        for label, number in (steps if shown.pages > 1 else ())
    ]
    return [*turns, parts.form_button(_("Search"), HomeForm.SEARCH)]
