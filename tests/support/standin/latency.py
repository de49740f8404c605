"""Delays each request as a network would, and counts the requests that a result waited for."""

import asyncio
import time

from aiohttp import web


class Latency:
    def __init__(self):
        # Each request or download is held for this long before it takes effect. The gateway is not.
        self.seconds = 0
        # This holds the times at which each delayed request arrived and was let through.
        self._held = []

    @web.middleware
    async def delay(self, request, handler):
        if self.seconds and "Upgrade" not in request.headers:
            arrived = time.perf_counter()
            await asyncio.sleep(self.seconds)
            self._held.append((arrived, time.perf_counter()))
        return await handler(request)

    def waited_for(self, began, ended):
        """Returns the most requests that followed one another between those two times.

        Requests that were under way together count as one, since they cost one wait.
        """
        count, free_at = 0, began
        for arrived, let_through in self._held:
            if free_at <= arrived and let_through <= ended:
                count, free_at = count + 1, let_through
        return count
