"""A private desktop with Orca and Firefox on it. Keys are real ones, and each utterance is a line of a file."""

import json
import os
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

PATIENCE = 60
PROGRAMS = ["Xvfb", "dbus-daemon", "openbox", "speech-dispatcher", "orca", "firefox-esr", "xdotool"]
PROGRAMS += ["WebKitWebDriver"]
BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"

SPEECH_DISPATCHER = """
AudioOutputMethod "libao"
AddModule "log" "sd_generic" "{folder}/log.conf"
DefaultModule log
DefaultLanguage "en"
Timeout 0
"""
SPEECH_MODULE = r"""
GenericExecuteSynth "printf '%s\\n' \'$DATA\' >> {folder}/speech.txt; sleep `cat {folder}/seconds`"
GenericDelimiters "\001"
GenericMaxChunkLength 10000
GenericLanguage "en" "en" "utf-8"
GenericDefaultCharset "utf-8"
AddVoice "en" "MALE1" "log"
DefaultVoice "log"
"""
# No name can be looked up, so Firefox reaches nothing but the test's server.
FIREFOX = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.enabled": False,
    "app.normandy.enabled": False,
    "identity.fxaccounts.enabled": False,
    "extensions.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "browser.newtab.preload": False,
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "termsofuse.bypassNotification": True,
    "browser.shell.checkDefaultBrowser": False,
    "browser.translations.enable": False,
    "browser.formfill.enable": False,
    "ui.prefersReducedMotion": 1,
}


def missing():
    return [name for name in [*PROGRAMS, BUS_LAUNCHER] if not shutil.which(name)]


def wait_for(test, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := test()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.02)
    return found


class Desktop(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = Path(folder)
        self.speech = self.folder / "speech.txt"
        self.speech.touch()
        (self.folder / "run").mkdir(0o700)
        self.env = {
            "PATH": os.defpath,  # Orca needs the system's Python
            "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder / "run"),
            "LANG": "C.UTF-8",
            "GNOME_ACCESSIBILITY": "1",
            "GSETTINGS_BACKEND": "memory",
        }
        self._browser = ExitStack()
        self.speak_each_phrase_in(0)

    def __enter__(self):
        try:
            self.env["DISPLAY"] = ":" + self._first_line(
                "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"
            )
            bus = self._first_line("dbus-daemon", "--session", "--nofork", "--print-address")
            self.env["DBUS_SESSION_BUS_ADDRESS"] = bus
            self._start(self, BUS_LAUNCHER, "--launch-immediately", "--a11y=1", "--screen-reader=1")
            self._start(self, "openbox")
            self._start_speech()
            self._set_up_orca()
            self._start(self, "orca", "--disable", "braille")
            wait_for(self.speech.read_text, "Orca to speak")
            self.enter_context(self._browser)
        except BaseException:
            self.close()
            raise
        return self

    def _start_speech(self):
        (self.folder / ".libao").write_text("default_driver=null\n")
        (self.folder / "speechd.conf").write_text(SPEECH_DISPATCHER.format(folder=self.folder))
        (self.folder / "log.conf").write_text(SPEECH_MODULE.format(folder=self.folder))
        socket = self.folder / "run" / "speech"
        self.env["SPEECHD_ADDRESS"] = f"unix_socket:{socket}"
        self._start(self, "speech-dispatcher", "-s", "-C", self.folder, "-c", "unix_socket", "-S", socket)
        wait_for(socket.exists, "the speech server")

    def _set_up_orca(self):
        """As it comes, but that it does not echo keys."""
        general = {"enableKeyEcho": False}
        profiles = {"default": {"profile": ["Default", "default"], **general}}
        file = self.folder / ".local/share/orca/user-settings.conf"
        file.parent.mkdir(parents=True)
        file.write_text(json.dumps({"general": general, "profiles": profiles, "pronunciations": {}, "keybindings": {}}))

    def speak_each_phrase_in(self, seconds):
        (self.folder / "seconds").write_text(str(seconds))

    def open_browser(self, url):
        """With a new profile, in place of the last."""
        self._browser.close()
        profile = self.folder / "profile"
        shutil.rmtree(profile, ignore_errors=True)
        profile.mkdir()
        settings = [f'user_pref("{name}", {str(value).lower()});' for name, value in FIREFOX.items()]
        (profile / "user.js").write_text("\n".join(settings))
        self._start(self._browser, "firefox-esr", "--kiosk", "--no-remote", "--profile", profile, url)

    def start_webkit_driver(self, port):
        self._browser.close()
        self.env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # there is no graphics card
        self._start(self._browser, "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}")

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *arguments], env=self.env, check=True, timeout=PATIENCE)

    def _first_line(self, *command):
        return self._start(self, *command, stdout=subprocess.PIPE).stdout.readline().decode().strip()

    def _start(self, owner, *command, stdout=None):
        log = owner.enter_context((self.folder / f"{Path(command[0]).name}.log").open("a"))
        process = subprocess.Popen(
            command, env=self.env, stdin=subprocess.DEVNULL, stdout=stdout or log, stderr=log, start_new_session=True
        )
        owner.enter_context(process)
        owner.callback(_end, process)
        return process


def _end(process):
    """With all that it started."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            process.wait(1)
        os.killpg(process.pid, signal.SIGKILL)
