import signal
import sqlite3
import sys
from contextlib import closing

from benchmarks.rig.students import reads
from benchmarks.rig.waiting import until
from rehearsal.telegram import Fault

PROMISE = 2.0  # seconds

# Stands in for a name server that never answers, as on Wi-Fi that has lost its uplink.
WITH_HANGING_LOOKUPS = """
import socket, sys, time
from bot.cli import main

def hang(*arguments, **options):
    print("Looking up", flush=True)
    time.sleep(60)

socket.getaddrinfo = hang
sys.argv = ["novuss-bot", "run"]
main()
"""


async def assert_stops_cleanly(bot, number):
    assert await bot.stop(number) < PROMISE
    assert await bot.exit_code() == 0
    assert bot.stderr.endswith("Stopped\n")


async def test_ctrl_c_stops_the_bot_and_leaves_one_whole_file(venue):
    bot = await venue.start_bot(NOVUSS_HTTP="127.0.0.1:0")
    await until(lambda: venue.telegram.poll_is_parked, "a long poll")

    await assert_stops_cleanly(bot, signal.SIGINT)

    assert not list(venue.folder.glob("*-wal"))


async def test_ctrl_c_stops_the_bot_during_an_outage_at_start_up(venue):
    venue.telegram.faults.down = True
    bot = await venue.launch("run")
    await bot.says("Telegram is failing")

    await assert_stops_cleanly(bot, signal.SIGINT)


async def test_a_stop_does_not_wait_for_a_hanging_call_which_is_made_after_the_restart(venue):
    student = venue.person(1001)
    venue.telegram.faults.fail_next(Fault.HANG, method="sendMessage", chat_id=student.id)
    bot = await venue.start_bot(NOVUSS_HTTP="127.0.0.1:0")
    student.send("/privacy")
    await until(lambda: not venue.telegram.unconfirmed, "the update to be handled")

    await assert_stops_cleanly(bot, signal.SIGTERM)

    assert not list(venue.folder.glob("*-wal"))
    await venue.start_bot()
    await reads(student, "What is stored")


async def test_a_stop_does_not_wait_for_a_name_server(venue):
    address = venue.telegram.url.replace("127.0.0.1", "localhost")
    bot = await venue.spawn([sys.executable, "-c", WITH_HANGING_LOOKUPS], NOVUSS_API_URL=address)
    await bot.says("Looking up")

    await assert_stops_cleanly(bot, signal.SIGINT)


async def test_a_stop_does_not_wait_for_another_program_that_holds_the_database(venue):
    bot = await venue.start_bot()
    await venue.all_is_said()
    with closing(sqlite3.connect(venue.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        venue.person(1001).send("/privacy")
        await until(lambda: any(e.response.get("result") for e in polls(venue)), "the update to be fetched")

        assert await bot.stop() < PROMISE
        assert await bot.exit_code() == 0


def polls(venue):
    return [exchange for exchange in venue.telegram.traffic if exchange.method == "getUpdates"]
