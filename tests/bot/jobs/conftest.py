import pytest

from tests.support.picture_host import certify, picture_host


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    return certify(tmp_path_factory.mktemp("certificate"))


@pytest.fixture
async def host(certificate):
    async with picture_host(certificate) as started:
        yield started
