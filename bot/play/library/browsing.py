"""Lists the stories that someone can see, and searches their posts a slice at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.model.library import FoundPost, LibraryQuery, ListedStory, holds_all, words_of
from bot.model.visible_places import VisiblePlaces
from bot.play.context import Caller, Context
from bot.storage.library import stories
from bot.storage.library.stories import Selection

# These are short because both are carried in the ids of the page's controls.
LONGEST_SEARCH = 50
LONGEST_CHARACTER = 30
MOST_PAGES = 100
# Titles and names are looked for among this many of the newest stories of each kind.
MOST_NAMED = 5_000
_MOST_FITTING = 500
_STORIES = 8
# A page of a search has this many stories, and as many posts.
_RESULTS = 4
# One transaction searches the posts with this many ids.
_SLICE = 250_000


@dataclass(frozen=True)
class PreparedQuery:
    """A query, with the names that its words have been found to fit."""

    query: LibraryQuery
    selection: Selection
    # These titles and fighters' names have the words of the search, if there is one.
    named: Sequence[str] | None


@dataclass
class LibraryPage:
    query: LibraryQuery
    stories: Sequence[ListedStory]
    has_more: bool
    posts: Sequence[FoundPost] = ()


@dataclass(frozen=True)
class PostSearch:
    """A search of posts that is under way, from the newest to the oldest."""

    selection: Selection
    channel_ids: Sequence[int] = ()
    left: range = range(0)
    found: Sequence[int] = ()


def begin(
    ctx: Context, caller: Caller, places: VisiblePlaces, asked: LibraryQuery
) -> PreparedQuery:
    query = _tidied(asked)
    selection = Selection(places, caller.user_id, query.shelf)
    words, named = query.search.split(), None
    cast = stories.cast_names(ctx.conn, selection, MOST_NAMED) if words or query.character else []
    if query.character:
        selection = replace(selection, cast=_fitting(cast, query.character.split()))
    if words:
        named = _fitting([*stories.titles(ctx.conn, selection, MOST_NAMED), *cast], words)
    return PreparedQuery(query, selection, named)


def list_stories(ctx: Context, prepared: PreparedQuery) -> LibraryPage:
    """Returns the page without its posts."""
    query, named = prepared.query, prepared.named
    size = _RESULTS if query.search else _STORIES
    rows = range(query.page * size, (query.page + 1) * size + 1)
    listed = [] if named == [] else stories.listed(ctx.conn, prepared.selection, rows, named)
    return LibraryPage(query, listed[:size], len(listed) > size)


def search_posts(ctx: Context, prepared: PreparedQuery) -> PostSearch:
    """Returns the search that `go_on` finds the page's posts with."""
    selection = prepared.selection
    if not (prepared.query.search and (channel_ids := stories.channels(ctx.conn, selection))):
        return PostSearch(selection)
    ids = stories.post_ids(ctx.conn, selection.places.guild_id)
    return PostSearch(selection, channel_ids, ids)


def go_on(ctx: Context, page: LibraryPage, search: PostSearch) -> tuple[LibraryPage, PostSearch]:
    """Searches the next slice. Once nothing is left to search, the page has its posts."""
    first = page.query.page * _RESULTS
    missing = first + _RESULTS + 1 - len(search.found)
    words, ids = page.query.search.split(), search.left[-_SLICE:]
    new = stories.posts_with(ctx.conn, search.selection, words, ids, search.channel_ids, missing)
    found = [*search.found, *new]
    left = range(0) if len(new) == missing else search.left[:-_SLICE]
    if not left and (shown := found[first:][:_RESULTS]):
        posts = stories.found_posts(ctx.conn, shown)
        page = replace(page, posts=posts, has_more=page.has_more or len(new) == missing)
    return page, replace(search, left=left, found=found)


def cast(ctx: Context, caller: Caller, places: VisiblePlaces) -> list[str]:
    return sorted(stories.cast_names(ctx.conn, Selection(places, caller.user_id), MOST_NAMED))


def titles(ctx: Context, caller: Caller, places: VisiblePlaces) -> list[str]:
    return sorted(stories.titles(ctx.conn, Selection(places, caller.user_id), MOST_NAMED))


def _tidied(query: LibraryQuery) -> LibraryQuery:
    return LibraryQuery(
        query.shelf,
        max(0, min(query.page, MOST_PAGES - 1)),
        _plain(query.search, LONGEST_SEARCH),
        _plain(query.character, LONGEST_CHARACTER),
    )


def _plain(typed: str, longest: int) -> str:
    """Returns as many of the words as fit, since part of a word would find no post."""
    words = " ".join(words_of(typed))
    return words if len(words) <= longest else words[: longest + 1].rsplit(" ", 1)[0][:longest]


def _fitting(names: Sequence[str], words: Sequence[str]) -> list[str]:
    return sorted((each for each in names if holds_all(each, words)), key=len)[:_MOST_FITTING]
