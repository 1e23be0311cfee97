import csv
import subprocess

from game.saves.transfer.bundles import EXPORT_ENDING
from tests.saves.games import new_store
from tests.saves.test_transfer import exported
from tools.drive.robot import way_to
from tools.drive.workbooks import write_workbook

NAMES = "sorted(each.name for each in services.store.players.roster.profiles)"
ID_OF_ZOE = "next(each.id for each in services.store.players.roster.profiles if 'Zoë' in each.name)"
CLASS = "Amara Okafor\nZoë Müller\nليلى حسن\n"
REFUSE_CLIPBOARD = "navigator.clipboard.readText = () => Promise.reject(new DOMException())"


def downloaded(tab, id, folder):
    with tab.page.expect_download() as download:
        tab.tap(id)
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    assert path.name in tab.words
    return path


def choose_file(tab, path):
    with tab.page.expect_file_chooser() as chooser:
        tab.tap("choose file")
    chooser.value.set_files(path)


def drop(tab, path):
    tools = tab.tools()
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        tools.send("Input.dispatchDragEvent", {"type": step, "x": 300, "y": 300, "data": data})


def open_for_grown_ups(tab, id):
    tab.tap("grown-ups", id)
    tab.pass_gate()


def printed_text(path):
    subprocess.run(["qpdf", "--check", path], check=True, capture_output=True)
    return subprocess.check_output(["pdftotext", path, "-"], encoding="utf-8")


def test_a_guests_backup_restores_an_empty_browser(new_device, tmp_path):
    before, after = new_device().open(), new_device().open()
    before.run("services.store.players.raise_figure(None, 'stars/farm-1', 3)")
    before.tap("grown-ups", "backup")
    with before.page.expect_download() as download:
        before.pass_gate()
    download.value.save_as(backup := tmp_path / download.value.suggested_filename)

    open_for_grown_ups(after, "transfer")
    choose_file(after, backup)
    after.wait_for_words("It holds 3 stars.")
    after.settle()
    after.tap("confirm", "same guest", "ok")
    assert after.ask("services.store.players.progress(None).stars") == 3


def test_an_export_moves_from_the_desktop_to_the_browser_and_back(robot, tab, tmp_path):
    store = robot.app.services.store
    store.players.raise_figure(store.players.add("Олена").id, "stars/farm-1", 3)
    robot.open(("snake", 1), "start", "roll", "menu", "home", "grown-ups", "transfer")
    robot.pass_gate()
    robot.click("export", "ok")
    [export] = robot.app.services.platform.outbox.arrivals(EXPORT_ENDING)

    tab.tap(("territory", 1), "start", "roll")
    tab.go_home()
    tab.tap("player", "new player")
    tab.page.keyboard.type("Mia")
    tab.tap("done", "not mine")
    open_for_grown_ups(tab, "transfer")
    choose_file(tab, export)
    tab.wait_for_words("It holds 1 player, 1 game and 3 stars.")
    tab.settle()
    tab.tap("confirm", "other guest", "ok")
    assert tab.ask(NAMES) == ["Mia", "Олена"]
    stars = "[services.store.players.progress(p.id).stars for p in {}]"
    assert sorted(tab.ask(stars.format("services.store.players.roster.profiles"))) == [0, 3]

    robot.drop(downloaded(tab, "export", tmp_path))
    assert "It holds 2 players, 2 games and 3 stars." in robot.words
    robot.click("confirm", "other guest")
    assert "New here: 1 player and 1 game." in robot.words
    assert sorted(each.name for each in store.players.roster.profiles) == ["Mia", "Олена"]


def test_several_exports_are_opened_at_once_and_asked_about_once(tab, tmp_path):
    paths = []
    for name in ("Ada", "Ben", "Cy"):
        (store := new_store(tmp_path / name)).players.add(name)
        paths.append(exported(store, tmp_path / (name + EXPORT_ENDING)))
    open_for_grown_ups(tab, "transfer")
    choose_file(tab, paths)
    tab.wait_for_words("It holds 3 players.")
    tab.settle()
    tab.tap("confirm", "ok")
    assert tab.ask(NAMES) == ["Ada", "Ben", "Cy"]


