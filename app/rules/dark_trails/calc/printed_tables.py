"""A table’s preview, where a command takes a chart."""

from typing import Annotated

from pydantic import BeforeValidator, TypeAdapter

from app.rules.adventures.kinds import as_written
from app.rules.dark_trails.model.powers import Table
from app.rules.importers.tables.printed import ReadTable

_TABLE = TypeAdapter(ReadTable)


def _from_preview(sent: object) -> object:
    previewed = isinstance(sent, dict) and "die" in sent
    return as_written(_TABLE.validate_python(sent).chart()) if previewed else sent


ChartOrTable = Annotated[
    Table, BeforeValidator(_from_preview, json_schema_input_type=Table | ReadTable)
]
