"""Addresses are only read here. None is connected to."""

import string
import traceback
from urllib.parse import quote

import pytest

from bot.storage.database import Database
from bot.text.refusals import message
from rules.errors import Refusal

SIGNS = [*string.punctuation, " ", "é", "\n", "\udcff", "@@", "@/", "/@", "@?", "?a=@", "@[", "@:"]


@pytest.mark.parametrize(
    "shape",
    [
        "postgresql://me:{}@127.0.0.1/db",
        "postgres://me:{}@127.0.0.1:5432/db?sslmode=require",
        "postgresql://me@server:{}@127.0.0.1/db",
        "postgresql://m/e:{}@127.0.0.1/db",
        "postgresql:///me:{}@127.0.0.1/db",
        "postgresql://127.0.0.1?password={}",
        "postgresql://127.0.0.1/db?password={}=1",
        "postgresql://127.0.0.1:5432/db?user=me&password={}",
        "postgresql://127.0.0.1:5432/db?user=me@server&password={}",
        "postgresql://me@127.0.0.1:5432/db?password={}",
        "postgresql://me@127.0.0.1/db?sslpassword={}=1",
        "postgresql://[::1]:5432/db?password={}",
        "postgresql://me@127.0.0.1/db&password={}",
        "postgresql://127.0.0.1/db;user=me;Password={}",
        "sqlite:///postgresql://me:{}@127.0.0.1/db",
        "host=127.0.0.1 password={}",
        "sqlite://me:{}@127.0.0.1/db",
        "mysql://me:{}@127.0.0.1/db",
    ],
)
def test_no_part_of_a_password_is_shown_or_taken_for_the_host(shape):
    for sign in SIGNS:
        address = shape.format(f"xyzzy{sign}plugh")
        try:
            database = Database(address)
        except Refusal as refusal:
            shown = message(refusal) + "".join(traceback.format_exception(refusal))
        else:
            assert database.url.host in ("127.0.0.1", "::1"), address
            shown = database.location
        assert "xyzzy" not in shown, address
        assert "plugh" not in shown, address


@pytest.mark.parametrize("sign", [*string.punctuation.replace("@", ""), " ", "é"])
def test_a_password_is_read_whether_or_not_it_is_escaped(sign):
    password = f"open{sign}sesame"
    for written in (password, quote(password, safe="")):
        assert Database(f"postgresql://me:{written}@127.0.0.1/db").url.password == password


@pytest.mark.parametrize(
    ("rest", "said"),
    [
        ("me:open@sesame@127.0.0.1/db", "%40"),
        ("127.0.0.1/db?password=a&b=c", "%26"),
        ("127.0.0.1/db?sslmod=require", "sslmod,"),
        ("127.0.0.1/db?gssencmode=require", "gssencmode"),
        ("127.0.0.1/db?connect_timeout=soon", "Write seconds"),
        ("127.0.0.1/db?command_timeout=soon", "command_timeout"),
        ("me@127.0.0.1/db&password=a", "after the user and a colon"),
        ("127.0.0.1/db?user=me;password=a", "after the user and a colon"),
        ("me%3Aa@127.0.0.1/db", "after the user and a colon"),
        ("127.0.0.1/db?user=me?password=a", "after the user and a colon"),
        ("/db?host=127.0.0.1&port=x", "Write it like"),
    ],
)
def test_a_bad_address_is_told_how_to_mend(rest, said):
    with pytest.raises(Refusal) as refused:
        Database(f"postgresql://{rest}")
    assert said in message(refused.value)
