# SPDX-License-Identifier: GPL-3.0-or-later
"""Two windows race over loopback. The guest's is in front, and gets the pointer and the keys."""

import json
import re
import socket
import string
import subprocess

from harness.app import App, make_home
from harness.case import GameCase
from harness.game import BUILD_DIR, GLAZES, PROGRAM, SETTINGS_GROUP, Game
from harness.levels import Fit, turned

HOST_NAME = "<b>Ada</b> & co"
INVITATION = re.compile(r"^127\.0\.0\.1:\d+ \w{4}-\w{4}$")


class Racer(Game):
    """Starts on the home page, so that the only board it ever has is that of the race."""

    def __init__(self, name, settings="", home=None, **env):
        home = home or make_home(f"{SETTINGS_GROUP}\nrace-name='{name}'\n{settings}\n")
        (home / ".local/share/mosaic-grid").mkdir(parents=True, exist_ok=True)
        App.__init__(self, [PROGRAM], home, {"GSETTINGS_SCHEMA_DIR": str(BUILD_DIR / "data"),
                                             "MOSAIC_GRID_RACE_ADDRESS": "127.0.0.1", **env})


def is_block(shape):
    return len(shape) == len(shape[0]) == 2 and "." not in "".join(shape)


def deal(game):
    """Waits for the round to start, and works its solution out from what is on screen."""
    game.expect_level("")
    clues = {cell: re.search(r"clue ([^,]+)", node.name) for cell, node in game.cells.items()}
    for piece in game.pieces:
        for row in re.findall(r"Row \d+: ([^.]*)\.", piece.description):
            for name in row.split(", "):
                unused = set(string.ascii_lowercase) - {"x", *GLAZES.values()}
                GLAZES.setdefault(name, min(unused))

    def glaze(cell):
        return "." if cell not in clues else GLAZES[clues[cell][1]] if clues[cell] else "#"

    shapes = game.tray()
    level = {
        "mosaic": 1,
        "board": ["".join(glaze((x, y)) for x in range(6)) for y in range(6)],
        "pieces": [{"shape": shape, "align": 2 if is_block(shape) else 1} for shape in shapes],
    }
    solved = subprocess.run([BUILD_DIR / "src/tool/mosaic-tool", "solve", "--json", "-"], text=True,
                            input=json.dumps(level), check=True, stdout=subprocess.PIPE).stdout
    return [Fit(turned(shapes[each["piece"]], each["turns"]), each["x"], each["y"])
            for each in json.loads(solved)["solution"]]


def act(game, action):
    """Activates an action of a window that is not in front."""
    game.windows[0].activate(action)


def is_listening(invitation):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(re.split("[: ]", invitation)[1]))) == 0


def say(guest, kind, **members):
    guest.sendall(json.dumps({"race": 1, "type": kind, **members}).encode() + b"\n")


class Race(GameCase):
    def join_unseen(self, invitation, name):
        """A guest with no window."""
        _, port, secret = re.split("[: ]", invitation)
        guest = self.enterContext(socket.create_connection(("127.0.0.1", int(port))))
        say(guest, "hello", secret=secret.replace("-", ""), token=name[0] * 26, name=name)
        return guest

    def gather(self):
        host = self.adopt(Racer(HOST_NAME))
        host.activate("Race")
        host.activate("Host a Race")
        invitation = host.find(INVITATION, "label").name

        # Pasting their own link does not end the race.
        act(host, "win.copy-invitation")
        host.key("ctrl+v")
        host.find("This is the invitation to your own race", "label")

        guest = self.adopt(Racer("Bo", **host.desktop.start_other_bus()))
        guest.activate("Race")
        guest.find("Were You Invited?", "label")
        guest.key("Tab")
        guest.write(invitation.lower())
        guest.key("Return")
        guest.find(HOST_NAME, "label")
        host.find("Not Ready", "label")
        guest.key("Return")
        host.find("Everyone is ready", "label")
        host.activate("Start")
        return host, guest, invitation

    def test_a_round(self):
        host, guest, _ = self.gather()
        solution = deal(guest)
        host.expect_level("")
        self.assertEqual(host.tray(), guest.tray())

        guest.key("alt+Left")
        guest.find("Leave the Race?", "label")
        guest.key("Escape")
        guest.expect_closed("Leave the Race?")

        guest.key("h")
        guest.key("p")
        guest.place(*solution[:2])
        host.find(f"Bo has placed 2 of {len(solution)} pieces")
        self.assertEqual(host.board(), {})
        guest.key("ctrl+z")
        host.find(f"Bo has placed 1 of {len(solution)} pieces")

        guest.place(*solution[1:])
        guest.find("You Win the Round", "label")
        host.find(re.compile(r"^\d+ seconds left$"), "label")

        act(host, "win.end-round")
        host.find("Bo Wins the Round", "label")
        guest.find("+2", "label")
        host.activate("Next Round")
        guest.find("Round 2 of 3", "label")

    def test_a_guest_crashes_and_the_host_leaves(self):
        host, guest, invitation = self.gather()
        solution = deal(guest)
        guest.place(solution.pop())
        host.find(re.compile("^Bo has placed 1 "))

        guest.kill()
        host.find("Away", "label")
        act(host, "win.show-invitation")
        host.find(invitation, "label")
        host.button("Copy Link")
        host.key("Escape")
        host.expect_gone(invitation)

        guest = self.adopt(Racer("Bo", home=guest.home, **host.desktop.start_other_bus()))
        guest.activate("Race")
        guest.find("Were You Invited?", "label")
        guest.key("Return")
        guest.expect_level("")

        act(host, "win.back")
        host.find("End the Race?", "label")
        self.assertTrue(is_listening(invitation))
        host.activate("End Race")
        guest.find("The host has left the race. You can finish on your own.", "label")
        self.assertFalse(is_listening(invitation))

        host.close()
        guest.wait(lambda: guest.windows[0].has_state("active"), "the focus")
        guest.place(*solution)
        guest.wait(guest.is_won, "the finish")

    def test_an_open_menu_stays_with_its_player(self):
        host = self.adopt(Racer("Ada"))
        host.activate("Race")
        host.activate("Host a Race")
        invitation = host.find(INVITATION, "label").name
        bo = self.join_unseen(invitation, "Bo")
        options = host.find("Options for Bo")
        cy = self.join_unseen(invitation, "Cy")
        host.find("Cy", "label")

        def is_open():
            return any(host.nodes(re.compile(""), "menu item"))

        # Wayland shows a menu only in answer to real input.
        host.click(options)
        host.wait(is_open, "Bo’s menu")
        say(cy, "ready", ready=True)
        host.find("Ready", "label")
        self.assertTrue(is_open())

        # Cy moves up into the row, and must not be removed in Bo's place.
        say(bo, "bye", reason="left")
        host.expect_gone("Bo")
        host.expect(is_open, False)

    def test_a_link_waits_for_the_player(self):
        with socket.create_server(("127.0.0.1", 0)) as server:
            server.setblocking(False)
            game = self.adopt(Racer("Bo"))
            link = f"mosaic-grid:race/127.0.0.1:{server.getsockname()[1]}/AAAA-BBBB"
            subprocess.run([PROGRAM, link], env=game.env, check=True)
            game.find("Were You Invited?", "label")
            self.assertRaises(BlockingIOError, server.accept)

        game.key("Return")
        game.find(re.compile("^No race answers at this address"), "label")
