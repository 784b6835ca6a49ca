"""The code of nbgrader's test cells: checks that raise, and hidden code in a scope of its own."""

import ast
import re
from symtable import symtable

from searchlab.course.marks import course_tasks

HIDDEN = re.compile(r"^### BEGIN HIDDEN TESTS *\n(.*?)^### END HIDDEN TESTS *$", re.S | re.M)
IMPORT = "from searchlab.checks import require"


def checks_in(code: str) -> list[str]:
    """The tasks that this code checks.

    >>> checks_in('check("crews", crews)\\nforward_check("x")')
    ['crews']
    """
    if not re.search(r"\b(check|require)\(", code):
        return []
    return [task for line in _parsed(code).body if (task := _task_of(line))]


def set_up(code: str) -> str:
    """All of the code but its checks."""
    lines = [line for line in _parsed(code).body if not _task_of(line)]
    nodes = (node for line in lines for node in ast.walk(line))
    if any(isinstance(node, ast.Call) and _is_check(node) for node in nodes):
        raise ValueError('Write each hidden check as a line check("task", answer), not in a loop.')
    return "".join(f"{ast.unparse(line)}\n" for line in lines)


def names_bound(code: str, imports: bool = False) -> set[str]:
    """The functions and variables that the code defines."""
    symbols = symtable(ast.unparse(_parsed(code)), "cell", "exec").get_symbols()
    return {s.get_name() for s in symbols if s.is_assigned() or (imports and s.is_imported())}


def grading_code(shown: str, hidden: str, secrets: str) -> str:
    """`secrets` is the hidden code of earlier cells.

    Hidden code runs inside a function, so that its names and the student's never replace each
    other. A task of the course is tried again there, on more cases.
    """
    visible = _requiring(shown)
    again = [line for line in visible if _task_of(line) in course_tasks()]
    wider = "".join(f"{ast.unparse(line).removesuffix(')')}, width=2)\n" for line in again)
    lines = [IMPORT, "", *map(ast.unparse, visible)]
    if not checks_in(shown):
        lines.append("# Your answer is tried here on hidden cases, after you hand it in.")
    if hidden or wider:
        function = ast.parse("def hidden_cases(): pass").body[0]
        assert isinstance(function, ast.FunctionDef)
        function.body = _requiring(f"{secrets if hidden else ''}{hidden}{wider}") or function.body
        if "import *" in (code := ast.unparse(function)):
            raise ValueError("Hidden code cannot use import *. Name what it imports.")
        lines += ["### BEGIN HIDDEN TESTS", code, "hidden_cases()", "### END HIDDEN TESTS"]
    return "\n".join(lines)


def _requiring(code: str) -> list[ast.stmt]:
    """The same statements, with each `check` turned into `require`."""
    tree = _parsed(code)
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and _is_check(node):
            node.func = ast.Name("require")
    return tree.body


def _is_check(call: ast.Call) -> bool:
    name = ast.unparse(call.func).removeprefix("searchlab.").removeprefix("checks.")
    return name in ("check", "require")


def _task_of(line: ast.stmt) -> str | None:
    match line:
        case ast.Expr(ast.Call(args=[ast.Constant(str(task)), *_]) as call) if _is_check(call):
            return task
    return None


def _parsed(code: str) -> ast.Module:
    try:
        return ast.parse(code)
    except SyntaxError as error:
        raise ValueError(
            f"{error.msg}, in {(error.text or '').strip()!r}. "
            "Answers, checks and hidden code must be plain Python, without % or ! lines."
        ) from None
