import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.browser.firefox import start_firefox
from tests.browser.playing import ASKED, NEXT, ROUNDS
from tests.support.client import ME, bot
from tests.support.processes import PATIENCE, eventually


@pytest.fixture
def firefox(errors):
    with start_firefox() as driver:
        driver.implicitly_wait(PATIENCE)
        driver.script.add_console_message_handler(lambda entry: entry.level == "error" and errors.append(entry.text))
        driver.script.add_javascript_error_handler(lambda entry: errors.append(entry.text))
        yield driver


def next_control(driver):
    return eventually(lambda: driver.execute_script(f"return ({NEXT})(arguments)", ASKED, ROUNDS))["control"]


def click(driver, control):
    actions = ActionChains(driver, duration=0)
    actions.w3c_actions.pointer_action.move_to_location(control["x"], control["y"]).click()
    actions.perform()


def totals(driver):
    return [int(cell.text) for cell in driver.find_elements(By.CSS_SELECTOR, ".result:not([hidden]) tfoot td")]


def test_a_whole_game_is_played_in_firefox(server, ada, firefox):
    # These options make for few clicks.
    game = ada.create(ME, bot("normal"), seed="02" * 32, options={"advanced": True, "first_game": True})
    firefox.get(f"{server}/#/sign-in?token={ada.token}")
    firefox.find_element(By.XPATH, f"//button[.='Continue as {ada.name}']").click()
    firefox.find_element(By.LINK_TEXT, "Play").click()
    while control := next_control(firefox):
        click(firefox, control)
    result = ada.read(game)["result"]
    assert result["reason"] in ("tableau", "pool")
    assert totals(firefox) == sorted(result["scores"], reverse=True)

    firefox.find_element(By.LINK_TEXT, "Watch the replay").click()
    firefox.find_element(By.CLASS_NAME, "transport")
    ActionChains(firefox).send_keys(Keys.END).perform()
    assert totals(firefox) == sorted(result["scores"], reverse=True)
