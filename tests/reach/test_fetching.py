"""Fetching cloudflared, from a stand-in for its makers' releases."""

import platform
import tarfile
from io import BytesIO

import pytest

from app.reach import cloudflared
from app.reach.cloudflared import VERSION, CannotFetch
from tests.reach.outside import needs_a_shell

pytestmark = needs_a_shell
NOTES, LINUX = f"/notes/{VERSION}", f"/download/{VERSION}/cloudflared-linux-amd64"


@pytest.fixture
def fetch(outside, monkeypatch):
    monkeypatch.setattr(cloudflared, "NOTES", f"{outside.releases}/notes")
    monkeypatch.setattr(cloudflared, "DOWNLOADS", f"{outside.releases}/download")
    monkeypatch.setenv("SSL_CERT_FILE", str(outside.certificate))
    monkeypatch.setenv("no_proxy", "*")

    def on(system="Linux", machine="x86_64"):
        monkeypatch.setattr(platform, "system", lambda: system)
        monkeypatch.setattr(platform, "machine", lambda: machine)
        return cloudflared.fetch(outside.folder).read_bytes()

    return on


def test_each_system_gets_its_own_and_a_macs_is_checked_once_unpacked(outside, fetch):
    outside.files |= {LINUX: f"{outside.releases}/store", "/store": outside.program}
    assert fetch() == fetch("Windows", "AMD64") == outside.program
    assert outside.asked[-1].endswith("windows-amd64.exe")
    packed, member = BytesIO(), tarfile.TarInfo("cloudflared")
    member.size = len(outside.program)
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        archive.addfile(member, BytesIO(outside.program))
    outside.publish(packed.getvalue())
    assert fetch("Darwin", "arm64") == outside.program


def test_nothing_is_kept_unless_it_came_by_https_and_matches(outside, fetch, monkeypatch):
    def refused(words, *computer):
        with pytest.raises(CannotFetch, match=words) as error:
            fetch(*computer)
        assert not (outside.folder / "tools").exists()
        outside.publish(outside.program)
        return str(error.value.__cause__)

    for path, served, words in (
        (LINUX, outside.program[:-1], "did not match"),
        (LINUX, None, "could not be downloaded"),
        (NOTES, b'{"body": "No checksums this time."}', "no checksum"),
        (NOTES, b"<h1>Sign in to the hotel's Wi-Fi</h1>", "not a release"),
    ):
        outside.files[path] = served
        refused(words)
    outside.files[LINUX] = outside.releases.replace("https", "http")
    assert "unknown url type: http" in refused("could not be downloaded")
    refused("not a release", "Darwin", "arm64")
    refused("kind of computer", "Plan 9", "mips")
    monkeypatch.delenv("SSL_CERT_FILE")
    assert "CERTIFICATE_VERIFY_FAILED" in refused("could not be downloaded")
