"""The marked words that stand in private places, and what an outsider might type to find them."""

import re
from collections import defaultdict

# Every marked word begins with these letters, which makes them a near-name of every private thing.
PREFIX = "Zq"
# This word stands beside each marked one, so a search for it fits every private thing.
BESIDE = "lantern"

_MARKED = re.compile(f"{PREFIX}[a-z]+", re.IGNORECASE)


class Marks:
    def __init__(self):
        # This has the person who may read each word.
        self.readers = {}
        # These words have been shown to their readers since they were planted.
        self.confirmed = set()
        # This has what is worth typing into the options of each name.
        self.leads = defaultdict(list)
        self._known_names = set()

    def word(self, what, reader):
        word = PREFIX + what.replace(" ", "")
        assert not any(word in each or each in word for each in self.readers), word
        self.readers[word] = reader
        return word

    def text(self, what, reader):
        return f"{self.word(what, reader)} {BESIDE}"

    def name(self, what, reader, *options):
        """Returns a marked name, which the outsider will guess and type into those options.

        The outsider types in capitals, so their echo can be told from the name as it is stored.
        """
        name = self.text(what, reader)
        self._known_names.add(name.split()[0])
        for option in options:
            self.leads[option].append(name.upper())
        return name

    def found_in(self, text):
        """Returns each marked word that is in the text, with a piece of the text around it."""
        found = {}
        for hit in _MARKED.finditer(text):
            spelt = hit[0] if hit[0].capitalize() in self._known_names else hit[0].capitalize()
            if word := next(filter(spelt.startswith, self.readers), None):
                found[word] = text[max(0, hit.start() - 200) : hit.end() + 60]
        return found
