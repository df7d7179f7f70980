package dev.wordlearn.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordlearn.InputException;
import dev.wordlearn.corpora.Input;
import dev.wordlearn.corpora.Source;
import dev.wordlearn.internal.files.CsvOutput;
import dev.wordlearn.internal.files.OutputFile;
import dev.wordlearn.internal.files.Outputs;
import dev.wordlearn.learner.Settings;
import dev.wordlearn.simulation.Grid;
import dev.wordlearn.simulation.Sweep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.WebElement;

class SweepReportTest {
    private static final String HEADER = "rule,lambda,beta,order,mean_score,proportion_learned,error\n";

    @TempDir
    Path folder;

    @Test
    void averagesOverOrdersWhereverTheirRowsStand() throws IOException {
        String html = Files.readString(page(HEADER + """
                fas,0.1,10,0,0.9,1,
                fas,0.1,20,0,0.6,0.5,
                fas,0.2,10,0,0.2,0,
                fas,0.1,10,1,0.1,0,
                fas,0.1,20,1,0.8,0.25,
                fas,0.2,10,1,,,</script><b>full
                """));

        // With two orders the interval is 12.7062 times half their difference.
        JsonNode lambda = Pages.data(html).at("/profiles/0/cells/0/values");
        assertThat(lambda).hasToString("[[0.7,-0.57062,1.97062,0.6],[0.5,-5.8531,6.8531,0.4375]]");
        assertThat(html)
                .contains("6 runs of 3 settings", "<b>0.70000</b>", "1 run failed", "&lt;/script&gt;&lt;b&gt;full")
                .contains("<b>λ (lambda).</b> " + Settings.LAMBDA.help().substring(0, 10))
                .doesNotContain("<b>full");
    }

    @Test
    void childrenGiveTheSpreadAndEveryColumnAppears() throws IOException {
        Path page = page("""
                run,rule,precision,temperature,child,order,pairs,mean_score,proportion_learned,norms_rho,error
                0,fas,single,,Anne,0,9,0.1,0,0.3,
                1,fas,single,,Anne,1,9,0.3,0,0.3,
                2,fas,single,,Aran,0,9,0.4,0,,
                3,fas,single,,Aran,1,9,0.4,0,,
                4,softmax,single,0.5,Anne,0,9,0.5,0,-0.1,
                5,softmax,single,2,Anne,0,9,0.6,0,0.2,
                """);

        String html = Files.readString(page);
        // Anne's mean is 0.2 and Aran's 0.4.
        assertThat(html).contains("<b>0.30000</b>", "-0.971–1.571", "precision single", "for 2 children");
        JsonNode data = Pages.data(html);
        assertThat(data.get("measures")).hasToString("[\"Mean score\",\"Proportion learned\",\"Norms rho\"]");
        assertThat(data.at("/profiles/0/axes/0/labels"))
                .as("fas has no temperature")
                .hasToString("[\"0.5\",\"2\"]");
        assertThat(data.at("/profiles/0/cells/0/values/2/0").asDouble()).isEqualTo(-0.1);
        assertThat(data.at("/byChild/axes/0/labels")).hasToString("[\"Anne\",\"Aran\"]");
    }

    @Test
    void curvesAreDrawnWhenTheSweepHasThem() throws IOException {
        Grid grid = Grid.defaults()
                .withPairs(1000)
                .withOrders(3, 1)
                .vary("rule", "fas,word-comp")
                .vary("theta", "0.5:0.8:4");
        Path csv = folder.resolve("grid.csv");
        Sweep.of(
                        grid,
                        Input.of(Source.simulated(1, 1000))
                                .read(grid.selections())
                                .corpora())
                .withCurves(1)
                .write(csv);
        Path page = folder.resolve("grid.html");
        SweepReport.write(csv, page);

        JsonNode data = Pages.data(Files.readString(page));
        assertThat(data.at("/curves/names")).hasToString("[\"word-comp\",\"fas\"]");
        JsonNode best = data.at("/curves/points/0/0");
        assertThat(best.size()).isBetween(200, 201);
        JsonNode end = best.get(best.size() - 1);
        assertThat(List.of(end.get("x").asInt(), end.get("n").asInt())).containsExactly(1000, 3);
        assertThat(page)
                .content()
                .contains("The highest mean score is <b>"
                        + Numbers.fixed(end.get("y").asDouble(), 5));
        try (Browser browser = new Browser()) {
            browser.open(page, 380).assertSound();
            assertThat(browser.findAll("#curves figure")).hasSize(2).allMatch(WebElement::isDisplayed);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1.0E-7 1.0E-5 0.001 0.1, log",
        "1 2 3 4 5 6 7 8 9 10 11, value",
        "0.5 0.6 0.7 0.8, value",
        "0 0.001 0.01 0.1 1, category",
        "paper authors, category"
    })
    void anAxisSpreadsItsValuesEvenly(String values, String scale) {
        SweepParameter parameter = new SweepParameter("lambda");
        List.of(values.split(" ")).forEach(parameter::level);

        assertThat(parameter.axis(100, level -> true).scale()).isEqualTo(scale);
    }

