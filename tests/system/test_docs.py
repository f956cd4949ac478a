"""The docs' links lead somewhere, and their command lines parse."""

import re
import shlex
from functools import cache
from urllib.parse import urlsplit

import pytest
from markdown_it import MarkdownIt

from spicule import cli
from spicule.errors import InputError
from spicule.sources import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
LAUNCHERS = ("generate", "lint", "record")  # Only ./spicule knows these.
COMMAND = re.compile(r"(?:^|\$ |&& |- |: )(?:\S*/)?(spicule|litex_soc\.py) (\S.*)", re.MULTILINE)
# What a sentence's placeholders may stand for.
EXAMPLES = {"CORE": "m4", "LEVEL": "none", "METHOD": "ntt", "FORM": "fast", "B": "ahb"}
EXAMPLES |= {"NAME": "renode"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@cache
def tokens(page):
    blocks = MarkdownIt("commonmark").enable("table").parse(page.read_text())
    return [token for block in blocks for token in [block, *(block.children or [])]]


def anchors(page):
    """As GitHub makes them."""
    found = tokens(page)
    titles = [found[at + 1].content for at, each in enumerate(found) if each.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def command_lines(page):
    """Each one's arguments, and whether it stands in a block, and so must be complete."""
    for token in tokens(page):
        if token.type in ("fence", "code_inline"):
            for program, line in COMMAND.findall(token.content.replace("\\\n", " ")):
                line = re.split(r" (?:[<>|#]|&&) ", re.sub(r"\[.*?\]", "", line))[0]
                words = [EXAMPLES.get(word, word) for word in shlex.split(line)]
                yield ["soc"] * (program != "spicule") + words, token.type == "fence"


@each_page
def test_each_link_leads_to_a_file_and_its_heading(page):
    broken = []
    for token in tokens(page):
        link = token.attrs.get("href") or token.attrs.get("src")
        if link and not (parts := urlsplit(link)).scheme:
            target = page.parent / parts.path if parts.path else page
            if not target.exists() or (parts.fragment and parts.fragment not in anchors(target)):
                broken.append(link)
    assert broken == []


@each_page
def test_each_command_line_parses(page):
    refused = []
    for words, is_complete in command_lines(page):
        if words[0] in (*LAUNCHERS, "COMMAND"):
            continue
        try:
            args = cli.parse(words)
        except InputError as error:
            if is_complete or not re.search("are required|expected one argument", str(error)):
                refused.append(f"{shlex.join(words)}: {error}")
        else:
            paths = [word for word in getattr(args, "pytest_args", []) if word.startswith("tests/")]
            refused += [path for path in paths if not (ROOT / path).exists()]
    assert refused == []


def test_each_command_is_shown_and_each_page_is_listed():
    shown = {words[0] for page in PAGES for words, _ in command_lines(page)}
    assert shown >= set(cli.COMMANDS)
    listed = {token.attrs.get("href") for token in tokens(ROOT / "README.md")}
    assert listed >= {f"docs/{page.name}" for page in ROOT.glob("docs/*.md")}
