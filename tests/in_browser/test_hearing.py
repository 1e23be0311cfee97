"""Sound, the voice and screen readers. Headless Chromium is silent, so the calls are watched."""

from math import dist

from pytest import approx

from tools.assets.arranging import PIECES
from tools.drive.robot import way_to

WATCH_SOUND = """
globalThis.heard = { devices: 0, effects: 0, music: 0 };
globalThis.loops = [];
globalThis.AudioContext = class extends AudioContext {
  constructor() { super(); heard.devices++; heard.device = this; }
};
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when = 0, offset = 0) {
  if (this.buffer.getChannelData(0).some(Boolean)) heard[this.loop ? "music" : "effects"]++;
  if (this.loop) loops.push([when, offset, this.buffer.duration]);
  start.call(this, when, offset);
};
"""
WATCH_SPEECH = """
globalThis.said = [];
globalThis.SpeechSynthesisUtterance = function (text) { this.text = text; };
speechSynthesis.speak = ({ text, voice }) => said.push([voice.name, text]);
speechSynthesis.getVoices = () => [
  { name: "far away", lang: "en-GB", localService: false, default: true },
  { name: "American", lang: "en-US", localService: true },
  { name: "British", lang: "en-GB", localService: true },
  { name: "far away", lang: "fr-FR", localService: false },
].map((voice) => ({ default: false, voiceURI: voice.name, ...voice }));
"""
NAMES = "[name_of(each.id) for each in app.page.targets if each.focusable]"
BUTTONS = "document.querySelectorAll('#targets button')"


def test_sounds_and_music_begin_with_the_first_touch_and_can_be_muted(device):
    device.prepare(WATCH_SOUND)
    tab = device.open()
    tab.wait_until("app.is_resting")
    assert tab.page.evaluate("heard") == {"devices": 0, "effects": 0, "music": 0}

    tab.tap("settings")
    tab.wait_for_script("heard.effects && heard.music && heard.device.state === 'running'")
    tab.press("m")
    effects = tab.page.evaluate("heard.effects")
    tab.tap("done", "settings")
    assert tab.page.evaluate("[heard.devices, heard.effects, heard.music]") == [1, effects, 1]


def test_a_lands_theme_tightens_without_losing_its_place(device):
    device.prepare(WATCH_SOUND)
    tab = device.open()
    tab.tap(("territory", 1), "more", ("first", 1), "done", "start")
    tab.wait_for_script("loops.length === 2 && heard.device.currentTime > loops[1][0] + 2")
    tab.run("type(app.stack.top.area).is_end_near = True")
    tab.wait_for_script("loops.length === 3")
    (began, _, calm), (changed, place, tense) = tab.page.evaluate("loops.slice(1)")
    assert (calm, tense) == approx((PIECES["frog"].seconds, PIECES["frog-tense"].seconds), abs=0.05)
    assert place / tense == approx((changed - began) / calm % 1)


def test_it_reads_aloud_only_when_asked_and_only_with_a_voice_on_the_device(device):
    device.prepare(WATCH_SPEECH)
    tab = device.open()
    tab.tap("settings", "access")
    assert tab.page.evaluate("said") == []
    tab.tap("read_aloud", "done", "done", *way_to("rules"))
    voices, lines = zip(*tab.page.evaluate("said.splice(0)"), strict=True)
    assert set(voices) == {"British"}
    assert tab.ask("app.page.words(app.page.lines[0])") in lines[-1]

    tab.tap("back", "back", "language")
    tab.page.evaluate("said = []")
    tab.tap(("language", "fr"))
    tab.wait_until("services.store.notices")  # that there is no voice
    tab.settle()
    assert "say again" not in tab.ids
    assert tab.page.evaluate("said") == []


def buttons_for_a_reader(tab):
    """From Chromium's accessibility tree, once the page has caught up with the game."""
    names = tab.ask(NAMES)
    tab.page.wait_for_function(
        f"(names) => names.every((name) => [...{BUTTONS}].some((b) => b.textContent === name))",
        arg=names,
    )
    nodes = tab.tools().send("Accessibility.getFullAXTree")["nodes"]
    heard = [node for node in nodes if not node["ignored"] and node["role"]["value"] == "button"]
    return [node["name"]["value"] for node in heard]


def choose_as_a_reader(tab, id):
    """It clicks the button itself, with no pointer and no key."""
    name = tab.ask(f"name_of({id!r})")
    tab.page.get_by_role("button", name=name, exact=True).dispatch_event("click")
    tab.settle()


def test_a_screen_reader_finds_each_target_by_name_plays_and_hears_the_top_line(device):
    device.prepare(WATCH_SOUND)
    tab = device.open()
    log = tab.page.get_by_role("log")
    assert log.get_attribute("aria-live") == "polite"

    def choose(*ids):
        for id in ids:
            found = buttons_for_a_reader(tab)
            assert set(found) >= set(tab.ask(NAMES))
            assert all(found) and len(set(found)) == len(found)
            choose_as_a_reader(tab, id)

    choose(("territory", 2), "more", ("first", 1), "done", "start")
    for top_line in ("Player 1, pick two or three dice", "Player 2, roll the dice"):
        assert top_line not in log.inner_text()
        choose(*tab.ask("next_steps()"))
        assert top_line in tab.words
        assert top_line in log.inner_text()
    assert tab.page.evaluate("heard.effects") > 0

    buttons_for_a_reader(tab)
    box = tab.page.get_by_role("button", name="on a1").bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    assert dist(middle, tab.ask("place_of(('sight', 0))")) < 2  # for exploring by touch
