"""Application forms are read as people really paste them."""

import pytest

from rules.reading import pasted_profiles

LABELS = {"Name": "name", "Age": "age", "Espécie": "species"}


@pytest.mark.parametrize(
    "form",
    [
        "Name: Wren Ash Age: 24 Espécie: Otter",
        "**Name:** Wren Ash | **Age**: 24 | __especie:__ Otter",
        "```\n• NAME: Wren Ash\n> - Age:24\n\n🦦 Espécie:\nOtter\n```",
        "**Name: Wren Ash**\r\n**Age: 24**\r\n**Espécie: Otter**",
        "╔═══╗\n1. Name :: Wren Ash\n━━━\n2. Age (18+): 24\n3. Espécie/Raça: Otter\n╚═══╝",
        "[Name: Wren Ash]\n*Age: 24*\nEspécie: Otter",
        "Name - Wren Ash\n『Age』 24\n## Espécie\nOtter",
        "**Name**\nWren Ash\n\n**Age**\n24\n**Espécie** = Otter",
    ],
)
def test_any_layout_gives_the_same_answers(form):
    read = pasted_profiles.read(form, LABELS)
    assert (read.answers, read.rest) == ({"name": "Wren Ash", "age": "24", "species": "Otter"}, "")


def test_words_under_other_labels_are_kept():
    rest = "Mother's name: Ada\nShe wakes at 5:30.\n\nSee https://example.com"
    read = pasted_profiles.read(f"Name: Wren\n{rest}\nAge: 24", LABELS)
    assert (read.answers, read.rest) == ({"name": "Wren", "age": "24"}, rest)
