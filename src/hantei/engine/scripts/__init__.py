"""Scripts: generators that wait, run in a form that rewinding can save."""
