"""Which requests fail, and how."""

from tests.support.standin import Fault

_SHARE = 0.08
_PASSING = {
    "429": Fault(429),
    "500 before": Fault(500),
    "500 after": Fault(500, after=True),
}
_FORBIDDEN = {"403": Fault(403, 50013)}
# Reading history and deleting are never refused outright: a bot that may do neither has no way to
# avoid a duplicate. Nor is a role, which is then rightly given up, and nor is a channel called
# unknown, which rightly closes its match.
_BY_ROUTE = {
    ("POST", "/interactions/{interaction}/{token}/callback"): {"404": Fault(404, 10062)},
    ("POST", "/channels/{channel}/messages"): _FORBIDDEN,
    ("PATCH", "/channels/{channel}/messages/{message}"): _FORBIDDEN | {"404": Fault(404, 10008)},
    ("POST", "/channels/{channel}/threads"): _FORBIDDEN,
    ("POST", "/channels/{channel}/messages/{message}/threads"): _FORBIDDEN,
    ("GET", "/channels/{channel}/webhooks"): _FORBIDDEN,
    ("POST", "/channels/{channel}/webhooks"): _FORBIDDEN,
    ("POST", "/webhooks/{webhook}/{token}"): _FORBIDDEN | {"404": Fault(404, 10015)},
}
_LOGGING_IN = ("/users", "/oauth2", "/applications", "/gateway")

COUNTS = [f"faults: {kind}" for kind in (*_PASSING, "403", "404")]
THREADS_REFUSED = "faults: 403 on starting a thread"
# Rare requests, which must not be left to chance. Each is a fault on a route.
AFTER_A_THREAD, AFTER_A_ROLE = "faults: 500 after starting a thread", "faults: 500 after a role"
_AIMED = {
    AFTER_A_THREAD: ("500 after", "/channels/{channel}/threads"),
    AFTER_A_ROLE: ("500 after", "/guilds/{guild}/members/{user}/roles/{role}"),
}


class Faults:
    def __init__(self, random, counts):
        self._random, self._counts = random, counts

    def __call__(self, method, route):
        if route.startswith(_LOGGING_IN):
            return None
        for name, (kind, aimed_at) in _AIMED.items():
            if route == aimed_at and not self._counts[name]:
                self._counts[name] += 1
                return _PASSING[kind]
        possible = _PASSING | _BY_ROUTE.get((method, route), {})
        unused = [kind for kind in possible if not self._counts[f"faults: {kind}"]]
        # Even a short run must meet every kind.
        if self._random.random() > (0.5 if unused else _SHARE):
            return None
        kind = self._random.choice(unused or list(possible))
        self._counts[f"faults: {kind}"] += 1
        self._counts[THREADS_REFUSED] += kind == "403" and route.endswith("/threads")
        return possible[kind]
