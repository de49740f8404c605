"""The home's first page: a question for a newcomer, and every common job for a regular.

To add a job, put its button in one of the rows that `_regular` lists. A row holds five.
"""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.model.matches import StoredMatch
from bot.model.scenes import Scene
from bot.play.characters.in_campaigns.member_sheets import MemberSheet
from bot.play.deadlines.my_turns import waits_on
from bot.play.home.campaign_business import WaitingApprovals
from bot.play.home.overview import Home, UnspentPoints
from bot.play.scenes.adventures.checks import Call
from bot.text.help import WISHES
from bot.text.language import _, ngettext
from bot.text.markup import bold, clip, escape
from bot.text.times import moment
from bot.ui import controls
from bot.ui.campaigns import sheet_posts
from bot.ui.characters.builder.campaign_sheet_ids import CampaignSheetIds
from bot.ui.control_ids import Controls
from bot.ui.controls import Item
from bot.ui.deadlines import my_turns
from bot.ui.help import wish_list
from bot.ui.home import parts, staff
from bot.ui.home.home_ids import HomeControls, HomeForm, HomePage
from bot.ui.message import Message

_MOST_NAMED = 3
_ROW = 5


def page(home: Home, note: str = "") -> Message:
    message = _newcomer(home) if home.is_newcomer else _regular(home)
    message.content = note
    return message


def outside_servers(activities: Sequence[StoredMatch | Scene], user_id: int) -> Message:
    """Builds the home of a direct message.

    It gives no names or titles, since nothing there tells which channels the person can still see.
    """
    lines = [
        f"🔔 [{_('A scene') if isinstance(each, Scene) else _('A match')}]"
        f"({my_turns.address(each)}) · {my_turns.state(each, user_id)}"
        for each in activities
        if waits_on(each, user_id)
    ]
    advice = _(
        "Characters, scenes and matches belong to a server. Use `/start` in a channel of one "
        "that I'm in. Here you can use `/roll`, `/reminders` and `/privacy`."
    )
    waiting = parts.short_list(_("Waiting on you"), lines) or _("Nothing waits on you.")
    return parts.frame(_("Home"), [waiting, advice], [parts.help_button()])


def _newcomer(home: Home) -> Message:
    wishes = [each for each in WISHES if each.is_offered(home.arena)]
    buttons = [parts.page_button(_(e.label), HomePage(e.key), e.emoji) for e in wishes]
    applying = [parts.apply_button()] if home.arena.takes_applications else []
    return parts.frame(
        _("Welcome! What did you come to do?"),
        [
            parts.short_list(_("Waiting on you"), _waiting(home)),
            wish_list(wishes),
            parts.approval_notice(home),
            staff.summary(home),
        ],
        _next_steps(home),
        buttons,
        [*applying, parts.form_button(_("Roll dice"), HomeForm.ROLL), parts.help_button()],
    )


def _regular(home: Home) -> Message:
    waiting = _waiting(home)
    paragraphs = [
        parts.short_list(_("Waiting on you"), waiting) or _("Nothing waits on you."),
        parts.short_list(_("Under way"), _under_way(home), parts.MOST_LINES - len(waiting)),
        staff.summary(home),
        _characters(home),
    ]
    if home.away_until:
        paragraphs.append("🏖️ " + _("You are away until {when}.", when=moment(home.away_until, "f")))
    rows = [_next_steps(home), _writing(home), _fighting(home), _roster(home), _others(home)]
    return parts.frame(_("Home"), paragraphs, *rows)


def _waiting(home: Home) -> list[str]:
    lines = [_activity_line("🔔", each, home) for each in home.waiting]
    lines += map(_check_line, home.checks)
    lines += map(_approvals_line, home.to_approve)
    lines += map(_advance_line, home.to_advance)
    lines += map(_points_line, home.unspent)
    if home.is_building:
        lines.append("🛠️ " + _("You have an unsaved sheet in the builder."))
    if count := home.waiting_elsewhere:
        lines.append("🔔 " + ngettext("{n} in another server", "{n} in other servers", count))
    return lines


def _under_way(home: Home) -> list[str]:
    user_id = home.caller.user_id
    lines = [_activity_line("⏳", e, home) for e in home.activities if not waits_on(e, user_id)]
    lines += map(parts.tournament_line, home.tournaments if home.systems else ())
    return lines


def _activity_line(mark: str, activity: StoredMatch | Scene, home: Home) -> str:
    return f"{mark} {my_turns.link(activity)} · {my_turns.state(activity, home.caller.user_id)}"


def _check_line(call: Call) -> str:
    title = escape(clip(call.scene.title, 40))
    return f"🎲 [{title}]({_check_address(call)}) · {_('A check to roll')}"


def _points_line(unspent: UnspentPoints) -> str:
    points = ngettext("{n} point to spend", "{n} points to spend", unspent.count)
    return f"✨ {escape(clip(unspent.character.name, 30))} · {points}"


