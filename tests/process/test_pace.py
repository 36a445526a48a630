import asyncio
from contextlib import closing, suppress

from yarl import URL

from benchmarks.rig.students import made_up_students

HELD_BACK = 0.3  # seconds, as for a handshake on slow Wi-Fi


async def test_a_burst_that_is_late_over_new_connections_does_not_crowd_the_next_into_a_429(venue):
    await venue.make_tournament(chat=None)
    for student in made_up_students(venue, 60):
        student.user.send("/privacy")
    relays = []

    async def slow_to_connect(reader, writer):
        relays.append(asyncio.current_task())
        await asyncio.sleep(HELD_BACK)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", URL(venue.telegram.url).port)
        await asyncio.gather(relay(reader, far_writer), relay(far_reader, writer))

    async with await asyncio.start_server(slow_to_connect, "127.0.0.1", 0) as line:
        bot = await venue.start_bot(NOVUSS_API_URL=f"http://127.0.0.1:{line.sockets[0].getsockname()[1]}")
        await venue.all_is_said()
        await bot.stop()
        await asyncio.gather(*relays)

    statuses = [call.status for call in venue.telegram.traffic if call.method == "sendMessage"]
    assert statuses == [200] * 60


async def relay(reader, writer):
    with closing(writer), suppress(ConnectionError):
        while chunk := await reader.read(65536):
            writer.write(chunk)
