"""A real browser for the tests of pages. They share it, so they and their fixtures run in its event loop."""

import os
import shutil

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
OFFLINE = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
# This list replaces Playwright's own, so it must name what would call out, too.
UNWANTED_FEATURES = (
    *("AimEnabled", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"),
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),  # the address bar's, which cost a second for each window
)
PROJECTOR = {"width": 1920, "height": 1080}
PHONE = {"width": 390, "height": 844}

in_browser = pytest.mark.asyncio(loop_scope="session")
browser_fixture = pytest_asyncio.fixture(loop_scope="session")


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    """Each `new_page` has cookies, storage and a clock of its own."""
    executable = next(filter(None, map(shutil.which, NAMES)), None)
    if executable is None:
        give_up = pytest.fail if os.environ.get("NOVUSS_REQUIRE_BROWSER") else pytest.skip
        give_up("no Chromium on PATH (on Debian: apt install chromium-headless-shell)")
    arguments = (*OFFLINE, f"--disable-features={','.join(UNWANTED_FEATURES)}")
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=executable, args=arguments)
        yield chromium
        await chromium.close()
