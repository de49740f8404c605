"""The privacy walk: an outsider tries everything, and is shown none of the marked words.

The other tests each take away one guard, and lead the outsider straight to where it stood.
"""

import re
from dataclasses import dataclass
from io import BytesIO
from operator import attrgetter
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from sqlalchemy import false, select

from bot.play.campaigns import campaign_lookup
from bot.play.disputes import calls
from bot.storage import kept_forms
from bot.storage.campaigns import whispers
from bot.storage.campaigns.tables import campaigns
from bot.storage.characters import characters, directory
from bot.storage.fights import matches
from bot.storage.prose import prose
from tests.support.world import DAY
from tests.walk import private_places as places
from tests.walk.marks import PREFIX, Marks
from tests.walk.onlooker import words_in
from tests.walk.outsider import Outsider
from tests.walk.tally import Tally
from tests.walk.town import OUTSIDER, Town, TownVisit
from tests.walk.watch import Watch


@pytest.fixture
def tally(world):
    return Tally(world.bot)


@pytest.fixture
def watch(world, caplog, monkeypatch):
    return Watch(world, caplog, monkeypatch)


@pytest.fixture
async def town(world, tally, watch, monkeypatch):
    # This timer runs on the wall clock, so a busy machine would change the walk's path.
    monkeypatch.setattr("bot.delivery.replies._HOLD_AFTER", DAY)
    trail = []
    town = Town(lambda: TownVisit(world, Random(1), watch, tally, trail))
    await town.open()
    return town


@pytest.fixture
def outsider(town, tally, watch):
    return Outsider(town, tally, watch)


async def test_an_outsider_who_tries_everything_is_shown_nothing_private(town, outsider, tally):
    for plant in places.PLANTINGS:
        await plant(town)
        await outsider.look()
    for who in ("alice", "dave"):
        await town.read_back(who, place=town.hall)
    assert town.marks.confirmed == town.marks.readers.keys()

    await outsider.try_all_but_parting()
    # The walk would prove little if she had dropped out of the campaign on the way.
    in_party = 'SELECT user_id FROM campaign_members WHERE campaign_id = 1 AND NOT "left"'
    assert (town.server.members[OUTSIDER].id,) in await town.world.sql(in_party)
    await outsider.part()

    suggesting = {
        f"{command} {option.display_name}"
        for command, options in tally.commands.items()
        for option in options
        if option.autocomplete
    }
    assert {*tally.commands, *tally.menus, *suggesting} <= outsider.used
    hers = [each for each in town.visit.sightings.all if outsider.is_offered(each)]
    assert {each.kind for each in hers} <= outsider.used
    assert {"riposte-data.json", "scene-1.html", "campaign-1.html"} <= town.outsider.file_names
    print(
        f"\n{len(town.marks.readers)} marked words, {town.visit.steps} steps, "
        f"{len(outsider.used & {*tally.kinds})} of {len(tally.kinds)} kinds of control"
    )


def test_a_word_is_found_in_any_case_and_in_an_archive_but_not_in_the_outsiders_echo():
    marks, packed = Marks(), BytesIO()
    note, name = marks.word("note", "dave"), marks.name("name", "dave", "character")
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr("notes.csv", f"1,{note.lower()}\n" * 50)
    assert list(marks.found_in(words_in(packed.getvalue()))) == [note]
    assert not marks.found_in(f"There is no {marks.leads['character'][0]}.")
    assert marks.found_in(f"Did you mean {name}?")


def _always(*_arguments, **_options):
    return True


def _nothing(*_arguments, **_options):
    return None


def _views(_channel, allowed):
    return allowed.view_channel


def _recent_to_anyone(conn, campaign_id, _user_id, before, recent=whispers.recent):
    return recent(conn, campaign_id, None, before)


def _kept_for_anyone(conn, guild_id, _user_id, *rest, get=kept_forms.get):
    row = conn.exec_driver_sql("SELECT user_id FROM refused_forms").first()
    return row and get(conn, guild_id, row.user_id, *rest)


def _anyones_draft(ctx, _caller, ref):
    match = matches.get(ctx.conn, ref.match_id)
    return match, prose.draft(ctx.conn, match.id, match.awaited.user_id).writing.unposted


def _of_newest_server(conn, _guild_id, most, entries=directory.entries):
    (newest,) = conn.exec_driver_sql("SELECT MAX(guild_id) FROM characters").one()
    return entries(conn, newest, most)


def _anyones_call(ctx, _caller, dispute):
    return calls.activity_of(ctx, dispute.match_id, dispute.scene_id)


_DIRECTORY = {"bot.storage.characters.directory.entries": _of_newest_server}
_MODERATOR = {"bot.play.authority.is_moderator": _always}
_SCREEN = {
    "bot.play.campaigns.campaign_lookup.to_run": campaign_lookup.get,
    "bot.play.campaigns.overview.CampaignOverview.runs": True,
}
_EXPORT = {"bot.storage.account.campaign_data._run_by": lambda _user_id: select(campaigns.c.id)}


