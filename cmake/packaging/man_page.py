"""Writes the man page from the program's own help. Usage: man_page.py PROGRAM OUT.gz"""

import gzip
import re
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

ENDING = r""".SH EXIT STATUS
0 on success, 1 for bad input or a failed job, and 2 for bad usage.
.SH FILES
.TP
.I $XDG_CONFIG_HOME/mote
The editor's preferences.
.TP
.I $XDG_STATE_HOME/mote
Unsaved work, kept for recovery.
.TP
.I share/mote
The presets, the textures and the JSON Schema of .pr4 files, under the installation's prefix.
.SH SEE ALSO
The manual begins at
.I share/doc/mote/README.md
under the same prefix.
"""
DEEPEST_ENTRY = 12  # a line that is indented further goes on with the entry above it
# The term ends at a gap, or where it is so long that one space is left, before a word with a capital initial.
ENTRY = re.compile(r"(.+?)(?:  +| (?=[A-Z][a-z])|$)(.*)")


@dataclass
class Help:
    usage: str = ""
    prose: list[str] = field(default_factory=list)
    groups: dict[str, list[list[str]]] = field(default_factory=dict)  # a heading's entries, each a term and its text

    def take_commands(self):
        heading = next(heading for heading in self.groups if heading.lower() == "subcommands")
        return [term for term, _ in self.groups.pop(heading)]


def read_help(program, *command):
    page = Help()
    entries = []
    for line in subprocess.check_output([program, *command, "--help"], encoding="utf-8").splitlines():
        text = line.strip()
        indent = len(line) - len(line.lstrip())
        if not text:
            continue
        if "[OPTIONS]" in text:
            page.usage = text[text.index("[OPTIONS]") :]
        elif indent == 0 and text.endswith(":"):
            entries = page.groups.setdefault(text[:-1], [])
        elif indent == 0:
            page.prose.append(text)
        elif indent > DEEPEST_ENTRY:
            entries[-1][1] += " " + text
        else:
            term, meaning = ENTRY.fullmatch(re.sub(r", *--", ", --", text)).groups()
            entries.append([term.replace("{false}", ""), meaning])
    return page


def escape(text):
    text = text.strip().replace("\\", r"\e").replace("-", r"\-")
    return r"\&" + "".join(letter if letter.isascii() else rf"\[u{ord(letter):04X}]" for letter in text)


def body(page):
    for paragraph in page.prose:
        yield from (".PP", escape(paragraph))
    for heading, entries in page.groups.items():
        if heading.lower() not in ("positionals", "options"):
            yield from (".PP", f".I {escape(heading)}")
        for term, meaning in entries:
            yield from (".TP", rf"\fB{escape(term)}\fR", escape(meaning))


def man_page(program):
    version = subprocess.check_output([program, "--version"], encoding="utf-8").strip()
    editor = read_help(program)
    commands = {name: read_help(program, name) for name in editor.take_commands()}
    yield f'.TH MOTE 1 "" "{version}" "User Commands"'
    yield from (".SH NAME", r"mote \- a particle\-effect editor", ".SH SYNOPSIS", ".B mote", "[FILE]")
    for name, page in commands.items():
        yield from (".br", f".B mote {name}", escape(page.usage))
    yield from (".SH DESCRIPTION", *body(editor), ".SH COMMANDS")
    for name, page in commands.items():
        for entries in page.groups.values():
            entries[:] = [entry for entry in entries if "--help" not in entry[0]]
        yield from (f".SS mote {name}", *body(page))
    yield ENDING


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(gzip.compress("\n".join(man_page(sys.argv[1])).encode(), mtime=0))
