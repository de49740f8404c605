"""A webhook's rate limits."""

import time

# Each limit is (posts, seconds). The first is a webhook's own, and the second its channel's.
_BURST, _STEADY = (5, 2), (30, 60)


class Bucket:
    def __init__(self):
        self._times = []
        # A test can have every post refused, and told to come back after this many seconds.
        self.closed_for, self.refused = 0, 0

    def take(self):
        """Counts a post, or returns the seconds to wait if the post is over a limit."""
        if self.closed_for:
            self.refused += 1
            return self.closed_for
        for most, seconds in (_BURST, _STEADY):
            used, reset_after = self._window(seconds)
            if used >= most:
                return reset_after
        self._times.append(time.monotonic())
        return 0

    def headers(self):
        """Returns the rate limit headers.

        When they say that no posts remain, discord.py sleeps before it returns from a send that has
        succeeded.
        """
        most, seconds = _BURST
        used, reset_after = self._window(seconds)
        return {
            "X-Ratelimit-Limit": str(most),
            "X-Ratelimit-Remaining": str(most - used),
            "X-Ratelimit-Reset-After": f"{reset_after:.3f}",
        }

    def _window(self, seconds):
        now = time.monotonic()
        recent = [each for each in self._times if now - each < seconds]
        return len(recent), (recent[0] + seconds - now if recent else 0)