def _advance_line(found: MemberSheet) -> str:
    names = (escape(clip(each.name, 30)) for each in (found.member, found.campaign))
    points = ngettext("{n} point to spend", "{n} points to spend", found.budget.left)
    return f"⭐ {' · '.join(names)} · {points}"


def _approvals_line(waiting: WaitingApprovals) -> str:
    changes = ngettext("{n} change to approve", "{n} changes to approve", waiting.count)
    return f"📋 {escape(clip(waiting.campaign.name, 30))} · {changes}"


def _check_address(call: Call) -> str:
    return controls.address(call.scene, call.called.message_id)


def _characters(home: Home) -> str:
    if not home.characters:
        return ""
    active, *others = (clip(each.name, 30) for each in home.characters[:_MOST_NAMED])
    names = [f"▶️ {bold(active)}", *map(escape, others)]
    if (rest := len(home.characters) - _MOST_NAMED) > 0:
        names.append(f"+{rest}")
    return f"**{_('Your characters')}**\n{' · '.join(names)}"


def _next_steps(home: Home) -> Sequence[Item]:
    """Returns the buttons that depend on what is going on, with the most pressing first."""
    buttons: list[Item] = []
    if home.waiting:
        first = home.waiting[0]
        label = _("Go to your turn") if first.under_way else _("Go to the challenge")
        buttons.append(controls.link_button(label, my_turns.address(first)))
    elif home.checks:
        buttons.append(controls.link_button(_("Go to the check"), _check_address(home.checks[0])))
    for waiting in home.to_approve[:1]:
        review = CampaignSheetIds.PARTY.id(waiting.campaign.id)
        buttons.append(controls.button(_("Sheets and XP"), review, ButtonStyle.success, "📋"))
    for found in home.to_advance[:1]:
        buttons.append(sheet_posts.spend_button(found.campaign.id, ButtonStyle.success))
    for unspent in home.unspent[:1]:
        spend = Controls.BUILD.id(unspent.character.id, unspent.system)
        buttons.append(controls.button(_("Spend points"), spend, ButtonStyle.success))
    # A regular has the builder's button in another row, and an id may appear only once.
    if home.is_newcomer and home.is_building:
        buttons.append(
            controls.button(_("Keep building"), Controls.BUILD.id(), ButtonStyle.success)
        )
    if not home.is_newcomer:
        buttons += parts.scene_buttons(home)
    for_staff = staff.buttons(home)
    return [*buttons[: _ROW - len(for_staff)], *for_staff]


def _writing(home: Home) -> list[Item]:
    buttons: list[Item] = []
    if home.writes:
        in_scene = home.scene and home.scene.includes(home.caller.user_id)
        ready = (home.characters or in_scene) and not home.obstacle_to_writing
        label = _("Write a post")
        # Where no post can be written yet, the page says why and what to do.
        write = (
            parts.write_button(home, label) if ready else parts.page_button(label, HomePage.WRITE)
        )
        buttons += parts.leading([write])
    if home.has_posted:
        buttons.append(parts.form_button(_("Edit last post"), HomeForm.EDIT))
    if home.is_game_master_here and not home.obstacle_to_writing:
        buttons.append(parts.form_button(_("Speak as an NPC"), HomeForm.NPC))
    buttons.append(parts.page_button(_("Scenes"), HomePage.SCENES))
    buttons.append(parts.page_button(_("Library"), HomePage.LIBRARY))
    return buttons


def _fighting(home: Home) -> list[Item]:
    if not home.systems:
        return []
    ready = home.own_systems and not home.obstacle_to_fighting
    return [
        parts.practice_button(home) if ready else parts.page_button(_("Practise"), HomePage.DUEL),
        parts.page_button(_("Challenge"), HomePage.CHALLENGE),
        parts.page_button(_("Open a lobby"), HomePage.LOBBY),
        parts.page_button(_("Arena"), HomePage.ARENA),
    ]


def _roster(home: Home) -> list[Item]:
    buttons = []
    if home.characters:
        buttons.append(controls.button(_("Switch or edit"), HomeControls.CHARACTERS.id()))
    if home.writes:
        buttons.append(controls.button(_("New character"), Controls.NEW_CHARACTER.id()))
    if home.systems:
        label = _("Keep building") if home.is_building else _("Build a sheet")
        buttons.append(controls.button(label, Controls.BUILD.id()))
    if home.arena.takes_applications:
        buttons.append(parts.apply_button())
    return [*buttons, parts.form_button(_("Import"), HomeForm.IMPORT)]


def _others(home: Home) -> list[Item]:
    away = parts.form_button(_("Be away"), HomeForm.AWAY)
    if home.away_until:
        away = controls.button(_("I'm back"), HomeControls.COME_BACK.id())
    roll = parts.form_button(_("Roll dice"), HomeForm.ROLL)
    return [parts.campaign_button(home), roll, away, parts.help_button()]
