"""Lists the scenes, matches and campaigns that someone can see, and searches their posts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    Select,
    Table,
    case,
    exists,
    func,
    literal,
    select,
    true,
    union,
    union_all,
)

from bot.model.activity import Destination
from bot.model.characters import Secret
from bot.model.library import FoundPost, ListedStory, Shelf, StoryKind
from bot.model.matches import Seat, Status
from bot.model.visible_places import VisiblePlaces
from bot.storage import full_text
from bot.storage.campaigns.tables import campaigns, members
from bot.storage.characters.characters import HIDDEN, PUBLIC_NAME, has_secret
from bot.storage.characters.tables import characters
from bot.storage.fights.tables import matches, seats
from bot.storage.places import visible
from bot.storage.prose.tables import post_messages, prose
from bot.storage.scenes.tables import roles, scenes

# A live scene or campaign is looking for writers while it has fewer players than this.
ENOUGH_PLAYERS = 2

_TABLES = {StoryKind.SCENE: scenes, StoryKind.MATCH: matches, StoryKind.CAMPAIGN: campaigns}


@dataclass(frozen=True)
class Selection:
    """Which stories are wanted, of those that a reader can see."""

    places: VisiblePlaces
    user_id: int
    shelf: Shelf = Shelf.ALL
    # If this is set, a story must have a character with one of these names.
    cast: Collection[str] | None = None


def _shelf(is_over: ColumnElement[bool], players: Select[int] | None = None) -> ColumnElement[int]:
    steps = [(is_over, int(Shelf.FINISHED))]
    if players is not None:
        steps.append((players.scalar_subquery() < ENOUGH_PLAYERS, int(Shelf.LOOKING)))
    return case(*steps, else_=int(Shelf.LIVE))


_IS_LIVE: dict[Table, ColumnElement[bool]] = {
    scenes: scenes.c.live_in.is_not(None),
    matches: matches.c.status == Status.LIVE,
    campaigns: ~campaigns.c.closed,
}
_IS_OVER: dict[Table, ColumnElement[bool]] = {
    scenes: scenes.c.live_in.is_(None),
    matches: matches.c.status == Status.OVER,
    campaigns: campaigns.c.closed,
}
_SHELVES = {
    scenes: _shelf(
        _IS_OVER[scenes],
        select(func.count(roles.c.user_id.distinct()))
        .where(roles.c.scene_id == scenes.c.id, ~roles.c.left, ~roles.c.narrates)
        .correlate(scenes),
    ),
    matches: _shelf(_IS_OVER[matches]),
    campaigns: _shelf(
        _IS_OVER[campaigns],
        select(func.count(members.c.user_id.distinct()))
        .where(members.c.campaign_id == campaigns.c.id, ~members.c.left)
        .correlate(campaigns),
    ),
}
_TITLES: dict[Table, ColumnElement[str]] = {
    scenes: scenes.c.title,
    matches: literal(""),
    campaigns: campaigns.c.name,
}


def _name(part: Table) -> ColumnElement[str]:
    """Returns a role's or a seat's name, unless its character's name has since become private."""
    return case((has_secret(Secret.NAME), PUBLIC_NAME), else_=part.c.name)


def _public(part: Table, *columns: Any) -> Select[Any]:
    """Selects from the roles or the seats, without those of hidden characters."""
    query = select(*columns).select_from(part.outerjoin(characters))
    return query.where(characters.c.id.is_(None) | ~HIDDEN)


def _with_cast(table: Table, names: Collection[str], places: VisiblePlaces) -> ColumnElement[bool]:
    if table is campaigns:
        chapters = select(scenes.c.campaign_id).where(visible(scenes, places))
        return campaigns.c.id.in_(chapters.where(_with_cast(scenes, names, places)))
    part, story_id = (roles, roles.c.scene_id) if table is scenes else (seats, seats.c.match_id)
    query = _public(part, story_id).where(story_id == table.c.id, _name(part).in_(names))
    return query.correlate(table).exists()


def _shelved(table: Table, selection: Selection) -> ColumnElement[bool]:
    """Matches the stories that are on the shelf and have the cast, wherever they are."""
    shelved = {
        Shelf.ALL: _IS_LIVE[table] | _IS_OVER[table] if table is matches else true(),
        Shelf.LIVE: _IS_LIVE[table],
        Shelf.LOOKING: _IS_LIVE[table] & (_SHELVES[table] == int(Shelf.LOOKING)),
        Shelf.FINISHED: _IS_OVER[table],
    }[selection.shelf]
    if selection.cast is None:
        return shelved
    return shelved & _with_cast(table, selection.cast, selection.places)


def _wanted(table: Table, selection: Selection) -> ColumnElement[bool]:
    wanted = _shelved(table, selection) & visible(table, selection.places)
    if table is matches:
        # A match's title names its fighters, so a hidden one keeps it out of others' lists.
        hidden = select(seats.c.number).join(characters).where(seats.c.match_id == matches.c.id)
        hidden = hidden.where(HIDDEN, characters.c.user_id != selection.user_id)
        wanted &= ~hidden.correlate(matches).exists()
    return wanted


def _newest(table: Table, selection: Selection, most: int, *columns: Any) -> Select[Any]:
    query = select(*columns).where(_wanted(table, selection))
    return query.order_by(table.c.id.desc()).limit(most).correlate(None)


def cast_names(conn: Connection, selection: Selection, among: int) -> list[str]:
    """Returns the characters' names in the newest scenes and the newest matches."""
    parts = ((scenes, roles, roles.c.scene_id), (matches, seats, seats.c.match_id))
    names = (
        _public(part, _name(part)).where(story_id.in_(_newest(table, selection, among, table.c.id)))
        for table, part, story_id in parts
    )
    return list(conn.scalars(union(*names)))


