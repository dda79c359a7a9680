import pytest

from app.rules.core.words import singular


@pytest.mark.parametrize(
    ("many", "one"),
    [("Zombies", "Zombie"), ("Wych-harpies", "Wych-harpy"), ("Octopus", "Octopus"),
     ("witches", "witch"), ("foxes", "fox"), ("bosses", "boss"), ("wolves", "wolf"),
     ("gunmen", "gunman"), ("ghouls", "ghoul"), ("horses", "horse"),
     ("Thieves", "Thief"), ("Elves", "Elf"), ("slaves", "slave"), ("Dire mice", "Dire mouse"),
     ("Desperadoes", "Desperado"), ("Men of the Hills", "Man of the Hills"), ("Oxen", "Ox")],
)  # fmt: skip
def test_a_gangs_name_gives_its_members(many, one):
    assert singular(many) == one
