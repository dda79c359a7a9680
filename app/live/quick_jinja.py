"""Templates compiled without some costs that ours never need. The HTML is the same."""

import re
from collections.abc import Callable
from operator import call
from typing import Any

import markupsafe
from jinja2 import Undefined, compiler, nodes, runtime
from markupsafe import Markup

__all__ = ["NOTHING", "Compiler", "Macro", "call", "escape"]
NOTHING = Undefined("an `if` with no `else` was false")
_needs_escaping = re.compile("[&<>\"']").search


def escape(value: object) -> str:
    """What is printed is only ever joined, so no new Markup need be made of it."""
    if value is NOTHING:
        return ""
    if type(value) is str:
        return markupsafe.escape(value) if _needs_escaping(value) else value
    if type(value) is Markup:
        return value
    if type(value) is int:
        return str(value)
    return markupsafe.escape(value)


def Macro(*definition: Any) -> Callable[..., str]:
    """Given all its arguments in order, it has none to sort out."""
    usual = runtime.Macro(*definition)
    if usual.caller or usual.catch_kwargs or usual.catch_varargs:
        return usual
    draw, count = usual._func, len(usual.arguments)

    def macro(*args: Any, **kwargs: Any) -> str:
        if kwargs or len(args) != count:
            return usual(*args, **kwargs)
        return str.__new__(Markup, draw(*args))

    macro.__name__ = usual.name or "caller"
    return macro


class Compiler(compiler.CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: compiler.Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import NOTHING, Macro, call, escape")

    def visit_Call(
        self, node: nodes.Call, frame: compiler.Frame, forward_caller: bool = False
    ) -> None:
        """No helper of ours takes Jinja's context, so none is asked whether it does."""
        if node.kwargs or node.dyn_args or node.dyn_kwargs or forward_caller:
            self.write("call(")
            self.visit(node.node, frame)
            self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        else:
            self.visit(node.node, frame)
            self.write("(")
            for argument in node.args:
                self.visit(argument, frame)
                self.write(", ")
        self.write(")")

    def visit_CondExpr(self, node: nodes.CondExpr, frame: compiler.Frame) -> None:
        """Every `if` with no `else` shares one Undefined."""
        if node.expr2 is not None:
            super().visit_CondExpr(node, frame)
            return
        frame = frame.soft()
        self.write("(")
        self.visit(node.expr1, frame)
        self.write(" if ")
        self.visit(node.test, frame)
        self.write(" else NOTHING)")

    def visit_Getattr(self, node: nodes.Getattr, frame: compiler.Frame) -> None:
        """Jinja is asked only for what is no attribute: a mapping's item, or a mistake."""
        if isinstance(node.node, nodes.Name) and node.node.name == "see":
            self.visit(node.node, frame)
            self.write(f".{node.attr}")
            return
        self.write("(found if (found := getattr(owner := ")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r}, missing)) is not missing")
        self.write(f" else environment.getattr(owner, {node.attr!r}))")
