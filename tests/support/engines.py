"""One window in any of the three engines, driven through the same few moves."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By


class PlaywrightWindow:
    def __init__(self, page):
        self.page = page

    def visit(self, url):
        self.page.goto(url)

    def run(self, script):
        return self.page.evaluate(f"() => {{ {script} }}")

    def click(self, xpath):
        self.page.locator(xpath).first.click()

    def choose_file(self, path):
        self.page.set_input_files("input[type=file]", path)


class SeleniumWindow:
    def __init__(self, driver):
        self.driver = driver
        driver.implicitly_wait(20)
        driver.set_window_size(500, 900)

    def visit(self, url):
        self.driver.get(url)

    def run(self, script):
        return self.driver.execute_script(script)

    def click(self, xpath):
        self.driver.find_element(By.XPATH, xpath).click()

    def choose_file(self, path):
        self.driver.find_element(By.CSS_SELECTOR, "input[type=file]").send_keys(str(path))


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"needs {names[0]}")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield SeleniumWindow(driver)


@contextmanager
def webkit():
    driver_path = program("WebKitWebDriver")
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(driver_path, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield SeleniumWindow(driver)
        finally:
            screen.terminate()
