"""The real server, but with dice that a test can load: `python -m tests.rigged`.

Each word in `rigged.txt` in the data folder is used once: a card such as QH, or d20=15.
A file called `reseed` there starts the other dice afresh.
"""

from random import Random

from app.serving import serve
from app.settings import Settings

SEED = 1865


class Rigged(Random):
    def __init__(self, path):
        super().__init__(SEED)
        self.path = path

    def choice(self, among):
        if (mark := self.path.with_name("reseed")).exists():
            mark.unlink()
            self.seed(SEED)
        words = self.path.read_text().split() if self.path.exists() else []
        for word in words:
            die, _, face = word.partition("=")
            if (die == f"d{len(among)}" and among[0] == 1) or (
                not face and among[0] != 0 and word in among
            ):
                words.remove(word)
                self.path.write_text(" ".join(words))
                return int(face) if face else word
        return super().choice(among)

    def getrandbits(self, bits):
        # Ids must not repeat after a restart, though the dice may.
        return Random().getrandbits(bits) if bits == 48 else super().getrandbits(bits)


if __name__ == "__main__":
    settings = Settings()
    serve(settings, Rigged(settings.data / "rigged.txt"))
