"""Training models."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from clinrules.api.commands.extras import needing_extra
from clinrules.api.commands.options import Home, Rules, command_group, output_option, settings_from
from clinrules.api.commands.output import save_page
from clinrules.engine import load_pack
from clinrules.extractors.notes.training.examples import CORPUS

app = command_group()

Encoder = Annotated[str, Option(help="A name on the Hugging Face hub, or a folder.")]
Seed = Annotated[int, Option(min=0, max=2**32 - 1)]


@app.command()
def notes(
    encoder: Encoder = "sentence-transformers/all-MiniLM-L12-v2",
    data: Annotated[
        list[Path] | None, Option(help="Marked notes to use instead of the corpus; repeatable.")
    ] = None,
    with_corpus: Annotated[
        bool, Option("--with-corpus", help="Use the shipped corpus as well as --data.")
    ] = False,
    output: Annotated[
        Path | None, output_option("By default models/notes in the data folder.")
    ] = None,
    epochs: Annotated[int, Option(min=1)] = 11,
    seed: int = 0,
    home: Home = None,
    rules: Rules = None,
) -> None:
    """Train the note model. Run the same command again to resume after an interruption."""
    from clinrules.extractors.notes.training.loop import Recipe, train

    settings = settings_from(home=home, rules=rules)
    files = [*(sorted(CORPUS.glob("*.jsonl")) if with_corpus or not data else ()), *(data or ())]
    folder = output or settings.home / "models" / "notes"
    train(Recipe(encoder, files, epochs, seed), load_pack(settings.rules), folder)
    echo(f"Trained. To use it: --note-model {folder}")


@app.command()
def acuity(
    data: Annotated[
        Path, Argument(help="A MIMIC-IV-ED folder, the NHAMCS table, or a table of your visits.")
    ],
    output: Annotated[
        Path | None, output_option("By default models/acuity in the data folder.")
    ] = None,
    encoder: Encoder = "sentence-transformers/all-mpnet-base-v2",
    test_from_year: Annotated[
        int | None, Option(help="Test on this year and later, instead of on a fifth of patients.")
    ] = None,
    refit: Annotated[
        bool, Option("--refit", help="After the test, train the saved model on every visit.")
    ] = False,
    epochs: Annotated[int, Option(min=1)] = 12,
    members: Annotated[int, Option(min=1, max=50, help="Networks in the ensemble.")] = 5,
    seed: Seed = 0,
    home: Home = None,
    rules: Rules = None,
) -> None:
    """Train the second opinion, test it, and write its report."""
    with needing_extra("train"):
        from clinrules.api.training.acuity_report import render_study, study_lines
        from clinrules.extractors.acuity.training.study import Plan, train

    settings = settings_from(home=home, rules=rules)
    folder, pack = output or settings.home / "models" / "acuity", load_pack(settings.rules)
    encoder = str(Path(encoder).resolve()) if Path(encoder).is_dir() else encoder
    plan = Plan(data, encoder, epochs, members, seed, test_from_year, refit)
    study = train(plan, pack, folder, settings.home / "embeddings")
    echo("\n".join(study_lines(study)))
    echo(f"To use it: --acuity-model {folder}")
    save_page(render_study(study, pack), folder / "report.html")


@app.command()
def dispenser(
    data: Annotated[
        list[Path] | None,
        Argument(metavar="[DIR]...", help="Recordings, each with a unit.yaml and a uses.csv."),
    ] = None,
    output: Annotated[
        Path | None, output_option("By default models/dispenser in the data folder.")
    ] = None,
    simulated: Annotated[
        int | None, Option(min=0, help="Simulated patches to add: 80,000, or 5,000 with DIR.")
    ] = None,
    epochs: Annotated[int, Option(min=1)] = 6,
    seed: Seed = 0,
    home: Home = None,
) -> None:
    """Tune the dispenser network on your labelled frames, or train it afresh on simulated ones."""
    with needing_extra("hygiene"):
        from clinrules.api.hygiene.training import train

    folder = output or settings_from(home=home).home / "models" / "dispenser"
    for line in train(data or [], simulated, epochs, seed, folder):
        echo(line)
    echo(f"To use it: clinrules hygiene run DIR --model {folder}")
