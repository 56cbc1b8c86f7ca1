"""Training models."""

from pathlib import Path
from typing import Annotated

from typer import Option, Typer, echo

from clinrules.api.commands.options import Home, Rules, settings_from
from clinrules.engine import load_pack
from clinrules.extractors.notes.training.examples import CORPUS

app = Typer(help="Train a model.", no_args_is_help=True)


@app.command()
def notes(
    encoder: Annotated[
        str, Option(help="A name on the Hugging Face hub, or a folder.")
    ] = "sentence-transformers/all-MiniLM-L6-v2",
    data: Annotated[
        list[Path] | None, Option(help="Marked notes to use instead of the corpus; repeatable.")
    ] = None,
    with_corpus: Annotated[
        bool, Option("--with-corpus", help="Use the shipped corpus as well as --data.")
    ] = False,
    output: Annotated[
        Path | None, Option("--output", "-o", help="By default models/notes in the data folder.")
    ] = None,
    epochs: Annotated[int, Option(min=1)] = 16,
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
