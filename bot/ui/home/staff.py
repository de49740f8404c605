"""What the home adds for game masters, moderators and managers."""

from bot.model.matches import StoredMatch
from bot.play.home.duties import Duties
from bot.play.home.overview import Home
from bot.text.language import _, ngettext
from bot.text.markup import clip
from bot.ui import controls
from bot.ui.arena import belts
from bot.ui.control_ids import Controls
from bot.ui.controls import Item
from bot.ui.deadlines import my_turns
from bot.ui.dispute_ids import DisputeControls
from bot.ui.fights.post_parts import matchup
from bot.ui.home import parts
from bot.ui.home.home_ids import HomeControls, HomeForm, HomePage
from bot.ui.message import Message
from bot.ui.scenes import activity
from rules.errors import Refusal

_MOST_PANELS = 3


def summary(home: Home) -> str:
    """Returns the first page's line about what waits on a moderator, or "" if nothing does."""
    counts = _counts(home.duties) if home.duties else []
    return f"⚖️ {' · '.join(counts)}" if counts else ""


def buttons(home: Home) -> list[Item]:
    """Returns the first page's buttons for whoever runs a match or the server."""
    found = []
    here = [each for each in _rulable(home) if each.channel_id == home.caller.channel_id]
    if runs := here or home.mastered:
        found.append(parts.master_button(runs[0], _("Game master")))
    if home.duties:
        found.append(parts.page_button(_("Moderate"), HomePage.STAFF))
    if home.caller.manages:
        found.append(controls.button(_("Set up the server"), Controls.SETUP.id()))
    return found


def page(home: Home) -> Message:
    if (duties := home.duties) is None:
        raise Refusal("not-a-moderator")
    overdue = [f"{my_turns.link(each)} · {my_turns.state(each, 0)}" for each in duties.overdue]
    paragraphs = [
        summary(home) or _("Nothing waits on the staff."),
        parts.short_list(_("Overdue matches"), overdue),
        parts.short_list(_("Tournaments"), [parts.tournament_line(e) for e in home.tournaments]),
    ]
    lists = [
        controls.button(_("Live matches"), Controls.MATCHES.id(0)),
        controls.button(_("Rulings"), Controls.AUDIT.id(0, 0)),
        activity.staff_button(),
    ]
    if duties.sheets_to_approve or duties.applications:
        label = _("Review applications") if duties.applications else _("Approve sheets")
        approve = controls.button(label, Controls.QUEUE.id(0))
        lists = [*parts.leading([approve]), *lists]
    panels = [
        parts.master_button(each, f"⚖️ {clip(matchup(each.cast), 30)}")
        for each in _rulable(home)[:_MOST_PANELS]
    ]
    suspensions = controls.button(_("Suspensions"), DisputeControls.SUSPENSIONS.id())
    if duties.calls:
        panels[:0] = parts.leading([controls.button(_("Calls"), DisputeControls.CALLS.id())])
    titles = [*_tournament_buttons(home), belts.list_button()]
    rows = [lists, [*panels, suspensions], titles, parts.way_back("moderating")]
    return parts.frame(_("For moderators"), paragraphs, *rows)


def _counts(duties: Duties) -> list[str]:
    sheets, overdue = duties.sheets_to_approve, len(duties.overdue)
    counts = (
        duties.calls
        and ngettext("{n} call for a moderator", "{n} calls for a moderator", duties.calls),
        duties.applications
        and ngettext(
            "{n} application to review", "{n} applications to review", duties.applications
        ),
        sheets and ngettext("{n} sheet to approve", "{n} sheets to approve", sheets),
        overdue and ngettext("{n} overdue match", "{n} overdue matches", overdue),
    )
    return [each for each in counts if each]


def _rulable(home: Home) -> list[StoredMatch]:
    in_charge = home.duties.matches if home.duties else home.mastered
    return [each for each in in_charge if not each.player(home.caller.user_id)]


def _tournament_buttons(home: Home) -> list[Item]:
    """Returns the next step for this channel's tournament, or the way to open one."""
    here = next((each for each in home.tournaments if each.channel_id in home.caller.places), None)
    if here is None:
        may_open = home.systems and home.caller.has_threads
        return [parts.form_button(_("New tournament"), HomeForm.TOURNAMENT)] if may_open else []
    label = _("Next round") if here.round else _("Start the tournament")
    return [controls.button(label, HomeControls.BEGIN_ROUND.id(here.id, here.round))]
