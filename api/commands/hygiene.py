"""Auditing hand hygiene from depth sensors."""

import json
import shutil
import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, echo

from clinrules.api.commands.extras import needing_extra
from clinrules.api.commands.options import (
    DatabaseUrl,
    Home,
    command_group,
    output_option,
    settings_from,
)
from clinrules.api.commands.output import save_page
from clinrules.api.hygiene.settings import hygiene_pack, limits_of
from clinrules.engine import ClinrulesError

app = command_group()

Folder = Annotated[
    Path, Argument(metavar="DIR", help="A folder with unit.yaml and each sensor's recording.")
]
Pack = Annotated[
    Path | None, Option("--rules", help="A rule pack's folder. [env: CLINRULES_HYGIENE_RULES]")
]
Model = Annotated[
    Path | None, Option(help="A dispenser model's folder. [env: CLINRULES_HYGIENE_MODEL]")
]
Day = Annotated[
    datetime | None, Option(formats=["%Y-%m-%d"], help="Midnight, in the unit's time zone.")
]


@app.command()
def simulate(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")],
    seed: Annotated[int, Option(min=0, help="Chooses the ward, its sensors and its people.")] = 0,
    minutes: Annotated[float, Option(min=0.1, max=240)] = 3,
    bays: Annotated[int, Option(min=1, max=8, help="Each has three rooms and six sensors.")] = 1,
    rules: Pack = None,
) -> None:
    """Render an invented, busy ward as its sensors would record it, with the truth."""
    with needing_extra("hygiene"):
        from clinrules.extractors.hygiene.simulation.filming import BYTES_PER_FRAME, Simulation

    limits = limits_of(hygiene_pack(settings_from(hygiene_rules=rules)))
    folder.mkdir(parents=True, exist_ok=True)
    if any(folder.iterdir()):
        raise ClinrulesError(f"{folder} is not empty; name a new folder.")
    simulation = Simulation(seed, minutes, bays)
    if (needed := simulation.frame_count * BYTES_PER_FRAME) > shutil.disk_usage(folder).free:
        raise ClinrulesError(f"{folder} has no room for {needed / 1e9:.1f} GB of frames.")
    simulation.write(folder, limits)
    echo(
        f"Simulated {minutes:g} minutes: {len(simulation.unit.sensors)} sensors, "
        f"{len(simulation.lives)} people, {len(simulation.crossings(limits))} crossings."
    )


@app.command()
def calibrate(
    folder: Folder,
    output: Annotated[Path | None, output_option("By default DIR/coverage.html.")] = None,
) -> None:
    """Find each sensor's height and tilt from the floor, and draw coverage and blind spots."""
    with needing_extra("hygiene"):
        from clinrules.api.hygiene.calibration import Calibration

    calibration, page = Calibration(folder), output or folder / "coverage.html"
    page.write_text(calibration.page(), encoding="utf-8")
    for name, finding in calibration.findings.items():
        echo(f"{name}: {finding.fitted or 'not measured'}")
    faults = [f'Sensor "{n}": {it.fault}.' for n, it in calibration.findings.items() if it.fault]
    faults += [f'No sensor sees the dispenser "{name}".' for name in calibration.unseen]
    _warn(faults)
    echo(f"Blind spots: {calibration.blind_share:.0%} of the floor.\nPlan: {page.resolve()}")
    raise Exit(1 if faults else 0)


@app.command()
def run(
    folder: Folder,
    output: Annotated[Path | None, output_option("The report. By default DIR/report.html.")] = None,
    tracks: Annotated[
        Path | None, Option(help="The table of tracks. By default tracks.csv, beside the report.")
    ] = None,
    rules: Pack = None,
    model: Model = None,
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Decide and record every entry and exit, and write the unit report and the tracks."""
    with needing_extra("hygiene"):
        from clinrules.api.hygiene.running import Run
    from clinrules.api.decisions.storage import local_actor, open_trail

    settings = settings_from(home=home, database_url=database_url, hygiene_rules=rules)
    audit, page = Run(folder, hygiene_pack(settings), model), output or folder / "report.html"
    tracks = tracks or page.with_name("tracks.csv")
    audit.record(open_trail(settings), local_actor(), page, tracks)
    _warn(audit.messages())
    outcomes = audit.engine.pack.header.outcomes[::-1]
    counts = ", ".join(f"{audit.results[str(it.value)]} {it.label.lower()}" for it in outcomes)
    kind = "simulated crossings" if audit.unit.origin == "simulated" else "crossings"
    echo(f"{audit.results.total()} {kind}: {counts}.")
    echo(f"Tracks: {tracks.resolve()}\nReport: {page.resolve()}")


@app.command()
def report(
    unit: Annotated[str, Argument(help="The unit's name.")],
    output: Annotated[Path, output_option("The report.")] = Path("hand-hygiene.html"),
    since: Day = None,
    before: Day = None,
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Write the report on all that is recorded of a unit."""
    from clinrules.api.decisions.storage import open_trail
    from clinrules.api.hygiene.ledger import Ledger
    from clinrules.api.hygiene.report import render_unit_report

    if since and before and before <= since:
        raise ClinrulesError("--before must be a later day than --since.")
    trail = open_trail(settings_from(home=home, database_url=database_url))
    save_page(render_unit_report(Ledger(trail, unit, since, before)), output)


@app.command()
def evaluate(
    folder: Folder,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
    rules: Pack = None,
    model: Model = None,
) -> None:
    """Run a folder and score it against its truth. Nothing is recorded."""
    with needing_extra("hygiene"):
        from clinrules.api.hygiene.running import Run
        from clinrules.api.hygiene.scoring import Score

    audit, score = Run(folder, hygiene_pack(settings_from(hygiene_rules=rules)), model), Score()
    score.add(folder, audit.surveys(), audit.engine, audit.unit.timezone)
    _warn(audit.messages())
    measures, simulated = score.measures(), audit.unit.origin == "simulated"
    if as_json:
        values = {name: each.value for name, each in measures.items()}
        details = {name: each.model_dump() for name, each in measures.items()}
        result = {"simulated": simulated, **score.counts(), **values, "estimates": details}
        echo(json.dumps(result | {"problems": audit.messages()}, indent=2))
        return
    if simulated:
        echo("These figures are simulated, and do not compare with results in a hospital.")
    for name, value in (score.counts() | measures).items():
        echo(f"{name.replace('_', ' ').capitalize():<22} {value}")


@app.command()
def track(
    detections: Annotated[Path, Argument(help="Boxes in MOTChallenge's text format.")],
    fps: Annotated[float, Option(min=0.5, max=1000, help="Frames a second.")],
    output: Annotated[Path | None, output_option("By default standard output.")] = None,
) -> None:
    """Link one camera's detections into tracks, with the linker that the audit uses."""
    with needing_extra("hygiene"):
        from clinrules.extractors.hygiene.boxes import box_lines, link_boxes, read_boxes

    boxes = read_boxes(detections)
    if not len(boxes):
        _warn([f"{detections} holds no detections."])
    lines = box_lines(link_boxes(boxes, fps))
    if output:
        with output.open("w", encoding="utf-8") as file:
            file.writelines(lines)
    else:
        sys.stdout.writelines(lines)


def _warn(messages: list[str]) -> None:
    for message in messages:
        echo(f"warning: {message}", err=True)
