"""Reading a server's own abilities."""

import tomllib
from dataclasses import fields, replace
from importlib.resources import files
from pathlib import Path

import pytest

from bot.text import refusals
from bot.text.catalogues import LANGUAGES
from bot.text.language import using_language
from rules.defenders import abilities, custom_abilities
from rules.defenders.catalogue import BUILT_IN
from rules.defenders.custom_abilities import playability_checks
from rules.defenders.custom_abilities.toml_lines import Lines
from rules.errors import Refusal


def faults(text):
    with pytest.raises(Refusal) as caught:
        custom_abilities.check(text)
    for language in LANGUAGES:
        with using_language(language):
            assert refusals.message(caught.value)
    return [
        (each.code.removeprefix("abilities-"), each.facts.get("line"))
        for each in (caught.value, *caught.value.also)
    ]


def ability(line):
    return f'[mine]\nname = "Mine"\n{line}\n'


def action(fields):
    return ability(f"actions = [{{ {fields} }}]")


def bonus(fields):
    return ability(f"bonuses = [{{ {fields} }}]")


def attack(fields):
    return action(f'does = "attack", {fields}')


def effect(fields):
    return action(f'does = "affect", effect = {{ {fields} }}')


def trigger(fields):
    return ability(f'trigger = {{ on = "damage", effect = {{ {fields} }} }}')


BLIND = 'states = ["blind"]'

