"""Pydantic's findings as plain sentences, which name the field and say what it allows."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError, ValidatorFunctionWrapHandler, WrapValidator
from pydantic_core import ErrorDetails, PydanticCustomError

from app.rules.core.words import capital, counted, label, listed, minus

# By the first word of a finding's type, as in "int_parsing" or "tuple_type".
KINDS = {
    "int": "a whole number",
    **dict.fromkeys(("float", "decimal", "finite"), "a number"),
    "bool": "yes or no",
    "string": "text",
    **dict.fromkeys(("list", "tuple", "set", "frozen"), "a list"),
    **dict.fromkeys(("dict", "model", "dataclass"), "an object with named fields"),
}


def explain(mistake: ErrorDetails, name: str = "") -> str:
    """One finding as a sentence. `name` is what to call the field, if there is one."""
    called = f"“{name[:40]}”" if name else "That"
    match mistake["type"]:
        case "missing":
            return f"{called} is missing." if name else "Nothing was sent."
        case "extra_forbidden" | "unexpected_keyword_argument":
            return f"There is no field “{str(mistake['loc'][-1])[:40]}”."
        case "json_invalid":
            return "That is not JSON."
        case "value_error":  # our own words
            cause = mistake["msg"].removeprefix("Value error, ").rstrip(".")[:300]
            if not name:
                return f"{capital(cause)}."
            start = cause[:1].lower() if not cause[1:2].isupper() else cause[:1]  # as in STR
            return f"{called} will not do: {start}{cause[1:]}."
    return f"{called} {_rule(mistake)}."


def first_mistake(error: ValidationError, model: type[BaseModel]) -> str:
    mistake = error.errors()[0]
    return explain(mistake, label_at(model, mistake["loc"]))


def _rule(mistake: ErrorDetails) -> str:
    facts = mistake.get("ctx", {})
    limit: Any = next(iter(facts.values()), None)
    limit = int(limit) if isinstance(limit, float) and limit.is_integer() else limit
    match mistake["type"]:
        case "must_be":
            return f"must be {mistake['msg']}"
        case "greater_than":
            return f"must be more than {minus(limit)}"
        case "greater_than_equal":
            return f"must be {minus(limit)} or more"
        case "less_than":
            return f"must be less than {minus(limit)}"
        case "less_than_equal":
            return f"must be {minus(limit)} or less"
        case "decimal_max_places":
            return f"can have {counted(limit, 'digit')} after the point at most"
        case "string_too_short":
            return "cannot be blank" if limit == 1 else f"needs {limit} characters at least"
        case "string_too_long":
            return f"can be {counted(limit, 'character')} long at most"
        case "too_short":
            return f"needs {counted(facts['min_length'], 'item')} at least"
        case "too_long":
            return f"can have {counted(facts['max_length'], 'item')} at most"
        case "enum" | "literal_error":
            return f"must be {_choices(facts['expected'])}"
        case "union_tag_invalid" | "union_tag_not_found":
            return "must start with its kind" + _such_as(facts.get("expected_tags", ""))
    kind = KINDS.get(mistake["type"].partition("_")[0])
    readable = kind and mistake["type"] != "string_pattern_mismatch"
    return f"must be {kind}" if readable else "is not written in a way that can be read"


def _choices(expected: str) -> str:
    """Pydantic lists them as Python would write them."""
    return re.sub(r"'(.*?)'", r"“\1”", expected).replace("True", "yes").replace("False", "no")


def _such_as(tags: str) -> str:
    return f", such as {_choices(listed(tags.split(', ')[:3], 'or'))}" if tags else ""


def must_be(allowed: str) -> WrapValidator:
    """Words for a type whose own findings would say too little, such as a pattern."""

    def check(value: object, inner: ValidatorFunctionWrapHandler) -> object:
        try:
            return inner(value)
        except ValidationError:
            raise PydanticCustomError("must_be", "{allowed}", {"allowed": allowed}) from None

    return WrapValidator(check)


def label_at(model: type[BaseModel], place: Sequence[str | int]) -> str:
    """What a person calls the field at this place: its title, or else its name as words."""
    name, shapes = "", [*_shapes(model)]
    for step in place:  # positions, and the steps that pydantic adds, match nothing
        fields = (
            field
            for shape in shapes
            if shape is not dict
            for key, field in shape.model_fields.items()
            if step == (field.alias or key)
        )
        if field := next(fields, None):
            name, shapes = field.title or label(str(step)), [*_shapes(field.annotation)]
        elif dict in shapes:
            shapes.remove(dict)
            name = name if "[key]" in place else f"{name}: {label(str(step))}"
    return name


def _shapes(annotation: Any) -> Iterator[Any]:
    """The models that a field may hold, and `dict` for each mapping on the way to them."""
    if get_origin(annotation) is dict:
        yield dict
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _shapes(inner)
