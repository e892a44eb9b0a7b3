import ast
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import poker

PACKAGE = Path(poker.__file__).parent
# A module may import only from its own layer and from those before it.
LAYERS = [
    "errors english steps",
    "cards",
    "ranking",
    "ranges",
    "referee",
    "odds",
    "study",
    "table",
    "formats",
    "coach",
    "tracker",
    "practice",
    "words",
    "coaching",
    "web site",
    "cli __main__",
]
LAYER_OF = {name: depth for depth, names in enumerate(LAYERS) for name in names.split()}
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): ast.parse(path.read_bytes())
    for path in PACKAGE.rglob("*.py")
}


def imports():
    for module, tree in MODULES.items():
        part = module.split(".")[1]
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                yield part, node.module.split(".")
            elif isinstance(node, ast.Import):
                yield from ((part, alias.name.split(".")) for alias in node.names)


def test_imports_point_one_way():
    inner = [(part, name[1]) for part, name in imports() if name[0] == "poker" and name[1:]]
    wrong = [(a, b) for a, b in inner if a != "__init__" and LAYER_OF[b] > LAYER_OF[a]]
    assert inner
    assert not wrong


def test_no_import_runs_in_a_circle():
    """Imports inside functions count too. The package's own names are imported on first use."""
    graph = {}
    for module, tree in MODULES.items():
        imported = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
        names = {f"{node.module}.{alias.name}" for node in imported for alias in node.names}
        graph[module] = (names | {node.module for node in imported}) & MODULES.keys()
    assert "poker.errors" in graph["poker.cards.card"]
    TopologicalSorter(graph).prepare()


def test_no_two_public_classes_have_one_name():
    classes = Counter(
        node.name
        for tree in MODULES.values()
        for node in tree.body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert classes["Hand"] == 1
    assert [name for name, count in classes.items() if count > 1] == []


def test_only_the_page_and_decoding_have_dependencies():
    ours = {*sys.stdlib_module_names, "poker"}
    outside = {(part, name[0]) for part, name in imports() if name[0] not in ours}
    assert outside == {("web", "htpy"), ("web", "markupsafe"), ("formats", "charset_normalizer")}


def test_the_public_names():
    names = ["Card", "Category", "Deck", "Hand", "PlayedHand", "PokerError", "Range", "Rank"]
    names += ["Suit", "advise", "best_hand", "breakdown", "equity", "evaluate", "icm"]
    names += ["push_fold", "push_fold_table"]
    names += ["read_hands", "review", "showdown"]
    assert poker.__all__ == names
    assert [getattr(poker, name).__name__ for name in names] == names
    assert (PACKAGE / "py.typed").exists()


def test_the_library_needs_only_the_standard_library():
    code = "from poker import *; print(equity(['AsAd', 'KsKd'], board='2c3c4h9d9h').share)"
    output = subprocess.check_output([sys.executable, "-S", "-c", code], cwd=PACKAGE.parent)
    assert output.strip() == b"[1.0, 0.0]"


def test_the_page_and_the_engine_offer_the_same_choices():
    from poker.coach.facts.holding import TIGHTNESS

    page = (PACKAGE.parent / "index.html").read_text(encoding="utf-8")
    assert all(f'value="{name}"' in page for name in list(TIGHTNESS)[1:])
