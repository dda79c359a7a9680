"""Reading the YAML files that hold a game's charts, gear and tables."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from app.rules.core.mistakes import explain

Shape = TypeVar("Shape")


class Frozen(BaseModel):
    """Immutable, and strict about field names, so that a typo is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class BadContent(Exception):
    """A content file has a mistake. The message names the file and the row."""


def load(path: Path, shape: type[Shape]) -> Shape:
    try:
        written = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        return TypeAdapter(shape).validate_python(written)
    except OSError as error:
        raise BadContent(f"{path.name}: {error.strerror}.") from None
    except yaml.YAMLError as error:
        raise BadContent(f"{path.name}: {error}") from None
    except ValidationError as error:
        mistake = error.errors()[0]
        # Lists count from 0, while the rows of a numbered table are their own keys.
        place = " > ".join(
            f"#{part + 1}" if isinstance(part, int) and depth else str(part)
            for depth, part in enumerate(mistake["loc"])
        )
        where, cause = f"{path.name}, {place}" if place else path.name, explain(mistake)
        raise BadContent(f"{where}: {cause[0].lower()}{cause[1:]}") from None
