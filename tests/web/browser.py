"""Headless Chromium, driven over a pipe by its DevTools protocol. It opens no port."""

import base64
import json
import os
import shutil
import subprocess
import tempfile

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --disable-dev-shm-usage --remote-debugging-pipe""".split()
PHONE, DESKTOP = (390, 740), (1100, 760)
KEY_CODES = {"ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Tab": 9, "Enter": 13}

# The page's time passes only in `pass`, so a slow machine plays the same game as a fast one.
CLOCK = """{
  let now = 0, count = 0;
  const timers = new Map();
  performance.now = () => now;
  setTimeout = (call, delay) => (timers.set(++count, [now + delay, call]), count);
  clearTimeout = (id) => timers.delete(id);
  pass = (time) => {
    for (const end = now + time; ; ) {
      const [id, [due, call] = [Infinity]] = [...timers].sort((a, b) => a[1][0] - b[1][0])[0] ?? [];
      now = Math.min(due, end);
      if (due > end) return;
      timers.delete(id);
      call();
    }
  };
}"""


class Browser:
    def __init__(self):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        flags = [*FLAGS, f"--user-data-dir={self.profile.name}", *["--no-sandbox"] * (os.geteuid() == 0)]
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh", CHROMIUM, *flags, "about:blank"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.count, self.unread, self.session, self.events = 0, b"", {}, []
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in "Page", "Runtime", "Log", "Network":
            self.call(f"{domain}.enable")
        self.call("Page.addScriptToEvaluateOnNewDocument", source=CLOCK)

    def close(self):
        self.process.communicate()  # it ends when its pipe does
        self.profile.cleanup()

    def receive(self):
        while b"\0" not in self.unread:
            more = self.process.stdout.read1()
            assert more, "Chromium has ended."
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        self.events.append(json.loads(message))
        return self.events[-1]

    def call(self, method, **params):
        self.count += 1
        request = {"id": self.count, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while self.receive().get("id") != self.count:
            pass
        answer = self.events.pop()
        assert "error" not in answer, (method, answer)
        return answer["result"]

    def ask(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def told(self, *methods):
        return [it["params"] for it in self.events if it.get("method") in methods]

    def open(self, path, size, scheme="light", motion="reduce"):
        phone = min(size) <= PHONE[0]
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=1, mobile=phone)
        self.call("Emulation.setTouchEmulationEnabled", enabled=phone, maxTouchPoints=2)
        likes = {"prefers-color-scheme": scheme, "prefers-reduced-motion": motion}
        self.call("Emulation.setEmulatedMedia", features=[{"name": k, "value": v} for k, v in likes.items()])
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri())
        while not self.told("Page.loadEventFired"):
            self.receive()
        self.ask("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def key(self, code, kinds=("keyDown", "keyUp"), shift=False):
        for kind in kinds:
            text = "\r" * (code == "Enter" and kind == "keyDown")
            self.call("Input.dispatchKeyEvent", type=kind, code=code, key=code, text=text, modifiers=8 * shift, windowsVirtualKeyCode=KEY_CODES.get(code, 0))

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.call("Input.dispatchTouchEvent", type="touch" + kind, touchPoints=fingers)
        self.ask("new Promise(requestAnimationFrame)")  # a touch reaches the page with the next frame

    def mouse(self, kind, point):
        self.call("Input.dispatchMouseEvent", type="mouse" + kind, x=point[0], y=point[1], button="left", clickCount=1)

    def screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
