"""One tab for all the modules of a test process, since Python takes seconds to start."""

from tests.browser.driving import DESKTOP, paste_link, settle

# What a visitor can set, by name. A replay's slider and the fields that only show a result are left out.
_CONTROLS = """const controls = () => new Map(
    [...document.querySelectorAll("input, select, textarea")]
        .filter(field => !field.matches("[readonly], [type=file], #step"))
        .map(field => {
            const isBox = field.matches("[type=checkbox], [type=radio]");
            const name = [field.form?.getAttribute("id"), field.id, field.name, field.className];
            return [[...name, isBox ? field.value : ""].join(), [field, isBox ? "checked" : "value"]];
        }));"""
_SETTINGS = f"""() => {{ {_CONTROLS}
    return Object.fromEntries([...controls()].map(([name, [field, key]]) => [name, field[key]]));
}}"""
_PUT_BACK = f"""settings => {{ {_CONTROLS}
    for (const [name, [field, key]] of controls()) {{
        if (!(name in settings) || field[key] === settings[name]) continue;
        if (field.type === "radio" && !settings[name]) continue;
        field[key] = settings[name];
        for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, {{bubbles: true}}));
    }}
}}"""
_LEAVE = """() => {
    for (const button of document.querySelectorAll("dialog[open] [id^=close-]")) button.click();
    document.querySelector(".leave").click();
    document.querySelector("#solve[aria-pressed=true]")?.click();
    document.querySelector("#zoom-fit").click();
    document.querySelector(".run-on:checked")?.click();
    for (const field of document.querySelectorAll("#wall, #solver, #rival, #blocks, #tint")) {
        field.value = field.options?.[0].value ?? "";
        field.dispatchEvent(new Event("input"));
    }
    localStorage.clear();
    sessionStorage.clear();
}"""
# What only a test can do to a page, and no visitor can undo.
_TAMPERING = "[Object.hasOwn(performance, 'now'), document.querySelectorAll('style').length]"


class WarmTab:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self._load()
        self.settings, self.tampering = page.evaluate(_SETTINGS), page.evaluate(_TAMPERING)
        self.is_used = False

    def tidy(self):
        """Between tests: leave any dialog or mode, and put back the commonest choices."""
        self.page.set_viewport_size(DESKTOP)
        self.page.emulate_media(media="null", color_scheme="light", reduced_motion="no-preference")
        self.page.evaluate(_LEAVE)
        self.is_used = True

    def renew(self):
        """Between modules: as on a first visit, by the address and the controls, or else by loading again."""
        if not self.is_used:
            return
        self.tidy()
        if self.page.evaluate(_TAMPERING) != self.tampering or not self._put_back():
            self._load()
        self.page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")

    def _put_back(self):
        paste_link(self.page, "")
        self.page.evaluate(_PUT_BACK, self.settings)
        settle(self.page)
        is_ready = paste_link(self.page, "") == "ready"
        return is_ready and self.page.evaluate(_SETTINGS) == self.settings

    def _load(self):
        self.page.goto("about:blank")
        self.page.goto(self.site)
        assert settle(self.page) == "ready"
