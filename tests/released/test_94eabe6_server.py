"""A server that 94eabe6 left in mid-play is upgraded five minutes later, and plays on."""

import gzip
import json
import re
import sqlite3
from contextlib import closing
from datetime import datetime

import discord
import pytest
from simcord.backend.models import Message

from rules.dice import CheckableDice
from tests.support import dumps
from tests.support.cli import riposte
from tests.support.dumps import start_from
from tests.support.releases import assert_holds, fight_on, released, released_json, released_text
from tests.support.stories import assert_in_order_and_once, pictures_in, story
from tests.support.typed import executed, said
from tests.support.world import answers, attached, labels, private, text

SERVER = released_json("94eabe6", "server.json")
CRYPT = (
    "The door grinds open.",
    "Mira shields her eyes.",
    "Kai treads with care.",
    "Mira hums an old hymn.",
    "Kai draws his sword.",
    "The floor gives way",
    "Kai rolls 1d6 checking Skill 2",
    "Goblin takes 7 damage",
    "earn 4 XP each",
    "Mira binds the wound.",
)


class Server:
    """The people and places of server.json, made again in today's simulated Discord."""

    def __init__(self, world):
        self._world, self._backend = world, world.env.backend
        self.role = world.guild.create_role("Veteran")
        self.people = {
            name: getattr(world, name, None) or world.join(name.title())
            for name in SERVER["people"]
        }
        self.places = {name: world.guild.create_text_channel(name) for name in SERVER["channels"]}
        self._ids = {
            SERVER["guild"]: world.guild.id,
            SERVER["bot"]: self._backend.bot_user.id,
            SERVER["role"]: self.role.id,
            **{old: self.people[name].id for name, old in SERVER["people"].items()},
            **{old: self.places[name].id for name, old in SERVER["channels"].items()},
        }

    async def start(self, dump, database_url, folder):
        world = self._world
        for name, old in SERVER["threads"].items():
            self.places[name] = await world.thread(self.places[old["in"]])
            self._ids[old["id"]] = self.places[name].id
        for name, old in SERVER["webhooks"].items():
            channel_id, bot_id = self.places[name].id, self._backend.bot_user.id
            self._ids[old] = self._backend.create_webhook(channel_id, "Riposte", bot_id).id
        await world.rank(self.role, world.guild.roles["Admins"], None)
        stopped = datetime.fromisoformat(SERVER["stopped"])
        await world.wait((stopped - self._backend.clock.now()).total_seconds() + 300)
        self._put_messages_back()
        world.settings = world.settings.model_copy(update={"message_content": True})
        await start_from(world, self._with_todays_ids(dump), database_url, folder, in_place=True)
        world.bot.engine.dice = CheckableDice
        await world.wait(10)

    def go_to(self, name):
        """Makes that place the one in which the world looks and acts."""
        self._world.channel = self.places[name]

    def _put_messages_back(self):
        for line in self._with_todays_ids(released_text("94eabe6", "messages.jsonl")).splitlines():
            fields = json.loads(line)
            sent = discord.utils.snowflake_time(fields["id"]).isoformat()
            self._backend.commit_message(Message(**fields, timestamp=sent), broadcast=False)

    def _with_todays_ids(self, written):
        """An interaction's id goes into the dice, so only the ids in server.json may change."""
        return re.sub(r"\b\d{19}\b", lambda old: str(self._ids.get(int(old[0]), old[0])), written)


@pytest.fixture
async def server(world, database_url, tmp_path):
    made = Server(world)
    await made.start(released_text("94eabe6", "server.sql"), database_url, tmp_path)
    return made


def last_with(world, label):
    return [each for each in world.posts() if label in labels(each)][-1]


