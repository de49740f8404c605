"""The home's Arena page: the challenges to take, the matches to watch, and the server's records."""

from bot.play.home.overview import Home
from bot.text.language import _
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.controls import Item
from bot.ui.home import parts
from bot.ui.message import Message


def page(home: Home) -> Message:
    paragraphs = [
        parts.short_list(_("Tournaments"), [parts.tournament_line(e) for e in home.tournaments]),
    ]
    return parts.frame(_("Arena"), paragraphs, _records(home), parts.way_back("duels"))


def _records(home: Home) -> list[Item]:
    """Returns the buttons that lead to what the arena remembers. A row holds five."""
    system = (home.own_systems or home.systems)[0]
    return [
        controls.button(_("Ladder"), Controls.LADDER.id(system, home.arena.season, 0)),
    ]
