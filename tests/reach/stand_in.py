"""A stand-in for cloudflared and for Cloudflare's edge, on loopback: `stand_in.py FOLDER ARGS...`.

The file `mode` in the folder says how it behaves, and is read while it runs: `works`, `offline`,
`busy`, `hangs`, `drops` (it was ready, and is not), `deaf` (ready, but the name leads nowhere)
or `dies`. Each run takes a new name, and adds its process id and arguments to `runs`.
"""

import argparse
import asyncio
import json
import os
import ssl
import sys
from pathlib import Path

import aiohttp
from aiohttp import web
from multidict import CIMultiDict

NAMES = ("red-mesa", "dry-gulch", "lone-pine", "salt-flat", "cold-creek", "bone-hill")
OF_ONE_HOP = ("connection", "upgrade", "transfer-encoding", "content-length", "sec-websocket")
REFUSALS = {
    "offline": 'failed to request quick Tunnel: Post "/tunnel": dial tcp: no such host',
    "busy": 'ERR Error unmarshaling QuickTunnel response status_code="429 Too Many Requests"',
}
FOLDER = Path(sys.argv[1])


def mode():
    return (FOLDER / "mode").read_text()


def passed_on(headers):
    return CIMultiDict((k, v) for k, v in headers.items() if not k.lower().startswith(OF_ONE_HOP))


def edge(session, target):
    async def handle(request):
        if mode() != "works":
            return web.Response(status=530)
        # Every visitor is on loopback, so a test says where this one is to be from.
        headers = passed_on(request.headers)
        visitor = headers.pop("Stand-In-Visitor", "203.0.113.1")
        chain = [*headers.popall("X-Forwarded-For", []), visitor]
        headers["X-Forwarded-Proto"] = headers.pop("Stand-In-Scheme", "https")
        headers.update({"X-Forwarded-For": ",".join(chain), "Cf-Connecting-Ip": visitor})
        headers["Cf-Ray"] = "0-TST"
        url = target + request.raw_path
        try:
            if request.headers.get("upgrade", "").lower() == "websocket":
                return await relay(request, await session.ws_connect(url, headers=headers))
            sent = {"headers": headers, "data": await request.read(), "allow_redirects": False}
            async with session.request(request.method, url, **sent) as answer:
                body = await answer.read()
            return web.Response(status=answer.status, headers=passed_on(answer.headers), body=body)
        except aiohttp.ClientError:
            return web.Response(status=502)

    return handle


async def relay(request, inner):
    outer = web.WebSocketResponse()
    await outer.prepare(request)

    async def carry(source, sink):
        async for message in source:
            await sink.send_str(message.data)
        await sink.close(code=source.close_code or 1011)

    await asyncio.gather(carry(inner, outer), carry(outer, inner), return_exceptions=True)
    return outer


async def listen(handle, port, context=None):
    runner = web.ServerRunner(web.Server(handle))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port, ssl_context=context).start()
    return runner.addresses[0][1]


async def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true")
    for option in ("--config", "--protocol", "--grace-period", "--metrics", "--url"):
        parser.add_argument(option, required=True)
    given = parser.parse_args(sys.argv[2:])
    with (FOLDER / "runs").open("a") as runs:
        print(json.dumps({"pid": os.getpid(), **vars(given)}), file=runs)
    print("INF Requesting new quick Tunnel", file=sys.stderr)
    if mode() in REFUSALS:
        sys.exit(REFUSALS[mode()])
    name = NAMES[(len((FOLDER / "runs").read_text().splitlines()) - 1) % len(NAMES)]
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(FOLDER / "certificate.pem", FOLDER / "key.pem")
    options = {"cookie_jar": aiohttp.DummyCookieJar(), "auto_decompress": False}
    async with aiohttp.ClientSession(**options, skip_auto_headers=["Accept-Encoding"]) as session:
        port = await listen(edge(session, given.url), 0, context)

        async def metrics(request):
            if request.path == "/quicktunnel":
                return web.json_response({"hostname": f"{name}.tunnel.test:{port}"})
            return web.json_response({}, status=200 if mode() in ("works", "deaf") else 503)

        await listen(metrics, int(given.metrics.rpartition(":")[2]))
        while mode() != "dies":
            await asyncio.sleep(0.05)
    (FOLDER / "mode").write_text("works")
    os._exit(1)


asyncio.run(main())