def titles(conn: Connection, selection: Selection, among: int) -> list[str]:
    """Returns the titles of the newest scenes and the newest campaigns."""
    newest = (_newest(each, selection, among, _TITLES[each]) for each in (scenes, campaigns))
    return list(conn.scalars(union(*(select(each.subquery()) for each in newest))))


def listed(
    conn: Connection, selection: Selection, rows: range, named: Collection[str] | None = None
) -> list[ListedStory]:
    """Returns those rows of the list, which has the live stories first and then the newest.

    With `named`, a story must have one of those titles, or be a match with such a fighter.
    """
    lists = []
    shelves = (Shelf.LIVE, Shelf.FINISHED) if selection.shelf is Shelf.ALL else (selection.shelf,)
    for (kind, table), shelf in product(_TABLES.items(), shelves):
        query = _rows(kind)
        if named is not None and table is matches:
            query = query.where(_with_cast(table, named, selection.places))
        elif named is not None:
            query = query.where(_TITLES[table].in_(named))
        # Each part stops once it has enough, so the oldest stories are seldom read.
        query = query.where(_wanted(table, replace(selection, shelf=shelf)))
        lists.append(select(query.order_by(table.c.id.desc()).limit(rows.stop).subquery()))
    every = union_all(*lists).subquery()
    is_over = every.c.shelf == int(Shelf.FINISHED)
    order = (is_over, every.c.created_at.desc(), every.c.id.desc(), every.c.kind)
    return _stories(conn, select(every).order_by(*order).offset(rows.start).limit(len(rows)))


def _rows(kind: StoryKind) -> Select[Any]:
    table = _TABLES[kind]
    return select(
        literal(kind.value).label("kind"),
        _TITLES[table].label("title"),
        _SHELVES[table].label("shelf"),
        *table.c["id", "guild_id", "channel_id", "parent_id", "card_id", "created_at"],
    )


def _stories(conn: Connection, query: Select[Any]) -> list[ListedStory]:
    found = [
        ListedStory(
            kind=StoryKind(row.kind),
            id=row.id,
            place=_place(row),
            title=row.title,
            shelf=Shelf(row.shelf),
            card_id=row.card_id,
        )
        for row in conn.execute(query)
    ]
    if fought := {each.id: each for each in found if each.kind is StoryKind.MATCH}:
        seated = select(seats.c.match_id, seats.c.number, seats.c.side, _name(seats))
        seated = seated.outerjoin(characters).where(seats.c.match_id.in_(fought))
        for match_id, number, side, name in conn.execute(seated.order_by(seats.c.number)):
            fought[match_id].seats.append(Seat(number=number, side=side, name=name))
    return found


def _place(row: Row[*tuple[Any, ...]]) -> Destination:
    return Destination(guild_id=row.guild_id, channel_id=row.channel_id, parent_id=row.parent_id)


def channels(conn: Connection, selection: Selection) -> list[int]:
    """Returns the visible channels and threads that may have posts of the selected stories."""
    each = (
        select(table.c.channel_id).where(
            _shelved(table, selection), visible(table, selection.places)
        )
        for table in (scenes, matches)
    )
    return list(conn.scalars(union(*each)))


def post_ids(conn: Connection, guild_id: int) -> range:
    """Returns a range that holds the id of each of the server's posts."""
    ends = (select(end(prose.c.id)).filter_by(guild_id=guild_id) for end in (func.min, func.max))
    first, last = conn.execute(select(*(each.scalar_subquery() for each in ends))).one()
    return range(first, last + 1) if first else range(0)


def posts_with(
    conn: Connection,
    selection: Selection,
    words: Sequence[str],
    ids: range,
    channel_ids: Collection[int],
    most: int,
) -> list[int]:
    """Returns the newest of those posts that have all the words, and stand in their channel."""
    in_scene = exists().where(scenes.c.id == prose.c.scene_id, _wanted(scenes, selection))
    in_match = exists().where(matches.c.id == prose.c.match_id, _wanted(matches, selection))
    query = select(prose.c.id).where(
        visible(prose, selection.places),
        in_scene | in_match,
        exists().where(post_messages.c.prose_id == prose.c.id),
    )
    query = full_text.posts_with(conn, query, words, ids, channel_ids)
    return list(conn.scalars(query.limit(most)))


def found_posts(conn: Connection, ids: Sequence[int]) -> list[FoundPost]:
    """Loads posts with their stories, the newest first. One in a scene's fight is the scene's."""
    shown = select(func.min(post_messages.c.message_id)).filter_by(prose_id=prose.c.id)
    columns = prose.c["guild_id", "channel_id", "parent_id", "name", "text", "scene_id", "match_id"]
    query = select(*columns, shown.scalar_subquery().label("message_id"))
    posts = conn.execute(query.where(prose.c.id.in_(ids)).order_by(prose.c.id.desc())).all()
    told = union_all(
        _rows(StoryKind.SCENE).where(scenes.c.id.in_({each.scene_id or 0 for each in posts})),
        _rows(StoryKind.MATCH).where(matches.c.id.in_({each.match_id or 0 for each in posts})),
    )
    stories = {(each.kind, each.id): each for each in _stories(conn, select(told.subquery()))}
    return [
        FoundPost(
            story=story, place=_place(row), message_id=row.message_id, name=row.name, text=row.text
        )
        for row in posts
        if (
            story := stories.get((StoryKind.SCENE, row.scene_id))
            or stories.get((StoryKind.MATCH, row.match_id))
        )
    ]
