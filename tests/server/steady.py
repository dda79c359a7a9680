"""The real server, with dice that fall alike for two campaigns however many each of them throws.

`step.txt` in the data folder holds a number. It seeds the ids, and fixes how high every die falls.
"""

from random import Random

from app.auth import credentials
from app.serving import serve
from app.settings import Settings


class Steady(Random):
    def __init__(self, path):
        super().__init__()
        self.path, self.step = path, None

    def choice(self, among):
        step = int(self.path.read_text().split()[0])
        return among[int(Random(step).uniform(0.3, 0.999) * len(among))]

    def getrandbits(self, bits):
        if (step := self.path.read_text()) != self.step:
            self.step = step
            self.seed(int(step.split()[0]))
        return super().getrandbits(bits)


if __name__ == "__main__":
    # A player who tries the host's pages is guessing at its key, which would lock the tests out.
    credentials.WRONG_KEYS_A_MINUTE = 10_000
    settings = Settings()
    serve(settings, Steady(settings.data / "step.txt"))
