"""A real, headless Firefox, driven by WebDriver BiDi.

Playwright drives only its own build of Firefox, and Debian has no geckodriver.
"""

import json
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.api.serving import eventually
from tests.browser import find_program

PREFERENCES = {
    "ui.prefersReducedMotion": 1,
    # It looks up no host name, so its own background services reach nothing.
    "network.dns.disabled": True,
}


@contextmanager
def firefox(profile):
    """Its one tab. `profile` is an empty folder."""
    program = find_program("firefox-esr", "firefox")
    lines = (f"user_pref({json.dumps(key)}, {json.dumps(it)});" for key, it in PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    address = profile / "WebDriverBiDiServer.json"
    options = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen([program, *options], stdout=subprocess.DEVNULL) as process:
        try:
            eventually(lambda: address.exists() and address.read_text().strip().endswith("}"))
            port = json.loads(address.read_text())["ws_port"]
            with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()


class Tab:
    def __init__(self, socket):
        self.faults = []
        """The errors that pages have logged."""
        self._socket, self._ids = socket, count()
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(timeout=60)))["type"] == "event":
            if message["params"]["level"] == "error":
                self.faults.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def open(self, url):
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def resize(self, **size):
        self.send("browsingContext.setViewport", context=self.context, viewport=size)

    def evaluate(self, script):
        target = {"context": self.context}
        outcome = self.send("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert outcome["type"] == "success", outcome
        return outcome["result"].get("value")

    def wait_for(self, selector, text=""):
        eventually(lambda: self.evaluate(f"!!{_first(selector, text)}"))

    def click(self, selector, text=""):
        """With the mouse, once the map has been drawn."""
        self.wait_for(selector, text)
        middle = self.evaluate(f"""new Promise(requestAnimationFrame).then(() => {{
            const element = {_first(selector, text)};
            element.scrollIntoView({{ block: "nearest" }});
            const {{ x, y, width, height }} = element.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        }})""")
        x, y = (round(each["value"]) for each in middle)
        presses = [{"type": each, "button": 0} for each in ("pointerDown", "pointerUp")]
        self._perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *presses])

    def type(self, text):
        strokes = [{"type": it, "value": key} for key in text for it in ("keyDown", "keyUp")]
        self._perform("key", strokes)

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", context=self.context, actions=[source])


def _first(selector, text):
    every = f"[...document.querySelectorAll({json.dumps(selector)})]"
    return f"{every}.find((it) => it.textContent.includes({json.dumps(text)}))"
