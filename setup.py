"""The two build steps that pyproject.toml cannot state: optional C extensions, and the lexicon."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).parent
# Every folder that has C keeps it in _speedups.c, beside its twin.
SOURCES = sorted(path.relative_to(ROOT) for path in ROOT.glob("raon/**/_speedups.c"))
HEADERS = sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("raon/**/*.h"))


class BuildWithLexicon(build_py):
    """Compile the lexicon beside the package's modules.

    If RAON_COMPILED_LEXICON names a file, that file is copied instead. CI installs one source
    many times, and so compiles its lexicon only once.
    """

    def run(self) -> None:
        """Copy the modules, then run the recipe on the Python kernel, which needs no compiler."""
        super().run()
        folder = (ROOT if self.editable_mode else Path(self.build_lib)) / "raon" / "lexicon"
        target = folder.resolve() / "default.raon"
        if compiled := os.environ.get("RAON_COMPILED_LEXICON"):
            if Path(compiled).resolve() != target:
                # A process may have the old file mapped, so it is replaced and not overwritten.
                os.replace(shutil.copyfile(compiled, target.with_suffix(".tmp")), target)
            return
        recipe = (
            "import os, sys; os.environ['RAON_PURE'] = '1'; sys.path.insert(0, '');"
            "from lexicon.recipe import main; main()"
        )
        subprocess.run([sys.executable, "-B", "-c", recipe, str(target)], cwd=ROOT, check=True)


setup(
    cmdclass={"build_py": BuildWithLexicon},
    ext_modules=[
        Extension(
            ".".join(source.with_suffix("").parts),
            [source.as_posix()],
            depends=HEADERS,
            extra_compile_args=[] if sys.platform == "win32" else ["-O3"],
            optional=True,
        )
        for source in SOURCES
    ],
)
