"""Debian's speech-dispatcher with eSpeak NG, on a socket of our own and with no loudspeaker."""

import re
import subprocess
import time

PATIENCE = 60  # seconds for any one thing, on however busy a machine
SETTINGS = """
LogLevel 5
AudioOutputMethod "alsa"
AudioALSADevice "null"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
"""
# What the server hands to eSpeak: the voice, and some lines later the words.
HANDED_OVER = re.compile(
    r"^synthesis_voice=(.*?)$.*?output module: \|<speak>(.*?)</speak>", re.M | re.S
)


def wait_for(is_so):
    deadline = time.monotonic() + PATIENCE
    while not (answer := is_so()):
        assert time.monotonic() < deadline, "It did not happen"
        time.sleep(0.1)
    return answer


class Server:
    def __init__(self, folder):
        self._folder, self._process = folder, None
        self._socket, self._log = folder / "socket", folder / "speech-dispatcher.log"
        (folder / "speechd.conf").write_text(SETTINGS)

    @property
    def environment(self):
        """A client finds this server or none, starts no other, and meets no real screen reader."""
        return {
            "SPEECHD_ADDRESS": f"unix_socket:{self._socket}",
            "SPEECHD_CMD": "/bin/false",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={self._folder / 'no-bus'}",
            "HOME": str(self._folder),
            "XDG_RUNTIME_DIR": str(self._folder),
        }

    def start(self):
        folder = self._folder
        for stale in (self._socket, self._log):
            stale.unlink(missing_ok=True)
        command = ["speech-dispatcher", "--run-single", "--timeout=0", f"--config-dir={folder}"]
        command += ["--communication-method=unix_socket", f"--socket-path={self._socket}"]
        command += [f"--pid-file={folder / 'pid'}", f"--log-dir={folder}"]
        self._process = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        wait_for(self._socket.exists)

    def signal(self, number):
        self._process.send_signal(number)

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.wait()

    def said(self):
        """Each utterance, with the name of its voice."""
        log = self._log.read_text(encoding="utf-8", errors="replace")
        return [(re.sub("<.*?>", "", words), voice) for voice, words in HANDED_OVER.findall(log)]

    def voice_that_says(self, words):
        return wait_for(lambda: [voice for said, voice in self.said() if words in said])[-1]
