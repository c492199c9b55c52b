"""Getting a lexicon file's bytes from the disk."""

import mmap
import os

from raon.errors import LexiconError
from raon.lexicon.format import Buffer

DEFAULT_PATH = os.path.join(os.path.dirname(__file__), "default.raon")


def map_file(path: str) -> Buffer:
    """Return a file's contents, mapped into memory where that is possible."""
    try:
        with open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size
            # Windows cannot replace a mapped file, so saving over an open lexicon would fail
            # there. No system can map an empty file.
            if os.name == "nt" or not size:
                return file.read(size)
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except (OSError, ValueError) as error:
        if path == DEFAULT_PATH and isinstance(error, FileNotFoundError):
            raise LexiconError(
                f"the lexicon {path} is missing. Installing the package builds it: "
                "in a source checkout, run `pip install -e .`",
                f"기본 사전이 없어요: {path}. 사전은 설치할 때 만들어져요. "
                "소스 폴더에서는 `pip install -e .`을 실행해 주세요",
            ) from error
        cause = getattr(error, "strerror", error)
        raise LexiconError(
            f"cannot open the lexicon {path}: {cause}",
            f"사전 파일을 열 수 없어요: {path} ({cause})",
        ) from error
