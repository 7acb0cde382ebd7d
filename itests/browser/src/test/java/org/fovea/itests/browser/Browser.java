package org.fovea.itests.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/**
 * A headless Chromium for one test class: {@code @RegisterExtension static final Browser BROWSER = new Browser();}
 *
 * <p>It takes {@code chromium} and {@code chromedriver} from the PATH, or from the properties {@code fovea.chromium}
 * and {@code fovea.chromedriver}, and downloads nothing. Without them the class is skipped, unless {@code
 * fovea.browser.required} is set. A test fails if its page logged an error, such as a breach of its security policy.
 * A failed test leaves a screenshot in target/screenshots.
 */
final class Browser implements ExecutionCondition, BeforeEachCallback, AfterEachCallback, AfterAllCallback {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration POLL = Duration.ofMillis(40);

    /** Held, so that its level lasts. Selenium warns that it has no DevTools classes, which are not used. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private final File chromium = program("chromium", "chromium-browser", "google-chrome");
    private final File chromedriver = program("chromedriver");
    private ChromeDriver driver;

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        if (chromium != null && chromedriver != null) {
            return ConditionEvaluationResult.enabled("found " + chromium);
        }
        String lack = "browser tests need chromium and chromedriver on the PATH";
        assertThat(System.getProperty("fovea.browser.required")).as(lack).isNull();
        context.publishReportEntry("skipped", lack);
        Logger.getGlobal().warning("Skipping " + context.getDisplayName() + ": " + lack);
        return ConditionEvaluationResult.disabled(lack);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        resize(1400, 860);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (context.getExecutionException().isPresent()) {
            screenshot(Path.of(
                    "target", "screenshots", context.getRequiredTestMethod().getName() + ".png"));
        }
        driver.get("about:blank");
        assertThat(errors()).as("errors that the page logged").isEmpty();
    }

    @Override
    public void afterAll(ExtensionContext context) {
        if (driver != null) {
            driver.quit();
            driver = null;
        }
    }

    ChromeDriver driver() {
        if (driver == null) {
            SELENIUM.setLevel(Level.SEVERE);
            ChromeOptions options = new ChromeOptions()
                    .setBinary(chromium)
                    .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync")
                    .addArguments("--disable-background-networking", "--disable-component-update")
                    .addArguments("--disable-dev-shm-usage")
                    .addArguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost");
            if ("root".equals(System.getProperty("user.name"))) {
                // Chromium does not start as root otherwise.
                options.addArguments("--no-sandbox");
            }
            options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "SEVERE"));
            driver = new ChromeDriver(
                    new ChromeDriverService.Builder()
                            .usingDriverExecutable(chromedriver)
                            .withTimeout(PATIENCE)
                            .build(),
                    options);
        }
        return driver;
    }

    /** Loads the page afresh, even if only the address's fragment differs. */
    void open(URI address) {
        driver().get("about:blank");
        driver.get(address.toString());
    }

    void resize(int width, int height) {
        driver().executeCdpCommand(
                        "Emulation.setDeviceMetricsOverride",
                        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    void downloadTo(Path folder) {
        driver().executeCdpCommand(
                        "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
    }

    /** Waits for the first element that matches. */
    WebElement find(String selector) {
        return await(() -> driver.findElement(By.cssSelector(selector)));
    }

    /** Waits for the first element that matches and shows this text. */
    WebElement find(String selector, String text) {
        return await(() -> all(selector).stream()
                .filter(element -> element.getText().contains(text))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no " + selector + " shows '" + text + "': " + texts(selector))));
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    /** What each match shows now, on one line. */
    List<String> texts(String selector) {
        List<?> texts = (List<?>) driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(each => each.innerText ?? each.textContent)",
                selector);
        return texts.stream()
                .map(text -> text.toString().replaceAll("\\s+", " ").strip())
                .toList();
    }

    void click(String selector) {
        eventually(() -> driver.findElement(By.cssSelector(selector)).click());
    }

    void click(String selector, String text) {
        eventually(() -> find(selector, text).click());
    }

    /** Types into whatever has the focus. */
    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void pressWithControl(CharSequence key) {
        Keys control = System.getProperty("os.name").startsWith("Mac") ? Keys.COMMAND : Keys.CONTROL;
        new Actions(driver).keyDown(control).sendKeys(key).keyUp(control).perform();
    }

    /** Takes the errors that the page has logged since the last call. A refused request is not among them. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("Failed to load resource"))
                .toList();
    }

    void screenshot(Path file) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Tries until the assertions hold. */
    void eventually(Runnable assertions) {
        await(() -> {
            assertions.run();
            return true;
        });
    }

    <T> T await(Supplier<T> attempt) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                return attempt.get();
            } catch (AssertionError | WebDriverException e) {
                if (System.nanoTime() - deadline > 0) {
                    throw e;
                }
                LockSupport.parkNanos(POLL.toNanos());
            }
        }
    }

    private static File program(String... names) {
        String chosen = System.getProperty("fovea." + names[0]);
        Stream<File> candidates = chosen != null
                ? Stream.of(new File(chosen))
                : Stream.of(names)
                        .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                                .map(folder -> new File(folder, name)));
        return candidates.filter(File::canExecute).findFirst().orElse(null);
    }
}
