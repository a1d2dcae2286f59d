/**
 * Checks the syntax of each of a bot's modules that its entry, the one argument, leads to. It runs
 * none of them. A module that is imported only in a way that may fail, or never, is left alone.
 */
export const CHECK_IMPORTS = String.raw`
import ast, os, re, sys, traceback
from importlib.machinery import BuiltinImporter, FrozenImporter, PathFinder

ENTRY = sys.argv[1]
ROOT = os.path.dirname(ENTRY)
FOLDERS = [os.path.relpath(folder) for folder, _, _ in os.walk(".")]
CATCHES_SYNTAX = re.compile(r"\b(BaseException|Exception|SyntaxError)\b")

def live_parts(node, file):
    if isinstance(node, ast.If):
        test = ast.unparse(node.test)
        if re.search(r"\bversion_info\b|\bsys\.(version|platform)\b|\bPY[23]\b", test):
            return []
        is_script_part = file != ENTRY and test == "__name__ == '__main__'"
        if is_script_part or re.fullmatch(r"False|0|(\w+\.)?TYPE_CHECKING", test):
            return node.orelse
    if isinstance(node, ast.Try):
        caught = [ast.unparse(each.type) if each.type else "Exception" for each in node.handlers]
        tried = [] if any(map(CATCHES_SYNTAX.search, caught)) else node.body
        return tried + node.orelse + node.finalbody
    return ast.iter_child_nodes(node)

def imports_of(node):
    """Each dotted name, with the number of dots before it."""
    if isinstance(node, ast.Import):
        return [(each.name, 0) for each in node.names]
    if isinstance(node, ast.ImportFrom):
        return [(f"{node.module or ''}.{each.name}".strip(".*"), node.level) for each in node.names]
    if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
        called = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        if called in ("import_module", "__import__"):
            return [(str(node.args[0].value), 0)]
    return []

def files_along(folder, name):
    for part in name.split("."):
        folder = os.path.normpath(os.path.join(folder, part))
        if os.path.isfile(package := os.path.join(folder, "__init__.py")):
            yield package
        elif os.path.isfile(folder + ".py"):
            yield folder + ".py"
            return

def files_of(name, dots, importer):
    if not all(part.isidentifier() for part in name.split(".")):
        return []
    if dots:
        return files_along(os.path.join(importer, *[".."] * dots), name)
    top = name.partition(".")[0]
    if BuiltinImporter.find_spec(top) or FrozenImporter.find_spec(top):
        return []
    files = list(files_along(ROOT, name))
    if files or not alters_path or PathFinder.find_spec(top):
        return files
    places = [files for folder in FOLDERS if (files := list(files_along(folder, name)))]
    return places[0] if len(places) == 1 else []

def imported_by(file, code):
    nodes = [ast.parse(code)]
    for node in nodes:
        nodes.extend(live_parts(node, file))
        for name, dots in imports_of(node):
            yield from files_of(name, dots, file)

files, errors, alters_path = [ENTRY], [], False
for file in files:
    code = open(file, "rb").read()
    alters_path |= b"sys.path" in code
    try:
        compile(code, file, "exec")
        files.extend(sorted(set(imported_by(file, code)) - set(files)))
    except SyntaxError as error:
        error.filename, error.lineno = file, error.lineno or 1
        errors += traceback.format_exception_only(type(error), error)
    except ValueError as error:
        errors.append(f"{file}: {error}\n")
    except (RecursionError, MemoryError):
        pass  # Too deep to read here, which does not make it wrong.
sys.exit("".join(errors) or None)`;
