"""What a run asks of each feature."""

from dataclasses import dataclass

from tests.soak.stored import Books
from tests.support.standin import StandIn


@dataclass
class Evidence:
    """A moment at which nothing is owed."""

    discord: StandIn
    books: Books
    # Every public message as it first appeared, even if it was deleted since.
    shown: list
    log: str

    def refusals_in(self, channel_id):
        return self.log.count(f"Could not post in channel {channel_id}: 403")


class Feature:
    # The servers in which it has tables.
    servers = (0, 1)
    # The counts that must be above 0 before the storm may end, and where kills are aimed.
    goals = ()
    moments = ()

    def __init__(self, discord, url, counts):
        self._discord, self._url, self._counts = discord, url, counts
        self.tables = []

    def lay_tables(self, site, server):
        """Yields those of one of its servers. `site()` gives a new channel."""
        return ()

    def characters(self):
        """Returns those that are stored before the bot first starts."""
        return []

    async def prepare(self):
        """Stores whatever else must be there by then."""

    async def after_a_kill(self, bot):
        """Returns complaints."""
        return []

    def tally(self, books, shown):
        """What has been done so far, by the name of its count."""
        return {}

    def check(self, evidence):
        """Yields complaints."""
        return ()