ON_LINE_3 = [
    (ability('points = "1"'), "value"),
    (ability("points = 1.0"), "value"),
    (ability("points = true"), "value"),
    (ability("points = nan"), "value"),
    (ability("points = 2024-01-01 10:00:00"), "value"),
    (ability("points = 101"), "value"),
    (ability('story = "yes"'), "value"),
    (ability("holds = 1"), "value"),
    (ability("levels = 0"), "value"),
    (ability('kind = "kit"'), "value"),
    (ability('kind = "manoeuvre"'), "value-here"),
    (ability("pionts = 1"), "field"),
    (ability("about = 3"), "text"),
    (ability('about = "a\\u0000b"'), "about"),
    (ability('aliases = "Yours"'), "list"),
    (ability(f"aliases = {list('bcefghijk')}"), "list"),
    (ability("trigger = 3"), "table"),
    (ability("[mine.actions]"), "list"),
    (ability('known_by = "everyone"'), "known-by"),
    (ability("points_to = 2"), "needs"),
    (ability("story = true"), "needs"),
    (ability('element = "fogo"'), "needs"),
    (ability('element = "queijo"\nkind = "spell"'), "value-here"),
    (ability('states = ["helpless"]'), "value-here"),
    (ability('of = "ataque-especial"'), "needs"),
    (ability('of = "nothing-at-all"\nkind = "option"'), "of"),
    (ability('of = "poderoso"\nkind = "option"'), "of"),
    (ability('of = "sono"\nkind = "option"'), "option"),
    (ability('levels = 2\nof = "ataque-especial"\nkind = "option"'), "idle"),
    (ability('aliases = ["Voo"]'), "clash"),
    (ability('aliases = ["a\\nb"]'), "name"),
    (ability('aliases = ["x\\u202ey"]'), "name"),
    (ability('aliases = ["Um, dois"]'), "name"),
    (ability('aliases = ["!!!"]'), "name"),
    (ability('aliases = ["Block"]'), "reserved"),
    (ability("about = “curly”"), "syntax"),
    (ability("story = True"), "syntax"),
    (ability("[explosão]"), "heading"),
    (ability("aliases = ["), "unclosed"),
    (ability('name = "Again"'), "repeated"),
    (ability("[mine]"), "repeated"),
    (ability(f"# {'x' * 1_000}"), "line-long"),
    (bonus("add = 1"), "missing"),
    (bonus('to = "luck", add = 1'), "value"),
    (bonus('to = "skill"'), "needs"),
    (bonus('to = "chosen", add = 1'), "value-here"),
    (bonus('to = "hp", add = 1, foe = true'), "value-here"),
    (bonus('to = "damage", add = -1'), "value-here"),
    (bonus('to = "attack", does = "doubles"'), "value-here"),
    (bonus('to = "skill", does = "doubles", add = 2'), "idle"),
    (bonus('to = "skill", add = 1, per = "level"'), "needs"),
    (bonus('to = "skill", add = 1, per = "amount"'), "needs"),
    (bonus('to = "initiative", add = 1, when = ["melee"]'), "idle"),
    (bonus('to = "attack", add = 1, when = ["critical"]'), "value-here"),
    (bonus('to = "armor", add = 1, when = ["fogo", "frio"]'), "never"),
    (action('does = "affect"'), "missing"),
    (action('does = "heal"'), "value-here"),
    (action('does = "heal", targets = "ally", style = "melee"'), "idle"),
    (action('does = "heal", targets = "ally", most = 20, dice = 2'), "healing"),
    (action('does = "heal", targets = "ally", dice = 0'), "healing"),
    (action('does = "defend"'), "needs"),
    (action('does = "defend", dodges = true, key = "dodge"'), "reserved"),
    (action('does = "defend", dodges = true, key = "A:B"'), "action-key"),
    (action('does = "defend", bonuses = [{ to = "attack", add = 1, foe = true }]'), "idle-here"),
    (attack("mp = -1"), "value-here"),
    (attack("most = 26"), "value"),
    (attack("most = 3"), "needs"),
    (attack('least = 3, most = 2, mp = 1, mp_per = "amount"'), "range"),
    (attack('mp = 1, mp_per = "target"'), "needs"),
    (attack("at_level = 2"), "needs"),
    (attack("reflects = true"), "idle"),
    (attack("harmless = true"), "needs"),
    (attack("joins = true"), "needs"),
    (attack("dice = 0, force = []"), "needs"),
    (attack('targets = "ally"'), "value-here"),
    (attack('blows = "amount", most = 11'), "blows"),
    (attack('blows = "amount", most = 2, dice = 2'), "blows"),
    (attack('bonuses = [{ to = "power", add = 1 }]'), "value-here"),
    (attack('bonuses = [{ to = "attack", add = 1, listed = true }]'), "idle-here"),
    (attack('effect = { bonuses = [{ to = "chosen", add = 1 }] }'), "value-here"),
    (attack(f"effect = {{ {BLIND}, stacks = 2 }}"), "idle"),
    (effect("turns = 1"), "needs"),
    (effect(f"{BLIND}, sustained = true"), "needs"),
    (effect(f'{BLIND}, on = "self"'), "needs"),
    (effect(f'{BLIND}, turns = "amount"'), "needs"),
    (effect('states = ["caster"]'), "value-here"),
    (effect('states = ["recovering"]'), "needs"),
    (ability("cost = { mp = 1 }"), "needs"),
    (ability('cost = { mp = 2, most = 2 }\nkind = "spell"'), "needs"),
    (ability('cost = { mp = 2, most = "all" }\nkind = "spell"'), "value"),
    (ability('partly = true\nkind = "spell"'), "needs"),
    (ability('schools = ["azul"]\nkind = "spell"'), "value"),
    (bonus('to = "armor", add = 3, does = "raises"'), "value-here"),
    (attack('dice_per = "amount", most = 13, dice = 2'), "needs"),
    (attack('most = 2, mp = 1, mp_per = "amount", mp_base = -2'), "value-here"),
    (attack("unavoidable = true, undodgeable = true"), "idle"),
    (attack('drain = { pool = "shots" }'), "value"),
    (action(f'does = "affect", picks = ["fogo"], effect = {{ {BLIND} }}'), "needs"),
    (effect(f"{BLIND}, resist_at = -1"), "needs"),
    (effect(f"{BLIND}, shared = true"), "needs"),
    (effect("trades = true"), "needs"),
    (trigger(f"{BLIND}, held = true"), "idle"),
    (trigger('states = ["helpless"], ends = ["damage"]'), "helpless"),
    (trigger(f"{BLIND}, sustained = true"), "idle"),
    (trigger('bonuses = [{ to = "initiative", add = 1 }]'), "value-here"),
    ('[ataque-especial]\nname = "X"\nactions = [{ does = "cancel" }]', "option"),
]


