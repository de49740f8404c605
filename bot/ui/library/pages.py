"""The Library page, which lists stories and the posts that a search finds, and its form."""

import discord

from bot.model.library import FoundPost, LibraryQuery, ListedStory, Shelf, StoryKind
from bot.play.library.browsing import LONGEST_CHARACTER, LONGEST_SEARCH, MOST_PAGES, LibraryPage
from bot.text.language import N_, _
from bot.text.markup import bold, clip, escape, isolate, small
from bot.ui import controls
from bot.ui.characters.directory import DirectoryControls
from bot.ui.fights.post_parts import matchup
from bot.ui.library.library_ids import LibraryControls
from bot.ui.message import BLUE, Message, fit
from bot.ui.prose import excerpts
from bot.ui.scenes import activity

_SNIPPET = 140
_EMOJI = {StoryKind.SCENE: "🎭", StoryKind.MATCH: "⚔️", StoryKind.CAMPAIGN: "🗺️"}
_SHELVES = {
    Shelf.ALL: N_("All stories"),
    Shelf.LIVE: N_("Being played"),
    Shelf.LOOKING: N_("Looking for writers"),
    Shelf.FINISHED: N_("Played to the end"),
}


def page(shown: LibraryPage) -> Message:
    query = shown.query
    paragraphs = [
        _asked(query),
        "\n".join(map(_line, shown.stories)),
        *(_result(each, query) for each in shown.posts),
    ]
    if not (shown.stories or shown.posts):
        paragraphs.append(_nothing(query))
    text = fit("\n\n".join(filter(None, paragraphs)).split("\n"))
    embed = discord.Embed(title=_("Library"), description=text, colour=BLUE)
    find = controls.button(_("Find a character"), DirectoryControls.ASK.id())
    last = [find, activity.own_button(), controls.home_button()]
    view = controls.rows(_reading(shown), _shelves(query), _paging(shown), last)
    return Message(embed=embed, view=view)


def form(query: LibraryQuery) -> discord.ui.Modal:
    search = controls.text_box("search", LONGEST_SEARCH, query.search, required=False)
    character = controls.text_box("character", LONGEST_CHARACTER, query.character, required=False)
    fields = [
        controls.field(_("Words of a title or of a post"), search),
        controls.field(_("Only stories with this character"), character),
    ]
    return controls.form(_("Search"), LibraryControls.SEARCH.id(query.shelf), fields)


def _asked(query: LibraryQuery) -> str:
    parts = (("🔎", query.search), ("👤", query.character))
    return " · ".join(f"{emoji} {bold(words)}" for emoji, words in parts if words)


def _nothing(query: LibraryQuery) -> str:
    if query == LibraryQuery():
        return _("There is no story yet. Every scene and match becomes one.")
    return _("Nothing that you can see fits. Try fewer words, whole words, or another list.")


def _title(story: ListedStory) -> str:
    return clip(story.title or matchup(story.seats), 60)


def _link(words: str, address: str) -> str:
    return f"[{escape(isolate(words))}]({address})"


def _line(story: ListedStory) -> str:
    link = _link(_title(story), controls.address(story.place, story.card_id))
    return f"{_EMOJI[story.kind]} {link} · {_(_SHELVES[story.shelf])}"


def _result(post: FoundPost, query: LibraryQuery) -> str:
    link = _link(clip(post.name, 40), controls.address(post.place, post.message_id))
    snippet = excerpts.around(post.text, query.search.split(), _SNIPPET)
    story = small(f"{_EMOJI[post.story.kind]} {escape(_title(post.story))}")
    return f"{link}: {snippet}\n{story}"


def _reading(shown: LibraryPage) -> list[controls.Item]:
    stories = {f"{e.kind} {e.id}": e for e in (*shown.stories, *(e.story for e in shown.posts))}
    options = [
        controls.option(f"{_EMOJI[each.kind]} {_title(each)}", value, _(_SHELVES[each.shelf]))
        for value, each in stories.items()
    ]
    return [controls.menu(_("Read a story"), LibraryControls.READ.id(), options)] if options else []


def _shelves(query: LibraryQuery) -> list[controls.Item]:
    options = [
        controls.option(_(name), str(shelf.value), chosen=shelf is query.shelf)
        for shelf, name in _SHELVES.items()
    ]
    custom_id = LibraryControls.SHELF.id(query.search, query.character)
    return [controls.menu(_("All stories"), custom_id, options)]


def _paging(shown: LibraryPage) -> list[controls.Item]:
    query = shown.query

    def turn(label: str, number: int) -> controls.Item:
        return controls.button(
            label, LibraryControls.PAGE.id(query.shelf, number, query.search, query.character)
        )

    ask = LibraryControls.ASK.id(query.shelf, query.search, query.character)
    buttons = [controls.button(_("Search"), ask, discord.ButtonStyle.primary)]
    if query.page:
        buttons.append(turn(_("Previous"), query.page - 1))
    if shown.has_more and query.page + 1 < MOST_PAGES:
        buttons.append(turn(_("Next"), query.page + 1))
    return buttons
