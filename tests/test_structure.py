"""The direction of imports, wherever in a module they stand."""

import ast
import re
from functools import cache
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from raon._kernel import EXTENSIONS
from tests.support import ROOT

# A module may import only from its own layer and from those after it.
LAYERS = (
    "__main__ _fastcheck cli simulation bots games bingo engine scoring chains solver judge rules "
    "verdict wordlists lexicon hangul files errors _kernel _speedups"
).split()
# What the rest of raon may import from `lexicon/`: anything in these modules, and these names.
OPEN_MODULES = set("columns entries export listing near.edits patterns pos search.shape".split())
OPEN_NAMES = {
    "kernel.WordTable",
    "DEFAULT_PATH",
    "EVERY_WORD",
    "MAGIC",
    "index_of",
    "lexicon_or_default",
}
OPEN_NAMES |= {"Index", "Lexicon", "Listing", "Offer"}


def name_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


SOURCES = [p for p in (ROOT / "raon").rglob("*") if p.suffix in (".py", ".pyi", ".c", ".h")]
MODULES = {name_of(path) for path in SOURCES}


def named_in(path):
    """Yield the dotted names that a file imports, by statement or by string."""
    text = path.read_text(encoding="utf-8")
    if path.suffix in (".c", ".h"):
        return  # See test_c_imports_nothing.
    package = ".".join(path.relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.Call) and "import" in ast.unparse(node.func):
            yield from re.findall(r"'(raon[\w.]*?)\.?['{]", ast.unparse(node))


@cache
def imports():
    """Return each (importer, imported) pair of our modules, but for the package's own face."""
    pairs = set()
    for path in SOURCES:
        for name in named_in(path):
            if name.split(".")[0] == "raon" and name != "raon.__version__":
                while name not in MODULES:
                    name = name.rpartition(".")[0]
                pairs.add((name_of(path), name))
    return {(a, b) for a, b in pairs if a not in ("raon", b)}


def layer(module):
    if module.startswith("raon.lexicon.readers"):  # Old names that pickles look for.
        return "wordlists"
    return f"{module}.__main__".split(".")[1]  # The face, `raon` itself, is above every layer.


def test_imports_point_down():
    upward = {(a, b) for a, b in imports() if LAYERS.index(layer(a)) > LAYERS.index(layer(b))}
    assert upward == set()


def test_no_import_cycle():
    graph = TopologicalSorter()
    for importer, imported in imports():
        graph.add(importer, imported)
    order = list(graph.static_order())  # It raises on a cycle, and names it.
    assert order.index("raon.errors") < order.index("raon.verdict")


def test_bingo_knows_nothing_of_hangul():
    below = {layer(b) for a, b in imports() if layer(a) in ("bingo", "engine")}
    assert below == {"bingo", "engine", "verdict", "errors", "files", "_kernel"}


def test_only_the_lexicon_sees_its_storage():
    """Any other module of `lexicon/` is closed to the rest of raon, and so is any other name."""
    used = {
        name.removeprefix("raon.lexicon").removeprefix(".")
        for path in SOURCES
        if layer(name_of(path)) != "lexicon"
        for name in named_in(path)
        if name.startswith("raon.lexicon")
    }
    in_open_modules = {name for name in used if name.rpartition(".")[0] in OPEN_MODULES}
    assert used - in_open_modules - OPEN_NAMES == set()


def c_sources():
    return {
        path: path.read_text(encoding="utf-8") for path in SOURCES if path.suffix in (".c", ".h")
    }


def test_c_imports_nothing():
    assert [path.name for path, text in c_sources().items() if "PyImport_" in text] == []


def test_c_uses_no_private_name_of_cpython():
    private = re.compile(r"\b_Py\w+|\bob_item\b|\bd_member\b|internal/")
    assert {name for text in c_sources().values() for name in private.findall(text)} == set()


def test_only_the_lexicons_c_reads_a_flag_or_a_label():
    outside = [path for path in c_sources() if layer(name_of(path)) != "lexicon"]
    storage = re.compile(r"\b(?:FLAG|VALUE)_[A-Z]+|\bLABEL_SHIFT")
    assert [path.name for path in outside if storage.search(c_sources()[path])] == []


def test_the_kernel_is_named_for_every_extension():
    built = {name_of(path) for path in SOURCES if path.suffix == ".c"}
    assert built == {*EXTENSIONS, "raon._speedups"}
