"""Firefox, and WebKit as the iPhone has it, by WebDriver. Each opens a window of a given size."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService, WebKitGTK, WebKitGTKService

from tests.running import PATIENCE


def _needs(*programs):
    missing = not all(map(shutil.which, programs))
    return pytest.mark.skipif(missing, reason=f"needs {' and '.join(programs)} on PATH")


@contextmanager
def firefox(width, height):
    options = FirefoxOptions()
    options.binary_location = os.path.realpath(shutil.which("firefox"))
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    options.set_preference("network.dns.forceResolve", "127.0.0.1")
    with Firefox(options, FirefoxService(shutil.which("geckodriver"))) as page:
        page.set_window_size(width, height)
        yield page


@contextmanager
def _display():
    """An X server with no monitor, which picks a free number and prints it."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(width, height):
    """It has no headless mode."""
    with _display() as display:
        env = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11", "no_proxy": "*"}
        with WebKitGTK(service=WebKitGTKService(env=env)) as page:
            page.set_page_load_timeout(PATIENCE)
            page.set_window_size(width, height)
            yield page


ENGINES = [
    pytest.param(firefox, id="firefox", marks=_needs("firefox", "geckodriver")),
    pytest.param(webkit, id="webkit", marks=_needs("WebKitWebDriver", "Xvfb")),
]
