"""`--zip`: a packed game as one archive. Only an earlier such archive is ever replaced."""

import os
import stat
import tempfile
import zipfile
from pathlib import Path

from hantei._errors import HanteiError

_COMMENT = b"Made by hantei pack"


def is_archive(path: Path) -> bool:
    """Whether this is a zip file that `write_archive` made. Its comment is its last bytes."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        is_zip = file.read(2) == b"PK"
        file.seek(max(0, path.stat().st_size - len(_COMMENT)))
        return is_zip and file.read() == _COMMENT


def check_archive_place(path: Path) -> None:
    if os.path.lexists(path) and not is_archive(path):
        raise HanteiError(
            f"{path} exists and is not a packed game. Choose another place with -o or --name."
        )


def write_archive(source: Path, path: Path, top: str = "") -> None:
    """Zip a file, or what a folder holds, under the folder `top`. Links and modes are kept."""
    check_archive_place(path)
    root, files = (source, source.rglob("*")) if source.is_dir() else (source.parent, [source])
    with tempfile.TemporaryDirectory(prefix=".packing-", dir=path.parent) as folder:
        draft = Path(folder, path.name)
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.comment = _COMMENT
            for file in sorted(files):
                name = (top / file.relative_to(root)).as_posix()
                if file.is_symlink():
                    link = zipfile.ZipInfo(name)
                    link.external_attr = (stat.S_IFLNK | 0o777) << 16
                    archive.writestr(link, os.readlink(file))
                elif file.is_file():
                    archive.write(file, name)
        draft.replace(path)
