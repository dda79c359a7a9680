"""The process that plays a forecast: one job in, and a line of JSON out for each report."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from pydantic import TypeAdapter

from app.rules.common.forecast import Report, Wanted, forecast
from app.rules.core.refusal import Refusal
from app.rules.core.state import AGE
from app.rules.games import GAMES
from app.table.codec import adapter_for, codec_for


@dataclass(slots=True)
class Job:
    system: str
    pieces: list[tuple[str, str]]  # each one's kind and JSON
    wanted: Wanted


JOB, REPORT = TypeAdapter(Job), TypeAdapter(Report)


def reports(job: Job) -> Iterator[Report]:
    game, codec = GAMES[job.system], codec_for(job.system)
    if game.forecaster is None:
        raise Refusal(f"Fights cannot be forecast in {game.name}.")
    pieces = (codec.piece(kind, body) for kind, body in job.pieces)
    state = {piece.id: piece for piece in sorted(pieces, key=AGE)}
    return forecast(game.forecaster, state, job.wanted, Random(job.wanted.seed))


def as_text(system: str, report: Report) -> str:
    forecaster, wipe_out = GAMES[system].forecaster, report.wipe_out
    assert forecaster
    means = (("Deaths", report.dead), ("Rounds", report.rounds), ("Grit lost", report.grit_lost))
    return "\n".join(
        [
            f"{len(report.at_risk)} against {report.against}, {report.fights:,} times "
            f"({report.unfinished} undecided). Margins are 95% ones.",
            f"Wipe-out: {wipe_out.value:.1%} ± {wipe_out.margin:.1%}",
            *(f"{label}: {mean.value:.2f} ± {mean.margin:.2f}" for label, mean in means),
            "\nHow many die",
            *(f"{n:4} {p:6.1%} {'#' * round(50 * p)}" for n, p in enumerate(report.deaths) if p),
            "\nMost at risk",
            *(
                f"  {r.name}: {r.death.value:.0%} ± {r.death.margin:.0%}"
                for r in report.at_risk[:8]
            ),
            "\nHow they fight",
            *(f"  {line}" for line in forecaster.tactics),
            "\nWhat is left out",
            *(f"  {line}" for line in forecaster.left_out),
        ]
    )


def lower_priority() -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, subprocess.IDLE_PRIORITY_CLASS)
    else:
        os.nice(19)


def main() -> None:
    lower_priority()
    for game in GAMES.values():
        if game.forecaster:
            for kind in codec_for(game.id).piece_kinds.values():
                adapter_for(kind)
    if not (line := sys.stdin.buffer.readline()):  # the server has gone
        return
    try:
        for report in reports(JOB.validate_json(line)):
            _send(report)
    except Refusal as refusal:
        _send(Report(problem=str(refusal)))


def _send(report: Report) -> None:
    sys.stdout.buffer.write(REPORT.dump_json(report) + b"\n")
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt, BrokenPipeError):
        main()
