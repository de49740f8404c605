"""The pages of `/scene recap`, and the form for the summary above them."""

from collections.abc import Sequence

import discord

from bot.model.matches import StoredMatch
from bot.model.prose import Prose
from bot.model.recaps import END, Recap, RecapItem, StoryPosition
from bot.model.scenes import Scene
from bot.play.scenes import summaries
from bot.text.language import _, ngettext
from bot.text.markup import bold, clip, escape, small, without_masked_links
from bot.text.scenes import happenings
from bot.text.times import moment
from bot.ui import controls
from bot.ui.control_ids import Controls
from bot.ui.fights import post_parts
from bot.ui.message import BLUE, Message
from bot.ui.prose.excerpts import excerpt
from bot.ui.prose.transcript import match_story
from bot.ui.scenes.scene_ids import SceneIds

# A page takes this many of an embed's 4,096 characters, and one happening takes `_HAPPENING`.
_PAGE, _HAPPENING, _EXCERPT = 3_600, 300, 280


def button(scene: Scene) -> controls.Item:
    return controls.button(_("Recap"), SceneIds.RECAP.id(scene.id))


def pin_button(scene: Scene) -> controls.Item:
    return controls.button(_("Pin a summary"), SceneIds.ASK_SUMMARY.id(scene.id))


def summary_form(scene_id: int, text: str) -> discord.ui.Modal:
    box = controls.text_box("summary", summaries.LONGEST, text, long=True, required=False)
    hint = _("Whoever can see the scene can read it. Leave it empty to take it down")
    fields = [controls.field(_("The story so far"), box, hint)]
    custom_id = SceneIds.PIN_SUMMARY.id(scene_id, summaries.version_of(text))
    return controls.form(_("Pin a summary"), custom_id, fields)


def page(recap: Recap) -> Message:
    scene, opening = recap.scene, _opening(recap)
    told = [_told(scene, each) for each in recap.items]
    count = _how_many_fit(told[::-1] if recap.backwards else told, _PAGE - _length(opening))
    shown = slice(len(told) - count, None) if recap.backwards else slice(count)
    is_cut = count < len(told)
    has_earlier = recap.has_earlier or (is_cut and recap.backwards)
    has_later = recap.has_later or (is_cut and not recap.backwards)
    embed = discord.Embed(
        title=clip(_("Recap of {title}", title=escape(scene.title)), 256),
        description="\n\n".join([opening, *filter(None, told[shown])]),
        colour=BLUE,
    )
    paging = _paging(scene, recap.items[shown], has_earlier=has_earlier, has_later=has_later)
    others = [controls.button(_("Scene"), Controls.SCENE.id(scene.id))]
    others += [pin_button(scene)] if recap.may_pin else []
    return Message(embed=embed, view=controls.rows(paging, _chapter_menu(recap), others))


def _opening(recap: Recap) -> str:
    """Returns what stands above the posts. Past the first page, that is only their number."""
    if recap.has_earlier:
        return small(_missed(recap))
    paragraphs = []
    if summary := recap.summary:
        heading = f"📌 {bold(_('The story so far'))} · {moment(summary.pinned_at)}"
        paragraphs.append(f"{heading}\n{without_masked_links(summary.text)}")
    paragraphs.append(_missed(recap))
    for chapter in (each for each in recap.chapters if each.id == recap.left_off_in):
        text = _(
            "You last wrote in {title}. Choose it below to catch up.", title=bold(chapter.title)
        )
        paragraphs.append(text)
    if recap.unfinished_fight:
        paragraphs.append(_fight(recap.unfinished_fight))
    return "\n\n".join(paragraphs)


def _missed(recap: Recap) -> str:
    if recap.own is None and not recap.missed:
        return _("Nobody has posted here yet.")
    if recap.own is None:
        return ngettext(
            "You have not posted here, so this begins at the start: {n} post.",
            "You have not posted here, so this begins at the start: {n} posts.",
            recap.missed,
        )
    when = moment(recap.own.created_at)
    if not recap.missed:
        return _("Nobody has posted since you did, {when}.", when=when)
    return ngettext(
        "{n} post since yours, {when}.", "{n} posts since yours, {when}.", recap.missed, when=when
    )


def _told(scene: Scene, item: RecapItem) -> str:
    match item.told:
        case Prose() as post:
            link = f"[{_('Read it')}]({controls.address(scene, item.message_id)})"
            heading = f"{bold(clip(post.name, 60))} · {moment(post.created_at)} · {link}"
            return f"{heading}\n{excerpt(post.text, _EXCERPT)}".rstrip()
        case StoredMatch() as fight:
            return _fight(fight)
        case entry:
            lines = happenings.lines(entry.happening, happenings.isolated(scene))
            words = escape(clip(" ".join(each.text for each in lines), _HAPPENING))
            return words and small(words)


def _fight(fight: StoredMatch) -> str:
    title, verdict = match_story.title(fight), match_story.ending(fight).verdict
    link = f"[{_('See the fight')}]({post_parts.address(fight)})"
    return f"⚔️ {bold(clip(title, 100))} · {link}\n{escape(clip(verdict, 150))}"


def _length(text: str) -> int:
    """Discord may count an emoji as two characters."""
    return len(text.encode("utf-16-le")) // 2


def _how_many_fit(paragraphs: Sequence[str], room: int) -> int:
    for count, paragraph in enumerate(paragraphs):
        if (room := room - _length(paragraph) - 2) < 0:
            return max(count, 1)
    return len(paragraphs)


def _paging(
    scene: Scene, shown: Sequence[RecapItem], *, has_earlier: bool, has_later: bool
) -> list[controls.Item]:
    def turn(label: str, beside: StoryPosition, backwards: bool) -> controls.Item:
        custom_id = SceneIds.RECAP_PAGE.id(scene.id, beside.post_id, beside.entry_id, backwards)
        return controls.button(label, custom_id)

    buttons = []
    if has_earlier:
        buttons.append(controls.button(_("First"), SceneIds.RECAP.id(scene.id)))
        buttons.append(turn(_("Previous"), shown[0].position, True))
    if has_later:
        buttons.append(turn(_("Next"), shown[-1].position, False))
        buttons.append(turn(_("Latest"), END, True))
    return buttons


def _chapter_menu(recap: Recap) -> list[controls.Item]:
    options = [controls.option(each.title, str(each.id)) for each in recap.chapters]
    menu_id = SceneIds.RECAP_CHAPTER.id()
    return [controls.menu(_("Recap another chapter"), menu_id, options)] if options else []
