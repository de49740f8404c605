"""The tables that many features share. `schema` lists the modules that have the others.

A change here needs a new revision in `migrations/`. Some tables and columns keep an older name than
the code uses, so a comment says what they hold.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    UniqueConstraint,
    false,
    true,
)

from bot.model.activity import TurnClock
from bot.model.adventures import WoundCheckpoint
from bot.model.applications import Review, ReviewStatus
from bot.model.characters import Secret, Tag
from bot.model.dice import Check, RollSummary
from bot.model.matches import MatchTerms, MoveSteps, Proposal, Seal
from bot.model.owed_posts import TurnPost
from bot.model.prose import EarlierVersion, InlineRoll, MoveProse, PostOptions, Quote
from bot.model.sheet_drafts import SheetValues
from bot.storage.columns import (
    Json,
    UtcDateTime,
    link,
    metadata,
    numbered,
    part_of,
    partial_index,
    required,
)
from rules.belongings import Belongings
from rules.dice import Die
from rules.events import Event
from rules.house import DEFAULT_BODY, HouseRules
from rules.records.log import Entry
from rules.sheet import Pools, Stats, Traits
from rules.state import Match
from rules.wounds import NamedCondition

# These defaults are the stored JSON of a record with no field set, and of an empty list.
_EMPTY = '{"v":1,"data":{}}'

_NONE = '{"v":1,"data":[]}'


class _State(Json):
    """Stores a match's state without its body table, if that is the default one.

    The table would be most of the JSON, which a turn reads twice and writes once.
    """

    cache_ok = True

    def omitted(self, value: Match) -> dict[str, Any]:
        return {"house": {"body"}} if value.house.body == DEFAULT_BODY else {}


def sheet_columns(*, optional: bool = False) -> list[Column[Any]]:
    """Returns the columns of a sheet, which a match or a tournament also has for its copy."""
    return [
        Column("stats", Json(Stats), nullable=optional),
        required("traits", Json(Traits), server_default=_NONE),
        required("pools", Json(Pools), server_default=_EMPTY),
    ]


# Each row holds a fact about the installation itself, such as a heartbeat or a lease.
notes = Table("notes", metadata, Column("key", Text, primary_key=True), required("value", Text))

portraits = numbered(
    "portraits",
    required("guild_id", BigInteger, index=True),
    required("user_id", BigInteger, index=True),
    required("image", LargeBinary),
    Column("channel_id", BigInteger),
    Column("message_id", BigInteger),
    Column("url", Text),
    # A later import may replace a downloaded portrait, but never one that was uploaded.
    required("downloaded", Boolean, server_default=false()),
)

characters = numbered(
    "characters",
    required("guild_id", BigInteger),
    required("user_id", BigInteger, index=True),
    required("name", Text),
    required("description", Text),
    link("portrait_id", "portraits"),
    required("post_name", Text, server_default=""),
    required("pronouns", Text, server_default=""),
    Column("colour", Integer),
    Column("avatar_url", Text),
    required("tags", Json(tuple[Tag, ...]), server_default=_NONE),
    required("keeps_tags", Boolean, server_default=false()),
    # This says whether `/speak sticky` stays with the character.
    required("sticks", Boolean, server_default=true()),
    # The owner keeps these parts of the character private.
    required("secrets", Json(tuple[Secret, ...]), server_default=_NONE),
    # This holds the character's id in each bot that they were imported from.
    Column("origin", Text),
    required("saved_rolls", Json(dict[str, str]), server_default=_EMPTY),
    required("belongings", Json(Belongings), server_default=_EMPTY),
    required("birthday", Text, server_default=""),
    required("profile", Json(dict[str, str]), server_default=_EMPTY),
    required("standing", Text, server_default=ReviewStatus.UNREVIEWED.value),
    required("review", Json(Review), server_default=_EMPTY),
    Index("ix_characters_standing", "guild_id", "standing"),
    UniqueConstraint("guild_id", "user_id", "name", name="uq_characters_guild_id_user_id_name_key"),
    # Lists and searches by name read this alone, and none of the descriptions.
    Index("ix_characters_names", "guild_id", "user_id", "id", "name", "post_name", "secrets"),
)

groups = numbered(
    "character_groups",
    required("guild_id", BigInteger, index=True),
    required("user_id", BigInteger, index=True),
    required("name", Text),
    required("tag", Text),
    required("private", Boolean),
)

# A character is in one group at most.
group_members = Table(
    "group_members",
    metadata,
    part_of("character_id", "characters", primary_key=True),
    part_of("group_id", "character_groups", nullable=False, index=True),
)

sheets = numbered(
    "sheets",
    part_of("character_id", "characters", nullable=False),
    required("system", Text),
    *sheet_columns(),
    required("approval", Text),
    # A moderator gave this reason for rejecting the sheet.
    required("remark", Text),
    Column("base_points", Integer),
    UniqueConstraint("character_id", "system"),
)

# Someone is building each of these sheets by menus, and has not yet saved it.
sheet_drafts = numbered(
    "sheet_drafts",
    required("guild_id", BigInteger, index=True),
    required("user_id", BigInteger, index=True),
    required("system", Text),
    part_of("character_id", "characters", index=True),
    part_of("sheet_id", "sheets", index=True),
    # This has no foreign key, since SQLite could add one only by making the table anew.
    Column("campaign_sheet_id", BigInteger),
    required("original", Json(SheetValues)),
    required("chosen", Json(SheetValues)),
    required("revision", Integer),
    required("changed_at", UtcDateTime),
)

# These imported pictures have yet to be downloaded as portraits.
portrait_downloads = Table(
    "portrait_downloads",
    metadata,
    part_of("character_id", "characters", primary_key=True),
    required("guild_id", BigInteger),
    required("user_id", BigInteger),
    required("address", Text),
    required("tries", Integer),
    required("due_at", UtcDateTime),
    Index("ix_portrait_downloads_in_turn", "user_id", "due_at", "character_id"),
)

# Each row holds the active character that someone chose for a channel or a whole server.
picks = Table(
    "picks",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("place_id", BigInteger, primary_key=True),
    part_of("character_id", "characters", nullable=False, index=True),
)

# Each row holds one person's `/speak` setting for a thread, a channel or a whole server.
autoproxies = Table(
    "habits",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("place_id", BigInteger, primary_key=True),
    Column("mode", Text),
    link("character_id", "characters"),
)

matches = numbered(
    "matches",
    required("guild_id", BigInteger),
    required("channel_id", BigInteger),
    Column("parent_id", BigInteger),
    # This holds the channel while the match is live. Being unique, it allows one match there.
    Column("live_in", BigInteger, unique=True),
    Column("host_id", BigInteger),
    required("kind", Text),
    required("mode", Text),
    required("created_at", UtcDateTime),
    required("status", Text),
    required("automatic", Boolean),
    required("unrated", Boolean, server_default=false()),
    # This counts the changes to the challenge's card.
    required("revision", Integer),
    Column("state", _State(Match)),
    required("step", Integer),
    # The match's dice are drawn from these secrets.
    required("seals", Json(tuple[Seal, ...])),
    Column("proposal", Json(Proposal)),
    # A move stays here while the automatic steps that follow it are unfinished.
    Column("run", Json(MoveSteps)),
    Column("card_id", BigInteger),
    Column("prompt_id", BigInteger),
    Column("prompt_post", Json(TurnPost)),
    Column("proposal_id", BigInteger),
    # This is the last decision for which a prompt reached Discord.
    required("prompted", Integer),
    Column("wake_at", UtcDateTime, index=True),
    Column("ended_at", UtcDateTime),
    required("terms", Json(MatchTerms), server_default=_EMPTY),
    # The challenge's card proposes these house rules.
    Column("house", Json(HouseRules)),
    required("language", Text, server_default="en"),
    Column("due_at", UtcDateTime),
    required("clock", Json(TurnClock), server_default=_EMPTY),
    Column("active_at", UtcDateTime),
    required("awaiting_thread", Boolean, server_default=false()),
    Column("rematch_id", BigInteger),
    Index(None, "guild_id", "status"),
    Index(None, "channel_id"),
    Index("ix_matches_hosted", "host_id", "ended_at", "kind"),
    partial_index("ix_matches_unfinished", "id", where="ended_at IS NULL"),
    partial_index(
        "ix_matches_ended", "guild_id", "channel_id", "ended_at", where="ended_at IS NOT NULL"
    ),
    partial_index(
        "ix_matches_in_threads",
        "guild_id",
        "parent_id",
        "ended_at",
        "channel_id",
        where="parent_id IS NOT NULL",
    ),
)

seats = Table(
    "seats",
    metadata,
    part_of("match_id", "matches", primary_key=True),
    Column("number", Integer, primary_key=True),
    required("side", Integer),
    required("name", Text),
    Column("user_id", BigInteger),
    link("character_id", "characters"),
    link("portrait_id", "portraits"),
    *sheet_columns(optional=True),
    required("natural", Boolean, server_default=false()),
    required("npc", Boolean),
    required("ready", Boolean),
    required("autopilot", Boolean),
    required("stance", Text),
    # The person's own name is kept for places where a mention cannot be shown.
    Column("player", Text),
    Column("away_until", UtcDateTime),
    required("wounds", Integer, server_default="0"),
    required("ambushed", Boolean, server_default=false()),
    required("chose_side", Boolean, server_default=false()),
    Column("role", Integer),
    required("spent", Json(dict[str, int]), server_default='{"v":1,"data":{}}'),
    required("conditions", Json(tuple[str, ...]), server_default='{"v":1,"data":[]}'),
    required(
        "named_conditions", Json(tuple[NamedCondition, ...]), server_default='{"v":1,"data":[]}'
    ),
    required("carried", Json(Traits), server_default=_NONE),
    # This index lists a person's matches without reading a page of the table for each.
    Index(None, "user_id", "match_id"),
)

steps = Table(
    "steps",
    metadata,
    part_of("match_id", "matches", primary_key=True),
    Column("number", Integer, primary_key=True),
    required("action", Json(Entry)),
    required("dice", Json(tuple[Die, ...])),
    required("events", Json(tuple[Event, ...])),
    # The step was caused by the interaction with this id.
    Column("cause", BigInteger),
    # This numbers the steps of one interaction. Being unique, it makes the interaction count once.
    required("place", Integer),
    required("taken_at", UtcDateTime),
    UniqueConstraint("cause", "match_id", "place"),
)

# The state is stored now and then, for an undo to start from. Each can be rebuilt from the steps.
checkpoints = Table(
    "checkpoints",
    metadata,
    part_of("match_id", "matches", primary_key=True),
    Column("step", Integer, primary_key=True),
    required("state", _State(Match)),
)

# This table is the outbox of owed posts. What people write in character is in `prose`.
posts = numbered(
    "posts",
    required("guild_id", BigInteger),
    required("channel_id", BigInteger),
    part_of("match_id", "matches"),
    required("kind", Text),
    # This holds the fields of the post's `Payload`.
    required("detail", Json(dict[str, Any])),
    required("language", Text, server_default="en"),
    required("created_at", UtcDateTime),
)

# Each row names the message that a post became, for as long as a retry could come across it.
deliveries = Table(
    "deliveries",
    metadata,
    Column("post_id", BigInteger, primary_key=True, autoincrement=False),
    required("guild_id", BigInteger, index=True),
    required("message_id", BigInteger),
    required("delivered_at", UtcDateTime),
)

prose = numbered(
    "prose",
    required("guild_id", BigInteger, index=True),
    required("channel_id", BigInteger),
    Column("parent_id", BigInteger),
    required("user_id", BigInteger, index=True),
    required("name", Text),
    link("portrait_id", "portraits"),
    required("text", Text),
    required("created_at", UtcDateTime),
    part_of("match_id", "matches", index=True),
    Column("seat", Integer),
    Column("step", Integer),
    required("of_move", Boolean),
    # There is no foreign key, since this only tells speakers apart and an id is never reused.
    Column("character_id", BigInteger),
    Column("avatar_url", Text),
    Column("original_id", BigInteger, index=True),
    Column("quote", Json(Quote)),
    Column("quoted_id", BigInteger, index=True),
    # This is the quoted message's id, by which an edit or a deletion finds the replies to it.
    Column("reply_to", BigInteger, index=True),
    Column("shown_text", Text),
    # The post is sent with these options, such as whom it pings.
    required("manner", Json(PostOptions), server_default=_EMPTY),
    # A borrowed post was sent by another bot.
    required("borrowed", Boolean, server_default=false()),
    # A flagged post went out under the name of someone else's fighter.
    required("flagged", Boolean, server_default=false()),
    Column("scene_id", BigInteger, index=True),
    # The post had these texts before it was edited.
    required("earlier", Json(tuple[EarlierVersion, ...]), server_default=_NONE),
    required("rolls", Json(tuple[InlineRoll, ...]), server_default=_NONE),
    Index(None, "channel_id", "id"),
    Index(None, "channel_id", "user_id", "id"),
    Index(None, "guild_id", "parent_id", "channel_id"),
)

# Each row holds a small copy of one of a post's pictures, for the story.
illustrations = Table(
    "illustrations",
    metadata,
    part_of("prose_id", "prose", primary_key=True),
    Column("number", Integer, primary_key=True),
    required("alt", Text),
    required("spoiler", Boolean),
    required("image", LargeBinary),
    # These say whose shares of the disk the image counts against. A row with no image has none.
    Column("guild_id", BigInteger, index=True),
    Column("user_id", BigInteger, index=True),
)

scenes = numbered(
    "scenes",
    required("guild_id", BigInteger, index=True),
    required("channel_id", BigInteger, index=True),
    Column("parent_id", BigInteger),
    # This holds the channel while the scene is open. Being unique, it allows one scene there.
    Column("live_in", BigInteger, unique=True),
    Column("host_id", BigInteger, index=True),
    required("language", Text),
    required("title", Text),
    required("order", Text),
    Column("deadline", Integer),
    required("status", Text),
    required("created_at", UtcDateTime),
    Column("ended_at", UtcDateTime),
    Column("card_id", BigInteger),
    Column("prompt_id", BigInteger),
    # This is the last decision for which the line that says who is next reached Discord.
    required("prompted", Integer),
    Column("turn", Integer),
    required("turns", Integer),
    Column("turn_since", UtcDateTime),
    Column("last_writer", Integer),
    # The post with this id last moved the turn on.
    required("turn_after", BigInteger, server_default="0"),
    required("skipped", Integer),
    required("fighting", Boolean),
    # The scene has no game master by choice, so nobody becomes one by joining.
    required("leaderless", Boolean, server_default=false()),
    Column("campaign_id", BigInteger, index=True),
    Column("due_at", UtcDateTime),
    required("clock", Json(TurnClock)),
    Column("active_at", UtcDateTime),
    Column("wake_at", UtcDateTime, index=True),
    partial_index(
        "ix_scenes_in_threads", "guild_id", "parent_id", "channel_id", where="parent_id IS NOT NULL"
    ),
    partial_index("ix_scenes_open", "guild_id", where="live_in IS NOT NULL"),
)

# Each row holds a character in a scene, or its narrator. These are not Discord's roles.
roles = Table(
    "roles",
    metadata,
    part_of("scene_id", "scenes", primary_key=True),
    Column("number", Integer, primary_key=True),
    required("name", Text),
    Column("user_id", BigInteger),
    Column("player", Text),
    link("character_id", "characters"),
    required("place", Integer),
    required("narrates", Boolean),
    required("left", Boolean),
    required("removed", Boolean),
    required("last_turn", Integer),
    Column("member_id", BigInteger),
    Index(None, "user_id", "scene_id"),
)

# Each row holds something in a scene's story other than prose, such as a check or a rest.
happenings = numbered(
    "happenings",
    part_of("scene_id", "scenes", nullable=False, index=True),
    required("kind", Text),
    required("detail", Json(dict[str, Any])),
    required("created_at", UtcDateTime),
    required("after_prose", BigInteger),
    Column("user_id", BigInteger, index=True),
    part_of("match_id", "matches", index=True),
    Index(None, "scene_id", "kind"),
)

# Each row is a checkpoint: `toll` holds a party's wounds as of the happening `entry_id`.
wound_checkpoints = Table(
    "reckonings",
    metadata,
    part_of("scene_id", "scenes", primary_key=True),
    Column("entry_id", BigInteger, primary_key=True),
    required("toll", Json(WoundCheckpoint)),
)

# A picture that came with a command or a form waits here until it has been posted.
pictures = Table(
    "pictures",
    metadata,
    part_of("prose_id", "prose", primary_key=True),
    required("name", Text),
    required("data", LargeBinary),
)

# Each row holds one of the Discord messages that show a post in character.
post_messages = Table(
    "pieces",
    metadata,
    Column("message_id", BigInteger, primary_key=True, autoincrement=False),
    part_of("prose_id", "prose", nullable=False, index=True),
    required("part", Integer),
    Column("webhook_id", BigInteger),
    # An adopted message is the writer's own, which Riposte did not post.
    required("adopted", Boolean),
)

# Each row holds, in `writing`, the prose that a player has saved for a coming move.
drafts = Table(
    "drafts",
    metadata,
    part_of("match_id", "matches", primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("decision", Integer),
    required("writing", Json(MoveProse)),
)

people = Table(
    "people",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    required("reminders", Text),
    Column("away_until", UtcDateTime),
    Column("language", Text),
    required("told_of_emoji", Boolean, server_default=false()),
    required("reply_notices", Boolean, server_default=true()),
)

# Each row holds something that one person must get, such as prose that could not be posted.
letters = numbered(
    "letters",
    required("guild_id", BigInteger),
    required("channel_id", BigInteger),
    required("user_id", BigInteger, index=True),
    required("kind", Text),
    required("name", Text),
    required("text", Text),
    Column("roll", Json(Check | RollSummary)),
    Column("until", UtcDateTime),
)

# Each row holds what was typed into a refused form, or the quotation for an unfinished reply.
refused_forms = Table(
    "refused_forms",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("form", Text, primary_key=True),
    required("typed", Json(dict[str, str])),
    required("refused_at", UtcDateTime),
)

# Someone's import waits here until they confirm it. A new import replaces the last.
imports = Table(
    "imports",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    required("interaction_id", BigInteger),
    required("text", Text),
)

# These channels and threads have been deleted, and had posts in them.
deleted_channels = Table(
    "deleted_channels",
    metadata,
    Column("channel_id", BigInteger, primary_key=True, autoincrement=False),
    required("guild_id", BigInteger, index=True),
)

# The bot has been removed from these servers.
departures = Table(
    "departures",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    required("left_at", UtcDateTime),
)

# The data of these servers is partly erased, and the scheduler goes on with it.
purges = Table(
    "purges", metadata, Column("guild_id", BigInteger, primary_key=True, autoincrement=False)
)
