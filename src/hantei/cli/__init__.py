"""The hantei command."""

from hantei.cli.output import short_errors


def main() -> None:
    """Exit 0 when done, 1 for a negative answer, and 2 for bad input."""
    from hantei.cli.app import app  # Not at the top: a packed game has no Typer.

    with short_errors():
        app(prog_name="hantei")
