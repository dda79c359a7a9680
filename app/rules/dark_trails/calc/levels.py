"""A class's table past level 2, where the book stops: rows as given, and rows by the pattern."""

from collections.abc import Iterable, Mapping
from typing import Annotated

from pydantic import Field

from app.rules.core.command import Name, Several
from app.rules.core.content import Frozen
from app.rules.core.dice import step
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.model.careers import ActionDice, Level, Sides

LAST_BY_PATTERN = 10
BOOK_XP = {1: 10, 2: 50}
# The second action die that games of this family give, by level.
SECOND_DIE = {6: 14, 7: 16, 8: 20, 9: 20, 10: 20}
Number = Annotated[int, Field(ge=1, le=20)]
Bonus = Annotated[int, Field(ge=-10, le=30)]
Count = Annotated[int, Field(ge=0, le=100)]
Xp = Annotated[int, Field(ge=1, le=10_000_000, title="XP")]


class Row(Frozen):
    """A level as it was pasted or typed. What it leaves out carries over from the level before."""

    level: Number
    title: Name | None = None
    attack: Bonus | None = None
    die: Annotated[Sides | None, Field(title="Class die")] = None
    crit_die: Sides | None = None
    fumble_die: Sides | None = None
    action_dice: Annotated[ActionDice, Several] | None = None
    ref: Bonus | None = None
    fort: Bonus | None = None
    will: Bonus | None = None
    fame: Count | None = None
    powers: Count | None = None
    mundane: Count | None = None
    xp: Xp | None = None
    house: bool = False


# What a class's first row has where its table has no such column: as for anybody at level 0.
UNTRAINED = Level(title="Newcomer", crit_die=6, fumble_die=14, ref=0, fort=0, will=0)


def xp_at(levels: Mapping[int, Level], level: int) -> int:
    """Where none is given, each gap is 20 XP wider than the last, as the book's 40 follows on."""
    given = levels[level].xp if level in levels else None
    return given or BOOK_XP.get(level) or xp_at(levels, level - 1) + 20 * level


def row_at(levels: Mapping[int, Level], level: int) -> Row:
    whole = dict(levels[level]) | {"xp": xp_at(levels, level)}
    return Row.model_construct(level=level).model_copy(update=whole)


def require_rising(levels: Mapping[int, Level]) -> None:
    for level in sorted(levels)[1:]:
        if (needs := xp_at(levels, level)) <= (before := xp_at(levels, level - 1)):
            raise Refusal(
                f"Level {level} would take {needs} XP, and level {level - 1} takes {before}. "
                "Each level must take more than the one before."
            )


def with_rows(known: Mapping[int, Level], rows: Iterable[Row]) -> dict[int, Level]:
    """The table with these rows. A row that it has already keeps whatever the new one leaves out,
    unless that row was only a house rule.
    """
    levels = dict(known)
    for row in sorted(rows, key=lambda row: row.level):
        if row.level > 1 and row.level - 1 not in levels:
            raise Refusal(f"Level {row.level - 1} is missing, and level {row.level} builds on it.")
        old = levels.get(row.level)
        base = old if old and not old.house else levels.get(row.level - 1, UNTRAINED)
        xp = old.xp if old else None
        if row.level > max(BOOK_XP):
            xp = xp_at(levels, row.level)
        given = row.model_dump(exclude={"level"}, exclude_none=True)
        levels[row.level] = base.model_copy(update={"xp": xp} | given)
    require_rising(levels)
    return levels


def by_the_pattern(levels: Mapping[int, Level]) -> list[Row]:
    """Rows to level 10 that keep up a class's pace: what began higher goes on rising faster."""
    top = max(levels)
    last, early = levels[top], levels.get(2, levels[top])

    def save(name: str, on: int) -> int:
        now: int = getattr(last, name)
        return now + on // (2 if getattr(early, name) >= 2 else 3)

    def row(level: int) -> Row:
        on, keen = level - top, early.attack >= 2
        second = (SECOND_DIE[level],) if level in SECOND_DIE else ()
        return Row(
            level=level,
            attack=last.attack + (3 * (on + 1) // 4 if keen else on // 2) if last.attack else None,
            die=step(last.die, on) if last.die else None,
            crit_die=step(last.crit_die, on // 2),
            fumble_die=step(last.fumble_die, -(on // 3)),
            action_dice=last.action_dice if last.action_dice[1:] else (*last.action_dice, *second),
            ref=save("ref", on),
            fort=save("fort", on),
            will=save("will", on),
            fame=min(100, last.fame + 5 * on) if last.fame else None,
            powers=last.powers + on if last.powers else None,
            mundane=last.mundane + on if last.mundane else None,
            xp=xp_at(levels, level),
            house=True,
        )

    return [row(level) for level in range(top + 1, LAST_BY_PATTERN + 1)]
