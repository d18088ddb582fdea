"""Reads the command's help pages."""

import re


def choices(workspace, kind):
    return workspace.run("--choices", kind).stdout.split()


def help_pages(workspace):
    """Each verb's page, and the overview under "help"."""
    verbs = [*choices(workspace, "verb"), "help"]
    return {verb: workspace.run("help", verb).stdout for verb in verbs}


def section(page, heading):
    return page.partition(f"\n{heading}:\n")[2].partition("\n\n")[0]


def options_in(page):
    return set(re.findall(r"^  (?:-\w, )?(--[\w-]+)", section(page, "Options"), re.M))


def examples_in(page):
    return re.findall(r"^  ([^# ].*)", section(page, "Examples"), re.M)


def words_in(text):
    return set(re.findall(r"[\w-]+", text))
