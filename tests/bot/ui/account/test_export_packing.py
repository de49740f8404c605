import random
from io import BytesIO
from zipfile import ZipFile

from bot.ui.account import export_packing
from bot.ui.message import Upload


def test_a_big_file_is_zipped():
    data = b"words " * export_packing.FILE
    (packed,) = export_packing.fitting(Upload("data.json", data))
    assert ZipFile(BytesIO(packed.data)).read("data.json") == data


def test_one_that_stays_too_big_is_cut_into_parts_that_join_again():
    data = random.Random(1).randbytes(export_packing.FILE + 1)
    parts = export_packing.fitting(Upload("data.json", data))
    assert [each.name for each in parts] == ["data.json.zip.001", "data.json.zip.002"]
    assert max(len(each.data) for each in parts) <= export_packing.FILE
    assert ZipFile(BytesIO(b"".join(each.data for each in parts))).read("data.json") == data
