"""Which body parts a move's prose is read to aim at. The sentences are model-written."""

import pytest

from rules.house import DEFAULT_BODY, BodyPart
from rules.tgt.aiming import named_in


def read(prose, table=None):
    parts = tuple(BodyPart(name, 20, 20, 20) for name in table) if table else DEFAULT_BODY
    return ", ".join(part.name for part in named_in(prose, parts))


@pytest.mark.parametrize(
    ("prose", "parts"),
    [
        ("The axe connects with her shoulder.", "Shoulder"),
        ("His fist collides hard with her left knee, his tail high.", "Knee, Tail"),
        ("O machado colide com o ombro dela.", "Shoulder"),
        ("stabs at his eyes", "Head"),
        ("a hook at his jaw", "Head"),
        ("He grabs for her elbow", "Arm"),
        ("She stamps on its paw", "Hand"),
        ("a cut across Rex’s calves", "Leg"),
        ("The spear sinks into his side.", "Torso"),
        ("Ela mira nos olhos dele.", "Head"),
        ("Um soco na mandíbula!", "Head"),
        ("Ele pisa na pata do lobo.", "Hand"),
        ("Morde os calcanhares.", "Foot"),
    ],
)
def test_the_nearest_part_on_the_table_is_found(prose, parts):
    assert read(prose) == parts


@pytest.mark.parametrize(
    ("prose", "parts"),
    [
        ("drives his knee into her gut", "Torso, Knee"),
        ("Ele crava o joelho na barriga dela.", "Torso, Knee"),
        ("slashes twice at his arm, her tail lashing behind her", "Arm, Tail"),
        ("Her tail lashes at his head.", "Head, Tail"),
        ("With her elbow she strikes his throat.", "Neck, Arm"),
        ("Com a cauda, ela atinge o peito dele.", "Chest, Tail"),
        ("A feint at the head, then the knee.", "Knee, Head"),
        ("She slashes at his head, then at his knee.", "Head, Knee"),
    ],
)
def test_the_part_that_is_struck_comes_before_the_one_that_strikes(prose, parts):
    assert read(prose) == parts


@pytest.mark.parametrize(
    "prose",
    [
        "She eyes him and steps back, to one side.",
        "Her eyes narrow.",
        "There is no back door, so she turns to face him.",
        "Eu olho para ele, de pé, num corpo a corpo.",
        "Sword in hand, she shakes her head.",
    ],
)
def test_a_turn_of_phrase_names_no_part(prose):
    assert read(prose) == ""


@pytest.mark.parametrize(
    ("prose", "table", "parts"),
    [
        ("at his eyes", ["Head", "Eye"], "Eye"),
        ("at his eyes", ["Cabeça", "Rosto"], "Rosto"),
        ("at his wrist", ["Head", "Body", "Limbs"], "Limbs"),
        ("no peito", ["Head", "Body", "Limbs"], "Body"),
        ("at her elbow", ["Left arm", "Right arm", "Head"], "Left arm, Right arm"),
        ("at her right arm", ["Left arm", "Right arm", "Head"], "Right arm"),
        ("at its tentacles", ["Tentacle", "Mantle"], "Tentacle"),
        ("彼の頭を狙う", ["頭", "胴"], "頭"),
        ("at his tail", ["Head", "Torso"], ""),
    ],
)
def test_a_servers_own_table_is_read_the_same_way(prose, table, parts):
    assert read(prose, table) == parts


def test_the_blow_at_the_end_of_a_long_turn_is_found():
    assert read("She waits, arms folded. " * 5_000 + "Then she cuts at his neck.") == "Neck, Arm"


@pytest.mark.parametrize(
    ("prose", "first"),
    [
        ("Shifting her weight to her back foot, she thrusts at his throat.", "Neck"),
        ("Blade over her shoulder, she charges and buries it in his chest.", "Chest"),
        ("She takes the blow on her shoulder and answers with a jab to the ribs.", "Torso"),
        ("He lands on his feet and sweeps her legs.", "Leg"),
        ("She pretends to aim at his head, but cuts his leg.", "Leg"),
        ("Not at the head this time: at the knee.", "Knee"),
        ("She stabs the back of his hand.", "Hand"),
        ("He aims for the side of her head.", "Head"),
        ("She ducks under his arm and stabs his kidney.", "Back"),
        ("She stabs his chest, then rolls onto her back.", "Chest"),
        ("His axe cuts her shoulder. She reels, and stabs at his neck.", "Neck"),
        ("The wolf sinks its teeth into her forearm.", "Arm"),
        ("She hammers his kneecap, her other hand guarding her head.", "Knee"),
        ("Corta o braço dele. O ombro ainda dói do corte nas costas.", "Arm"),
        ("Com a espada na mão, ele ataca a cabeça do orc.", "Head"),
        ("Sentindo dor no braço, ela mira o coração.", "Chest"),
        ("Ela finge mirar na cabeça, mas corta a perna.", "Leg"),
        ("Ignorando o pescoço exposto, ela fura a mão dele.", "Hand"),
        ("Segura o pulso dele e esmaga a cara.", "Head"),
        ("Pisa nos dedos do pé dele.", "Foot"),
        ("Um soco na boca do estômago.", "Torso"),
    ],
)
def test_the_part_that_a_blow_goes_to_comes_before_those_that_set_the_scene(prose, first):
    assert read(prose).split(", ")[0] == first
