import asyncio
import sys
import threading

import pytest

from bot import workers
from bot.storage.database import Database


async def test_a_worker_waits_for_the_transaction_that_is_under_way(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_GIVE_WAY_SECONDS", 60)
    database = Database(f"sqlite:///{tmp_path}/riposte.db")
    await database.open()
    loop, happened, jobs = asyncio.get_running_loop(), [], []

    def step():
        workers.give_way()
        happened.append("step")

    def transaction(conn):
        jobs.append(loop.run_in_executor(None, step))
        for _ in range(50):
            conn.exec_driver_sql("SELECT 1")
        happened.append("transaction")

    await database.transact(transaction)
    await jobs[0]
    await database.close()
    assert happened == ["transaction", "step"]


async def test_a_worker_goes_on_even_if_transactions_never_stop():
    with workers.right_of_way():
        assert await workers.MATCHES.run(lambda: workers.give_way() or "done") == "done"


async def test_threads_switch_often_until_the_last_busy_worker_has_finished():
    for worker in (workers.BRIEF, workers.MATCHES, workers.FILES, workers.PICTURES):
        # An earlier test may have left a job running.
        await worker.run(int)
    usual, started, may_end = sys.getswitchinterval(), threading.Event(), threading.Event()
    long_job = asyncio.create_task(workers.FILES.run(lambda: (started.set(), may_end.wait(10))))
    await asyncio.to_thread(started.wait, 10)
    # A job goes on running after its caller has given up on it.
    long_job.cancel()
    with pytest.raises(ValueError, match="invalid literal"):
        await workers.BRIEF.run(int, "a job that fails")
    assert sys.getswitchinterval() < usual
    may_end.set()
    await workers.FILES.run(int)
    assert sys.getswitchinterval() == usual
