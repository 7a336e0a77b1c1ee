import asyncio

from clinsuite.runners.gathering import Batches


def test_batches_are_bounded_and_give_each_item_its_own_result():
    sizes = []

    async def doubled(items):
        sizes.append(len(items))
        return [2 * item for item in items]

    async def work():
        batches = Batches(doubled, 4, 0.001)
        first = await asyncio.gather(*map(batches.result_for, range(10)))
        return [*first, await batches.result_for(10)]

    assert asyncio.run(work()) == list(range(0, 22, 2)) and sizes == [4, 4, 2, 1]


def test_a_cancelled_item_is_not_sent_and_costs_no_other_its_result():
    sent, waiting = [], []

    async def handle(items):
        sent.extend(items)
        waiting[1].cancel()
        return items

    async def work():
        batches = Batches(handle, 4, 0.001)
        waiting.extend(asyncio.create_task(batches.result_for(item)) for item in "abc")
        await asyncio.sleep(0)
        waiting[0].cancel()
        return await waiting[2]

    assert asyncio.run(work()) == "c" and sent == ["b", "c"]


def test_a_failure_reaches_every_item_of_its_batch_and_no_other():
    async def inverted(items):
        return [1 / item for item in items]

    async def work():
        results = map(Batches(inverted, 2, 0.001).result_for, [1, 0, 2])
        return await asyncio.gather(*results, return_exceptions=True)

    assert list(map(type, asyncio.run(work()))) == [ZeroDivisionError, ZeroDivisionError, float]
