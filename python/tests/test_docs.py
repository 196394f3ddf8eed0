"""Checks the links of every Markdown page, and runs the quick commands.

A `sh` or `python` fence is run as written when the line before it is `<!-- run -->`. The fences of a page run in
order in one empty folder, with an empty data folder and no terminal. The `sh` fences share one shell, and each
`python` fence is a program of its own. In any other fence, a `qipai` command may use only the subcommands and the
flags that `--help` lists.
"""

import contextlib
import functools
import itertools
import os
import re
import shlex
import signal
import subprocess
import sys
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "debug" / "qipai"
MARKER = "<!-- run -->"
MARKDOWN = MarkdownIt("commonmark").enable("table")
# `qipai` where a command can start: after a prompt, a pipe or the like, and after any variables set for it.
COMMAND = re.compile(r"(?:^\s*(?:\$ )?|[|;&(]\s*)(?:\w+=\S*\s+)*qipai(?=\s)(.*)")


def find_pages(root):
    """Finds the project's own pages without git, which a source archive lacks."""
    ignored = {line.strip("/") for line in (ROOT / ".gitignore").read_text().splitlines()}
    for folder, folders, files in os.walk(root):
        is_generated = "pyvenv.cfg" in files or "CACHEDIR.TAG" in files
        folders[:] = [name for name in folders if not (is_generated or name in ignored or name[0] == ".")]
        if not is_generated:
            yield from (Path(folder, name) for name in files if name.endswith(".md"))


class Page(HTMLParser):
    """The links and the anchors come from the rendered page, so those written as HTML count too."""

    def __init__(self, path):
        super().__init__()
        self.path = path
        self.links = []
        self.anchors = set()
        self.tokens = MARKDOWN.parse(path.read_text(encoding="utf-8"))
        self.feed(MARKDOWN.renderer.render(self.tokens, MARKDOWN.options, {}))
        seen = Counter()
        for opening, heading in itertools.pairwise(self.tokens):
            if opening.type == "heading_open":
                # This is how GitHub names a heading.
                text = "".join(part.content for part in heading.children)
                slug = re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-")
                self.anchors.add(f"{slug}-{seen[slug]}" if seen[slug] else slug)
                seen[slug] += 1

    def handle_starttag(self, tag, attrs):
        self.links += [value for name, value in attrs if name in ("href", "src")]
        self.anchors |= {value for name, value in attrs if name in ("id", "name")}

    def targets(self):
        """Gives each relative link, with the file and the anchor that it names."""
        for link in self.links:
            url = urlsplit(link)
            if not url.scheme and not url.netloc:
                path = (self.path.parent / unquote(url.path)).resolve() if url.path else self.path
                yield unquote(link), path, unquote(url.fragment)

    def marked(self):
        """Gives what follows each marker, which is None at the end of the page."""
        pairs = itertools.pairwise([*self.tokens, None])
        return [after for token, after in pairs if token.content.strip() == MARKER]


def read_pages(root):
    return {path: Page(path) for path in sorted(find_pages(root))}


def broken_links(pages, root):
    return [
        f"{page.path.relative_to(root)}: {link}"
        for page in pages.values()
        for link, path, anchor in page.targets()
        if not (path.exists() and path.is_relative_to(root))
        or (anchor and path in pages and anchor not in pages[path].anchors)
    ]


def unreachable(pages, root):
    left = set(pages)
    waiting = [root / "README.md"]
    while waiting:
        if (path := waiting.pop()) in left:
            left.remove(path)
            waiting += [target for _, target, _ in pages[path].targets()]
    return sorted(str(path.relative_to(root)) for path in left)


@functools.cache
def help_of(*subcommands):
    """Gives None if there is no such subcommand."""
    ran = subprocess.run([PROGRAM, *subcommands, "--help"], capture_output=True, text=True, check=False)
    return ran.stdout if ran.returncode == 0 else None


