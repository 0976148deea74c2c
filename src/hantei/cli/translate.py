"""`hantei translate`."""

from pathlib import Path
from typing import Annotated

import typer

from hantei.cli.output import say


def translate(
    game: Annotated[Path, typer.Argument(metavar="GAME", help="The game's file, or its folder.")],
    languages: Annotated[
        list[str] | None,
        typer.Argument(metavar="CODE", help="Languages to add, such as ja.", show_default=False),
    ] = None,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing. Exit 1 if a translation is missing.")
    ] = False,
) -> None:
    """Collect a game's messages in locale/messages.pot, and update each language's .po file."""
    from hantei.engine.runtime.game_file import find_game_file
    from hantei.tools.translating.updating import update_translations

    warnings: list[str] = []
    root = game if game.is_dir() else find_game_file(game).parent
    template, *files = update_translations(root, languages or (), warnings.append, not check)
    for warning in warnings:
        say(f"warning: {warning}")
    print(f"{template.file}: {template.total} message{'s' * (template.total != 1)}")
    for file, translated, total in files:
        print(f"{file}: {translated} of {total} translated")
    if not template.total:
        say('no text is marked. Write: from hantei import gettext as _, and then _("Play").')
    elif not files:
        say(f"to start a translation, name its language: hantei translate {game} ja")
    if check and (warnings or any(each.translated < each.total for each in files)):
        raise typer.Exit(1)
