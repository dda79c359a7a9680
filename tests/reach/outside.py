"""The world outside, on loopback: a cloudflared to install, and its makers' releases."""

import hashlib
import json
import os
import re
import shlex
import shutil
import ssl
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx2 as httpx
import psutil
import pytest

from app.reach.cloudflared import ASSETS, VERSION
from tests.running import HOST_KEY, PATIENCE, Server, eventually

needs_a_shell = pytest.mark.skipif(
    os.name != "posix" or not shutil.which("openssl"), reason="needs sh and openssl"
)


class Outside:
    def __init__(self, folder):
        self.folder, self.certificate = folder, folder / "certificate.pem"
        (folder / "bin").mkdir()
        subprocess.run(
            [
                "openssl", "req", "-x509", "-nodes", "-days", "2", "-subj", "/CN=stand-in",
                "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                "-addext", "subjectAltName=DNS:*.tunnel.test,IP:127.0.0.1",
                "-keyout", folder / "key.pem", "-out", self.certificate,
            ],
            check=True, capture_output=True,
        )  # fmt: skip
        command = shlex.join(
            map(str, (sys.executable, Path(__file__).parent / "stand_in.py", folder))
        )
        self.program = f'#!/bin/sh\nexec {command} "$@"\n'.encode()
        self.behave("works")
        self.asked, self.files = [], {}
        self.publish(self.program)
        self._releases = self._serve_releases()
        self.releases = f"https://127.0.0.1:{self._releases.server_port}"

    def close(self):
        self._releases.shutdown()
        self._releases.server_close()

    def behave(self, mode):
        (self.folder / "next").write_text(mode)
        (self.folder / "next").replace(self.folder / "mode")

    def install(self):
        (self.folder / "bin/cloudflared").write_bytes(self.program)
        (self.folder / "bin/cloudflared").chmod(0o700)

    def publish(self, download):
        """A release whose notes have the stand-in's checksum, laid out as its makers do."""
        checksum = hashlib.sha256(self.program).hexdigest()
        lines = [f"{name}.deb: {'0' * 64}\n{name}: {checksum}" for name in set(ASSETS.values())]
        notes = "### SHA256 Checksums:\n```\n" + "\n".join(lines) + "\n```"
        self.files = {f"/download/{VERSION}/{name}": download for name in ASSETS.values()}
        self.files[f"/notes/{VERSION}"] = json.dumps({"body": notes}).encode()

    def _serve_releases(self):
        outside = self

        class Releases(BaseHTTPRequestHandler):
            def do_GET(self):
                outside.asked.append(self.path)
                found = outside.files.get(self.path)
                moved = isinstance(found, str)
                self.send_response(404 if found is None else 302 if moved else 200)
                if moved:
                    self.send_header("Location", found)
                self.end_headers()
                self.wfile.write(found if isinstance(found, bytes) else b"")

            def log_message(self, *_):
                pass

        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        context.load_cert_chain(self.certificate, self.folder / "key.pem")
        server = ThreadingHTTPServer(("127.0.0.1", 0), Releases)
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        return server

    @property
    def runs(self):
        path = self.folder / "runs"
        return list(map(json.loads, path.read_text().splitlines())) if path.exists() else []

    def running(self):
        return [run for run in self.runs if psutil.pid_exists(run["pid"])]

    def server(self):
        server = Server(self.folder, "tests.reach.hurried")
        server.env |= {"PATH": str(self.folder / "bin"), "RELEASES": self.releases}
        server.env |= {"SSL_CERT_FILE": str(self.certificate), "no_proxy": "*"}
        return server

    def visitor(self, link, address="203.0.113.1"):
        """A browser that comes by the link."""
        name, port = re.match(r"https://([\w.-]+):(\d+)", link).groups()
        headers = {"Host": f"{name}:{port}", "Origin": f"https://{name}:{port}"}
        return httpx.Client(
            base_url=f"https://127.0.0.1:{port}",
            headers=headers | {"Accept": "text/html", "Stand-In-Visitor": address},
            verify=ssl.create_default_context(cafile=self.certificate),
            trust_env=False,
            timeout=PATIENCE,
        )


class Host:
    """The invitation on the start page, without a browser."""

    def __init__(self, judge):
        self.browser, self.path = judge.server.browser(), f"/invitation/{judge.campaign}"
        self.browser.post("/host", data={"key": HOST_KEY})

    def press(self, wanted):
        answer = self.browser.post(f"{self.path}/internet", data={"wanted": wanted})
        return answer.raise_for_status().text

    def sees(self, words):
        return eventually(lambda: words in (text := self.browser.get(self.path).text) and text)

    def link(self, name=""):
        return re.search(r'value="(https://[^"]+)', self.sees(f'value="https://{name}'))[1]