def test_a_dropped_record_in_windows_1252_opens(tab, tmp_path):
    seats = '"roll_and_claim": {"seats": [{"name": "José"}, {"name": "Zoë"}]}'
    path = tmp_path / "game.json"
    path.write_text(f'{{"format": 1, "game": "territory", "events": [], {seats}}}', "cp1252")
    drop(tab, path)
    tab.wait_for_words("José")


def test_a_dropped_game_opens_a_folder_comes_in_and_a_bad_file_is_named(
    robot, tab, data_folder, tmp_path
):
    robot.app.services.store.players.add("Олена")
    robot.click(("territory", 2), "more", ("first", 1), "done", "start", "roll")
    [game] = data_folder.glob("territory-*.json")
    drop(tab, game)
    tab.wait_until("scene() == 'OrdinaryGame'")
    assert tab.events == [str(event) for event in robot.match.events]

    bad = tmp_path / "<b>bad é.json"
    bad.write_bytes(game.read_bytes()[:40])
    drop(tab, bad)
    tab.wait_for_words(f"Cannot open {bad.name}")
    tab.go_home()

    drop(tab, data_folder)
    tab.wait_until("('digit', '1') in ids()")
    tab.settle()
    tab.pass_gate()
    tab.tap("confirm")
    assert tab.ask(NAMES) == ["Олена"]


def test_a_pasted_class_has_a_report_which_downloads_as_csv_and_pdf(device, tab, tmp_path):
    device.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.page.evaluate("(text) => navigator.clipboard.writeText(text)", CLASS)
    open_for_grown_ups(tab, "class list")
    tab.tap("paste")
    tab.wait_for_words("3 names")
    tab.settle()
    tab.page.evaluate("(text) => navigator.clipboard.writeText(text)", CLASS + "Ben Lee")
    tab.press("Control+v")
    tab.tap("names", "add", "ok")
    assert tab.ask(NAMES) == ["Amara Okafor", "Ben Lee", "Zoë Müller", "ليلى حسن"]

    tab.go_home()
    tab.tap(*way_to("practice"))
    tab.tap(("player", tab.ask(ID_OF_ZOE)), ("table", "classic"))
    tab.tap(("square", tab.ask("app.stack.top.sum.total") - 1))
    tab.go_home()
    open_for_grown_ups(tab, "report")
    with downloaded(tab, "save", tmp_path).open(encoding="utf-8-sig", newline="") as file:
        assert "Zoë Müller" in {cell for row in csv.reader(file) for cell in row}
    tab.tap("ok")
    assert "Zoë" in printed_text(downloaded(tab, "print", tmp_path))


def test_a_class_list_in_a_code_page_is_asked_about(tab, tmp_path):
    path = tmp_path / "class.txt"
    path.write_text("王伟\n张喆\n", "gb18030")
    open_for_grown_ups(tab, "class list")
    choose_file(tab, path)
    tab.wait_for_words("Which names are spelled correctly?")
    tab.settle()
    tab.tap(("reading", 0), "names", "add", "ok")
    assert tab.ask(NAMES) == ["张喆", "王伟"]


def test_a_workbook_is_read(tab, tmp_path):
    write_workbook(tmp_path / "class.xlsx", {"Oak": [["Surname", "Forename"], ["Li", "Zoë"]]})
    open_for_grown_ups(tab, "class list")
    choose_file(tab, tmp_path / "class.xlsx")
    tab.wait_for_words("1 name")
    tab.settle()
    tab.tap("names", "add", "ok")
    assert tab.ask(NAMES) == ["Zoë Li"]


def test_boards_download_as_a_pdf(tab, tmp_path):
    tab.tap("grown-ups", "print")
    assert "Territory" in printed_text(downloaded(tab, "make", tmp_path))


def test_a_browser_that_keeps_its_clipboard_gives_a_box_to_paste_into(device, tab):
    device.context.grant_permissions(["clipboard-write"])
    tab.page.evaluate("(text) => navigator.clipboard.writeText(text)", CLASS)
    tab.page.evaluate(f"() => {{ {REFUSE_CLIPBOARD} }}")
    box = tab.page.get_by_role("textbox", name="paste into this box")
    open_for_grown_ups(tab, "class list")
    tab.tap("paste")
    box.press("Escape")
    tab.settle()
    assert (box.count(), tab.scene) == (0, "ClassListScene")

    tab.tap("paste")
    box.press("Control+v")
    tab.settle()
    assert box.count() == 0
    assert "3 names" in tab.words
