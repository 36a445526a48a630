from bot.telegram_api.connection import connect


async def test_telegram_is_reached_through_the_proxy_that_the_environment_names(
    unstarted_harness, monkeypatch
):
    """The local Telegram stands in for the proxy: it answers a request whatever host that is for."""
    telegram = unstarted_harness.telegram
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", telegram.url)
    async with connect(telegram.token, "http://telegram.invalid") as bot:
        assert bot.username == telegram.username
