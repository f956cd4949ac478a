"""Builds the examples as a user would: in a copy, from the commands' output alone."""

import shutil

from spicule import tools
from spicule.sources import ROOT


def copy_example(name, folder):
    shutil.copytree(ROOT / "examples" / name, folder, dirs_exist_ok=True)


def make(folder, *arguments):
    tools.require("make").run(*arguments, cwd=folder)
