import ast

from tests.support import ROOT

# A module may import only from its own layer and from those after it.
LAYERS = (
    "__main__ cli simulation bots games bingo engine scoring solver judge explain verdict "
    "wordlists lexicon hangul files errors _kernel"
).split()


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)


def test_imports_run_one_way_and_bingo_knows_nothing_of_hangul():
    edges = {
        (path.relative_to(ROOT / "raon").parts[0].removesuffix(".py"), name[1])
        for path in (ROOT / "raon").rglob("*.py")
        for name in imported(path)
        if name[0] == "raon" and name[1] in LAYERS and path != ROOT / "raon" / "__init__.py"
    }
    upward = {(a, b) for a, b in edges if LAYERS.index(a) > LAYERS.index(b)}
    assert upward == {("errors", "verdict")}  # For an annotation only.
    below = {b for a, b in edges if a in ("bingo", "engine")}
    assert below == {"bingo", "engine", "errors", "files", "_kernel"}
