"""Commands and controls that people already use."""

import inspect

import discord
import pytest

from bot.ui import control_ids
from tests.support.releases import RELEASES, released_json
from tests.support.world import text


def portuguese(node):
    return (node.get("name_localizations") or {}).get("pt-BR", node["name"])


def leaves(nodes, path=(), translated=()):
    for node in nodes:
        names = (*path, node["name"]), (*translated, portuguese(node))
        options = node.get("options") or []
        if options and options[0]["type"] in (1, 2):
            yield from leaves(options, *names)
        else:
            yield " ".join(names[0]), (" ".join(names[1]), {each["name"]: each for each in options})


@pytest.mark.translated
@pytest.mark.parametrize("release", RELEASES)
async def test_every_released_command_is_still_typed_the_same_way(world, release):
    (synced,) = [each.json for each in world.env.http_requests if each.method == "PUT"]
    today = dict(leaves(synced))
    for command, was in released_json(release, "commands.json").items():
        translated, options = today[command]
        assert translated == was["pt-BR"]
        required = {name for name, each in options.items() if each.get("required")}
        assert required <= {name for name, each in was["options"].items() if each["required"]}
        for name, old in was["options"].items():
            new = options[name]
            assert (new["type"], portuguese(new)) == (old["type"], old["pt-BR"]), (command, name)
            if choices := [each["value"] for each in new.get("choices") or []]:
                assert old["choices"], (command, name)
                assert set(old["choices"]) <= set(choices), (command, name)


@pytest.mark.parametrize("release", RELEASES)
async def test_every_released_control_still_reaches_a_handler_with_its_arguments(world, release):
    for custom_id, (_label, *arguments) in released_json(release, "controls.json").items():
        act, parsed = control_ids.parse(custom_id)
        assert list(parsed) == arguments, custom_id
        inspect.signature(world.bot.router.handlers[act]).bind("interaction", *parsed)


async def test_every_released_button_is_still_understood(world):
    async def press(custom_id):
        view = discord.ui.View().add_item(discord.ui.Button(label="Old", custom_id=custom_id))
        view.stop()
        message = await world.bot.get_channel(world.channel.id).send(view=view)
        return text(await world.admin.click(message, label="Old"))

    unknown = await press("r1:never-released")
    assert unknown
    for custom_id, (kind, *_arguments) in released_json("94eabe6", "controls.json").items():
        if kind == "button":
            assert await press(custom_id) != unknown, custom_id
