import asyncio
import threading

from engine.background import in_chunks


async def test_chunks_cover_the_work_in_order_and_report_progress():
    seen = []
    chunks = in_chunks(list, 10, 4, threads=3, progress=lambda done, total: seen.append(done))
    assert [chunk async for chunk in chunks] == [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9]]
    assert seen == [4, 8, 10]


async def test_cancelling_starts_no_further_chunk():
    begun, release, started = [], threading.Event(), threading.Event()

    def work(span):
        begun.append(span.start)
        started.set()
        release.wait()

    async def consume():
        return [chunk async for chunk in in_chunks(work, 1000, 1, threads=1)]

    task = asyncio.create_task(consume())
    await asyncio.to_thread(started.wait)
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)
    release.set()
    assert begun == [0]
