# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads the campaign's chapters, for the build and for translators (docs/campaign.md).

campaign.py index TOOL INDEX.c RESOURCES.xml DEPFILE
campaign.py messages
"""

import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
CAMPAIGN = ROOT / "data" / "campaign"
LEVELS = CAMPAIGN / "levels"
CHAPTERS = sorted(CAMPAIGN.glob("chapters/*.toml"))
GRADES = ["easy", "medium", "hard", "expert", "none"]
TOOLS = ["inspect", "ways", "notes", "suppose", "check"]

Table = dict[str, Any]


class Fault(Exception):
    """Something that the author has to put right."""


def read_table(path: Path) -> Table:
    try:
        text = path.read_text(encoding="utf-8")
        return tomllib.loads(text) if path.suffix == ".toml" else dict(json.loads(text))
    except ValueError as error:
        raise Fault(f"{path}: {error}") from error


def quote(text: str) -> str:
    """A string of JSON, C and PO alike."""
    return json.dumps(text, ensure_ascii=False)


def run_tool(tool: Path, *arguments: str, given: str = "") -> str:
    result = subprocess.run(
        [tool.absolute(), *arguments], input=given, capture_output=True, encoding="utf-8",
        cwd=LEVELS, env=os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": ""})
    if result.returncode != 0:
        raise Fault((result.stderr or result.stdout).strip())
    return result.stdout


def name_cut_level(folder: str, plan: Table) -> str:
    return f"{folder}/" + "-".join(re.findall(r"\w+", plan["title"].lower())) + ".mosaic"


def list_levels(chapter: Table) -> tuple[list[str], list[str]]:
    """The files of the levels that keep their author's order, and of those sorted by effort."""
    chosen = [name_cut_level("path", plan) for plan in chapter.get("level", [])]
    cut = [name_cut_level("pictures", plan) for plan in chapter.get("picture", [])]
    cut += [name_cut_level("ornaments", plan) for plan in chapter.get("ornaments", [])]
    return chapter.get("typed", []) + chosen, cut


def check_levels(tool: Path, names: list[str], murals: list[str]) -> dict[str, Table]:
    """The members of each level's file, with its id, grade and effort."""
    present = {path.relative_to(LEVELS).as_posix() for path in LEVELS.glob("*/*.mosaic")}
    if missing := set(names + murals) - present:
        raise Fault(f"{LEVELS / min(missing)} is missing. Run build-aux/cut-campaign.")
    if strays := present - set(names + murals):
        raise Fault(f"{LEVELS / min(strays)} is in no chapter. List it or delete it.")

    efforts = dict(re.findall(r"^(.*): .* effort (\d+)$", run_tool(tool, "check", *names), re.M))
    verdicts = map(json.loads, run_tool(tool, "check", "--json", *names).splitlines())
    return {
        name: read_table(LEVELS / name) | {
            "id": verdict["id"], "grade": verdict["grade"] or "none",
            "effort": int(efforts.get(name, 0))}
        for name, verdict in zip(names, verdicts, strict=True)}


def find_introductions(chapter: Table, titles: list[str]) -> dict[str, str]:
    """The tool that a level introduces, by the level's title."""
    introductions: dict[str, str] = chapter.get("introduces", {})
    for title, tool in introductions.items():
        if title not in titles:
            raise Fault(f"“{title}” introduces a tool, but is not in “{chapter['title']}”.")
        if tool not in TOOLS:
            raise Fault(f"“{title}” introduces “{tool}”, which is none of {', '.join(TOOLS)}.")
    return introductions


def spell_level(name: str, level: Table, introductions: dict[str, str]) -> str:
    board = level["board"]
    loose = [piece.get("count", 1) for piece in level["pieces"] if "at" not in piece]
    n_pieces = 0 if level.get("spare") else sum(loose)
    description = quote(level["description"]) if "description" in level else "NULL"
    return (f"  {{ {quote(level['title'])}, {quote(name)}, {quote(level['id'])}, "
            f"MG_GRADE_{level['grade'].upper()}, {max(map(len, board))}, {len(board)}, "
            f"{n_pieces}, {description}, "
            f"MG_THINK_{introductions.get(level['title'], 'none').upper()} }},\n")


def check_panels(tool: Path, name: str) -> list[Table]:
    """The same for the panels of a mural, each under the mural's title."""
    mural = read_table(LEVELS / name)
    if not mural.get("mural"):
        raise Fault(f"{LEVELS / name} is not a mural.")
    verdicts = map(json.loads, run_tool(tool, "check", "--json", name).splitlines())
    return [panel | {"title": mural["title"], "id": verdict["id"],
                     "grade": verdict["grade"] or "none"}
            for panel, verdict in zip(mural["levels"], verdicts, strict=True)]


