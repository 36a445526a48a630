import asyncio
from contextlib import closing, suppress

from yarl import URL

from benchmarks.rig.students import made_up_students

HELD_BACK = 0.5  # seconds, as for a handshake on slow Wi-Fi


class StallingLine:
    """Relays to a port. From the first message on, nothing gets through for a moment."""

    def __init__(self, port):
        self.port, self.relays, self.stall = port, [], None

    async def connect(self, reader, writer):
        self.relays.append(asyncio.current_task())
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.port)
        await asyncio.gather(self.relay(reader, far_writer), self.relay(far_reader, writer))

    async def relay(self, reader, writer):
        with closing(writer), suppress(ConnectionError):
            while chunk := await reader.read(65536):
                if b"/sendMessage" in chunk:
                    self.stall = self.stall or asyncio.create_task(asyncio.sleep(HELD_BACK))
                    await self.stall
                writer.write(chunk)


async def test_a_burst_that_arrives_late_does_not_crowd_the_next_into_a_429(venue):
    await venue.make_tournament(chat=None)
    for student in made_up_students(venue, 60):
        student.user.send("/privacy")
    line = StallingLine(URL(venue.telegram.url).port)

    async with await asyncio.start_server(line.connect, "127.0.0.1", 0) as server:
        bot = await venue.start_bot(NOVUSS_API_URL=f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}")
        await venue.all_is_said()
        await bot.stop()
        await asyncio.gather(*line.relays)

    statuses = [call.status for call in venue.telegram.traffic if call.method == "sendMessage"]
    assert statuses == [200] * 60