async def test_every_owed_post_goes_out_once(world, server):
    places = server.places
    for _start in range(2):
        assert said(world, places["partly"]) == [
            ("Mira", "Mira speaks first."),
            ("Brann", "Brann speaks second."),
        ]
        assert said(world, places["wholly"]) == [("Brann", "Brann is already out.")]
        assert said(world, places["replaced"]) == [("Brann", "Only the copy is left.")]
        assert said(world, places["taken"]) == []
        assert said(world, places["unsent"]).count(("Tansy Reed", "Tansy knocks twice.")) == 1
        assert_in_order_and_once(
            world.story(places["unsent"]),
            "The Mill",
            "Kai joins",
            "HP 12/15",
            "The wheel is stuck",
            "The wheel turns",
        )
        assert world.story(places["unsent"]).count("-# ✍️") == 1
        assert world.story(places["log"]).count("Wren pays for the round.") == 1
        assert len(places["cup"].threads) == 3
        erin = world.env.backend.guilds[world.guild.id].members[server.people["erin"].id]
        assert server.role.id in erin.role_ids
        await world.restart()
        await world.wait(10)


async def test_a_waiting_letter_comes_with_the_next_command_and_only_once(world, server):
    for times in (1, 0):
        answer = private(await world.do(server.people["guest-12"], "duel mine"))
        assert answer.count("Discord refused my copy") == times


async def test_the_open_scene_has_its_whole_story_and_takes_the_next_post(world, server):
    server.go_to("crypt")
    await world.bob.send(world.channel, "Mira leads the way.")
    await world.wait(10)
    assert ("Mira", "Mira leads the way.") in said(world)
    page, markdown = await story(world)
    for written in (page, markdown):
        assert_in_order_and_once(written, *CRYPT, "Mira leads the way.")
        # Mira's reply quotes it.
        assert written.count("Kai lights a torch.") == 2
        # One was edited away, and the other is a quotation of someone outside the story.
        assert not any(each in written for each in ("dagger", "Mind the third step!"))
    assert {(12, 8), (8, 12)} <= {each.size for each in pictures_in(page)}


async def test_the_party_keeps_its_wounds_its_check_and_its_xp(world, server):
    server.go_to("crypt")
    status = private(await world.do(world.dave, "scene status"))
    assert re.search("Kai.*HP 7/15 · MP 11/15", status)
    assert re.search("Mira.*HP 15/15 · MP 6/15", status)
    await world.press(world.bob, "Roll", last_with(world, "Roll"))
    assert re.search("Kai rolls 1d6 checking Skill 2.*\n.*Mira rolls 1d6 checking", world.story())
    review = await world.press(world.admin, "Grant XP", last_with(world, "Grant XP"))
    assert all(f"{name}: +4 XP" in private(review) for name in ("Kai", "Mira"))


async def test_the_closed_scene_has_its_story_and_can_be_reopened(world, server):
    server.go_to("ferry")
    await world.do(world.alice, "scene reopen")
    await world.carol.send(world.channel, "w: Morning comes.")
    await world.wait(10)
    for written in await story(world):
        assert_in_order_and_once(written, "Then we sleep here.", "Morning comes.")
        # Tansy's reply quotes it.
        assert written.count("The last ferry has gone.") == 2


async def test_old_posts_can_still_be_traced_edited_and_deleted(world, server):
    server.go_to("crypt")
    (post,) = [each for each in world.posts() if each.content.endswith("Kai treads with care.")]
    assert f"<@{world.alice.id}>" in private(await world.menu(world.bob, "Who wrote this?", post))
    form = await world.menu(world.alice, "Edit post", post)
    await world.alice.submit_modal(form, {"post": "Kai leaps."})
    assert re.search("Mind the third step!\nKai leaps.", world.story())
    asked = await world.menu(world.alice, "Delete post", post)
    await world.press(world.alice, "Delete", asked.response)
    assert "Kai leaps." not in world.story() + "".join(await story(world))


async def test_tags_autoproxy_pictures_and_the_staff_log_still_work(world, server):
    server.go_to("tavern")
    await world.carol.send(world.channel, "She stays for another.")
    await world.dave.send(world.channel, "[Tansy nods.]")
    await world.dave.send(world.channel, "Flour everywhere. -b")
    await world.wait(10)
    assert said(world)[-3:] == [
        ("Wren", "She stays for another."),
        ("Tansy Reed", "Tansy nods."),
        ("The Miller", "Flour everywhere. -b"),
    ]
    wren, tansy, _miller = executed(world)[-3:]
    assert f"/attachments/{server.places['ferry'].id}/" in wren["avatar_url"]
    assert tansy["avatar_url"] == "https://pictures.example.invalid/tansy.png"
    assert "Tansy nods." in world.story(server.places["log"])


