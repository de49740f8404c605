"""Counts the steps of SQLite's virtual machine, which a busy computer does not change."""

from collections import Counter
from contextlib import contextmanager

from sqlalchemy import Engine, event


@contextmanager
def sqlite_steps(every=1):
    """Yields the steps taken so far, by statement. They are counted `every` at a time."""
    steps, running, watched = Counter(), None, set()

    def count():
        steps[running] += every

    def note(conn, _cursor, statement, *_rest):
        nonlocal running
        running = statement
        if (connection := conn.connection.dbapi_connection) not in watched:
            watched.add(connection)
            connection.run_async(lambda each: each.set_progress_handler(count, every))

    event.listen(Engine, "before_cursor_execute", note)
    try:
        yield steps
    finally:
        event.remove(Engine, "before_cursor_execute", note)
        # A connection keeps its handler, which must no longer add to what was yielded.
        steps = Counter()
