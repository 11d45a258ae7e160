"""Steps that the tests of campaigns, backups and history share."""

import json

from playwright.sync_api import expect

_OPEN = """const database = await new Promise((resolve) => {
  indexedDB.open("brink").onsuccess = ({ target }) => resolve(target.result);
});"""


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=isinstance(name, str)).click()


def go(page, address):
    page.evaluate("(address) => { location.hash = address }", address)


def expect_text(page, text):
    expect(page.locator("#app")).to_contain_text(text)


def log_lines(page):
    return page.get_by_role("log").get_by_role("listitem")


def downloaded(page, button):
    with page.expect_download(timeout=600_000) as download:
        press(page, button)
    return download.value.path().read_text()


def pick(page, content):
    """Gives the Campaigns screen a file to restore."""
    data = content if isinstance(content, bytes) else content.encode()
    file = {"name": "game.json", "mimeType": "application/json", "buffer": data}
    page.get_by_label("Restore a backup").set_input_files(file)


def restore(page, content, outcome="is restored"):
    pick(page, content)
    expect_text(page, outcome)


def stored_rows(page):
    """Every row's text by its key."""
    rows = page.evaluate(f"""async () => {{ {_OPEN}
      const request = database.transaction("rows").objectStore("rows").getAll();
      return new Promise((resolve) => {{
        request.onsuccess = () => resolve(JSON.stringify(request.result));
      }});
    }}""")
    return {row["key"]: row["text"] for row in json.loads(rows)}


def put_rows(page, rows):
    page.evaluate(
        f"""async (rows) => {{ {_OPEN}
          const transaction = database.transaction("rows", "readwrite");
          for (const row of rows) transaction.objectStore("rows").put(row);
          await new Promise((resolve) => {{ transaction.oncomplete = resolve; }});
        }}""",
        rows,
    )


def campaign_ids(page):
    return [key[5:] for key in stored_rows(page) if key.startswith("head/")]
