import aiohttp

from benchmarks.rig.students import reads
from benchmarks.rig.venue import foyer_url
from benchmarks.rig.waiting import until


async def test_a_second_copy_refuses_to_start_and_the_first_goes_on(venue):
    await venue.start_bot()

    second = await venue.launch("run")

    assert await second.exit_code() == 1
    assert "Another novuss-bot is already running" in second.stderr
    assert all(exchange.status != 409 for exchange in venue.telegram.traffic)
    venue.organiser.send("/start")
    await reads(venue.organiser, "You are an organiser")


async def test_a_bad_token_stops_the_bot_with_the_remedy_and_is_not_shown(venue):
    bot = await venue.launch("run", NOVUSS_TOKEN="123456:revoked_0123456789abcdefghijklmnopq")

    assert await bot.exit_code() == 1
    assert "Telegram refuses the token. Check NOVUSS_TOKEN" in bot.stderr
    assert "revoked_" not in bot.stdout + bot.stderr


async def test_the_printed_link_makes_its_first_user_the_organiser_and_nobody_after(venue):
    bot = await venue.launch("run", NOVUSS_ORGANISERS="")
    link = (await bot.says(r"(https://t\.me/\S+)\n"))[1]
    first, second = venue.person(1), venue.person(2)

    first.open_link(link)
    second.open_link(link)
    await venue.all_is_said()

    assert "You are an organiser" in first.chat.last.text
    assert "You are an organiser" not in second.chat.last.text
    assert link not in bot.stderr  # a log may be passed around


async def test_the_health_check_follows_contact_with_telegram_from_an_outage_at_start_up_on(venue):
    telegram = venue.telegram
    telegram.faults.down = True
    bot = await venue.launch("run", NOVUSS_HTTP="127.0.0.1:0")

    async def health():
        async with aiohttp.request("GET", f"{await foyer_url(bot)}/healthz") as response:
            return response.status, await response.text()

    for outage in (1, 2):
        telegram.faults.down = True
        await until(lambda n=outage: bot.stderr.count("Telegram is failing") == n, "the outage in the log")
        assert await health() == (503, "Telegram is failing")

        telegram.faults.down = False
        await until(lambda n=outage: bot.stderr.count("Telegram works again") == n, "its end in the log")
        assert await health() == (200, "ok")
        await until(lambda: telegram.poll_is_parked, "a long poll")
