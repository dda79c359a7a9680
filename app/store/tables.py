"""The tables. A game's pieces and entries are JSON, whose shapes are the game's business."""

from sqlalchemy import Index
from sqlmodel import Field, SQLModel

SQLModel.metadata.naming_convention = {
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "fk": "fk_%(table_name)s_%(column_0_N_name)s",
    "pk": "pk_%(table_name)s",
}
EVERYONE = ""


class CampaignRow(SQLModel, table=True):
    __tablename__ = "campaign"

    id: str = Field(primary_key=True)
    name: str
    system: str
    salt: str  # the invite is derived from this and the host key, so it is stored nowhere
    door_open: bool = True
    archived: bool = False
    created: float
    version: int  # of its pieces and entries: see `app/upgrades`


class PieceRow(SQLModel, table=True):
    __tablename__ = "piece"

    campaign: str = Field(primary_key=True, foreign_key="campaign.id", ondelete="CASCADE")
    id: str = Field(primary_key=True)
    kind: str
    body: str


class EntryRow(SQLModel, table=True):
    __tablename__ = "entry"
    __table_args__ = (Index(None, "campaign", "seat", "command_id", unique=True),)

    campaign: str = Field(primary_key=True, foreign_key="campaign.id", ondelete="CASCADE")
    seq: int = Field(primary_key=True)
    seat: str
    command_id: str | None = None
    digest: str | None = None  # of the command, to tell a retry from a reused id
    audience: str  # EVERYONE, or the seats that see it besides the judges, with spaces between
    struck_by: int | None = None  # the entry that undid or amended it
    body: str


class SnapshotRow(SQLModel, table=True):
    """What undo and second thoughts need. No stored format: a migration empties this table."""

    __tablename__ = "snapshot"

    campaign: str = Field(primary_key=True, foreign_key="campaign.id", ondelete="CASCADE")
    seq: int = Field(primary_key=True)
    undoable: bool
    body: str


class PictureRow(SQLModel, table=True):
    """The bytes of an upload, in one of its sizes. All else about it is a piece."""

    __tablename__ = "picture"

    campaign: str = Field(primary_key=True, foreign_key="campaign.id", ondelete="CASCADE")
    name: str = Field(primary_key=True)  # as in an export: "3f9c.webp", "3f9c-small.webp"
    body: bytes


class TokenRow(SQLModel, table=True):
    """A seat's token, a one-time link to a seat, or with no campaign a host's session."""

    __tablename__ = "token"

    hash: str = Field(primary_key=True)
    campaign: str | None = Field(
        default=None, foreign_key="campaign.id", ondelete="CASCADE", index=True
    )
    seat: str | None = None
    expires: float | None = None  # only links expire