async def test_characters_are_whole_and_what_was_private_stays_so(world, server):
    for owner in ("alice", "bob", "carol", "dave"):
        result = await world.do(server.people[owner], "sheet export")
        now = json.loads(await attached(answers(result)[-1], ".json"))["characters"]
        then = released_json("94eabe6", f"exports/characters-{owner}.json")["characters"]
        for new, old in zip(now, then, strict=True):
            assert_holds(new, old)
    seen = text(await world.do(world.bob, "sheet list", member=world.dave))
    seen += text(await world.do(world.bob, "sheet show", member=world.dave, character="Tansy"))
    assert all(each in seen for each in ("Tansy", "The Miller"))
    assert not any(each in seen for each in ("Burr", "Voice", "Keeps the mill", "she/her"))


async def test_the_duel_goes_on_from_its_typed_post_with_its_gear(world, server):
    server.go_to("duel")
    await world.press(world.alice, "Aim at: Neck")
    assert re.search(r"Vex rolls 1d16 attacking Neck.*\+2 Weapon", text(world.last()))
    assert (await fight_on(world, world.channel)).fighters == ("Vex", "Brann")
    for written in await story(world, command="duel log"):
        assert written.count("Vex thrusts at his throat.") == 1
        assert written.index("Vex thrusts at his throat.") < written.index("attacking Neck")


async def test_the_fight_goes_on_with_its_mp_effects_and_the_servers_own_abilities(world, server):
    server.go_to("fight")
    status = text(await world.do(world.alice, "duel status"))
    assert_in_order_and_once(
        status,
        "Kai · HP 15/15 · MP 13/15",
        "Blessed",
        "Mira · HP 10/15 · MP 11/15",
        "Proteção Mágica",
    )
    await world.do(world.alice, "use", ability="Ataque Especial")
    assert "+3 Brutal" in text(world.last())
    held = await fight_on(world, world.channel)
    assert (held.system, held.rules_version) == ("3dt", 2)


async def test_the_fight_keeps_the_level_of_a_servers_own_ability(world, server):
    server.go_to("fight")
    world.bot.engine.dice = world.dice
    await world.do(world.alice, "duel pass")
    world.dice.load(3, 3)
    await world.do(world.bob, "attack", style="melee")
    assert "+2 Couro Grosso" in text(world.last())


async def test_the_lobby_is_started_by_its_old_button(world, server):
    server.go_to("lobby")
    await world.press(world.dave, "Start")
    assert (await fight_on(world, world.channel)).fighters == ("Odo", "Orc")


async def test_the_tournament_reaches_its_champion(world, server):
    cup = server.places["cup"]
    assert (await fight_on(world, server.places["cup-1"])).fighters == ("Guest-4", "Guest-5")
    await world.do(world.admin, "mod end", outcome="Guest-2", channel=server.places["cup-2"])
    for number in range(2, 6):
        thread = cup.threads[number]
        winner = re.search(r"Guest-\d", world.story(thread))[0]
        await world.do(world.admin, "mod end", outcome=winner, channel=thread)
    assert "is the champion" in world.last(cup).content


async def test_a_backup_is_restored_and_plays_on(world, database_url, tmp_path):
    host = tmp_path / "host"
    host.mkdir()
    backup = gzip.decompress(released("94eabe6", "exports/backup.gz").read_bytes())
    (host / "old.backup").write_bytes(backup)
    assert riposte(host, "restore", "old.backup").returncode == 0
    with closing(sqlite3.connect(host / "riposte.db")) as restored:
        dump = dumps.dump(restored)
    server = Server(world)
    await server.start(dump, database_url, tmp_path)
    server.go_to("crypt")
    assert_in_order_and_once((await story(world))[1], *CRYPT)
    assert (await fight_on(world, server.places["fight"])).fighters == ("Kai", "Mira")
