"""The five games with no compiler, beside the first release with none."""

from benchmarks import frames


def main() -> None:
    frames.main(["--interpreted"])
