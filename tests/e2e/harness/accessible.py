# SPDX-License-Identifier: GPL-3.0-or-later
"""The accessible tree of a program, read over AT-SPI's D-Bus interfaces.

libatspi makes three calls for each object of a search, which would be most of the tests' time.
"""

import contextlib
import functools
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from gi.repository import Atspi, GLib

from . import get_desktop
from .desktop import Rect
from .waiting import PATIENCE

ROOT = "/org/a11y/atspi/accessible/root"
NOTHING = "/org/a11y/atspi/null"


def _call(program: str, path: str, method: str, signature: str = "", *arguments: object) -> Any:
    interface, _, member = method.rpartition(".")
    return get_desktop().bus.call_sync(
        program, path, interface, member, GLib.Variant(f"({signature})", arguments), None, 0,
        int(PATIENCE * 1000), None)


class _Item(NamedTuple):
    """What a program's cache says of an object."""

    n_children: int
    name: str
    role: int


def _read_cache(program: str) -> dict[str, _Item]:
    """The objects that have been asked for before, by path. It does not tell which are hidden."""
    items = _call(program, "/org/a11y/atspi/cache", "org.a11y.atspi.Cache.GetItems")
    items = items.get_child_value(0)
    fields = (items.get_child_value(i).get_child_value for i in range(items.n_children()))
    return {field(0).get_child_value(1).get_string():
            _Item(field(4).get_int32(), field(6).get_string(), field(7).get_uint32())
            for field in fields}


def _list_children(program: str, top: str, cache: dict[str, _Item]) -> dict[str, list[str]]:
    """The paths of the children of top and of what is within it, without waiting for each."""
    bus = get_desktop().bus
    families: dict[str, list[str]] = {}
    pending = set()

    def ask(path: str) -> None:
        if path in cache and cache[path].n_children > 0:
            pending.add(path)
            bus.call(program, path, "org.a11y.atspi.Accessible", "GetChildren", None, None, 0,
                     int(PATIENCE * 1000), None, take, path)

    def take(_: object, result: Any, path: str) -> None:
        pending.remove(path)
        with contextlib.suppress(GLib.Error):
            found = bus.call_finish(result).get_child_value(0)
            families[path] = [found.get_child_value(i).get_child_value(1).get_string()
                              for i in range(found.n_children())]
            for child in families[path]:
                ask(child)

    ask(top)
    while pending:
        GLib.MainContext.default().iteration(True)
    return families


class Node:
    """An accessible object. What can change is read afresh."""

    def __init__(self, program: str, path: str, window: "Node | None" = None) -> None:
        self.program, self.path = program, path
        self.window = window or self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Node) and (self.program, self.path) == (other.program, other.path)

    def __hash__(self) -> int:
        return hash(self.path)

    def _ask(self, method: str, signature: str = "", *arguments: object) -> Any:
        return _call(self.program, self.path, f"org.a11y.atspi.{method}", signature, *arguments)[0]

    def _get(self, name: str) -> Any:
        interface, member = name.split(".")
        return _call(self.program, self.path, "org.freedesktop.DBus.Properties.Get", "ss",
                     f"org.a11y.atspi.{interface}", member)[0]

    @property
    def name(self) -> str:
        return str(self._get("Accessible.Name"))

    @property
    def description(self) -> str:
        return str(self._get("Accessible.Description"))

    @functools.cached_property
    def role(self) -> str:
        """The role as libatspi names it: "push button", "label", "table cell"."""
        return str(Atspi.role_get_name(self._ask("Accessible.GetRole")))

    def has_state(self, state: str) -> bool:
        """Whether it is "sensitive", "focused", "pressed" and so on."""
        word, bit = divmod(int(getattr(Atspi.StateType, state.upper())), 32)
        return bool(self._ask("Accessible.GetState")[word] >> bit & 1)

    @functools.cached_property
    def _is_component(self) -> bool:
        return "org.a11y.atspi.Component" in self._ask("Accessible.GetInterfaces")

    @property
    def extents(self) -> Rect:
        """Where it is in its window. A page of a stack is no widget, and is nowhere."""
        if not self._is_component:
            return Rect(0, 0, 0, 0)
        return Rect(*self._ask("Component.GetExtents", "u", int(Atspi.CoordType.WINDOW)))

    @property
    def value(self) -> float:
        """Where a slider stands."""
        return float(self._get("Value.CurrentValue"))

    @property
    def text(self) -> str:
        """What an entry holds."""
        return str(self._ask("Text.GetText", "ii", 0, self._get("Text.CharacterCount")))

    @text.setter
    def text(self, text: str) -> None:
        self._ask("EditableText.SetTextContents", "s", text)

    def activate(self, action: str | None = None) -> None:
        """Presses it as a screen reader does. That needs no aim, and no focus on its window."""
        index = 0
        if action is not None:
            index = [self._ask("Action.GetName", "i", i)
                     for i in range(self._get("Action.NActions"))].index(action)
        self._ask("Action.DoAction", "i", index)

    @property
    def parent(self) -> "Node":
        return Node(self.program, self._get("Accessible.Parent")[1], self.window)

    @property
    def children(self) -> list["Node"]:
        found = []
        for i in range(self._get("Accessible.ChildCount")):
            # A hidden page of a stack counts a child that it then denies.
            with contextlib.suppress(GLib.Error):
                found.append(self._ask("Accessible.GetChildAtIndex", "i", i))
        return [Node(program, path, self.window) for program, path in found if path != NOTHING]

    def survey(self) -> Iterator[tuple[int, "Node", str]]:
        """It and all within it, with the depth and the name of each."""
        cache = _read_cache(self.program)
        families = _list_children(self.program, self.path, cache)

        def visit(node: Node, depth: int) -> Iterator[tuple[int, Node, str]]:
            item, paths = cache.get(node.path), families.get(node.path, [])
            if item:
                node.role = str(Atspi.role_get_name(item.role))
            yield depth, node, item.name if item else node.name
            for child in ([Node(self.program, path, self.window) for path in paths]
                          if item and item.n_children == len(paths) else node.children):
                yield from visit(child, depth + 1)

        return visit(self, 0)

    def walk(self, deepest: float = math.inf) -> Iterator[tuple[int, "Node"]]:
        """It and all within it down to this depth, with the depth of each."""
        if deepest == math.inf:
            yield from ((depth, node) for depth, node, _ in self.survey())
            return
        yield 0, self
        for child in self.children if deepest > 0 else []:
            yield from ((depth + 1, node) for depth, node in child.walk(deepest - 1))


class Program(Node):
    """The root of a program's tree."""

    def __init__(self, name: str) -> None:
        super().__init__(name, ROOT)

    @property
    def pid(self) -> int:
        return int(_call("org.freedesktop.DBus", "/",
                         "org.freedesktop.DBus.GetConnectionUnixProcessID", "s", self.program)[0])

    @functools.cached_property
    def toolkit_version(self) -> str:
        return str(self._get("Application.Version"))

    @property
    def windows(self) -> list[Node]:
        return [Node(self.program, child.path) for child in self.children]

    def sync(self) -> None:
        """Returns once the program's main loop has come round."""
        self._get("Accessible.ChildCount")


def list_programs() -> list[Program]:
    found = _call("org.a11y.atspi.Registry", ROOT, "org.a11y.atspi.Accessible.GetChildren")[0]
    return [Program(name) for name, _ in found]