    @Test
    void aLargeGridIsMergedAndKeepsItsPeak() throws IOException {
        String html = Files.readString(grid(4097, 3, 1));

        JsonNode data = Pages.data(html);
        assertThat(data.at("/profiles/0/cells")).hasSize(2 * SweepFigures.PROFILE_POINTS);
        assertThat(data.at("/heatMaps/0/cells")).hasSize(2 * 3 * SweepFigures.HEAT_MAP_SIDE);
        assertThat(data.at("/profiles/0/cells").findValues("values"))
                .anyMatch(values -> values.at("/0/0").asDouble() == 0.95);
        assertThat(html).contains("<td class=\"number\">1e-4</td><td class=\"number\">10000</td>", "abc123");
    }

    @Test
    void aSweepWhoseRunsAllFailedSaysSo() throws IOException {
        assertThat(page(HEADER + "fas,0.1,10,0,,,too few features\n")).content().contains("No run has a score");
    }

    @Test
    void refusesWhatIsNotASweepAndKeepsTheResults() {
        assertThatThrownBy(() -> page(HEADER + "fas,0.1,10,0,high,1,\n"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("grid.csv:2: 'high'");
        assertThatThrownBy(() -> page("word,score\n")).hasMessageContaining("mean_score");
        Path csv = folder.resolve("grid.csv");
        assertThatThrownBy(() -> SweepReport.write(csv, csv)).hasMessageContaining("another name");
    }

    @Test
    void everyShapeOfSweepIsDrawn() throws IOException {
        try (Browser browser = new Browser()) {
            browser.open(grid(30, 5, 3), 1200).assertSound();
            assertThat(browser.findAll("figure")).hasSize(4);
            assertThat(browser.find("#by-lambda").getText()).contains("log scale");
            assertThat(browser.yRanges("#by-lambda .plot")).isEqualTo(browser.yRanges("#by-beta .plot"));
            browser.findAll("#measure option").get(1).click();
            assertThat(browser.find("#by-lambda svg").getText()).contains("Proportion learned");

            browser.open(grid(30, 1, 1), 375).assertSound();
            assertThat(browser.findAll("#by-lambda-rule")).hasSize(1);
            browser.open(page(HEADER + "fas,0.1,10,0,0.9,1,\n"), 375).assertSound();
        }
    }

    private Path page(String rows) throws IOException {
        Path page = folder.resolve("grid.html");
        SweepReport.write(Files.writeString(folder.resolve("grid.csv"), rows), page);
        return page;
    }

    /** A hill whose top, 0.95 in order 0, is at λ = 1e-4 and β = 10,000 under word-comp. */
    private Path grid(int lambdas, int betas, int orders) {
        Path csv = folder.resolve("a grid.csv");
        new Outputs(false).write(OutputFile.text(csv, Map.of("input_hash", "abc123"), text -> {
            CsvOutput out = new CsvOutput(text);
            out.row(List.of(HEADER.strip().split(",")));
            for (int run = 0; run < 2 * lambdas * betas * orders; run++) {
                double exponent = -7 + 6.0 * (run % lambdas) / (lambdas - 1);
                int beta = run / lambdas % betas;
                int order = run / lambdas / betas % orders;
                int rule = run / lambdas / betas / orders;
                double score = 0.95 - Math.pow(exponent + 4, 2) / 30 - 0.03 * beta - 0.01 * order - 0.1 * rule;
                out.row(List.of(
                        rule == 0 ? "word-comp" : "fas",
                        Math.pow(10, exponent),
                        10_000 * (1 + beta),
                        order,
                        score,
                        score * score,
                        ""));
            }
        }));
        Path page = folder.resolve("a grid.html");
        SweepReport.write(csv, page);
        return page;
    }
}
