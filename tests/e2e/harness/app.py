# SPDX-License-Identifier: GPL-3.0-or-later
"""A running GTK program, seen through AT-SPI and handled as a person would."""

import contextlib
import math
import re
import signal
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Self, TypeVar

from gi.repository import GLib

from . import get_desktop
from .accessible import Node, Program, list_programs
from .desktop import Button, Point, Rect, home_variables, write_settings
from .process import Process
from .waiting import wait_for

T = TypeVar("T")
Name = str | re.Pattern[str]

# The pace of a hand, in seconds. GTK tells gestures apart by time, so these are part of the input.
HOLD_BEFORE_DRAG = 0.15
BETWEEN_MOVES = 0.03
BETWEEN_CLICKS = 0.45
MOVES_IN_DRAG = 6
# A key starts to repeat after two thirds of a second at most.
HOLD_KEY = 1.0

# How far inside its window libadwaita puts a dialog, at most.
DIALOG_DEPTH = 4

# GTK 4.8 calls both a push button.
BUTTON_ROLES = ("push button", "toggle button")


def _pattern(name: Name) -> re.Pattern[str]:
    return re.compile(f"^{re.escape(name)}$") if isinstance(name, str) else name


def make_home(settings: str = "", animations: bool = False) -> Path:
    """A scratch home. settings is more text for the GSettings key file."""
    home = Path(tempfile.mkdtemp(prefix="home-", dir=get_desktop().directory))
    enabled = str(animations).lower()
    # GTK reads the first on Wayland and the second on X11.
    write_settings(home, f"[org/gnome/desktop/interface]\nenable-animations={enabled}\n{settings}")
    (home / ".config/gtk-4.0").mkdir()
    (home / ".config/gtk-4.0/settings.ini").write_text(
        f"[Settings]\ngtk-enable-animations={enabled}\ngtk-font-name=Cantarell 11\n"
        "gtk-print-backends=file\n")
    return home


