"""Fails if the package would break a program written for an earlier release. With --update, it adds what is new.

The baseline has a line for each thing that a caller can rely on, so an addition only adds lines. Griffe's own
comparison would pass a changed type.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import griffe

HERE = Path(__file__).resolve().parent
BASELINE = HERE.parents[1] / "internal/release/baseline/python.txt"
PROTOCOLS = {"__init__", "__enter__", "__exit__", "__len__", "__copy__", "__deepcopy__"}
# Only the package makes these, so they can gain fields.
PRIVATE_CONSTRUCTORS = {f"otys.{name}.__init__" for name in ("Endings", "Game", "Result", "Step")}
NEEDS = " needs "


def facts(path: str, thing: griffe.Object) -> Iterator[str]:
    yield path
    if isinstance(thing, griffe.Function):
        yield from signature(path, thing)
    elif isinstance(thing, griffe.Attribute):
        if thing.parent and thing.parent.is_module:
            yield from (f"{path} may be {choice}" for choice in choices(thing.value))
        elif thing.annotation:
            yield f"{path} is {thing.annotation}"
    else:
        if isinstance(thing, griffe.Class):
            yield from (f"{path} extends {base}" for base in thing.bases if not str(base).startswith("_"))
        for name, member in thing.all_members.items():
            public = name in PROTOCOLS or (member.is_public and not name.startswith("_"))
            if public and f"{path}.{name}" not in PRIVATE_CONSTRUCTORS:
                yield from facts(f"{path}.{name}", member.final_target if isinstance(member, griffe.Alias) else member)


def signature(path: str, function: griffe.Function) -> Iterator[str]:
    yield f"{path} returns {function.returns}"
    kinds = griffe.ParameterKind
    for place, parameter in enumerate(each for each in function.parameters if each.name not in ("self", "_")):
        where = f"{path}({parameter.name})"
        yield from (f"{where} may be {choice}" for choice in choices(parameter.annotation))
        if parameter.kind in (kinds.positional_only, kinds.positional_or_keyword, kinds.var_positional):
            yield f"{where} is argument {place + 1}"
        if parameter.kind in (kinds.positional_or_keyword, kinds.keyword_only):
            yield f"{where} can be named"
        yield path + NEEDS + parameter.name if parameter.required else f"{where} defaults to {parameter.default}"


def choices(annotation: str | griffe.Expr | None) -> list[str]:
    """The members of a union or a literal, so that it can grow."""
    if isinstance(annotation, griffe.ExprBinOp):
        return choices(annotation.left) + choices(annotation.right)
    if isinstance(annotation, griffe.ExprSubscript) and str(annotation.left) == "Literal":
        return str(annotation.slice).split(", ")
    return [str(annotation)]


def main() -> None:
    package = griffe.load("otys", search_paths=[HERE / "src"], allow_inspection=False)
    assert isinstance(package, griffe.Module)
    present, promised = set(facts("otys", package)), set(BASELINE.read_text(encoding="utf-8").splitlines())
    # What a function needs is the caller's side of the promise: that may shrink, and not grow.
    broken = [f"no longer true: {fact}" for fact in promised - present if NEEDS not in fact]
    broken += [f"new: {fact}" for fact in present - promised if NEEDS in fact and fact.split()[0] in promised]
    if broken:
        sys.exit("\n".join(["sdk/python breaks its API:", *sorted(broken)]))
    if sys.argv[1:] == ["--update"]:
        BASELINE.write_text("".join(f"{fact}\n" for fact in sorted(present)), encoding="utf-8")


if __name__ == "__main__":
    main()