def unknown_word(arguments):
    lexer = shlex.shlex(arguments, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    words = itertools.takewhile(lambda word: word.strip("|;&()<>") and word != "--", lexer)
    subcommands = []
    for word in words:
        text = help_of(*subcommands)
        if re.match(r"--?[a-zA-Z]", word):
            flag = re.escape(word.split("=")[0])
            listed = re.search(rf"^  (?:-\w, |    )?{flag}(?![\w-])(?:, --\S+)?( <)?", text, re.MULTILINE)
            if not listed:
                return word
            if listed[1] and "=" not in word:
                next(words, None)
        elif re.search(r"^(Commands|Games):$", text, re.MULTILINE):
            subcommands.append(word)
            if not help_of(*subcommands):
                return word
    return None


def unknown_words(page):
    fences = [token for token in page.tokens if token.type == "fence" and token.info in ("sh", "console")]
    for fence in fences:
        for line in fence.content.replace("\\\n", " ").splitlines():
            # In a `console` fence, the lines without a prompt are output.
            rest = line if fence.info == "sh" or line.startswith("$ ") else ""
            while command := COMMAND.search(rest):
                rest = command[1]
                if word := unknown_word(rest):
                    yield f"{word} in `{line}`"


def run_fences(page, folder):
    script = []
    for fence in page.marked():
        assert fence and fence.info in ("sh", "python"), f"{MARKER} must stand before a sh or python fence"
        script.append(fence.content if fence.info == "sh" else f"python -c {shlex.quote(fence.content)}")
    (folder / "work").mkdir()
    path = os.pathsep.join([str(PROGRAM.parent), str(Path(sys.executable).parent), os.environ["PATH"]])
    with (folder / "output").open("w") as output:
        shell = subprocess.Popen(
            ["sh", "-exc", "\n".join(script)],
            cwd=folder / "work",
            env=os.environ | {"PATH": path, "HOME": str(folder)},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        shell.wait(timeout=300)
    finally:
        # A page may have left a server running.
        with contextlib.suppress(ProcessLookupError):
            os.killpg(shell.pid, signal.SIGKILL)
    assert shell.returncode == 0, (folder / "output").read_text(errors="replace")[-3000:]


PAGES = read_pages(ROOT)


def name_of(page):
    return str(page.path.relative_to(ROOT))


def test_every_link_leads_somewhere():
    assert broken_links(PAGES, ROOT) == []


def test_every_page_can_be_reached_from_the_readme():
    assert unreachable(PAGES, ROOT) == []


def test_the_index_lists_every_page():
    index = PAGES[ROOT / "docs" / "README.md"]
    listed = {index.path, *(path for _, path, _ in index.targets())}
    assert [path for path in PAGES if path.is_relative_to(ROOT / "docs") and path not in listed] == []


def test_every_command_has_known_subcommands_and_flags():
    assert [f"{name_of(page)}: {word}" for page in PAGES.values() for word in unknown_words(page)] == []


@pytest.mark.parametrize("page", [page for page in PAGES.values() if page.marked()], ids=name_of)
def test_the_marked_commands_run(page, tmp_path):
    run_fences(page, tmp_path)


def page_of(path, text):
    path.write_text(text, encoding="utf-8")
    return Page(path)


def test_broken_links_and_lost_pages_are_found(tmp_path):
    root = tmp_path.resolve()
    good = "[a](a.md#the-qipai-command) [b](a.md#规则-1) [c](https://example.com/x) `[d](code.md)`"
    bad = '[e](a.md#missing) ![f](f.png) <img src="g.png"> [h](#nowhere) [i](..)'
    page_of(root / "README.md", f"{good} {bad}")
    page_of(root / "a.md", "# The `qipai` command!\n## 规则\n## 规则")
    page_of(root / "lost.md", "[a](a.md)")
    pages = read_pages(root)
    expected = ["a.md#missing", "f.png", "g.png", "#nowhere", ".."]
    assert broken_links(pages, root) == [f"README.md: {link}" for link in expected]
    assert unreachable(pages, root) == ["lost.md"]


@pytest.mark.parametrize(
    ("line", "unknown"),
    [
        ('qipai --lang zh match holdem "cmd:a --b" tag --aivat=false --deals N  # it\'s --fine', []),
        ("qipai export a --to phh | head -n 1", []),
        ("qipai watch doudizhu", ["watch"]),
        ("QIPAI_LOG=info qipai models tset", ["tset"]),
        ("qipai match holdem \\\n  --deal 3", ["--deal"]),
        ("qipai export a --to phh | qipai verify --to phh", ["--to"]),
    ],
)
def test_unknown_subcommands_and_flags_are_found(line, unknown, tmp_path):
    page = page_of(tmp_path / "page.md", f"```sh\n{line}\n```")
    assert [found.split()[0] for found in unknown_words(page)] == unknown


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("```sh\nqipai verify missing.jsonl\ntrue\n```", "missing.jsonl"),
        ("```python\n1 / 0\n```", "ZeroDivisionError"),
        ("Some words.", "must stand before"),
    ],
)
def test_a_failing_fence_is_found(text, reason, tmp_path):
    with pytest.raises(AssertionError, match=reason):
        run_fences(page_of(tmp_path / "page.md", f"{MARKER}\n{text}"), tmp_path)
