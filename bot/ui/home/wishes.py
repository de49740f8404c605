"""The pages that lead to a first post, a first roll and a first scene, one button at a time."""

from collections.abc import Sequence

from bot.model.scenes import Scene
from bot.play.home.overview import Home
from bot.text.language import _, ngettext
from bot.text.markup import bold, clip
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.deadlines import my_turns
from bot.ui.home import parts
from bot.ui.home.home_ids import HomeForm, HomePage
from bot.ui.message import Message


def write(home: Home) -> Message:
    if home.active is None:
        text = _(
            "First make a character. A name is enough, and your posts go out under it.\n"
            "If you have characters in Tupperbox or PluralKit, import them instead."
        )
        buttons = [
            controls.button(_("New character"), Controls.NEW_CHARACTER.id()),
            parts.form_button(_("Import"), HomeForm.IMPORT),
        ]
    else:
        text = _("You write as {name}.", name=bold(clip(home.active.name, 40)))
        buttons = [parts.write_button(home, _("Write a post")), *parts.scene_buttons(home)]
    if notice := parts.approval_notice(home):
        text = f"{text}\n\n{notice}"
        buttons.insert(len(buttons) if home.active else 0, parts.apply_button())
    if home.obstacle_to_writing:
        # A character who is made here would be offered a first post that is then refused.
        text, buttons = parts.warning(home.obstacle_to_writing), []
    return parts.frame(_("Write"), [text], parts.leading(buttons), parts.way_back("typing"))


def duel(home: Home) -> Message:
    practise = parts.practice_button(home)
    build = controls.button(_("Build a fighter"), Controls.BUILD.id())
    challenge = parts.page_button(_("Challenge"), HomePage.CHALLENGE)
    if home.match and home.match.seats_of(home.caller.user_id):
        text = _("You are in a fight here. The buttons on its latest post make your move.")
        buttons = [controls.link_button(_("Go to the fight"), my_turns.address(home.match))]
    elif home.obstacle_to_fighting:
        text, buttons = parts.warning(home.obstacle_to_fighting), [build]
    elif home.own_systems:
        text = _("Practise against a foe who answers at once, or challenge a member.")
        buttons = [practise, challenge, build]
    elif not home.is_new_to_fighting:
        text = _("Build a fighter of your own. It takes a few minutes, and is all done by menus.")
        buttons = [build, practise, challenge]
    else:
        text = _(
            "Begin with a practice fight. I lend you a fighter and play your foe, and every "
            "move is a button.\nOr build a fighter of your own first, by menus."
        )
        buttons = [practise, build, challenge]
    buttons.append(parts.page_button(_("Arena"), HomePage.ARENA))
    return parts.frame(_("Duel"), [text], parts.leading(buttons), parts.way_back("duels"))


def scenes(home: Home, open_scenes: Sequence[Scene]) -> Message:
    text = _(
        "A scene is a story that people write in turn. Whoever opens it is the game master, and "
        "gets a panel to run it from."
    )
    buttons = parts.scene_buttons(home)
    if not home.obstacle_to_writing and (home.caller.has_threads or not home.scene):
        label = _("Open another") if home.scene else _("Open a scene")
        buttons.append(parts.form_button(label, HomeForm.SCENE))
    buttons.append(parts.campaign_button(home))
    if home.systems:
        buttons.append(parts.page_button(_("Open a lobby"), HomePage.LOBBY))
    listed = parts.short_list(_("Open scenes"), [_scene_line(each) for each in open_scenes], 8)
    advice = _("To join one, follow its link and use `/start` there.") if listed else ""
    return parts.frame(
        _("Scenes"),
        [text, parts.warning(home.obstacle_to_writing), listed, advice],
        buttons if home.obstacle_to_writing else parts.leading(buttons),
        parts.way_back("scenes"),
    )


def _scene_line(scene: Scene) -> str:
    writers = ngettext("{n} writer", "{n} writers", len(scene.people))
    return f"{my_turns.link(scene)} · {writers}"
