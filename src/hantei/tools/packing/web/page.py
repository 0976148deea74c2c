"""index.html. All that it does is in the runtime's page.js."""

import base64
import html
import json
from collections.abc import Mapping
from pathlib import Path
from string import Template

MARK = '<meta name="generator" content="hantei pack">'

_TEMPLATE = Path(__file__).with_name("page.template")


def page_html(title: str, icon: bytes, runtime_url: str, game: Mapping[str, object]) -> str:
    """`game` is what page.js needs to know."""
    return Template(_TEMPLATE.read_text("utf-8")).substitute(
        mark=MARK,
        title=html.escape(title),
        icon=base64.b64encode(icon).decode(),
        runtime=html.escape(runtime_url),
        # With no "<" in it, no text can end the script element.
        game=json.dumps(game).replace("<", "\\u003c"),
    )
