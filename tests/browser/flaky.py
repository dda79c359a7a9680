"""A link to the server that a test can cut, delay and stall. Loopback only."""

import asyncio
import threading
from contextlib import suppress


class Link:
    def __init__(self, server_port):
        self.mend()
        self._server_port, self._writers = server_port, set()
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._listener = self._call(asyncio.start_server(self._relay, "127.0.0.1", 0))
        self.port = self._listener.sockets[0].getsockname()[1]

    def _call(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _relay(self, reader, writer):
        with suppress(OSError):
            if not self.down:
                far_reader, far_writer = await asyncio.open_connection(
                    "127.0.0.1", self._server_port
                )
                self._writers |= {writer, far_writer}
                await asyncio.gather(self._pipe(reader, far_writer), self._pipe(far_reader, writer))
        writer.close()

    async def _take(self, reader, on_the_way):
        """Each piece is delayed from when it was sent, and not from when the last one arrived."""
        with suppress(OSError):
            while data := await reader.read(65536):
                on_the_way.put_nowait((self._loop.time() + self.delay, data))
        on_the_way.put_nowait(None)

    async def _pipe(self, reader, writer):
        on_the_way = asyncio.Queue()
        taking = asyncio.create_task(self._take(reader, on_the_way))
        with suppress(OSError):
            while piece := await on_the_way.get():
                due, data = piece
                await asyncio.sleep(due - self._loop.time())
                while self.stalled:
                    await asyncio.sleep(0.05)
                if self.loses_answers and data.startswith(b"HTTP/1.1 204"):
                    break
                writer.write(self.rewrite(data))
        taking.cancel()
        writer.close()

    @property
    def is_sound(self):
        return not (self.delay or self.stalled or self.down or self.loses_answers)

    def cut(self):
        for writer in list(self._writers):
            self._loop.call_soon_threadsafe(writer.transport.abort)

    def mend(self):
        self.delay, self.stalled, self.down, self.loses_answers = 0, False, False, False
        self.rewrite = lambda data: data  # what a proxy does to the bytes that pass

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.mend()
        self.down = True
        self.cut()
        self._loop.call_soon_threadsafe(self._listener.close)
