"""The `trailhand` command.

Each command loads only what it uses, so that it starts quickly and bad content gets a sentence too.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, Annotated, Any

import typer

from app.rules.core.refusal import Refusal
from app.store import backups, folder, upgrading
from app.store.database import (
    DATABASE,
    StoreError,
    engine_for,
    explained,
    is_current,
    reading,
    revision_of,
)
from app.store.export import LARGEST_FILE, BadExport, write_export

if TYPE_CHECKING:
    from app.settings import Settings

cli = typer.Typer(
    help="Trailhand, a table companion for the Dark Trails RPG.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
Data = Annotated[Path | None, typer.Option(help="The data folder.", metavar="DIR")]


@contextmanager
def _settings(**given: Any) -> Iterator["Settings"]:
    """The settings for one command, whose failures each become a sentence."""
    from pydantic import ValidationError

    from app.rules.core.content import BadContent
    from app.rules.core.mistakes import explain
    from app.settings import Settings

    try:
        try:
            settings = Settings(
                **{name: value for name, value in given.items() if value is not None}
            )
        except ValidationError as error:
            mistake = error.errors()[0]
            raise Refusal(f"The setting {mistake['loc'][0]} is wrong. {explain(mistake)}") from None
        yield settings
    except (Refusal, StoreError, BadExport, BadContent) as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None


@cli.command()
def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on.")] = None,
    port: Annotated[int | None, typer.Option(help="The port to listen on.")] = None,
    data: Data = None,
    public_url: Annotated[str | None, typer.Option(help="Where players reach this server.")] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open a browser.")
    ] = False,
) -> None:
    """Run the table."""
    options = {"host": host, "port": port, "data": data, "public_url": public_url}
    with _settings(**options, no_browser=no_browser or None) as settings:
        from app import network, serving

        try:
            serving.serve(settings, SystemRandom())
        except network.CannotListen as error:
            raise Refusal(error) from None


@cli.command(name="open")
def open_trailhand(data: Data = None) -> None:
    """What a double-click does: open the running table, or start one on a free port."""
    with _settings(data=data) as settings:
        from app import network, serving

        try:
            serving.open_or_serve(settings, SystemRandom())
        except network.CannotListen as error:
            raise Refusal(error) from None


@cli.command()
def backup(file: Annotated[Path | None, typer.Argument()] = None, data: Data = None) -> None:
    """Copy every campaign to FILE, or into the data folder's backups. Play can go on."""
    with _settings(data=data) as settings:
        typer.echo(backups.back_up(settings.data, "manual", file))


@cli.command()
def restore(file: Path, data: Data = None) -> None:
    """Replace every campaign with those in a backup. Stop the server first."""
    with _settings(data=data) as settings, folder.locked(settings.data):
        kept = backups.restore(settings.data, file)
        typer.echo(f"Restored {file}." + (f" What was there before is in {kept}." if kept else ""))


def _ready(data: Path, create: bool = False) -> Path:
    """A database at this version's schema, which a running server's already is."""
    database = data / DATABASE
    if not create and not database.exists():
        raise StoreError(f"There is no Trailhand database in {data}.")
    with explained():
        current = database.exists() and is_current(revision_of(database))
    if not current:
        with folder.locked(data):
            folder.prepare(data)
    return database


def _campaigns(data: Path) -> list[tuple[str, str]]:
    with reading(_ready(data)) as database:
        return database.execute("SELECT id, name FROM campaign ORDER BY created").fetchall()


def _campaign(data: Path, id_or_name: str) -> str:
    found = [row[0] for row in _campaigns(data) if id_or_name in row]
    if len(found) != 1:
        count = "More than one campaign is" if found else "No campaign is"
        raise Refusal(f"{count} called “{id_or_name}”. `trailhand campaigns` lists their ids.")
    return found[0]


@cli.command()
def campaigns(data: Data = None) -> None:
    """List the campaigns."""
    with _settings(data=data) as settings:
        for campaign_id, name in _campaigns(settings.data):
            typer.echo(f"{campaign_id}  {name}")


@cli.command()
def export(campaign: str, file: Path, data: Data = None) -> None:
    """Write one CAMPAIGN, by id or name, to FILE."""
    with _settings(data=data) as settings:
        found = _campaign(settings.data, campaign)
        backups.check_target(settings.data, file)
        with backups.whole_or_not_at_all(file) as partial, partial.open("wb") as target:
            write_export(settings.data, found, target)
        typer.echo(file)


@cli.command(name="import")
def import_campaign(file: Path, data: Data = None) -> None:
    """Add the campaign in an exported FILE. Its judge's seat is taken from the start page."""
    with _settings(data=data) as settings, explained():
        from sqlmodel import Session

        from app.campaigns.creation import imported_campaign

        if file.stat().st_size > LARGEST_FILE:
            raise Refusal(f"That file is over the limit of {LARGEST_FILE // 2**20} MiB.")
        made = imported_campaign(file.read_bytes())
        name = f"{made.campaign.id}  {made.campaign.name}"
        with Session(engine_for(_ready(settings.data, create=True), "BEGIN IMMEDIATE")) as session:
            made.write(session)
            session.commit()
        typer.echo(name)


@cli.command()
def forecast(
    campaign: str,
    scene: Annotated[str | None, typer.Option(help="A scene's id or name.")] = None,
    foes: Annotated[int | None, typer.Option(min=1, max=250, help="In the largest gang.")] = None,
    grit: Annotated[bool, typer.Option(help="Start with a Grit check.")] = False,
    fights: Annotated[int, typer.Option(min=2, max=10_000)] = 1000,
    seed: Annotated[int | None, typer.Option(min=0, max=2**53 - 1)] = None,
    data: Data = None,
) -> None:
    """Play the posse of a CAMPAIGN against a scene, or the foes on the table, many times over."""
    with _settings(data=data) as settings:
        from app.forecast import worker
        from app.rules.common.forecast import Wanted

        found = (_campaign(settings.data, campaign),)
        if found[0] in upgrading.outdated(settings.data):
            with folder.locked(settings.data):
                folder.prepare(settings.data)
        with reading(_ready(settings.data)) as database:
            rows = database.execute
            (system,) = rows("SELECT system FROM campaign WHERE id = ?", found).fetchone()
            pieces = rows("SELECT kind, body FROM piece WHERE campaign = ?", found).fetchall()
        wanted = Wanted(scene=scene and scene[:64], foes=foes, grit=grit, fights=fights, seed=seed)
        job = worker.Job(system, pieces, wanted)
        with typer.progressbar(length=fights, label="Fighting", file=sys.stderr) as bar:
            for report in worker.reports(job):
                bar.update(report.fights - bar.pos)
        typer.echo(worker.as_text(job.system, report))
