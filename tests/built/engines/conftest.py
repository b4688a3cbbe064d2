"""WebKit and Firefox behind the few actions that both of their drivers have."""

import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By

from reader import PATIENCE_MS, launch_firefox


class Engine:
    """`open` takes an address, `run` an expression, `click` a selector, and `type` one and keys."""

    def until(self, expression):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not self.run(f"Boolean({expression})"):
            assert time.monotonic() < deadline, (expression, self.alerts())
            time.sleep(0.1)

    def alerts(self):
        return self.run("[...document.querySelectorAll('[role=alert]')].map(a => a.textContent)")

    def visit(self, address):
        self.open(address)
        self.until("document.documentElement.matches('.live')")

    def reads(self, selector, words):
        self.until(f"document.querySelector({selector!r})?.textContent.includes({words!r})")


class WebKit(Engine):
    def __init__(self, driver):
        self.driver, self.open = driver, driver.get

    def run(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def _found(self, selector):
        self.run(f"document.querySelector({selector!r}).scrollIntoView({{block: 'center'}})")
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, selector):
        self._found(selector).click()

    def type(self, selector, text):
        self._found(selector).send_keys(text)

    def press(self, key):
        code = {"PageDown": webdriver.Keys.PAGE_DOWN, "ArrowRight": webdriver.Keys.ARROW_RIGHT}[key]
        webdriver.ActionChains(self.driver).send_keys(code).perform()


class Firefox(Engine):
    def __init__(self, page):
        self.page, self.open, self.run, self.press = (
            page,
            page.goto,
            page.evaluate,
            page.keyboard.press,
        )

    def click(self, selector):
        self.page.locator(selector).first.click()

    def type(self, selector, text):
        self.page.locator(selector).first.press("Control+End")
        self.page.locator(selector).first.press_sequentially(text)


@pytest.fixture
def webkit():
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield WebKit(driver)
        finally:
            screen.terminate()


@pytest.fixture
def firefox(playwright):
    browser = launch_firefox(playwright, shutil.which("firefox-esr"))
    yield Firefox(browser.new_page())
    browser.close()
