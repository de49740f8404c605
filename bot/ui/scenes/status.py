"""The panel of `/scene status`, which shows the cast and the controls that its reader may use."""

from discord import ButtonStyle

from bot.model.scenes import Order, Role, Scene
from bot.play.scenes import turns
from bot.play.scenes.status import Overview
from bot.text.language import _
from bot.text.markup import bold, clip, escape
from bot.text.times import moment
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.deadlines.my_turns import state
from bot.ui.dispute_ids import call_button
from bot.ui.message import Message, fit
from bot.ui.scenes import cards, checks, management, party, recap, story
from bot.ui.scenes.casting import CastingIds

# A page of the cast takes this many of an embed's 4,096 characters, since an emoji may count twice.
_PAGE = 3_000


def panel(seen: Overview, page: int = 0) -> Message:
    scene = seen.scene
    if not scene.under_way:
        return cards.card(scene)
    embed = cards.heading(scene)
    pages = _pages(seen)
    cast = pages[page := page % len(pages)]
    embed.description = fit([cards.terms(scene), f"**{state(scene, seen.user_id)}**", "", *cast])
    return Message(
        embed=embed,
        view=controls.rows(
            _player_buttons(seen),
            _game_master_buttons(seen),
            _adventure_buttons(seen),
            [
                *_story_buttons(seen),
                *_campaign_buttons(seen),
                *_call_buttons(seen),
                *_paging(scene, page, len(pages)),
            ],
            _next_writer_menu(seen),
        ),
    )


def _pages(seen: Overview) -> list[list[str]]:
    """Splits the cast into pages, keeping each person on one page with their characters."""
    pages: list[list[str]] = [[]]
    for person in seen.scene.people:
        own = filter(
            None,
            (_character(seen, each) for each in seen.scene.party if each.place == person.place),
        )
        entry = "\n".join([_person(seen, person), *own])
        if sum(map(len, (*pages[-1], entry))) > _PAGE:
            pages.append([])
        pages[-1].append(entry)
    return pages


def _character(seen: Overview, role: Role) -> str:
    """Returns a character's health, conditions and XP, or an empty string if they have none."""
    xp = [_("{xp} XP", xp=earned)] if (earned := seen.xp.get(role.number)) else []
    bearer = next(each for each in seen.party if each.role.number == role.number)
    return " · ".join([party.line(bearer), *xp]) if bearer.member or bearer.conditions or xp else ""


def _paging(scene: Scene, page: int, pages: int) -> list[controls.Item]:
    label = _("Next page ({page}/{pages})", page=page + 1, pages=pages)
    return [controls.button(label, Controls.SCENE_PAGE.id(scene.id, page + 1))] if pages > 1 else []


def _person(seen: Overview, role: Role) -> str:
    scene, now = seen.scene, seen.now
    names = bold(clip(", ".join(cards.plays(scene, role)), 60))
    line = f"{'✍️' if role.place == scene.turn else '▫️'} {names} · {escape(role.player or '')}"
    if role.away_until and turns.is_away(role, now):
        line += " · 🏖️ " + _("back {when}", when=moment(role.away_until))
    if seen.runs and turns.is_barred(role, now):
        line += " · 🚫 " + _("barred from posting")
    return line


def _player_buttons(seen: Overview) -> list[controls.Item]:
    scene, buttons = seen.scene, []
    role = scene.person(seen.user_id)
    if scene.includes(seen.user_id):
        write = Controls.SCENE_WRITE.id(scene.id, False)
        buttons.append(controls.button(_("Write"), write, ButtonStyle.primary))
    may_skip = seen.runs or turns.may_skip(scene, seen.user_id, seen.now)
    if scene.awaited and not scene.fighting and (may_skip or scene.awaited is role):
        label = _("Pass my turn") if scene.awaited is role else _("Skip")
        buttons.append(
            controls.button(label, Controls.SCENE_NEXT.id(scene.id, scene.decision, False))
        )
    join = _("Add a character") if role else _("Join")
    buttons.append(controls.button(join, Controls.JOIN_SCENE.id(scene.id)))
    if role:
        buttons.append(controls.button(_("Leave"), Controls.LEAVE_SCENE.id(scene.id)))
    return [*buttons, story.button(scene)]


def _game_master_buttons(seen: Overview) -> list[controls.Item]:
    scene, buttons = seen.scene, []
    if seen.user_id in scene.game_masters:
        buttons.append(controls.button(_("Narrate"), Controls.SCENE_WRITE.id(scene.id, True)))
    if seen.runs:
        buttons += checks.master_buttons(scene)
        if removable(scene):
            buttons.append(controls.button(_("Remove someone"), Controls.SCENE_REMOVE.id(scene.id)))
    if seen.directs:
        buttons.append(
            controls.button(_("Close"), Controls.CLOSE_SCENE.id(scene.id), ButtonStyle.danger)
        )
    return buttons


def _adventure_buttons(seen: Overview) -> list[controls.Item]:
    scene, buttons = seen.scene, []
    if seen.may_heal:
        buttons.append(controls.button(_("Heal"), Controls.SCENE_HEAL.id(scene.id)))
    if seen.may_cast:
        buttons.append(controls.button(_("Cast a spell"), CastingIds.CAST.id(scene.id)))
    if seen.directs and not scene.fighting:
        buttons.append(controls.button(_("Start a fight"), Controls.SCENE_FIGHT.id(scene.id)))
        if any(each.member for each in seen.party):
            buttons.append(controls.button(_("Call a rest"), Controls.SCENE_REST.id(scene.id)))
        if seen.runs and seen.party:
            buttons.append(controls.button(_("Set values"), Controls.SCENE_SET.id(scene.id)))
    return buttons


def _story_buttons(seen: Overview) -> list[controls.Item]:
    return [recap.button(seen.scene), *([management.button(seen.scene)] if seen.directs else [])]


def _campaign_buttons(seen: Overview) -> list[controls.Item]:
    if seen.scene.campaign_id:
        return cards.campaign_buttons(seen.scene)
    is_host = seen.user_id == seen.scene.host_id
    return [controls.button(_("Make it a campaign"), Controls.NEW_CAMPAIGN.id())] if is_host else []


def _call_buttons(seen: Overview) -> list[controls.Item]:
    return [call_button(scene_id=seen.scene.id)] if seen.scene.includes(seen.user_id) else []


def _next_writer_menu(seen: Overview) -> list[controls.Item]:
    scene, role = seen.scene, seen.scene.person(seen.user_id)
    may = seen.runs or (role and turns.may_name_next(scene, role))
    has_turns = (
        scene.order != Order.FREE and not scene.fighting and turns.present(scene, seen.now)[1:]
    )
    return [cards.name_next(scene, seen.now)] if may and has_turns else []


def removable(scene: Scene) -> list[Role]:
    return [each for each in scene.people if each.user_id not in scene.game_masters]


def ask_remove(scene: Scene) -> Message:
    options = (cards.person_option(scene, each) for each in removable(scene))
    menu = controls.menu(_("Remove someone"), Controls.SCENE_REMOVE.id(scene.id), options)
    return Message(
        _("They won't be able to join again unless you let them."), view=controls.rows([menu])
    )


def ask_character(scene_id: int, names: list[str]) -> Message:
    options = (controls.option(each, each) for each in names)
    menu = controls.menu(_("Choose a character"), Controls.JOIN_SCENE.id(scene_id), options)
    text = _("Who joins? For one who is not listed, use `/scene join`.")
    return Message(text, view=controls.rows([menu]))
