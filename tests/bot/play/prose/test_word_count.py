import pytest

from bot.model.words import count_words

ENGLISH = (
    "She drew her sword and slowly walked toward the enemy. The cold wind blew across the field."
)


@pytest.mark.parametrize(
    "translation",
    [
        "彼女は剣を抜き、ゆっくりと敵に向かって歩いた。冷たい風が野原を吹き抜けた。",
        "她拔出剑，慢慢地向敌人走去。寒冷的风吹过了田野。",
        "เธอชักดาบออกมาและเดินเข้าหาศัตรูอย่างช้าๆ ลมหนาวพัดผ่านทุ่งหญ้า",
        "នាងបានដកដាវ ហើយដើរយឺតៗទៅរកសត្រូវ។ ខ្យល់ត្រជាក់បានបក់កាត់វាលស្រែ។",
    ],
)
def test_a_script_without_spaces_counts_about_as_its_translation(translation):
    assert count_words(translation) == pytest.approx(count_words(ENGLISH), rel=0.3)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", 0),
        ("— … 🔥 。、・", 0),
        ("Ana's well-aimed blow — 2 hits", 5),
        ("그녀는 검을 뽑았다", 3),
        ("剣", 1),
        ("Ana和Bo", 3),
        ("「剣」　Ana", 2),
    ],
)
def test_spaced_words_count_once_and_punctuation_not_at_all(text, words):
    assert count_words(text) == words