class App:
    """Starts a program and waits for its window. Use it in a with statement, or call close()."""

    def __init__(
        self, command: Sequence[str | Path], home: Path | None = None,
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.desktop = get_desktop()
        self.home = home or make_home()
        self.env = self.desktop.env | home_variables(self.home) | {
            "G_DEBUG": "fatal-warnings", "GSK_RENDERER": "cairo", **(env or {})}
        self._pointer = Point(0, 0)
        self._holding = False
        self._killed = False
        self._ready_dialog: Node | None = None
        self._origins: dict[tuple[float, float], Point] = {}
        self._last_press = (self._pointer, -math.inf)
        self.process = self._start(command)
        try:
            self._root: Program = self.wait(self._find_root, "the program to start")
            # GTK 4.8 does not say when an alert is active.
            self.wait(lambda: any(window.has_state("active") or window.has_state("modal")
                                  for window in self.windows), "a window")
        except BaseException:
            self.process.stop(signal.SIGKILL)
            raise

    def _start(self, command: Sequence[str | Path]) -> Process:
        return Process(command, self.env, self.home / "output.log", cwd=self.home)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the program. It is an error if it has crashed, as it does on any warning."""
        with contextlib.suppress(GLib.Error):
            # A test that fails in mid-drag must not leave the button down for the next.
            if self._holding:
                self.drop()
            self.sync()
        self.process.stop()
        if self.process.status not in (0, -signal.SIGTERM) and not self._killed:
            self.process.check_running()

    def quit(self) -> None:
        """Presses Ctrl+Q, and checks that the program ends well."""
        self._await_dialog()
        self.desktop.key("ctrl+q")
        wait_for(lambda: self.process.status is not None, "the program to end")
        self.close()

    def kill(self) -> None:
        self._killed = True
        self.process.stop(signal.SIGKILL)

    def _find_root(self) -> Program | None:
        for root in list_programs():
            # One that has just ended may still be listed.
            with contextlib.suppress(GLib.Error):
                if root.pid == self.process.pid:
                    return root
        return None

    # Looking

    @property
    def pid(self) -> int:
        """The process that owns the windows."""
        return self.process.pid

    def wait(self, probe: Callable[[], T | None], what: str | Callable[[], str]) -> T:
        """Like wait_for(), but fails at once if the program ends."""
        def guarded() -> T | None:
            self.process.check_running()
            try:
                return probe()
            except GLib.Error:
                return None  # A widget went away while it was being read.

        return wait_for(guarded, what)

    def expect(self, probe: Callable[[], object], expected: object) -> None:
        """Waits until probe gives the expected value."""
        self.wait(lambda: probe() == expected, lambda: f"{expected!r}; it is {probe()!r}")

    def sync(self) -> None:
        """Returns once the program's main loop has come round."""
        self._root.sync()

    @property
    def windows(self) -> list[Node]:
        return self._root.windows

    def nodes(self, name: Name, role: str | None = None) -> Iterator[Node]:
        """What has this name now, or a name in which this pattern is found."""
        pattern = _pattern(name)
        for window in reversed(self.windows):
            for _, node, found in window.survey():
                if pattern.search(found) and role in (None, node.role):
                    yield node

    def find(self, name: Name, role: str | None = None) -> Node:
        """Waits for the first of nodes()."""
        return self.wait(lambda: next(self.nodes(name, role), None),
                         lambda: f"{role or 'anything'} named {name!r} in\n{self.dump()}")

    def button(self, name: Name) -> Node:
        """Waits for a button that is enabled."""
        return self.wait(
            lambda: next((node for node in self.nodes(name)
                          if node.role in BUTTON_ROLES and node.has_state("sensitive")), None),
            lambda: f"an enabled button named {name!r} in\n{self.dump()}")

    def expect_gone(self, name: Name) -> None:
        self.wait(lambda: not any(self.nodes(name)), f"{name!r} to go")

    def expect_closed(self, name: Name) -> None:
        """Waits until the dialog that shows this has gone, and the window gets the keys again."""
        self.expect_gone(name)
        self.wait(lambda: self.windows[0].has_state("active"), "the window to be active")

    def front(self) -> Node:
        """The dialog on top, which may be inside the window, or else the window."""
        def look() -> Node:
            window = self.windows[-1]
            dialogs = [node for _, node in window.walk(deepest=DIALOG_DEPTH)
                       if node.role in ("dialog", "alert")]
            return dialogs[-1] if dialogs else window

        return self.wait(look, "a window")

    def focused_entry(self) -> Node:
        """Waits for a text field to have the focus."""
        return self.wait(lambda: next(
            (node for node in self.nodes(re.compile("")) if node.role in ("text", "entry")
             and node.has_state("focused")), None), "a text field")

    def dump(self) -> str:
        """The named part of the accessible tree."""
        return "\n".join(
            f"{' ' * depth}{node.role} {node.name!r} {node.description!r} {tuple(node.extents)}"
            for window in self.windows for depth, node in window.walk() if node.name)

    def rect(self, node: Node) -> Rect:
        """Where node is on the screen, once it has been laid out and is at rest."""
        def settled() -> Rect | None:
            rect = self.locate(node)
            return rect if rect.width > 0 and rect == self.locate(node) else None

        return self.wait(settled, f"{node.name!r} to be laid out")

    def point_in(self, target: Point | Node) -> Point:
        """Where to aim at target."""
        if not isinstance(target, Node):
            return target
        rect = self.rect(target)
        if self._root.toolkit_version.startswith("4.8.") or target.window != self.windows[0]:
            return rect.center
        # GTK 4.22 reports a widget too far up and left by the padding of all that it is inside.
        # The aim must still hit a round button that is where it is said to be.
        return rect.center.shifted(min(0.3 * rect.width, 24), min(0.3 * rect.height, 24))

    def locate(self, node: Node) -> Rect:
        """Where node is on the screen just now."""
        main = self.windows[0]
        parent = None if node.window == main else self.locate(main)
        # Newer GTK counts a border as part of the window, and shifts everything by minus its width.
        x, y, width, height = node.window.extents
        size = (width + 2 * x, height + 2 * y)
        # Asking is slow, and the main window moves only when it changes size.
        origin = None if parent else self._origins.get(size)
        if origin is None:
            origin = self.desktop.window_origin(self.pid, node.window.name, *size, parent)
            if not parent:
                self._origins = {size: origin}
        box = node.extents
        return Rect(origin.x + box.x - x, origin.y + box.y - y, box.width, box.height)

    # Handling

    def _pace(self, seconds: float) -> None:
        """Lets the program see the last event, then lets time pass for it."""
        self.sync()
        time.sleep(seconds)
        self.sync()

    def _keep_apart(self, point: Point) -> None:
        """Waits until a press at point will not make a double-click with the last one."""
        last_point, last_time = self._last_press
        if math.dist(point, last_point) < 48:
            time.sleep(max(0, last_time + BETWEEN_CLICKS - time.monotonic()))

    def _await_dialog(self) -> None:
        """A dialog's window can be read before the desktop has shown it and given it the keys."""
        def is_ready() -> bool:
            *others, front = self.windows or [self._root]
            if not others or front == self._ready_dialog or not front.has_state("modal"):
                return True
            # GTK 4.8 does not say when a dialog is active, but only then has it the focus.
            # Its entry rows hide even that, so one counts as having it.
            if not any(window.has_state("active") for window in others) and any(
                    node.role == "text" or node.has_state("focused") for _, node in front.walk()):
                self._ready_dialog = front
                self._pace(BETWEEN_MOVES)
            return front == self._ready_dialog

        self.wait(is_ready, lambda: f"the dialog to get the keys in\n{self.dump()}")

    def _aim(self, point: Point) -> None:
        self._await_dialog()
        self._keep_apart(point)
        self.desktop.move(point)
        self._pointer = point
        self._pace(BETWEEN_MOVES)

    def _path(self, end: Point) -> list[Point]:
        start, self._pointer = self._pointer, end
        return [start.towards(end, (i + 1) / MOVES_IN_DRAG) for i in range(MOVES_IN_DRAG)]

    def click(self, target: Point | Node, button: Button = Button.LEFT, count: int = 1) -> None:
        point = self.point_in(target)
        self._aim(point)
        if count > 1:
            self.desktop.click(button, count)
        else:
            # A GtkButton can miss a click that is over before the program has seen it begin.
            self.desktop.press(button)
            self._pace(BETWEEN_MOVES)
            self.desktop.release(button)
        self._last_press = (point, time.monotonic())
        self._pace(BETWEEN_MOVES)

    def grab(self, point: Point) -> None:
        """Presses at point, and holds for long enough that moving will start a drag."""
        self._aim(point)
        self.desktop.press()
        self._holding = True
        self._last_press = (point, time.monotonic())
        self._pace(HOLD_BEFORE_DRAG)

    def carry(self, point: Point) -> None:
        for step in self._path(point):
            self.desktop.move(step)
            self._pace(BETWEEN_MOVES)

    def drop(self) -> None:
        self.desktop.release()
        self._holding = False
        self._pace(BETWEEN_MOVES)

    def throw(self, point: Point) -> None:
        """Leaps to point and lets go, while the program is too busy to tell one from the other."""
        with self.process.stalled():
            self.desktop.move(point)
            time.sleep(BETWEEN_MOVES)
            self.desktop.release()
            time.sleep(BETWEEN_MOVES)
        self._pointer, self._holding = point, False
        self._pace(BETWEEN_MOVES)

    def drag(self, start: Point, end: Point) -> None:
        self.grab(start)
        self.carry(end)
        self.drop()

    def flick(self, start: Point, end: Point) -> None:
        self._aim(start)
        self.desktop.flick(self._path(end))
        self._last_press = (start, time.monotonic())
        self._pace(BETWEEN_MOVES)

    def press_button(self, name: Name) -> None:
        self.click(self.button(name))

    def activate(self, label: str) -> None:
        """Activates the button that shows this text, as a screen reader does."""
        node = self.find(label, "label")
        while node.role not in BUTTON_ROLES:
            node = node.parent
        self.wait(lambda: node.has_state("sensitive"), f"{label} to be enabled")
        node.activate()

    def tap(self, target: Point | Node, count: int = 1) -> None:
        point = self.point_in(target)
        self._await_dialog()
        self._keep_apart(point)
        for _ in range(count):
            self.desktop.touch_down(point)
            self.desktop.touch_up()
        self._last_press = (point, time.monotonic())
        self._pace(BETWEEN_MOVES)

    @contextlib.contextmanager
    def finger(self, start: Point) -> Iterator[Callable[[Point], None]]:
        """Keeps a finger on the screen, and gives a function that slides it to a point."""
        def slide(end: Point) -> None:
            for step in self._path(end):
                self.desktop.touch_move(step)
                self._pace(BETWEEN_MOVES)

        self._await_dialog()
        self.desktop.touch_down(start)
        self._pointer = start
        try:
            yield slide
            # It comes to rest first, so that nothing scrolls on.
            self._pace(2 * HOLD_BEFORE_DRAG)
            self.desktop.touch_move(self._pointer.shifted(1, 0))
        finally:
            self.desktop.touch_up()

    def pinch(self, middle: Point) -> None:
        """Spreads two fingers to three times their distance."""
        self._await_dialog()
        self.desktop.touch_down(middle.shifted(-20, 0), 0)
        self.desktop.touch_down(middle.shifted(20, 0), 1)
        for reach in (30, 40, 50, 60):
            self.desktop.touch_move(middle.shifted(-reach, 0), 0)
            self.desktop.touch_move(middle.shifted(reach, 0), 1)
            self.sync()
        self.desktop.touch_up(0)
        self.desktop.touch_up(1)

    def focusable(self) -> list[Node]:
        """What can take the focus, in front."""
        return self.wait(lambda: [node for _, node in self.front().walk()
                                  if node.has_state("focusable")], "controls")

    def tab_round(self, controls: list[Node]) -> Iterator[Node]:
        """Presses Tab until the focus is where it began, and yields each stop of focusable()."""
        def focus_after(index: int) -> Node | None:
            others = controls[index + 1:] + controls[:max(index, 0)]
            return next((node for node in others if node.has_state("focused")), None)

        if not focus_after(-1):
            self.key("Tab")
        stop = self.wait(lambda: focus_after(-1), "a control to have the focus")
        stops: list[Node] = []
        while stop not in stops:
            stops.append(stop)
            yield stop
            self.key("Tab")
            stop = self.wait(lambda: focus_after(controls.index(stops[-1])),
                             lambda: f"Tab to lead on from {[node.name for node in stops]}")

    def tab_to(self, name: Name) -> Node:
        for stop in self.tab_round(self.focusable()):
            if _pattern(name).search(stop.name):
                return stop
        raise AssertionError(f"Tab does not reach {name!r} in\n{self.dump()}")

    def choose_file(self, path: Path) -> None:
        """Answers the dialog that opens a file."""
        self.click(self.find("Home", "label"))
        self.key("ctrl+l")
        self._enter_path(path, "Open")

    def save_file(self, path: Path) -> None:
        """Answers the dialog that saves a file."""
        self._enter_path(path, "Save")

    def _enter_path(self, path: Path, verb: str) -> None:
        button = self.wait(lambda: next(
            (node for _, node, name in self.front().survey()
             if node.role == "push button" and re.search(rf"\b{verb}$", name)), None), verb)
        # The entry's completion garbles a path that is typed quickly.
        self.focused_entry().text = str(path)
        self.wait(lambda: button.has_state("sensitive"), f"{verb} to be enabled")
        # That opens the list of completions, and Enter would take the row under the pointer.
        button.activate()

    def key(self, chord: str) -> None:
        self._await_dialog()
        self.desktop.key(chord)
        self._pace(BETWEEN_MOVES)

    def write(self, text: str) -> None:
        self._await_dialog()
        self.desktop.write(text)
        self._pace(BETWEEN_MOVES)

    def open_menu(self, mnemonic: str) -> None:
        """Keeps Alt down until the menu is open: mutter refuses it once another key has moved."""
        self.desktop.set_key("Alt_L", True)
        try:
            self.key(mnemonic)
            self.find(re.compile(""), "menu item")
        finally:
            self.desktop.set_key("Alt_L", False)

    def hold_key(self, name: str) -> None:
        """Keeps a key down for long enough that it repeats."""
        self._await_dialog()
        self.desktop.set_key(name, True)
        try:
            self._pace(HOLD_KEY)
        finally:
            self.desktop.set_key(name, False)
        self._pace(BETWEEN_MOVES)

    def field(self, name: Name) -> Node:
        """Waits for a field in front that holds a number."""
        return self.wait(lambda: next(
            (node for _, node in self.front().walk()
             if node.role == "spin button" and _pattern(name).search(node.name)), None),
            f"the field {name!r}")

    def type_over(self, field: Node, text: str) -> None:
        """Replaces the text of a field, and presses no Enter."""
        rect = self.rect(field)
        self.click(Point(rect.x + 0.25 * rect.width, rect.center.y))
        self.key("ctrl+a")
        self.key("BackSpace")
        if text:
            self.write(text)
