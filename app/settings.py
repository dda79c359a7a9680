"""Every setting, each also a TRAILHAND_* variable."""

import re
from pathlib import Path

from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.desktop import data_folder

ORIGIN = re.compile(r"https?://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:\d{1,5})?")
USUAL_COMMANDS_A_SECOND = 50


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TRAILHAND_", env_ignore_empty=True, str_strip_whitespace=True
    )

    host: str = "0.0.0.0"
    port: int = Field(default=8000, ge=1, le=65535)
    data: Path = Field(default_factory=data_folder.usual)
    no_browser: bool = False
    in_container: bool = False  # the Dockerfile sets it
    public_url: str | None = None
    host_key: str | None = None
    commands_per_second: int = Field(default=USUAL_COMMANDS_A_SECOND, ge=1)
    backup_minutes: float = Field(default=60, gt=0, allow_inf_nan=False)

    @field_validator("data")
    @classmethod
    def _at_home(cls, data: Path) -> Path:
        """No shell expands the ~ of --data=~/trail."""
        return data.expanduser() if data.parts[:1] == ("~",) else data

    @field_validator("public_url")
    @classmethod
    def _is_an_origin(cls, url: str | None) -> str | None:
        if url is None:
            return None
        url = url.rstrip("/").lower()
        if not ORIGIN.fullmatch(url):
            raise ValueError("write it like https://table.example.com, with no path")
        return url.removesuffix(":443" if url.startswith("https") else ":80")
