"""How many foes a chip or a sentence counts, where it does so in words."""

NUMBERS = {
    "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8,
    "nine": 9, "ten": 10, "eleven": 11, "twelve": 12, "twenty": 20, "a lone": 1, "a pair of": 2,
    "a couple of": 2, "a trio of": 3, "half a dozen": 6, "a dozen": 12, "two dozen": 24,
}  # fmt: skip
SPELT = "|".join(sorted(NUMBERS, key=len, reverse=True))
