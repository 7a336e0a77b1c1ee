"""Makes the benchmark's calls with aiohttp and does nothing else. It reads `work.json`."""

import asyncio
import json
from pathlib import Path

import aiohttp


async def main() -> None:
    work = json.loads(Path("work.json").read_text("utf-8"))
    runs, places = iter(range(work["runs"])), asyncio.Semaphore(work["at_a_time"])

    async def ask(model: str, text: str) -> str:
        request = {"model": model, "messages": [{"role": "user", "content": text}]}
        async with places, session.post(f"{work['url']}/chat/completions", json=request) as reply:
            return str((await reply.json())["choices"][0]["message"]["content"])

    async def worker() -> None:
        for _ in runs:
            answer = await ask("m", work["prompt"])
            await ask("judge-clinsuite", "\n\n".join([work["prompt"], work["rubric"], answer]))

    async with aiohttp.ClientSession() as session:
        await asyncio.gather(*(worker() for _ in range(2 * work["at_a_time"])))


if __name__ == "__main__":
    asyncio.run(main())
