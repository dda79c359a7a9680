"""The browser's benchmarks, on one server and one Chromium."""

from collections.abc import Collection
from pathlib import Path

from playwright.async_api import async_playwright

from benchmarks.browser.choices import choices
from benchmarks.browser.ground import ground
from benchmarks.browser.loading import loading
from benchmarks.browser.previews import previews
from benchmarks.browser.tap import tap
from benchmarks.server import running
from tests.browser.pages import launch

PARTS = {part.__name__: part for part in (choices, tap, loading, previews, ground)}


async def in_chromium(parent: Path | None, names: Collection[str]) -> None:
    async with running(parent) as server, async_playwright() as playwright:
        browser = await launch(playwright)
        for name, part in PARTS.items():
            if name in names:
                await part(server, browser)