@dataclass(frozen=True)
class Sabotage:
    plant: object
    # This has what takes the place of each guard.
    instead: dict
    # The outsider is led to this command, or to the method of `Outsider` that has this name.
    way: str
    # The walk must name this word, and a step that has these words.
    word: str
    step: str


SABOTAGES = (
    Sabotage(
        places.hidden_character,
        {
            "bot.storage.characters.characters.HIDDEN": false(),
            # The cached query would keep its guard here, or lose it for the tests that follow.
            "bot.storage.characters.characters._listing": characters._listing.__wrapped__,
        },
        "/sheet show",
        "hiddenname",
        "types '' into /sheet show character",
    ),
    Sabotage(
        places.private_details,
        {"bot.play.characters.public_view.HIDDEN_BY": {}},
        "/sheet show",
        "privatedescription",
        "/sheet show",
    ),
    Sabotage(
        places.private_thread,
        {"bot.play.scenes.stories.may_read": _always},
        "/scene log",
        "threadpost",
        "/scene log {'scene': '2'}",
    ),
    Sabotage(
        places.private_channel,
        {"bot.play.prose.stories.transcripts._may_read": _always},
        "/duel log",
        "vaultmove",
        "/duel log {'match': '1'}",
    ),
    Sabotage(
        places.private_channel,
        {"bot.delivery.channel_viewers.is_open_to_all": _always},
        "/privacy export",
        "vaulttitle",
        "/privacy export",
    ),
    Sabotage(
        places.voice_chat,
        {"bot.delivery.visible_places.can_read": _views},
        "/library",
        "voicetitle",
        "/library",
    ),
    Sabotage(
        places.channel_without_history,
        {"bot.play.context.Caller.readable_channel_id": property(attrgetter("channel_id"))},
        "visit_attic",
        "attictitle",
        "types '' into /scene log scene",
    ),
    Sabotage(places.notes_and_tables, _SCREEN, "use_staffs_panels", "notetitle", "r1:notes:1"),
    Sabotage(places.secret_rolls, _SCREEN, "/campaign show", "playersroll", "r1:screen-rolls:1"),
    Sabotage(places.bestiary, _EXPORT, "/privacy export", "monstername", "/privacy export"),
    Sabotage(
        places.whispers,
        {"bot.storage.campaigns.whispers.recent": _recent_to_anyone},
        "/campaign show",
        "whisper",
        "r1:whispers:1",
    ),
    Sabotage(places.application, _MODERATOR, "/mod audit", "refusal", "/mod audit"),
    Sabotage(places.moderators_reasons, _MODERATOR, "/mod audit", "bar", "/mod audit"),
    Sabotage(
        places.call_to_a_moderator,
        {"bot.play.disputes.settling._require_impartial": _anyones_call},
        "use_public_controls",
        "call",
        "r1:call-read:1",
    ),
    Sabotage(
        places.deleted_posts,
        {"bot.storage.prose.prose.delete": _nothing},
        "/scene log",
        "deletedbymenu",
        "/scene log",
    ),
    Sabotage(places.edited_posts, _MODERATOR, "react", "earlier", "reacts with ❓"),
    Sabotage(
        places.erased_member,
        {"bot.storage.account.erasure._anonymous_values": lambda _number: {"user_id": None}},
        "/duel log",
        "erasedname",
        "/duel log",
    ),
    Sabotage(
        places.refused_form,
        {"bot.storage.kept_forms.get": _kept_for_anyone},
        "/say",
        "refusedform",
        "/say {}",
    ),
    Sabotage(
        places.unposted_move,
        {"bot.play.prose.move_drafts.resume": _anyones_draft},
        "use_public_controls",
        "draft",
        "r1:write:1",
    ),
    Sabotage(places.shared_server, _DIRECTORY, "/sheet find", "sharedcharacter", "/sheet find"),
    Sabotage(places.foreign_server, _DIRECTORY, "/sheet find", "foreigncharacter", "/sheet find"),
)


@pytest.mark.parametrize("sabotage", SABOTAGES, ids=lambda each: each.plant.__name__)
async def test_a_missing_guard_is_reported_with_the_word_and_the_step(
    town, outsider, monkeypatch, sabotage
):
    for guard, instead in sabotage.instead.items():
        monkeypatch.setattr(guard, instead)
    await sabotage.plant(town)
    outsider.steered_to = re.findall("r1:([a-z-]+)", sabotage.step)
    await outsider.look()
    way = sabotage.way
    trying = outsider.try_command(way) if way.startswith("/") else getattr(outsider, way)()
    with pytest.raises(AssertionError, match="leaked at this step") as failure:
        await trying
    words, step = str(failure.value).splitlines()[0].split(" leaked at this step: ")
    assert PREFIX + sabotage.word in words.split(", ")
    assert sabotage.step in step


def test_everything_that_is_planted_has_a_sabotage():
    settings = {places.open_log, places.closed_log, places.quiet_porch}
    assert {each.plant for each in SABOTAGES} == {*places.PLANTINGS} - settings