def spell_mural(tool: Path, symbol: str, name: str) -> str:
    mural, panels = read_table(LEVELS / name), check_panels(tool, name)
    summary = quote(mural["description"]) if "description" in mural else "NULL"
    return (f"static const MgIndexLevel {symbol}_panels[] = {{\n"
            + "".join(spell_level(name, panel, {}) for panel in panels)
            + f"}};\n\nstatic const MgIndexChapter {symbol} = {{\n"
            f"  {quote('mural-' + Path(name).stem)}, {quote(mural['title'])}, {summary}, "
            f"{symbol}_panels, {len(panels)}, NULL, FALSE\n}};\n\n")


def write_index(tool: Path, index: Path, resources: Path, depfile: Path) -> None:
    chapters = [read_table(path) for path in CHAPTERS]
    names = [name for chapter in chapters for part in list_levels(chapter) for name in part]
    murals = [chapter["mural"] for chapter in chapters if "mural" in chapter]
    levels = check_levels(tool, names, murals)

    text = '#include "mg-campaign-index.h"\n\n'
    rows = ""
    for number, chapter in enumerate(chapters):
        ordered, cut = list_levels(chapter)
        cut.sort(key=lambda name: (GRADES.index(levels[name]["grade"]), levels[name]["effort"]))
        text += f"static const MgIndexLevel chapter_{number}[] = {{\n"
        titles = [levels[name]["title"] for name in ordered + cut]
        introductions = find_introductions(chapter, titles)
        text += "".join(spell_level(name, levels[name], introductions) for name in ordered + cut)
        text += "};\n\n"
        if "mural" in chapter:
            text += spell_mural(tool, f"mural_{number}", chapter["mural"])
        mural = f"&mural_{number}" if "mural" in chapter else "NULL"
        rows += (f"  {{ {quote(CHAPTERS[number].stem)}, {quote(chapter['title'])}, "
                 f"{quote(chapter['summary'])}, chapter_{number}, {len(ordered + cut)}, "
                 f"{mural}, {'TRUE' if chapter.get('main') else 'FALSE'} }},\n")
    index.write_text(f"{text}const MgIndexChapter mg_index_chapters[] = {{\n{rows}}};\n\n"
                     f"const guint mg_index_n_chapters = {len(chapters)};\n", encoding="utf-8")

    files = "".join(f"<file>{name}</file>\n" for name in names + murals)
    resources.write_text(
        f'<gresources><gresource prefix="/campaign">\n{files}</gresource></gresources>\n',
        encoding="utf-8")

    # A folder changes when a file is added to it.
    sources = [CAMPAIGN / "chapters", *CHAPTERS, *LEVELS.rglob("*")]
    escaped = (re.sub(r"[ #]", r"\\\g<0>", str(path)) for path in sources)
    depfile.write_text(f"{index}: {' '.join(escaped)}\n", encoding="utf-8")


def print_messages() -> None:
    """Prints the campaign's texts as a translation template."""
    entries: dict[str, str] = {}

    def add(path: Path, key: str, note: str = "") -> None:
        if text := read_table(path).get(key):
            comment = f"#. Translators: {note}\n" if note else ""
            entries.setdefault(text, f"{comment}#: {path.relative_to(ROOT)}\n")

    for chapter in CHAPTERS:
        add(chapter, "title", "the title of a chapter of levels.")
        add(chapter, "summary")
        ordered, cut = list_levels(read_table(chapter))
        for name in ordered + cut:
            add(LEVELS / name, "title", "the title of a level, after its picture or its shape.")
            add(LEVELS / name, "description")
        if mural := read_table(chapter).get("mural"):
            add(LEVELS / mural, "title", "the title of a mural, after its picture.")
            add(LEVELS / mural, "description")

    print('msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"')
    for text, comments in entries.items():
        print(f'\n{comments}msgid {quote(text)}\nmsgstr ""')


if __name__ == "__main__":
    try:
        match sys.argv[1:]:
            case ["index", tool, index, resources, depfile]:
                write_index(Path(tool), Path(index), Path(resources), Path(depfile))
            case ["messages"]:
                print_messages()
            case _:
                sys.exit(__doc__)
    except (Fault, OSError) as error:
        sys.exit(f"campaign.py: {error}")
