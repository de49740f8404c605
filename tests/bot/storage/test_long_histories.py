"""Everyday requests do no more work in the database as a server's past grows."""

import sqlite3
from contextlib import closing

import pytest

from tests.bench.copying import copy_rows
from tests.support.campaigns import sunken_road
from tests.support.sqlite_steps import sqlite_steps
from tests.support.statements import statements
from tests.support.world import labels, text

pytestmark = pytest.mark.sqlite


def add_past(world, first, count):
    """Copies the first match and the first scene, with other people in them."""
    key, someone = f"{first} + n", "7"
    with closing(sqlite3.connect(world.bot.database.path)) as db, db:
        for table in ("matches", "scenes"):
            copy_rows(db, table, "id = 1", count, id=key, host_id=someone)
        copy_rows(db, "seats", "match_id = 1", count, match_id=key, user_id=someone)
        copy_rows(db, "steps", "match_id = 1", count, match_id=key, cause="NULL")
        copy_rows(db, "characters", "id = 1", count, id=key, user_id=key)


async def steps_of_each(world):
    requests = {
        "start": lambda: world.do(world.alice, "start"),
        "duel mine": lambda: world.do(world.alice, "duel mine"),
        "say": lambda: world.do(world.alice, "say", post="Fog rises."),
        "scene status": lambda: world.do(world.alice, "scene status"),
        "library": lambda: world.do(world.alice, "library"),
        "stats": lambda: world.do(world.alice, "stats"),
        "sheet bring": lambda: world.do(world.alice, "sheet bring"),
        "mod panel": lambda: world.do(world.admin, "mod panel"),
    }
    found = {}
    for name, ask in requests.items():
        with sqlite_steps(every=10) as steps:
            assert "Something went wrong" not in text(await ask())
        found[name] = steps.total()
    return found


async def test_ten_times_the_past_costs_hardly_more(world):
    await world.tgt_duel()
    await world.do(world.bob, "duel yield")
    await world.do(world.admin, "mod xp", member=world.alice, amount=50)
    await world.do(world.alice, "scene open", title="The Inn", thread=False)
    await world.do(world.alice, "scene close")
    add_past(world, 100, 50)
    few = await steps_of_each(world)
    add_past(world, 1_000, 450)
    many = await steps_of_each(world)
    assert few["library"], "no step was counted"
    assert {name: (few[name], many[name]) for name in few if many[name] > few[name] + 400} == {}


async def test_editing_a_character_reads_none_of_the_campaigns_that_it_leaves_alone(world):
    async def count_for(numbers):
        with statements() as sent:
            await world.edit_sheet(world.alice, "Kai", numbers)
        return len(sent)

    await sunken_road(world)
    with_one = await count_for("F1 H2 R3 A0 PdF0")
    with closing(sqlite3.connect(world.bot.database.path)) as db, db:
        copy_rows(db, "campaigns", "id = 1", 20, id="100 + n")
        copy_rows(db, "campaign_members", "id = 1", 20, id="100 + n", campaign_id="100 + n")
        copy_rows(db, "campaign_sheets", "member_id = 1", 20, id="NULL", member_id="100 + n")
    assert await count_for("F2 H2 R3 A0 PdF0") == with_one


async def test_a_finished_match_takes_a_new_language_only_once_it_posts_again(world):
    await world.tgt_duel()
    await world.knock_out(world.alice)
    world.show_arena_to_everyone()
    await world.do(world.admin, "arena setup", language="pt-BR")
    assert (await world.stored()).language == "en"
    await world.do(world.admin, "mod undo")
    assert (await world.stored()).language == "pt-BR"
    assert "Atacar" in labels(world.prompt())
