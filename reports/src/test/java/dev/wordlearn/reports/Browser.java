package dev.wordlearn.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wordlearn.internal.files.Json;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;

/** Headless Chromium, found on the PATH. The test that starts it is skipped where there is none. */
public final class Browser implements AutoCloseable {
    // Selenium warns about a DevTools binding that these tests do not use. The field keeps the level alive.
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    /** Shapes with a colour: axes, grid lines and backgrounds are all near grey. */
    private static final String COUNT_MARKS = """
            const coloured = (paint) => {
              const rgb = paint.match(/[\\d.]+/g)?.slice(0, 3).map(Number) ?? [0];
              return Math.max(...rgb) - Math.min(...rgb) > 40;
            };
            const chart = echarts.getInstanceByDom(arguments[0]);
            const { legend, visualMap } = chart.getOption();
            const show = (show) => chart.setOption({
              legend: (legend ?? []).map((was) => ({ show: show && was.show })),
              visualMap: (visualMap ?? []).map((was) => ({ show: show && was.show })) });
            show(false);
            const marks = [...arguments[0].querySelectorAll("svg path, svg circle, svg polyline, svg polygon")]
              .filter((shape) => shape.getBBox().width + shape.getBBox().height > 0)
              .map((shape) => getComputedStyle(shape))
              .filter((style) => coloured(style.fill) || coloured(style.stroke)).length;
            show(true);
            return marks;
            """;

    private final ChromeDriver driver;
    private String address = "";

    public Browser() {
        Optional<File> chromium = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> chromedriver = onPath("chromedriver");
        assumeTrue(chromium.isPresent() && chromedriver.isPresent(), "chromium and chromedriver are not on the PATH");
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.get())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage");
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(chromedriver.get())
                        .build(),
                options);
    }

    /** Opens a page in a window of this width. */
    public Browser open(Path page, int width) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 900, "deviceScaleFactor", 1, "mobile", false));
        driver.get("about:blank");
        driver.manage().logs().get("performance");
        address = page.toUri().toString();
        driver.get(address);
        // On a busy machine the driver can return before the page is there; a look-up waits for it.
        driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(30));
        find("#page-data ~ script:last-of-type");
        driver.manage().timeouts().implicitlyWait(Duration.ZERO);
        return this;
    }

    public ChromeDriver driver() {
        return driver;
    }

    public WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    public List<WebElement> findAll(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    /** No console error, no request, no sideways scrolling, and marks in every figure that shows. */
    public void assertSound() throws IOException {
        List<WebElement> figures =
                findAll("figure").stream().filter(WebElement::isDisplayed).toList();
        assertThat(consoleErrors()).isEmpty();
        assertThat(figures).isNotEmpty();
        for (WebElement figure : figures) {
            assertThat((Long) driver.executeScript(COUNT_MARKS, figure.findElement(By.className("plot"))))
                    .as("marks in %s", figure.getDomAttribute("id"))
                    .isPositive();
        }
        assertThat(requests()).containsOnly(address);
        assertThat(driver.executeScript("return document.documentElement.scrollWidth > innerWidth"))
                .as("the page scrolls sideways")
                .isEqualTo(false);
    }

    /** Returns the ends of each plot's y axis. */
    public List<Object> yRanges(String plots) {
        String extent =
                "return echarts.getInstanceByDom(arguments[0]).getModel().getComponent('yAxis').axis.scale.getExtent()";
        return findAll(plots).stream()
                .map(plot -> driver.executeScript(extent, plot))
                .toList();
    }

    public List<String> consoleErrors() {
        return driver.manage().logs().get("browser").getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }

    private List<String> requests() throws IOException {
        List<String> addresses = new ArrayList<>(List.of(address));
        for (LogEntry entry : driver.manage().logs().get("performance")) {
            var event = Json.mapper().readTree(entry.getMessage()).path("message");
            String url = event.at("/params/request/url").asText();
            if (event.path("method").asText().equals("Network.requestWillBeSent") && !url.startsWith("data:")) {
                addresses.add(url);
            }
        }
        return addresses;
    }

    private static Optional<File> onPath(String... names) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> Arrays.stream(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .map(Path::toFile)
                .findFirst();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
