import asyncio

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
