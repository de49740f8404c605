"""The home's Arena page: the challenges to take, the matches to watch, and the server's records."""

from bot.model.match_view import MatchView
from bot.play.home.overview import Home
from bot.play.home.spectating import PAGE, MatchLists
from bot.text.language import _
from bot.text.markup import clip, escape
from bot.text.systems import mode_name
from bot.ui import controls
from bot.ui.arena import belts, honours, rivalries
from bot.ui.control_ids import Controls
from bot.ui.controls import Item
from bot.ui.fights.post_parts import link
from bot.ui.home import parts
from bot.ui.home.home_ids import HomeControls, HomePage
from bot.ui.message import Message


def page(home: Home, lists: MatchLists) -> Message:
    challenges, live = map(_challenge_line, lists.challenges), map(_live_line, lists.live)
    is_quiet = not (lists.challenges or lists.live)
    paragraphs = [
        _("No challenge is open, and no match is under way.") if is_quiet else "",
        parts.short_list(_("Open challenges"), list(challenges), PAGE),
        parts.short_list(_("Live matches"), list(live), PAGE),
        parts.short_list(_("Tournaments"), [parts.tournament_line(e) for e in home.tournaments]),
    ]
    rows = [_fights(lists), _records(home), [rivalries.menu()], parts.way_back("duels")]
    return parts.frame(_("Arena"), paragraphs, *rows)


def _challenge_line(view: MatchView) -> str:
    challenger = escape(clip(view.seats[0].player or "", 30))
    return f"{_icon(view, '📣')} {link(view)} · {mode_name(view.mode)} · {challenger}"


def _live_line(view: MatchView) -> str:
    return f"{_icon(view, '⚔️')} {link(view)} · {_('Round {number}', number=view.game.round)}"


def _icon(view: MatchView, usual: str) -> str:
    return "👑" if view.terms.belt_id else usual


def _fights(lists: MatchLists) -> list[Item]:
    buttons = [*parts.leading([parts.page_button(_("Challenge"), HomePage.CHALLENGE)])]
    if lists.page:
        buttons.append(controls.button(_("Previous"), HomeControls.ARENA.id(lists.page - 1)))
    if lists.more:
        buttons.append(controls.button(_("Next"), HomeControls.ARENA.id(lists.page + 1)))
    return buttons


def _records(home: Home) -> list[Item]:
    """Returns the buttons that lead to what the arena remembers. A row holds five."""
    system = (home.own_systems or home.systems)[0]
    return [
        controls.button(_("Ladder"), Controls.LADDER.id(system, home.arena.season, 0)),
        belts.list_button(),
        honours.button(),
    ]