@pytest.mark.parametrize(("text", "cause"), ON_LINE_3)
def test_a_fault_is_told_by_line_and_cause(text, cause):
    assert faults(text) == [(cause, 3)]


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("# Nothing yet\n", "empty", None),
        ("#\n" * custom_abilities.LONGEST_FILE, "large", None),
        ("".join(f'a{n}.name = "A{n}"\n' for n in range(101)), "many", None),
        ("a = " + "[\n" * 5_000, "deep", None),
        ("a = " + "[" * 300 + "]" * 300, "deep", None),
        ("a" + ".a" * 400 + " = 1", "deep", None),
        ('name = "Mine"', "headless", 1),
        ('[[mine]]\nname = "Mine"', "headless", 1),
        ("\n[mine]\npoints = 1", "missing", 2),
        ('[mine]\nname = "Mine"\nkind = "option"', "missing", 1),
        ('["My own"]\nname = "Mine"', "key", 1),
        (f'[{"a" * 25}]\nname = "Mine"', "key", 1),
        *((f'[{key}]\nname = "Mine"', "reserved", 1) for key in ("dodge", "release", "escala")),
        ('[ataque-magico]\nname = "Mine"', "common", 1),
        ('a.name = "Chama"\nb.name = "chamas"', "clash", 2),
        ('voo.name = "Asas"\nb.name = "Flight"', "clash", 2),
        ('voo.name = "Sono"', "clash", 1),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_fault_of_a_whole_file_or_ability(text, cause, line):
    assert faults(text) == [(cause, line)]


def test_the_first_five_faults_are_told_in_the_order_of_their_lines():
    text = "".join(f'[a{n}]\nname = "A{n}"\nlevels = {[0, 1.5][n % 2]}\n' for n in range(7))
    assert faults(text) == [("value", line) for line in (3, 6, 9, 12, 15)]


def test_lines_are_found_however_the_toml_is_laid_out():
    lines = Lines(
        '''# [a] in a comment
["a"]
about = """
[b] \\""" x = 1
"""
other = \'\'\'"\'\'\' # ]
[[a.actions]]
[[ a . actions ]]
effect.bonuses = [
    { to = "x]#", when = [[1], []] },  # {

    { 'to' = -1e3 },
]
[a.actions.more]
x = 1979-05-27 07:32:00
'''
    )
    bonuses = ("a", "actions", 1, "effect", "bonuses")
    paths = [("a",), ("a", "other"), ("a", "actions", 0, "absent"), (*bonuses, 1, "to")]
    assert [lines.of(each) for each in paths] == [2, 6, 7, 12]
    assert lines.of(("a", "actions", 1, "more", "x")) == 15


@pytest.mark.parametrize("name", ["catalogue.toml", "names.toml"])
def test_each_line_of_the_catalogue_is_found(name):
    text = files("rules.defenders").joinpath(name).read_text(encoding="utf-8")
    lines, written = Lines(text), text.split("\n")
    for key, data in tomllib.loads(text).items():
        assert all(field in written[lines.of((key, field)) - 1] for field in data)


def test_a_server_could_write_any_built_in():
    for key, each in BUILT_IN.abilities.items():
        ordinary = replace(each, known_by=None, kind=each.kind.replace("manoeuvre", "advantage"))
        assert [
            (fault.code, fault.path) for fault in playability_checks.faults(key, ordinary)
        ] == []


def test_the_manual_names_every_field():
    page = (Path(__file__).parents[4] / "docs/reference/abilities.md").read_text(encoding="utf-8")
    for part in ("Ability", "Action", "Lasting", "Modifier", "Trigger", "Cost", "Drain"):
        assert [f.name for f in fields(getattr(abilities, part)) if f"`{f.name}`" not in page] == []
