"""The items and money that a written sheet lists."""

import json

import pytest

from rules import belongings
from rules.belongings import Belongings, Possession
from rules.reading import belonging_lines, character_json, roster_reader
from rules.sheet import Trait

KAI = "Kai\nF2 H3 R2 A1 PdF0\nVantagens: Aceleração\n"
FORUM = "Nome: Kai\nForça: 2\nHabilidade: 3\nResistência: 2\nArmadura: 1\nPoder de Fogo: 0\n"
USUAL = ([("Espada longa", 1), ("Poção", 2)], 1200)


def owned(character):
    entry = character_json.outline(character)
    return [(each["name"], each["amount"]) for each in entry["items"]], entry["money"]


@pytest.mark.parametrize(
    "text",
    [
        KAI + "Itens: Espada longa, 2x Poção\nDinheiro: 1.200 Moedas",
        KAI + "**Equipamento:** Espada longa; Poção (2).\n**Dinheiro:** T$ 1200",
        KAI + "Inventário: Espada longa, Poção x2 e 1.200 PO",
        KAI + "Itens:\n- Espada longa\n- 2 Poção\n\nMoedas: 1200",
        FORUM + "\n🎒 ITENS\n\n• Espada longa\n• Poção ×2\n\n💰 Dinheiro — 1 200 tibares",
        FORUM + "[b]Dinheiro e Itens[/b]\nEspada longa\nPoção: 2\n1.200 moedas\nVantagens: Voo",
        FORUM + "Itens\tEspada longa, 2× Poção\nOuro\t1200",
        "Kai: F2, H3, R2, A1, PdF0; Itens: Espada longa, 2x Poção; Dinheiro: 1.200",
        "Kai\nSpeed 2\nStrength 1\nItems: Espada longa and 2 Poção\nMoney: 1,200 gold",
        'Nome,F,H,R,A,PdF,Itens,Dinheiro\nKai,2,3,2,1,0,"**Espada longa**, 2x\xa0Poção",1.200',
        '{"name": "Kai", "stats": {"speed": 1}, "items": ["Espada longa", "2x Poção"],'
        ' "money": 1200}',
    ],
)
def test_the_usual_ways_to_write_them(text):
    roster = roster_reader.read(text)
    (kai,) = roster.characters
    assert (kai.name, owned(kai)) == ("Kai", USUAL)
    assert not {"skipped", "unused", "no-belonging"} & {each.kind for each in roster.notes}
    again = roster_reader.read(json.dumps([character_json.outline(kai)]))
    assert again.characters[0].belongings == kai.belongings


def test_each_character_has_their_own_and_a_name_is_not_taken_for_an_item():
    text = (
        KAI + "Itens:\nCorda\nOni\nF3 H1 R4 A2 PdF0\nTesouro: 30 moedas\n\nOuro: F1 H1 R1 A1 PdF1"
    )
    found = {each.name: owned(each) for each in roster_reader.read(text).characters}
    assert found == {"Kai": ([("Corda", 1)], None), "Oni": ([], 30), "Ouro": ([], None)}


def test_gear_that_is_a_stat_stays_one():
    (ana,) = roster_reader.read("Ana\nSpeed 2\nEquipment: Weapon 2").characters
    assert (ana.sheets[0].stats["weapon"], ana.belongings) == (2, None)


@pytest.mark.parametrize("money", ["1d x 100", "12,50", "-20", "muito", "1000000000"])
def test_money_that_is_no_whole_sum_is_noted_and_never_guessed(money):
    roster = roster_reader.read(f"{KAI}Dinheiro: {money}")
    assert owned(roster.characters[0]) == ([], None)
    assert [each.text for each in roster.notes if each.kind == "no-belonging"] == [money]


def test_a_second_coin_is_an_item_and_an_explanation_is_a_note():
    assert belongings.read("10 PO, 5 PP", [], is_purse=True) == Belongings(
        (Possession("PP", 5),), 10
    )
    typed = "Arco e flechas: do pai, que caçava\nEspada +1 (corte, fogo)\n2x 🧪"
    items = belongings.read(typed, []).items
    assert items == (
        Possession("Arco e flechas", 1, "do pai, que caçava"),
        Possession("Espada +1 (corte, fogo)"),
        Possession("🧪", 2),
    )
    assert belongings.read(belongings.written(items), []).items == items


def test_a_stored_description_or_trait_may_hold_them():
    found = belonging_lines.mentioned(
        "Ele gosta de ouro. Dinheiro: é tudo.\nItens: 2x Poção", [Trait("Moedas", details="150")]
    )
    assert found == Belongings((Possession("Poção", 2),), 150)
