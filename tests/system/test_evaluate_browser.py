"""The report in Chromium, with no network."""

import html
import json
import re
from pathlib import Path

import pytest

import made_up_sweep
from spicule import tools

pytestmark = pytest.mark.slow

# Goes into a page that holds the report in a frame, since a window has a least width.
PROBE = """
<iframe width=%d height=900 style="border: 0" src="report/index.html" onload="probe(this)"></iframe>
<script>
function probe(frame) {
  const page = frame.contentDocument, box = element => element.getBoundingClientRect();
  const faults = [];
  for (const svg of page.querySelectorAll("svg")) {
    const outer = box(svg), texts = [...svg.querySelectorAll("text")];
    texts.forEach((text, index) => {
      const a = box(text);
      if (a.left < outer.left - 1 || a.right > outer.right + 1 || a.bottom > outer.bottom + 1)
        faults.push(`cut off: ${text.textContent}`);
      for (const other of texts.slice(0, index)) {
        const b = box(other), across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        if (across > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3)
          faults.push(`overlap: ${text.textContent}, ${other.textContent}`);
      }
    });
  }
  for (const link of page.querySelectorAll("a"))
    if (!page.querySelector(link.getAttribute("href"))) faults.push(`dead: ${link.href}`);
  document.body.innerText = JSON.stringify({
    faults,
    title: page.title,
    headline: page.querySelector("h1").textContent,
    answer_ends_at: box(page.querySelector(".summary")).bottom,
    too_wide_by: page.documentElement.scrollWidth - page.documentElement.clientWidth,
    chart_heights: [...page.querySelectorAll("svg")].map(svg => box(svg).height),
    fetched: frame.contentWindow.performance.getEntriesByType("resource").map(each => each.name),
    text: page.body.innerText,
  });
}
</script>
"""


def seen_in_chromium(width):
    probe = Path("probe.html").absolute()
    probe.write_text(PROBE % width)
    dom = tools.require("chromium").run(
        *("--headless", "--no-sandbox", "--disable-gpu", "--allow-file-access-from-files"),
        *("--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"),
        *(f"--user-data-dir={probe.with_name('profile')}", "--dump-dom", probe.as_uri()),
    )
    return json.loads(html.unescape(re.search("<body>(.*)</body>", dom, re.DOTALL)[1]))


@pytest.mark.parametrize(
    "options",
    ["", "--operation verify --message-size 256KiB --budget-time 4ms --budget-ram 8KiB"],
    ids=["default", "unmet"],
)
def test_the_page_reads_well(spicule_on, monkeypatch, options):
    made_up_sweep.install(monkeypatch)
    title = made_up_sweep.HOSTILE
    result = spicule_on(None, "evaluate", "--out", "report", "--title", title, *options.split())
    assert result.status == 0, result.err
    for width in 1280, 380:
        seen = seen_in_chromium(width)
        assert (seen["faults"], seen["fetched"], seen["too_wide_by"]) == ([], [], 0)
        assert (seen["title"], f"{seen['headline']}.") == (title, result.lines[0])
        assert seen["answer_ends_at"] < 700
        assert [height > 200 for height in seen["chart_heights"]] == [True] * 5
        assert all(word in seen["text"] for word in ("unmasked", "published", "99th percentile"))
