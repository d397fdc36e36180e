"""The system's own Firefox and WebKitGTK. Playwright needs builds of its own, so their drivers are used."""

import os
import subprocess
import warnings
from contextlib import contextmanager

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.common.utils import free_port

from tests.browser.driving import PATIENCE
from tests.outside import program

SCRIPT_SECONDS = 2 * PATIENCE // 1000


def key_codes(arrows):
    """WebDriver's characters for keys such as "ArrowUp"."""
    return "".join(getattr(Keys, arrow.removeprefix("Arrow").upper()) for arrow in arrows)


class Firefox:
    """Driven by Marionette, since Debian has no geckodriver."""

    def __init__(self, driver):
        self.driver = driver

    @classmethod
    @contextmanager
    def launch(cls, folder):
        path = program("firefox", "firefox-esr")
        files = {"workspace": str(folder), "gecko_log": str(folder / "firefox.log")}
        # Marionette leaves a socket unclosed each time that it finds Firefox still starting.
        with warnings.catch_warnings(action="ignore", category=ResourceWarning):
            driver = Marionette(bin=path, app="fxdesktop", port=free_port(), headless=True, **files)
        try:
            driver.start_session({"timeouts": {"script": SCRIPT_SECONDS * 1000}})
            yield cls(driver)
        finally:
            driver.cleanup()

    def goto(self, url):
        self.driver.navigate(url)

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", [argument], sandbox=None)

    def click_and_press(self, selector, arrows):
        self.driver.find_element("css selector", selector).click()
        self.driver.actions.sequence("key", "keyboard").send_keys(key_codes(arrows)).perform()


class WebKit:
    """Driven by Selenium, on a virtual display, since WebKitGTK has no headless mode."""

    def __init__(self, driver):
        self.driver = driver

    @classmethod
    @contextmanager
    def launch(cls, folder):
        path = program("WebKitWebDriver")
        with virtual_display() as display:
            environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
            service = webdriver.WebKitGTKService(path, env=environment, log_output=str(folder / "webkit.log"))
            with webdriver.WebKitGTK(service=service) as driver:
                driver.set_script_timeout(SCRIPT_SECONDS)
                yield cls(driver)

    def goto(self, url):
        self.driver.get(url)

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def click_and_press(self, selector, arrows):
        # By its place, since the driver of WebKitGTK 2.50 can hand over no element.
        box = self.evaluate("name => document.querySelector(name).getBoundingClientRect().toJSON()", selector)
        actions = webdriver.ActionChains(self.driver)
        actions.w3c_actions.pointer_action.move_to_location(box["x"] + box["width"] / 2, box["y"] + 200)
        actions.click().send_keys(key_codes(arrows)).perform()


@contextmanager
def virtual_display():
    """Xvfb picks a free display, and prints its number once it is ready."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
