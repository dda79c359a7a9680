"""Finding the cloudflared program, or fetching it from its makers."""

import hashlib
import json
import os
import platform
import re
import shutil
import sys
import tarfile
import urllib.request
from http.client import HTTPException
from io import BytesIO
from pathlib import Path

VERSION = "2026.6.1"  # its makers support a release for a year
NOTES = "https://api.github.com/repos/cloudflare/cloudflared/releases/tags"
DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/download"
INSTALLER = (
    "https://developers.cloudflare.com/cloudflare-one/connections/connect-networks/downloads/"
)
ASSETS = {
    ("Windows", "amd64"): "cloudflared-windows-amd64.exe",
    ("Windows", "arm64"): "cloudflared-windows-amd64.exe",  # which Windows emulates
    ("Darwin", "x86_64"): "cloudflared-darwin-amd64.tgz",
    ("Darwin", "arm64"): "cloudflared-darwin-arm64.tgz",
    ("Linux", "x86_64"): "cloudflared-linux-amd64",
    ("Linux", "aarch64"): "cloudflared-linux-arm64",
    ("Linux", "armv7l"): "cloudflared-linux-arm",
}
# A program that was double-clicked, or was running during the install, lacks these in its PATH.
USUAL_FOLDERS = (
    (r"C:\Program Files (x86)\cloudflared", r"C:\Program Files\cloudflared")
    if sys.platform == "win32"
    else ("/opt/homebrew/bin", "/usr/local/bin")
)
LARGEST_DOWNLOAD = 150 * 2**20
SILENT_SECONDS = 30


class CannotFetch(Exception):
    """The message is a sentence."""


def _fetched(data: Path) -> Path:
    return data / "tools" / f"cloudflared-{VERSION}{'.exe' if sys.platform == 'win32' else ''}"


def find(data: Path) -> Path | None:
    """One that is installed comes before one that was fetched."""
    path = os.pathsep.join([*os.get_exec_path(), *USUAL_FOLDERS])
    if installed := shutil.which("cloudflared", path=path):
        return Path(installed)
    return _fetched(data) if _fetched(data).is_file() else None


def fetch(data: Path) -> Path:
    """Nothing is written until it has matched the checksum in its release's notes."""
    asset = ASSETS.get((platform.system(), platform.machine().lower()))
    if asset is None:
        raise CannotFetch("Trailhand knows of no cloudflared for this kind of computer.")
    try:
        notes = json.loads(_download(f"{NOTES}/{VERSION}"))["body"]
        published = re.search(rf"(?m)^\s*{re.escape(asset)}: ([0-9a-f]{{64}})\s*$", notes)
        if published is None:
            raise CannotFetch("Its makers list no checksum for cloudflared, so it was not fetched.")
        download = _download(f"{DOWNLOADS}/{VERSION}/{asset}")
        program = _unpacked(download) if asset.endswith(".tgz") else download
    except (OSError, HTTPException) as error:
        raise CannotFetch(
            "cloudflared could not be downloaded. Is this computer online?"
        ) from error
    except (ValueError, LookupError, TypeError, EOFError, tarfile.TarError) as error:
        raise CannotFetch("What was downloaded is not a release of cloudflared.") from error
    if hashlib.sha256(program).hexdigest() != published[1]:
        raise CannotFetch("The download did not match its makers’ checksum, and was thrown away.")
    return _save(program, _fetched(data))


def _download(url: str) -> bytes:
    # With no handler for plain http, a redirect to it fails.
    opener = urllib.request.OpenerDirector()
    for handler in (
        urllib.request.ProxyHandler(),
        urllib.request.HTTPSHandler(),
        urllib.request.HTTPRedirectHandler(),
        urllib.request.HTTPErrorProcessor(),
        urllib.request.HTTPDefaultErrorHandler(),
        urllib.request.UnknownHandler(),
    ):
        opener.add_handler(handler)
    with opener.open(url, timeout=SILENT_SECONDS) as answer:
        return bytes(answer.read(LARGEST_DOWNLOAD))


def _unpacked(archive: bytes) -> bytes:
    """For a Mac, the published checksum is that of the program inside the archive."""
    with tarfile.open(fileobj=BytesIO(archive)) as opened:
        members = {Path(member.name).name: member for member in opened}
        program = opened.extractfile(members["cloudflared"])
        return program.read(LARGEST_DOWNLOAD) if program else b""


def _save(program: bytes, path: Path) -> Path:
    partial = path.with_name(f"{path.name}.part")
    try:
        path.parent.mkdir(exist_ok=True)
        partial.write_bytes(program)
        partial.chmod(0o700)
        return partial.replace(path)
    except OSError as error:
        raise CannotFetch(f"cloudflared could not be saved: {error.strerror}.") from error
