"""What PyInstaller cannot see: the lexicon, and the modules and C twins that load by name."""

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

datas = collect_data_files("raon", includes=["**/*.raon"])
hiddenimports = [
    *collect_submodules("raon", lambda name: not name.startswith("raon._pyinstaller")),
    "datetime",  # python-calamine imports it from Rust.
]
