"""The direction of imports, wherever in a module they stand."""

import ast
import re
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from tests.support import ROOT

# A module may import only from its own layer and from those after it.
LAYERS = (
    "__main__ cli simulation bots games bingo engine scoring solver judge verdict wordlists "
    "lexicon hangul files errors _kernel"
).split()


def name_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


SOURCES = [p for p in (ROOT / "raon").rglob("*") if p.suffix in (".py", ".pyi", ".c", ".h")]
MODULES = {name_of(path) for path in SOURCES}


def named_in(path):
    """Yield the dotted names that a file imports, by statement or by string."""
    text = path.read_text(encoding="utf-8")
    if path.suffix in (".c", ".h"):
        yield from re.findall(r'(?:ask_python|Import\w*)\("(raon[\w.]*)"', text)
        return
    package = ".".join(path.relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.Call) and "import" in ast.unparse(node.func):
            yield from re.findall(r"'(raon[\w.]*?)\.?['{]", ast.unparse(node))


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
    storage = {f"raon.lexicon.{name}" for name in ("format", "tables", "bitsets", "hashing")}
    assert {a for a, b in imports() if b in storage and layer(a) != "lexicon"} == set()
